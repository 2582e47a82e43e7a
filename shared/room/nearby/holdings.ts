// What only one phone knows of a game. Its player signs it, so that the room starts from just what the phones did,
// even if it had judged rows whose verdicts never arrived.
import * as v from "valibot";
import type { Game } from "#shared/engine/game.ts";
import { refuse } from "#shared/engine/refusal.ts";
import { same } from "#shared/engine/same.ts";
import { listOf } from "#shared/engine/scenario/fields.ts";
import type { Player } from "../protocol/entry.ts";
import { parseJson } from "../protocol/json.ts";
import { JudgedSchema, SeatNumber } from "../protocol/rows.ts";
import { parseProgress, progressOf } from "../protocol/seat-progress.ts";
import type { RoomState } from "../state/room-state.ts";
import { seatsHeldBy } from "../state/status.ts";
import type { Consent } from "./terms.ts";

const HoldingSchema = v.object({
  seats: listOf(v.object({ seat: SeatNumber, own: v.unknown(), progress: v.unknown() }), 32),
  judged: JudgedSchema,
});

/** How many rows of each of a player's lists have a verdict. */
export const judgedOf = ({ cursors }: RoomState, player: Player): [list: number, rows: number][] =>
  Object.entries(cursors).flatMap(([key, rows]): [number, number][] =>
    key.startsWith(`${player}/`) ? [[Number(key.split("/")[1]), rows]] : [],
  );

/** It is text, since it is hashed. */
export function holdingOf(room: RoomState, player: Player): string {
  const { state, seatStates } = room;
  const seats = seatStates.flatMap((seatState, seat) =>
    seatsHeldBy(room, player).includes(seat)
      ? { seat, own: state?.own[seat], progress: progressOf(seatState) }
      : [],
  );
  return JSON.stringify({ seats, judged: judgedOf(room, player) });
}

/** Whether every player still holds just the seats that their phone thought they did. */
export const seatsAreAsHeld = (
  room: RoomState,
  consents: readonly Consent[],
  holdings: readonly string[],
): boolean =>
  consents.every(({ player }, index) => {
    const holding = parseJson(HoldingSchema, holdings[index] ?? "");
    return (
      holding.ok &&
      same(
        holding.value.seats.map(({ seat }) => seat),
        seatsHeldBy(room, player),
      )
    );
  });

/** A started game, with each player's part of it as their phone had it. `holdings` are in the order of `consents`. */
export function withHoldings(
  game: Game,
  room: RoomState,
  consents: readonly Consent[],
  holdings: readonly string[],
): RoomState {
  const state = room.state ?? refuse("loan", "The game has not started.");
  const [own, seatStates, cursors] = [[...state.own], [...room.seatStates], {} as Record<string, number>];
  for (const [index, { player }] of consents.entries()) {
    const holding = parseJson(HoldingSchema, holdings[index] ?? "");
    if (!holding.ok) refuse("loan", `A phone's part of the game could not be read (${holding.why}).`);
    for (const [list, rows] of holding.value.judged) cursors[`${player}/${list}`] = rows;
    for (const part of holding.value.seats) {
      const { seat } = part;
      const before = seatStates[seat];
      if (!before || room.places[seat]?.player !== player) continue;
      own[seat] = part.own;
      seatStates[seat] = { ...before, ...parseProgress(game, seat, part.progress) };
    }
  }
  return { ...room, state: { ...state, own }, seatStates, cursors };
}
