import { createEffect, createMemo, onCleanup } from "solid-js";

/**
 * Keeps the screen on while it is wanted. A browser lets go whenever the page is hidden, and WebKit grants a
 * lock only after a tap, so it asks again at each of those until it has one.
 */
export function keepAwake(wanted: () => boolean): void {
  const awake = createMemo(wanted);
  createEffect(() => {
    if (!awake() || !("wakeLock" in navigator)) return;
    const listening = new AbortController();
    let held: WakeLockSentinel | undefined;
    const holds = (): boolean => held?.released === false;
    async function request(): Promise<void> {
      if (document.hidden || holds()) return;
      // A phone that is saving its battery says no, and that is its owner's choice.
      const lock = await navigator.wakeLock.request("screen").catch(() => undefined);
      if (listening.signal.aborted || holds()) await lock?.release();
      else held = lock;
    }
    void request();
    for (const event of ["visibilitychange", "pointerup", "keydown"]) {
      document.addEventListener(event, request, { capture: true, signal: listening.signal });
    }
    onCleanup(() => {
      listening.abort();
      void held?.release();
    });
  });
}
