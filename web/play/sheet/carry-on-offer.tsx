import { createSignal, type JSX, onCleanup, Show } from "solid-js";
import { isLive } from "#shared/room/state/status.ts";
import type { Session } from "#web/session/session.ts";
import { Button } from "#web/ui/button.tsx";
import type { Viewer } from "#web/viewer/viewer.ts";

/** A connection that comes back within this many milliseconds is not worth a word. */
const BLIP = 2000;

/** Shown while play is held up for want of signal. Only at a live table are the others there to share a phone. */
export function CarryOnOffer(props: { session: Session; viewer: Viewer }): JSX.Element {
  const { game, room, seats } = props.session;
  const [lasting, setLasting] = createSignal(false);
  const timer = setTimeout(() => setLasting(true), BLIP);
  onCleanup(() => clearTimeout(timer));
  return (
    <Show when={lasting() && isLive(room()) && seats().length > 0 && !game.secrets}>
      <Button class="sheet-offer" onClick={() => props.viewer.show("carry-on")}>
        Carry on with one phone
      </Button>
    </Show>
  );
}
