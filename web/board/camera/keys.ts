import type { Point } from "#shared/space/point.ts";
import type { Camera } from "./camera.ts";

export const KEY_HELP =
  "Arrow keys move the pointer and Enter taps. Shift and an arrow pans. Plus and minus zoom, and 0 shows the whole table.";

const ARROWS: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};
const ZOOMS: Record<string, number> = { "+": 1.5, "=": 1.5, "-": 1 / 1.5, "0": 0 };
const PAN_PIXELS = 120;

interface KeyActions {
  camera: Camera;
  /** Moves the pointer one step in a direction on screen. */
  point(direction: Point): void;
  /** Left out where the focus is on a token, which takes Enter itself. */
  tap?(): void;
}

export function handleKey(event: KeyboardEvent, actions: KeyActions): void {
  if (event.ctrlKey || event.metaKey || event.altKey || event.defaultPrevented) return;
  const arrow = ARROWS[event.key];
  const factor = ZOOMS[event.key];
  if (arrow && event.shiftKey) actions.camera.panBy({ x: arrow.x * PAN_PIXELS, y: arrow.y * PAN_PIXELS });
  else if (arrow) actions.point(arrow);
  else if (factor !== undefined) actions.camera.zoomBy(factor);
  else if (actions.tap && (event.key === "Enter" || event.key === " ")) actions.tap();
  else return;
  event.preventDefault();
}
