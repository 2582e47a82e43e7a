import { type Accessor, createSignal, onCleanup } from "solid-js";
import { STORAGE } from "#web/storage/database.ts";

export interface TabLock {
  held: Accessor<boolean>;
  /** Takes the game from whichever tab has it. */
  steal(): void;
}

/** One tab plays a game at a time, and the next in line takes over when it closes. Plain http has no locks. */
export function createTabLock(id: string): TabLock {
  const [held, setHeld] = createSignal(!navigator.locks);
  let leave = (): void => undefined;

  function request(steal: boolean): void {
    leave();
    const waiting = new AbortController();
    const { promise: left, resolve } = withResolvers();
    leave = () => {
      waiting.abort();
      resolve();
    };
    const hold = (): Promise<void> => {
      if (!waiting.signal.aborted) setHeld(true);
      return left;
    };
    navigator.locks
      .request(`${STORAGE}.${id}`, steal ? { steal } : { signal: waiting.signal }, hold)
      .catch(() => {
        if (waiting.signal.aborted) return;
        // Stolen, if it was held. Otherwise this browser bars locks, and the tab plays without one.
        const stolen = held();
        setHeld(!stolen);
        if (stolen) request(false);
      });
  }

  if (navigator.locks) request(false);
  onCleanup(() => leave());
  return { held, steal: () => request(true) };
}

function withResolvers(): { promise: Promise<void>; resolve: () => void } {
  let resolve = (): void => undefined;
  const promise = new Promise<void>((given) => {
    resolve = given;
  });
  return { promise, resolve };
}
