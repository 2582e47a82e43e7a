import { decide, type Outcome, runOn } from "#shared/engine/decide.ts";
import { keyedDice } from "#shared/engine/dice.ts";
import type { Fact } from "#shared/engine/facts.ts";
import type { Game } from "#shared/engine/game.ts";
import { promptOf } from "#shared/engine/prompts.ts";
import { Refusal } from "#shared/engine/refusal.ts";
import type { Hand } from "#shared/engine/run.ts";
import type { State } from "#shared/engine/state.ts";
import type { Seat, Types } from "#shared/engine/types.ts";
import type { Player } from "../protocol/entry.ts";
import { messageOf } from "../protocol/json.ts";
import type { OrderRow } from "../protocol/rows.ts";
import { isAsShown, staleness } from "../referee/judge.ts";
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
}

export const confirmed = (room: RoomState, state: State): Projection => ({
  state,
  facts: [],
  last: room.seatStates.map(({ last }) => last),
  stopped: false,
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

export function extended(shown: Projection, outcome: Outcome, row?: OrderRow): Projection {
  return {
    state: outcome.state,
    facts: [...shown.facts, ...outcome.facts],
    last: row ? shown.last.with(row.seat, row.id) : shown.last,
    stopped: outcome.stop === "referee",
  };
}

/** Plays past a window in this player's own go on the standing answers, as when the signal goes. */
export function pastWindow(game: Game, room: RoomState, player: Player, shown: Projection): Projection {
  const { state } = shown;
  const { seat, number } = state.flow.go;
  if (seat === null || room.places[seat]?.player !== player || shown.stopped) return shown;
  if (room.settings.dice === "phone" && room.key?.go !== number) return shown;
  try {
    if (!promptOf(game, state)?.window) return shown;
    return extended(shown, runOn(game, state, handOf(room, state, seat, [])));
  } catch {
    // The referee meets the same fault when the window closes, and reports it.
    return { ...shown, stopped: true };
  }
}

/** Plays an unsettled order again, unless the referee is bound to set it aside. */
export function replayed(
  game: Game,
  room: RoomState,
  player: Player,
  before: Projection,
  row: OrderRow,
): Projection | undefined {
  const shown = pastWindow(game, room, player, before);
  if (shown.stopped || room.places[row.seat]?.player !== player) return undefined;
  if (staleness(room, shown.state, shown.last[row.seat] ?? "", row)) return undefined;
  const outcome = tryOrder(game, room, shown, row.seat, row.order as Types["order"], row.live);
  if (outcome instanceof Refusal || !isAsShown(row, outcome.facts)) return undefined;
  return extended(shown, outcome, row);
}
