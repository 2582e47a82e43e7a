import { decide, type Outcome, runOn } from "#shared/engine/decide.ts";
import { type Fact, isRoll } from "#shared/engine/facts.ts";
import type { Game } from "#shared/engine/game.ts";
import { promptOf } from "#shared/engine/prompts.ts";
import { keyedDice } from "#shared/engine/random/dice.ts";
import { Refusal } from "#shared/engine/refusal.ts";
import type { Hand } from "#shared/engine/run.ts";
import type { State } from "#shared/engine/state.ts";
import type { Seat, Types } from "#shared/engine/types.ts";
import type { Player } from "../protocol/entry.ts";
import { messageOf } from "../protocol/json.ts";
import { isAsShown, type OrderRow, type PlannedRow } from "../protocol/rows.ts";
import { mayHoldKey } from "../state/people.ts";
import { follows, isExpired, isFromElsewhere } from "../state/plans.ts";
import type { RoomState } from "../state/room-state.ts";

/** What a phone shows: the record, with its own unsettled orders played on top. */
export interface Projection {
  state: State;
  /** The facts beyond the record. */
  facts: readonly Fact[];
  /** The id of each seat's latest order. */
  last: readonly string[];
  /** An order has gone as far as this phone can take it, and only the referee can play on. */
  stopped: boolean;
  /** That order, and the table before it, if it stopped within its go and no die of it has been seen. */
  unfinished?: { row: PlannedRow; state: State };
  /** The id of each seat's latest order that was not a bot's. */
  given: readonly string[];
  /** The orders that wait in plans, whether or not the room has them yet. */
  planned: readonly PlannedRow[];
}

export const confirmed = (room: RoomState, state: State): Projection => ({
  state,
  facts: [],
  last: room.seatStates.map(({ last }) => last),
  stopped: false,
  given: room.seatStates.map(({ given }) => given),
  planned: room.seatStates.flatMap(({ plan }) => plan),
});

function handOf(room: RoomState, { flow }: State, seat: Seat, listeners: readonly Seat[]): Hand {
  return { seat, listeners, dice: room.key?.go === flow.go.number ? keyedDice(room.key.key) : null };
}

/** Plays an order on this phone. Rules that throw refuse it, as they would in the room. */
export function tryOrder(
  game: Game,
  room: RoomState,
  { state }: Projection,
  seat: Seat,
  order: Types["order"],
  listeners: readonly Seat[] = [],
): Outcome | Refusal {
  try {
    return decide(game, state, seat, order, handOf(room, state, seat, listeners));
  } catch (thrown) {
    return new Refusal("fault", `The rules failed on this (${messageOf(thrown)}). Try something else.`);
  }
}

const after = (shown: Projection, { seat, id }: OrderRow): Projection => ({
  ...shown,
  last: shown.last.with(seat, id),
  given: shown.given.with(seat, id),
});

export function extended(shown: Projection, outcome: Outcome, row?: OrderRow): Projection {
  const stopped = outcome.stop === "referee";
  const blind = row && stopped && outcome.state.flow.go.seat === row.seat && !outcome.facts.some(isRoll);
  return {
    ...(row ? after(shown, row) : shown),
    state: outcome.state,
    facts: [...shown.facts, ...outcome.facts],
    stopped,
    unfinished: blind ? { row: row as PlannedRow, state: shown.state } : undefined,
  };
}

/** Plays past a window in this player's own go on the standing answers, as when the signal goes. */
export function pastWindow(game: Game, room: RoomState, player: Player, shown: Projection): Projection {
  const { state } = shown;
  const { seat, number } = state.flow.go;
  if (seat === null || room.places[seat]?.player !== player || shown.stopped) return shown;
  if (mayHoldKey(room, player) && room.key?.go !== number) return shown;
  try {
    if (!promptOf(game, state)?.window) return shown;
    return extended(shown, runOn(game, state, handOf(room, state, seat, [])));
  } catch {
    // The referee meets the same fault when the window closes, and reports it.
    return { ...shown, stopped: true };
  }
}

/** Plays an unsettled order again, or puts it in the plan, as the referee will. Nothing, if it will be set aside. */
export function replayed(
  game: Game,
  room: RoomState,
  player: Player,
  before: Projection,
  row: OrderRow,
): Projection | undefined {
  const { seat } = row;
  const seatState = room.seatStates[seat];
  if (!seatState || room.places[seat]?.player !== player) return undefined;
  const shown = row.planned ? before : pastWindow(game, room, player, before);
  const { go, breaks, result } = shown.state.flow;
  const inLine = follows(row, { last: shown.last[seat] ?? "", given: shown.given[seat] ?? "" });
  if (result || !inLine || isExpired(row, go, seatState)) return undefined;
  if (row.planned || row.breaks !== breaks || isFromElsewhere(row, room))
    return { ...after(before, row), planned: [...before.planned, row as PlannedRow] };
  if (shown.stopped || row.go !== go.number) return undefined;
  const outcome = tryOrder(game, room, shown, seat, row.order as Types["order"], row.live);
  if (outcome instanceof Refusal || !isAsShown(row, outcome.facts)) return undefined;
  return extended(shown, outcome, row);
}
