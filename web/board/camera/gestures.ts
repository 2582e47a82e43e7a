import type { Point } from "#shared/space/point.ts";
import { SLOP } from "#web/ui/behaviour/quick-taps.ts";

export interface Drag {
  /** The figure's id. */
  readonly id: string;
  readonly to: Point;
  readonly phase: "start" | "move" | "drop" | "cancel";
}

interface GestureOptions {
  pointOf(event: PointerEvent): Point;
  /** The id of the figure that a press here would drag. */
  grab(point: Point): string | undefined;
  onTap(point: Point): void;
  onDrag(drag: Drag): void;
}

interface Press {
  readonly down: PointerEvent;
  readonly figure: string | undefined;
  moved: boolean;
}

/** Tells taps and figure drags from pans. Returns whether a figure is being held. */
export function watchGestures(element: HTMLElement, options: GestureOptions): () => boolean {
  let press: Press | undefined;
  const report = (phase: Drag["phase"], event: PointerEvent): void => {
    if (press?.figure !== undefined && press.moved)
      options.onDrag({ id: press.figure, to: options.pointOf(event), phase });
  };
  const abandon = (event: PointerEvent): void => {
    report("cancel", event);
    press = undefined;
  };

  element.addEventListener("pointerdown", (event) => {
    // A second finger makes it a pinch.
    abandon(event);
    if (!event.isPrimary || event.button !== 0) return;
    press = { down: event, figure: options.grab(options.pointOf(event)), moved: false };
    element.setPointerCapture(event.pointerId);
  });
  element.addEventListener("pointermove", (event) => {
    if (press?.down.pointerId !== event.pointerId) return;
    if (press.moved) report("move", event);
    else if (Math.hypot(event.clientX - press.down.clientX, event.clientY - press.down.clientY) > SLOP) {
      press.moved = true;
      report("start", event);
    }
  });
  element.addEventListener("pointerup", (event) => {
    if (press?.down.pointerId !== event.pointerId) return;
    const tapped = !press.moved;
    report("drop", event);
    press = undefined;
    if (tapped) options.onTap(options.pointOf(event));
  });
  element.addEventListener("pointercancel", abandon);
  // A touch is followed by a click, which would press whatever the tap had just put under the finger.
  element.addEventListener("touchend", (event) => event.cancelable && event.preventDefault(), {
    capture: true,
  });
  return () => press?.figure !== undefined;
}
