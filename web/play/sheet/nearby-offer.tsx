import { createEffect, createMemo, createSignal, type JSX, onCleanup, Show } from "solid-js";
import { isLive } from "#shared/room/state/status.ts";
import type { Session } from "#web/session/session.ts";
import { Button } from "#web/ui/button.tsx";

/** A connection that comes back within this many milliseconds is not worth a word. */
const BLIP = 2000;

/** The way on, while play is held up for want of signal or of another phone. */
export function NearbyOffer(props: { session: Session }): JSX.Element {
  const { room, seats, sync, local, nearby } = props.session;
  // Only at a live table are the others likely to be in the same room.
  const cutOff = createMemo(
    () => !local && !room().nearby && isLive(room()) && seats().length > 0 && sync().link !== "synced",
  );
  const [lasting, setLasting] = createSignal(false);
  createEffect(() => {
    const timer = cutOff() ? setTimeout(() => setLasting(true), BLIP) : undefined;
    onCleanup(() => {
      clearTimeout(timer);
      setLasting(false);
    });
  });
  return (
    <Show when={lasting() ? "Play on without signal" : nearby.view()?.wait()?.action}>
      {(words) => (
        <Button class="sheet-offer" onClick={nearby.open}>
          {words()}
        </Button>
      )}
    </Show>
  );
}
