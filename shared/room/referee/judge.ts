import { decide, runOn, withSteps } from "#shared/engine/decide.ts";
import { digestOf, type Fact } from "#shared/engine/facts.ts";
import { Refusal, refuse } from "#shared/engine/refusal.ts";
import type { State } from "#shared/engine/state.ts";
import { parseValue } from "../protocol/json.ts";
import type { OrderRow } from "../protocol/rows.ts";
import type { RoomState } from "../state/room-state.ts";
import type { Ruling, Transaction } from "./transaction.ts";
import { authorityOf, preparedAnswers, rulingOf } from "./windows.ts";

/** Why an order was given for a table that is no longer there, if it was. */
export function staleness(room: RoomState, state: State, last: string, row: OrderRow): string | undefined {
  const { go, breaks, lastBreaker, result } = state.flow;
  if (result) return "The game ended first.";
  if (row.breaks !== breaks && lastBreaker !== null) {
    return `${room.places[lastBreaker]?.name} reacted before this order, so the table had changed.`;
  }
  if (row.after !== last && last.startsWith("~")) return "A bot played for you before this order arrived.";
  if (row.go !== go.number) return "That go was over when this order arrived.";
  if (row.after === last) return undefined;
  return "It follows an order that was set aside, or this seat was played from another device first.";
}

/** Whether an order gives the result that its phone showed. */
export const isAsShown = (row: OrderRow, facts: readonly Fact[]): boolean =>
  row.together === true || digestOf(facts) === row.digest;

function accepted<Value>(outcome: Value | Refusal): Value {
  if (outcome instanceof Refusal) throw outcome;
  return outcome;
}

/** Plays an order as its phone did, checks that the result is the one shown, and plays out the rest. */
export function judgeOrder(tx: Transaction, state: State, row: OrderRow): Ruling {
  const { game, room } = tx;
  const { seat } = row;
  const stale = staleness(room, state, room.seatStates[seat]?.last ?? "", row);
  if (stale) refuse("sync", stale);
  const order = parseValue(game.order, row.order);
  if (!order.ok) refuse("sync", `That is no order of this game (${order.why}).`);

  const dice = room.settings.dice === "phone" ? tx.dice.go(state.flow.go.number) : null;
  const shown = accepted(decide(game, state, seat, order.value, { seat, dice, listeners: row.live ?? [] }));
  if (!isAsShown(row, shown.facts)) {
    refuse("sync", "The referee got a different result from the one that your phone showed.");
  }
  if (!shown.taken) return rulingOf(tx, accepted(decide(game, state, seat, order.value, authorityOf(tx))));

  for (const window of shown.passed) {
    const answers = preparedAnswers(tx, window.state, row.live !== undefined);
    if (answers.length === 0) continue;
    const rest = rulingOf(tx, runOn(game, window.state, authorityOf(tx, { ...window, answers })));
    return {
      ...rest,
      facts: [...withSteps(shown.facts.slice(0, window.count), state, window.state), ...rest.facts],
    };
  }
  if (shown.stop === "prompt" || shown.stop === "end") return { facts: shown.facts, state: shown.state };
  const rest = rulingOf(tx, runOn(game, shown.state, authorityOf(tx)));
  return { ...rest, facts: [...shown.facts, ...rest.facts] };
}
