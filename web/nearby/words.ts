// What the sync line and the waiting sheet say while a phone has the game.
import { listed } from "#shared/engine/words.ts";
import type { NearbyPhone } from "#shared/room/nearby/nearby-phone.ts";
import { guestsOf } from "#shared/room/nearby/terms.ts";
import type { Player } from "#shared/room/protocol/entry.ts";
import { nameOfPlayer, waitingOn } from "#shared/room/state/status.ts";
import type { NearbyWait } from "#web/session/nearby.ts";
import type { Session } from "#web/session/session.ts";
import type { SyncWords } from "#web/session/sync-words.ts";

export const namesOf = (session: Session, players: readonly Player[]): string =>
  listed(players.map((player) => nameOfPlayer(session.room(), player)));

/** The dice are made by two phones, so play needs a link. Otherwise it can go by codes. */
export const needsLink = ({ saved }: NearbyPhone): boolean => saved.held?.start?.witness !== null;

/** On the refereeing phone: the players whose own phones are not linked to it, those whom play awaits first. */
export function unlinked({ lender }: NearbyPhone, session: Session): Player[] {
  if (!lender) return [];
  const room = session.room();
  const awaited = waitingOn(session.game, room).map((seat) => room.places[seat]?.player);
  const apart = guestsOf(lender.lending.terms, lender.lending.start).filter(
    (player) => !lender.present.includes(player),
  );
  return apart.toSorted((a, b) => Number(awaited.includes(b)) - Number(awaited.includes(a)));
}

/** The refereeing phone has yet to play all that it can, so a code of its would be out of date at once. */
export const isBusy = ({ lender }: NearbyPhone, session: Session): boolean =>
  lender?.lending.start.witness === null &&
  !lender.paused &&
  !lender.isFull &&
  (!lender.isSettled || session.sync().unsent > 0);

export function nearbyWords(phone: NearbyPhone, session: Session): SyncWords | undefined {
  const { saved, lender, member, returner } = phone;
  if (!phone.isAway) return undefined;
  if (saved.agreed?.delegate)
    return { icon: "offline", text: `Playing on ${saved.agreed.terms.name}'s phone` };
  if (!saved.held || saved.agreed || saved.gathering) return { icon: "clock", text: "Pairing phones…" };
  if (saved.ended || returner?.stopped) return { icon: "cloud", text: "Putting the game online…" };
  const text = `${lender ? "This" : `${saved.held.terms.name}'s`} phone has the game`;
  if (session.sync().storageFailure) return { icon: "warning", text };
  const linked = lender ? unlinked(phone, session).length === 0 : member?.linked;
  return { icon: linked ? "check" : needsLink(phone) ? "offline" : "scan", text };
}

export function nearbyWait(phone: NearbyPhone, session: Session): NearbyWait | undefined {
  const { saved, lender, member, returner } = phone;
  if (!saved.held || !member) return undefined;
  if (returner?.stopped)
    return { title: "Putting the game online…", hint: "The signal is back. Play goes on in a moment." };
  if (lender?.isFull)
    return { title: "Waiting for signal", hint: "This is as much as can be played without it." };
  const apart = unlinked(phone, session);
  if (isBusy(phone, session) || (lender ? apart.length === 0 : member.linked)) return undefined;
  const name = lender ? namesOf(session, apart.slice(0, 1)) : saved.held.terms.name;
  if (needsLink(phone))
    return {
      title: `The link to ${name}'s phone is down`,
      hint: "Nothing is lost.",
      action: "Pair again",
      urgent: true,
    };
  return {
    title: `Swap codes with ${name}`,
    hint: "Whoever has just played shows their code, and the other scans it.",
    action: "Swap codes",
  };
}
