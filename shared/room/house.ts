import { SEARCH_BUDGETS } from "#shared/engine/bots.ts";
import { decide, runOn } from "#shared/engine/decide.ts";
import { choicesOf, promptOf } from "#shared/engine/prompts.ts";
import { Refusal } from "#shared/engine/refusal.ts";
import { type State, viewOf } from "#shared/engine/state.ts";
import type { Seat, Types } from "#shared/engine/types.ts";
import type { LiveWindow } from "./books.ts";
import { LIMITS } from "./limits.ts";
import type { Sitting } from "./sitting.ts";
import { actingBot, deadlineOf, waitingOn } from "./standing.ts";
import { authorityOf, rulingOf, standingAnswers, whimsAt } from "./windows.ts";

/** How many entries the house makes before it lets the room answer other messages. */
const STINT = 100;

function closeWindow(sitting: Sitting, state: State, window: LiveWindow): void {
  const live = window.answers.flatMap(({ seat, order }) => (order ? [{ seat, order }] : []));
  const spoken = window.answers.map(({ seat }) => seat);
  const answers = [...live, ...standingAnswers(sitting, state, [], spoken)];
  const ruling = rulingOf(sitting, runOn(sitting.game, state, authorityOf(sitting, { state, answers })));
  sitting.add({ ...ruling, notes: [{ type: "windowClosed" }, ...ruling.notes] });
}

/** A bot's own order first. Should that be illegal or fail, any legal one is better than a stalled game. */
function* ordersOf(
  sitting: Sitting,
  state: State,
  seat: Seat,
  bot: string,
): Generator<Types["order"] | null> {
  const view = viewOf(state, seat);
  const step = state.flow.steps.at(-1);
  if (step) yield sitting.spare(() => sitting.bot(bot)(view, step, whimsAt(sitting, view))) ?? null;
  for (const { order } of choicesOf(sitting.game, view)) yield order;
}

function playBot(sitting: Sitting, state: State, seat: Seat, bot: string): void {
  for (const order of ordersOf(sitting, state, seat, bot)) {
    const outcome =
      order && sitting.spare(() => decide(sitting.game, state, seat, order, authorityOf(sitting)));
    if (!outcome || outcome instanceof Refusal) continue;
    const ruling = rulingOf(sitting, outcome);
    if (sitting.books.places[seat]?.player) {
      ruling.notes.push(sitting.toSeat(seat, { type: "played", seat, id: `~${sitting.tally.open}` }));
    }
    sitting.add(ruling);
    return;
  }
  throw sitting.faults.pop() ?? new Error("No legal order was on offer");
}

/** The next thing that needs no person, and how much of a stint it takes. */
function nextChore(sitting: Sitting): { cost: number; run(): void } | undefined {
  const { game, books, now } = sitting;
  const { state, window } = books;
  if (!state || state.flow.result || books.broken !== null) return undefined;
  if (sitting.tally.entries >= LIMITS.entries) return undefined;
  if (window) {
    const open = now < window.closes && window.answers.length < window.listeners.length;
    return open ? undefined : { cost: 1, run: () => closeWindow(sitting, state, window) };
  }
  const prompt = promptOf(game, state);
  if (!prompt || prompt.window) {
    return { cost: 1, run: () => sitting.add(rulingOf(sitting, runOn(game, state, authorityOf(sitting)))) };
  }
  if (!prompt.seats.some((seat) => books.places[seat])) throw new Error("Play waits for nobody");
  for (const seat of prompt.seats) {
    const bot = actingBot(books, seat);
    if (bot)
      return { cost: bot in SEARCH_BUDGETS ? STINT : 1, run: () => playBot(sitting, state, seat, bot) };
  }
  if (!books.settings.autoStandIn || now < (deadlineOf(books) ?? Number.POSITIVE_INFINITY)) return undefined;
  const notes = waitingOn(game, books).map((seat) => ({ type: "standIn", seat, on: true }) as const);
  return notes.length > 0 ? { cost: 1, run: () => sitting.add({ notes }) } : undefined;
}

/**
 * Does what needs no person: set-up, bots' orders, windows that have run out, automatic stand-ins. Slow
 * work waits for an alarm, so that a player's own order is never held up behind a bot's search.
 */
export function keepHouse(sitting: Sitting, unhurried: boolean): void {
  for (let left = unhurried ? STINT : STINT - 1; ; ) {
    const chore = nextChore(sitting);
    if (!chore || chore.cost > left) return;
    chore.run();
    left -= chore.cost;
  }
}

/** When the house next has something to do. */
export function nextAlarm(sitting: Sitting): number | null {
  const { books, now } = sitting;
  if (nextChore(sitting)) return now;
  if (books.broken !== null || sitting.tally.entries >= LIMITS.entries || books.state?.flow.result)
    return null;
  return books.window?.closes ?? (books.settings.autoStandIn ? deadlineOf(books) : null);
}
