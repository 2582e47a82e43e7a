import { HOST } from "#shared/room/protocol/entry.ts";
import { isAbsent } from "#shared/room/state/people.ts";
import { hasResigned, isOver } from "#shared/room/state/status.ts";
import type { Session } from "#web/session/session.ts";

/** What I may do with a seat. The referee has the last word. */
export function rightsTo(session: Session, seat: number): { sit: boolean; open: boolean; bot: boolean } {
  const { game, local } = session;
  const room = session.room();
  const { player: me, now } = session.replica();
  const place = room.places[seat];
  if (isOver(room) || hasResigned(room, seat)) return { sit: false, open: false, bot: false };
  const mine = place?.player === me;
  const seated = session.seats().length > 0 || me === HOST;
  if (!room.state || local || !place) {
    const gives = mine || !place || me === HOST;
    return {
      sit: mine || (!place?.player && seated),
      open: gives && !local && Boolean(!place || place.player || place.bot),
      bot: gives,
    };
  }
  if (mine) return { sit: true, open: !place.owner, bot: true };
  const absent = place.player !== null && isAbsent(game, room, seat, now);
  const guarded =
    Boolean(game.secrets) &&
    (session.seats().length > 0 || Boolean(place.player || (place.bot && place.owner)));
  const sit = (place.owner !== undefined && place.owner === me) || (!guarded && (absent || !place.player));
  return { sit, open: false, bot: absent ? seated : !place.player && me === HOST };
}
