import { createEffect } from "solid-js";
import { HOST } from "#shared/room/protocol/entry.ts";
import type { Drafting } from "#web/draft/drafting.ts";
import type { Session } from "#web/session/session.ts";

/** Where a draft says how many play, the host's phone keeps the seats to that. It never removes a person. */
export function fitSeats(session: Session, drafting: Drafting): void {
  let asked = "";
  createEffect(() => {
    const { player, unjudged } = session.replica();
    const busy = unjudged.some(({ type }) => type === "addSeat" || type === "removeSeat");
    if (!session.game.tailor || player !== HOST || busy || drafting.misfits().length > 0) return;
    const [{ places }, { min, max }] = [session.room(), drafting.game().seats];
    // A request that the room refuses is not made again.
    const now = `${places.length}/${min}/${max}`;
    if (now === asked) return;
    asked = now;
    const seat = places.findLastIndex((place) => !place.player);
    if (places.length < min) session.post({ type: "addSeat", sitter: { kind: "open" } });
    else if (places.length > max && seat >= 0) session.post({ type: "removeSeat", seat });
  });
}
