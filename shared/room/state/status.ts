import type { Game } from "#shared/engine/game.ts";
import { deciders, stepOf } from "#shared/engine/prompts.ts";
import type { Seat } from "#shared/engine/types.ts";
import type { Loan, Note, Player } from "../protocol/entry.ts";
import { messageOf } from "../protocol/json.ts";
import { allowance } from "../protocol/settings.ts";
import { afterNights } from "./night.ts";
import type { RoomState } from "./room-state.ts";

export const seatsHeldBy = ({ places }: RoomState, player: Player): Seat[] =>
  places.flatMap((place, seat) => (place.player === player ? [seat] : []));

/** The name that a person plays under, or last did. */
export const nameOfPlayer = ({ places, names }: RoomState, player: Player): string =>
  (places.find((place) => place.player === player) ?? names.findLast((former) => former.player === player))
    ?.name ?? "The host";

export const isLive = (room: RoomState): boolean =>
  room.local || room.nearby !== null || room.settings.hours === 0;

/** The loan under which a phone has the game, so that this referee must leave it alone. */
export const loanOut = ({ loans, nearby }: RoomState): Loan | undefined =>
  nearby ? undefined : loans.find(({ fate }) => fate === "out");

export const lentWords = (room: RoomState, { referee }: Loan): string =>
  `The game is being played phone to phone, and ${nameOfPlayer(room, referee)}'s phone has it.`;

export const isOver = (room: RoomState): boolean => Boolean(room.state?.flow.result);

/** How a game ended, in a sentence. Besides a game's own endings, there are two of the room's. */
export function endingWords({ endings }: Game, ending: string): string {
  if (Object.hasOwn(endings, ending)) return endings[ending] ?? "";
  return ending === "agreed"
    ? "The players agreed to stop, and to score it as it stood."
    : "The game was resigned.";
}

export const hasResigned = (room: RoomState, seat: Seat): boolean =>
  room.state?.flow.resigned.includes(seat) ?? false;

/** The bot that plays a seat all the time, if one does. */
export const residentBot = (room: RoomState, seat: Seat): string | null =>
  room.places[seat]?.bot ?? (hasResigned(room, seat) ? "advise" : null);

/** The bot that makes a seat's decision just now, if it is not a person's to make. */
export function actingBot(room: RoomState, seat: Seat): string | null {
  const { state } = room;
  const seatState = room.seatStates[seat];
  if (!state || !seatState) return null;
  const { go } = state.flow;
  const reacting = stepOf(state)?.rival === seat || (go.seized && go.seat === seat);
  return residentBot(room, seat) ?? (seatState.standIn || (seatState.proxy && reacting) ? "advise" : null);
}

/** The seats at which a person owes an order. */
export function waitingOn(game: Game, room: RoomState): Seat[] {
  if (!room.state || room.broken !== null || loanOut(room)) return [];
  try {
    return deciders(game, room.state).filter((seat) => !actingBot(room, seat));
  } catch {
    // The referee reports this fault. A screen must still open, so that the game can be resigned.
    return [];
  }
}

/** What a player is told of a fault in the rules, in brackets. In a game with secrets, it might quote one. */
export const faultIn = (game: Game, thrown: unknown): string =>
  game.secrets ? "" : ` (${messageOf(thrown).slice(0, 120)})`;

/** The table has chosen to have no clock, for now or for good. */
export const isUntimed = ({ paused, settings }: RoomState): boolean => paused || settings.noLimit;

/** When a clock that starts at some time runs out, which is never in the night of a player that it is for. */
export function timeUpFrom({ settings, timed, places, zones }: RoomState, start: number): number {
  const clocks = timed.flatMap((seat) => zones[places[seat]?.player ?? 0] ?? []);
  return afterNights(start + allowance(settings), clocks);
}

/** When rivals may call the stand-in. A game that a phone referees has no deadline. */
export const deadlineOf = (room: RoomState): number | null =>
  room.local || room.nearby || loanOut(room) || !room.state || isOver(room) || isUntimed(room)
    ? null
    : timeUpFrom(room, room.since);

/** Calls the stand-in for some seats, and tells the table. */
export const standInNotes = ({ places }: RoomState, seats: readonly Seat[]): Note[] =>
  seats.flatMap((seat): Note[] => [
    { type: "standIn", seat, on: true },
    { type: "notice", text: `Time was up, so the stand-in played for ${places[seat]?.name}.` },
  ]);

/** Whether the game has gone on without a row's loan. One that it never heard of may have led up to such a loan. */
export function wentOnWithout({ loans }: RoomState, loan: string | undefined): boolean {
  if (loan === undefined) return false;
  const known = loans.filter(({ id }) => id === loan);
  return (known.length > 0 ? known : loans).some(({ fate }) => fate !== "adopted");
}
