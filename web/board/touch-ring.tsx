import { createSignal, type JSX, onCleanup, Show } from "solid-js";
import type { Point } from "#shared/space/point.ts";
import { painted } from "#web/ui/behaviour/painted.ts";

export interface TouchRing {
  /** Shows a ring at a pixel, and acts once that has been painted, or sooner if the player touches anything else. */
  answer(pixel: Point, act: () => void): void;
  Ring(): JSX.Element;
}

/** Working out what a tap means can take a slow phone several frames. The ring says at once that it was felt. */
export function createTouchRing(): TouchRing {
  const [touch, setTouch] = createSignal<{ pixel: Point; act(): void }>();
  const [waiting, setWaiting] = createSignal(false);
  const act = (): void => {
    if (!waiting()) return;
    setWaiting(false);
    touch()?.act();
  };
  const listening = new AbortController();
  for (const type of ["pointerdown", "keydown"])
    addEventListener(type, act, { capture: true, signal: listening.signal });
  onCleanup(() => {
    listening.abort();
    setWaiting(false);
  });
  return {
    answer(pixel, later) {
      setTouch({ pixel, act: later });
      setWaiting(true);
      void painted().then(act);
    },
    Ring: () => (
      <Show when={touch()} keyed>
        {({ pixel }) => (
          <span
            class="board-touch"
            data-waiting={waiting()}
            style={{ translate: `${pixel.x}px ${pixel.y}px` }}
          />
        )}
      </Show>
    ),
  };
}
