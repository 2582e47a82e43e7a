import { createEffect, createMemo, onCleanup } from "solid-js";

/** Keeps the screen on while it is wanted. A browser lets go whenever the page is hidden, so it asks again. */
export function keepAwake(wanted: () => boolean): void {
  const awake = createMemo(wanted);
  createEffect(() => {
    if (!awake() || !("wakeLock" in navigator)) return;
    let held: Promise<WakeLockSentinel | undefined> | undefined;
    const release = (): void => void held?.then((lock) => lock?.release());
    const request = (): void => {
      if (document.hidden) return;
      release();
      // A phone that is saving its battery says no, and that is its owner's choice.
      held = navigator.wakeLock.request("screen").catch(() => undefined);
    };
    request();
    document.addEventListener("visibilitychange", request);
    onCleanup(() => {
      document.removeEventListener("visibilitychange", request);
      release();
    });
  });
}
