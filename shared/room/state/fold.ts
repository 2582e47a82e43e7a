import { type Fact, isEngineEvent } from "#shared/engine/facts.ts";
import type { Game } from "#shared/engine/game.ts";
import { patch } from "#shared/engine/lists.ts";
import { deciders } from "#shared/engine/prompts.ts";
import { same } from "#shared/engine/same.ts";
import { apply, type State } from "#shared/engine/state.ts";
import type { Seat } from "#shared/engine/types.ts";
import type { Item } from "../protocol/entry.ts";
import { messageOf } from "../protocol/json.ts";
import type { Settings } from "../protocol/settings.ts";
import { noted } from "./notes.ts";
import type { RoomState } from "./room-state.ts";

/** Rules that throw spoil the state, but the engine's own facts still count, so the game can be resigned. */
function folded(
  game: Game,
  room: RoomState,
  start: State,
  facts: readonly Fact[],
): { state: State; broken: string | null } {
  let state = start;
  let { broken } = room;
  for (const fact of facts) {
    if (broken !== null && !isEngineEvent(fact)) continue;
    try {
      state = apply(game, state, fact);
    } catch (thrown) {
      broken = messageOf(thrown);
    }
  }
  return { state, broken };
}

/** A live clock restarts with every order. Over days it runs for a whole go, unless another seat must decide. */
function restartsClock(game: Game, { hours }: Settings, before: State, after: State): boolean {
  const { go, breaks } = after.flow;
  if (hours === 0 || go.seat === null || before.flow.go.number !== go.number) return true;
  try {
    return before.flow.breaks !== breaks || !same(deciders(game, before), deciders(game, after));
  } catch {
    // Folding must outlive the rules. The referee meets the same fault, and reports it.
    return true;
  }
}

function timedSeats(game: Game, { hours }: Settings, state: State): readonly Seat[] {
  try {
    return hours === 0 ? [] : deciders(game, state);
  } catch {
    // As above.
    return [];
  }
}

export const isCounted = (fact: Fact): boolean => fact.secretTo === undefined && fact.type !== "$steps";

/** Counts the public events among some facts, and notes each go that they end. */
function counted(
  room: RoomState,
  before: State,
  facts: readonly Fact[],
): Pick<RoomState, "events" | "seatStates"> {
  let { events, seatStates } = room;
  let { number, seat, seized } = before.flow.go;
  for (const fact of facts) {
    if (!isCounted(fact)) continue;
    events++;
    if (!isEngineEvent(fact) || (fact.type !== "$go" && fact.type !== "$handover")) continue;
    if (seat !== null && !seized) seatStates = patch(seatStates, seat, { endedGo: number });
    number++;
    [seat, seized] = fact.type === "$go" ? [fact.seat, fact.seized ?? false] : [null, false];
  }
  return { events, seatStates };
}

/** Folds one more entry. `known` is the state after its facts, if whoever made them already has it. */
export function enter(game: Game, before: RoomState, item: Item, known?: State): RoomState {
  let room = before;
  for (const note of item.notes ?? []) room = noted(game, room, note, item.at);
  const [{ facts }, { settings, state: start }] = [item, room];
  if (!facts || !start) return room;
  const { state, broken } = known ? { state: known, broken: room.broken } : folded(game, room, start, facts);
  const { events, seatStates } = counted(room, start, facts);
  const seen = facts.some(({ secretTo }) => secretTo === undefined);
  const restarts = seen && restartsClock(game, settings, start, state);
  const [since, timed] = restarts ? [item.at, timedSeats(game, settings, state)] : [room.since, room.timed];
  return { ...room, state, broken, events, seatStates, since, timed };
}
