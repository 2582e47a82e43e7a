// Judging an order: it is played as its phone showed it, joins the seat's plan, or is set aside.
import { decide, type Outcome, runOn, withSteps } from "#shared/engine/decide.ts";
import { at } from "#shared/engine/lists.ts";
import { parseOrder } from "#shared/engine/parse.ts";
import { enforce, Refusal, refuse } from "#shared/engine/refusal.ts";
import type { State } from "#shared/engine/state.ts";
import { type Seat, seatsOf, type Types } from "#shared/engine/types.ts";
import { LIMITS } from "#shared/room/protocol/limits.ts";
import { isAsShown, type OrderRow, type PlannedRow } from "#shared/room/protocol/rows.ts";
import { follows, isExpired, isFromElsewhere } from "#shared/room/state/plans.ts";
import { actingBot } from "#shared/room/state/status.ts";
import type { Ruling, Transaction } from "../transaction.ts";
import { authorityOf, listenersAt, preparedAnswers, rulingOf } from "./windows.ts";

const BOT_PLAYED = new Refusal("stand-in", "A bot played for you before this order arrived.");

/** Why an order can never be played, if it comes too late or out of line. */
function staleness({ room }: Transaction, state: State, row: OrderRow): Refusal | undefined {
  const seatState = at(room.seatStates, row.seat);
  const expired = isExpired(row, state.flow.go, seatState);
  const inLine = follows(row, seatState);
  if (inLine && !expired) return undefined;
  const { last, given } = seatState;
  if (last.startsWith("~") && row.after !== last && (row.after === given || !row.planned)) return BOT_PLAYED;
  if (expired) {
    const { breaks, lastBreaker } = state.flow;
    const rival = row.breaks !== breaks && room.places[lastBreaker ?? -1]?.name;
    return new Refusal(
      "sync",
      `That go was over when this order arrived${rival ? `: ${rival} had reacted` : ""}.`,
    );
  }
  return new Refusal(
    "sync",
    "It follows an order that was set aside, or this seat was played from another device first.",
  );
}

/** Plays on from where a phone had to stop. */
function playOut(tx: Transaction, state: State, seat: Seat, order: Types["order"], shown: Outcome): Ruling {
  const { game } = tx;
  if (!shown.taken) return rulingOf(tx, enforce(decide(game, state, seat, order, authorityOf(tx))));
  if (shown.stop === "prompt" || shown.stop === "end") return { facts: shown.facts, state: shown.state };
  const rest = rulingOf(tx, runOn(game, shown.state, authorityOf(tx)));
  return { ...rest, facts: [...shown.facts, ...rest.facts] };
}

/** Plays an order of a plan. It stops at every window, and its facts have the shape that a phone's would. */
export function playAsPlanned(tx: Transaction, state: State, seat: Seat, order: Types["order"]): Ruling {
  const dice = tx.room.key?.go === state.flow.go.number ? tx.dice.go(state.flow.go.number) : null;
  const begun = enforce(decide(tx.game, state, seat, order, { seat, dice, listeners: seatsOf(state.seats) }));
  return playOut(tx, state, seat, order, begun);
}

/** Plays an order as its phone did, and then the rest. Nothing, if the result is not the one that was shown. */
export function playAsShown(
  tx: Transaction,
  state: State,
  row: OrderRow,
  order: Types["order"],
): Ruling | undefined {
  const { game, room } = tx;
  const { seat, live } = row;
  const onTrust = room.key?.go === state.flow.go.number;
  const play = (withKey: boolean): Outcome =>
    enforce(
      decide(game, state, seat, order, {
        seat,
        dice: withKey ? tx.dice.go(state.flow.go.number) : null,
        listeners: live ?? [],
      }),
    );
  let shown = play(onTrust);
  // The key may have been on its way when the order was given.
  if (onTrust && !isAsShown(row, shown.facts)) shown = play(false);
  if (!isAsShown(row, shown.facts)) return undefined;

  // With fair dice a phone cannot have rolled past a window, so a countdown can still be held there.
  for (const window of shown.taken ? shown.passed : []) {
    const countdown = !onTrust && listenersAt(tx, window.state).length > 0;
    const answers = countdown ? [] : preparedAnswers(tx, window.state, !onTrust || live !== undefined);
    if (!countdown && answers.length === 0) continue;
    const authority = authorityOf(tx, countdown ? undefined : { ...window, answers });
    const rest = rulingOf(tx, runOn(game, window.state, authority));
    return {
      ...rest,
      facts: [...withSteps(shown.facts.slice(0, window.count), state, window.state), ...rest.facts],
    };
  }
  return playOut(tx, state, seat, order, shown);
}

/** `planned` is the order, if it has joined its seat's plan. */
export type Judged = Ruling & { planned?: PlannedRow };

export function judgeOrder(tx: Transaction, state: State, row: OrderRow): Judged {
  const { game, room } = tx;
  const { seat } = row;
  const stale = staleness(tx, state, row);
  if (stale) throw stale;
  const order = row.planned && row.order === null ? null : enforce(parseOrder(game, row.order));

  // A rival's reaction changes what the phone showed, but not what the player meant.
  const { go, breaks } = state.flow;
  if (!order || row.planned || row.breaks !== breaks || row.go !== go.number || isFromElsewhere(row, room)) {
    if (at(room.seatStates, seat).plan.length >= LIMITS.plan)
      refuse("sync", `A plan holds at most ${LIMITS.plan} orders.`);
    const planned = { ...row, order };
    return { notes: [tx.toSeat(seat, { type: "planned", row: planned })], planned };
  }
  if (actingBot(room, seat)) refuse("stand-in", "A bot was playing for you when this order arrived.");
  return (
    playAsShown(tx, state, row, order) ??
    refuse("sync", "The referee got a different result from the one that your phone showed.")
  );
}
