import { batch, createSignal, type JSX, onCleanup } from "solid-js";
import type { Point } from "#shared/space/point.ts";
import { painted } from "#web/ui/behaviour/painted.ts";

/** Milliseconds for which a ring is shown. It does not fade: a running animation delays the next tap by a frame. */
const LASTS = 160;

export interface TouchRing {
  /** Shows a ring at a pixel, and acts once that has been painted, or sooner if the player touches anything else. */
  answer(pixel: Point, act: () => void): void;
  Ring(): JSX.Element;
}

/** Working out what a tap means can take a slow phone several frames. The ring says at once that it was felt. */
export function createTouchRing(): TouchRing {
  const [pixel, setPixel] = createSignal<Point>({ x: 0, y: 0 });
  const [shown, setShown] = createSignal(false);
  const [waiting, setWaiting] = createSignal<{ act(): void }>();
  let hiding: ReturnType<typeof setTimeout> | undefined;
  const act = (): void => {
    const due = waiting();
    setWaiting(undefined);
    due?.act();
  };
  const listening = new AbortController();
  for (const type of ["pointerdown", "keydown"])
    addEventListener(type, act, { capture: true, signal: listening.signal });
  onCleanup(() => {
    listening.abort();
    clearTimeout(hiding);
    setWaiting(undefined);
  });
  return {
    answer(at, later) {
      batch(() => {
        setPixel(at);
        setShown(true);
        setWaiting({ act: later });
      });
      clearTimeout(hiding);
      hiding = setTimeout(() => setShown(false), LASTS);
      void painted().then(act);
    },
    Ring: () => (
      <span
        class="board-touch"
        data-waiting={waiting() !== undefined}
        style={{ translate: `${pixel().x}px ${pixel().y}px`, opacity: Number(shown()) }}
      />
    ),
  };
}
