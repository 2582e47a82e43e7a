// Who counts as being at the table, and what they have agreed to.
import type { Game } from "#shared/engine/game.ts";
import type { Seat } from "#shared/engine/types.ts";
import { HOST, type Player, type SeatRequest, SPECTATOR } from "../protocol/entry.ts";
import type { Settings } from "../protocol/settings.ts";
import type { RoomState } from "./room-state.ts";
import { deadlineOf, hasResigned, waitingOn } from "./status.ts";

/** Everyone with a stake in the game: those who hold a seat, and those who can take theirs back. */
export function peopleAt(room: RoomState): Player[] {
  const stakes = room.places.flatMap(({ player, owner }, seat) =>
    hasResigned(room, seat) ? [] : [player, owner],
  );
  return [...new Set(stakes.flatMap((player) => player ?? []))];
}

/** Whether the referee judges a player's rows. Someone who has only asked for a seat is still a spectator. */
export const mayWrite = ({ state, names }: RoomState, player: Player): boolean =>
  player !== SPECTATOR && (!state || player === HOST || names.some((one) => one.player === player));

export const ONLY_WATCHING = "Spectators cannot write. Take a seat first.";

/** The people who have yet to agree to dice on trust. */
export const doubters = (room: RoomState): Player[] =>
  peopleAt(room).filter((player) => !room.trusting.includes(player));

/** The dice that the next go will have. */
export const agreedDice = (room: RoomState): Settings["dice"] =>
  room.trusting.length > 0 && doubters(room).length === 0 ? "phone" : "room";

/** Whether a player may be sent their go's key, with which they can roll offline, and foresee. */
export function mayHoldKey(room: RoomState, player: Player): boolean {
  if (room.local) return true;
  if (room.nearby) return room.nearby.trust;
  if (room.settings.dice === "phone") return doubters(room).every((other) => other === player);
  const awaitsSomeone = room.places.some((place) => !place.player && !place.bot);
  return !awaitsSomeone && peopleAt(room).every((other) => other === player);
}

/** Whether a seat's holder has let a deadline pass, and has given no order since. */
export function isAbsent(game: Game, room: RoomState, seat: Seat, now: number): boolean {
  if (room.seatStates[seat]?.missed) return true;
  return now >= (deadlineOf(room) ?? Number.POSITIVE_INFINITY) && waitingOn(game, room).includes(seat);
}

/** Those who must still approve a request for a seat. The absent person whose seat it is has no say. */
export function approversOf(room: RoomState, { seat, player, approvals }: SeatRequest): Player[] {
  const holders = room.places.flatMap((place, other) =>
    other === seat || hasResigned(room, other) ? [] : (place.player ?? []),
  );
  return [...new Set(holders)].filter((holder) => holder !== player && !approvals.includes(holder));
}
