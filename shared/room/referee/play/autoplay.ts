import { SEARCH_BUDGETS } from "#shared/engine/bots/bots.ts";
import { decide, runOn } from "#shared/engine/decide.ts";
import { choicesOf, promptOf } from "#shared/engine/prompts.ts";
import { Refusal } from "#shared/engine/refusal.ts";
import { type State, viewOf } from "#shared/engine/state.ts";
import type { Types } from "#shared/engine/types.ts";
import { LIMITS } from "#shared/room/protocol/limits.ts";
import type { LiveWindow, RoomState } from "#shared/room/state/room-state.ts";
import { actingBot, deadlineOf, loanOut, standInNotes, waitingOn } from "#shared/room/state/status.ts";
import { patienceOf } from "../restore.ts";
import type { Transaction } from "../transaction.ts";
import { playPlan, wantsStandIn } from "./plans.ts";
import type { BotTurn, Thinker } from "./thinker.ts";
import { authorityOf, rulingOf, standingAnswers } from "./windows.ts";

/** Moves per batch, so that players' messages are not starved. */
const BATCH = 100;

function closeWindow(tx: Transaction, state: State, window: LiveWindow): void {
  const live = window.answers.flatMap(({ seat, order }) => (order ? [{ seat, order }] : []));
  const spoken = window.answers.map(({ seat }) => seat);
  const answers = [...live, ...standingAnswers(tx, state, [], spoken)];
  const ruling = rulingOf(tx, runOn(tx.game, state, authorityOf(tx, { state, answers })));
  tx.add({ ...ruling, notes: [{ type: "windowClosed" }, ...ruling.notes] });
}

/** A bot's own order first. Should that be illegal or fail, any legal one is better than a stalled game. */
function* ordersOf(tx: Transaction, turn: BotTurn, thinker: Thinker): Generator<Types["order"] | null> {
  yield tx.spare(() => thinker.orderFor(tx, turn)) ?? null;
  for (const { order } of choicesOf(tx.game, viewOf(turn.state, turn.seat))) yield order;
}

function playBot(tx: Transaction, turn: BotTurn, thinker: Thinker): void {
  const { state, seat } = turn;
  for (const order of ordersOf(tx, turn, thinker)) {
    const outcome = order && tx.spare(() => decide(tx.game, state, seat, order, authorityOf(tx)));
    if (!outcome || outcome instanceof Refusal) continue;
    const ruling = rulingOf(tx, outcome);
    if (tx.room.places[seat]?.player) {
      const id = `~${state.flow.go.number}.${tx.room.seatStates[seat]?.given}`.slice(0, 32);
      ruling.notes.push(tx.toSeat(seat, { type: "played", seat, id }));
    }
    tx.add(ruling);
    return;
  }
  throw tx.faults.pop() ?? new Error("No legal order was on offer");
}

/** When the stand-in comes by itself, if it does. */
const standInTimeOf = (room: RoomState): number | null =>
  room.settings.autoStandIn && deadlineOf(room) !== null ? patienceOf(room) : null;

/** The next thing that needs no person, and how much of a batch it takes. */
function nextTask(
  tx: Transaction,
): { cost: number; search?: BotTurn; run(thinker: Thinker): void } | undefined {
  const { game, room, now } = tx;
  const { state, window } = room;
  if (!state || state.flow.result || room.broken !== null || loanOut(room)) return undefined;
  if (tx.tally.entries >= LIMITS.entries) return undefined;
  if (window) {
    const open = now < window.closes && window.answers.length < window.listeners.length;
    return open ? undefined : { cost: 1, run: () => closeWindow(tx, state, window) };
  }
  const prompt = promptOf(game, state);
  if (!prompt || prompt.window) {
    return { cost: 1, run: () => tx.add(rulingOf(tx, runOn(game, state, authorityOf(tx)))) };
  }
  if (!prompt.seats.some((seat) => room.places[seat])) throw new Error("Play waits for nobody");
  for (const seat of prompt.seats) {
    const planned = playPlan(tx, state, seat);
    if (planned) return { cost: 1, run: () => tx.add(planned) };
    const bot = actingBot(room, seat) ?? (wantsStandIn(room, state, seat) && "advise");
    if (!bot) continue;
    const turn = { state, seat, bot };
    const run = (thinker: Thinker): void => playBot(tx, turn, thinker);
    return bot in SEARCH_BUDGETS ? { cost: BATCH, search: turn, run } : { cost: 1, run };
  }
  if (now < (standInTimeOf(room) ?? Number.POSITIVE_INFINITY)) return undefined;
  const notes = standInNotes(room, waitingOn(game, room));
  return notes.length > 0 ? { cost: 1, run: () => tx.add({ notes }) } : undefined;
}

/**
 * Does what needs no person: set-up, plans, bots' orders, windows that have run out, automatic stand-ins. Slow
 * work waits for an alarm, so that a player's own order is never held up behind a bot's search.
 */
export function autoplay(tx: Transaction, unhurried: boolean, thinker: Thinker): void {
  for (let left = unhurried ? BATCH : BATCH - 1; ; ) {
    const task = nextTask(tx);
    if (!task || task.cost > left) return;
    task.run(thinker);
    left -= task.cost;
  }
}

/** When `autoplay` next has something to do. */
export function nextAlarm(tx: Transaction): number | null {
  const { room, now } = tx;
  if (nextTask(tx)) return now;
  if (room.broken !== null || tx.tally.entries >= LIMITS.entries || room.state?.flow.result || loanOut(room))
    return null;
  return room.window?.closes ?? standInTimeOf(room);
}

/** The search that the next alarm would begin with. */
export const nextSearch = (tx: Transaction): BotTurn | undefined => tx.spare(() => nextTask(tx))?.search;
