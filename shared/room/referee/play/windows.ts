import { botRngAt } from "#shared/engine/bots/bots.ts";
import type { Outcome } from "#shared/engine/decide.ts";
import { at } from "#shared/engine/lists.ts";
import { promptOf } from "#shared/engine/prompts.ts";
import type { Authority } from "#shared/engine/run.ts";
import { same } from "#shared/engine/same.ts";
import { type State, viewOf } from "#shared/engine/state.ts";
import type { Answer } from "#shared/engine/steps.ts";
import type { Seat, Types } from "#shared/engine/types.ts";
import type { Note } from "#shared/room/protocol/entry.ts";
import { isLive, residentBot } from "#shared/room/state/status.ts";
import type { Ruling, Transaction } from "../transaction.ts";

export function isOffered(tx: Transaction, state: State, seat: Seat, order: Types["order"]): boolean {
  const prompt = promptOf(tx.game, state);
  const choices = prompt?.rule.choices(viewOf(state, seat), prompt.step) ?? [];
  return choices.some((choice) => same(choice.order, order));
}

/** The first of a seat's armed reactions that fires at this window. */
function armedAnswer(
  tx: Transaction,
  state: State,
  seat: Seat,
  allowed: (armed: { id: number; since: number; repeat: boolean }) => boolean,
): Answer | undefined {
  const { armed } = at(tx.room.seatStates, seat);
  const prompt = armed.length > 0 ? promptOf(tx.game, state) : undefined;
  if (!prompt?.window) return undefined;
  for (const reaction of armed.filter(allowed)) {
    const { rule, step } = prompt;
    // One player's reaction must not be able to make every order of another fail.
    const order = tx.spare(() => rule.byReaction?.(viewOf(state, seat), step, reaction.when));
    if (order && isOffered(tx, state, seat, order)) return { seat, order, reaction: reaction.id };
  }
  return undefined;
}

/** The reactions that fire at a window which a phone has played past. Unless it was live, only frozen ones. */
export function preparedAnswers(tx: Transaction, state: State, live: boolean): Answer[] {
  const allowed = ({ since }: { since: number }): boolean => live || since < state.flow.go.number;
  const rivals = promptOf(tx.game, state)?.seats ?? [];
  return rivals.flatMap((seat) =>
    residentBot(tx.room, seat) ? [] : (armedAnswer(tx, state, seat, allowed) ?? []),
  );
}

/** The answers at a window from bots and armed reactions, for every rival who has not spoken. */
export function standingAnswers(
  tx: Transaction,
  state: State,
  used: readonly Answer[],
  spoken: readonly Seat[] = [],
): Answer[] {
  const { game, room } = tx;
  const prompt = promptOf(game, state);
  const answers: Answer[] = [];
  for (const seat of prompt?.seats ?? []) {
    if (!prompt || spoken.includes(seat)) continue;
    const bot = residentBot(room, seat);
    if (bot) {
      const view = viewOf(state, seat);
      const order = tx.spare(() => tx.bot(bot)(view, prompt.step, botRngAt(view, room.seal)));
      if (order) answers.push({ seat, order });
      continue;
    }
    const unspent = ({ id, repeat }: { id: number; repeat: boolean }): boolean =>
      repeat || !used.some((answer) => answer.seat === seat && answer.reaction === id);
    const answer = armedAnswer(tx, state, seat, unspent);
    if (answer) answers.push(answer);
  }
  return answers;
}

/** The rivals who get a countdown. It rests on public things alone, so a window betrays no secret. */
export function listenersAt({ game, room, present }: Transaction, state: State): Seat[] {
  if (present.size === 0 || !isLive(room)) return [];
  const prompt = promptOf(game, state);
  return (prompt?.seats ?? []).filter((seat) => {
    if (prompt?.window && prompt.rule.isWorthAsking?.(state.open, prompt.step, seat) === false) return false;
    const player = room.places[seat]?.player;
    return player && present.has(player) && room.seatStates[seat]?.listening && !residentBot(room, seat);
  });
}

/** The referee's powers. `first` are the answers at the window that play resumes from. */
export function authorityOf(
  tx: Transaction,
  first?: { state: State; answers: readonly Answer[] },
): Authority {
  return {
    dice: tx.dice,
    policies: tx.room.seatStates.map(({ policy }) => policy),
    answers(state, used) {
      if (state === first?.state) return first.answers;
      return listenersAt(tx, state).length > 0 ? "wait" : standingAnswers(tx, state, used);
    },
  };
}

/** What the referee played, with the notes that follow from it: reactions spent, and a countdown begun. */
export function rulingOf(tx: Transaction, { state, facts, used, stop }: Outcome): Required<Ruling> {
  const notes: Note[] = [];
  for (const { seat, reaction } of used) {
    if (residentBot(tx.room, seat)) continue;
    const armed = at(tx.room.seatStates, seat).armed.find(({ id }) => id === reaction);
    const spent = armed && !armed.repeat ? { spent: armed.id } : {};
    notes.push(tx.toSeat(seat, { type: "fired", seat, proxy: armed ? !armed.handMe : false, ...spent }));
  }
  if (stop === "window") {
    const closes = tx.now + tx.room.settings.countdown * 1000;
    notes.push({ type: "window", closes, listeners: listenersAt(tx, state) });
  }
  return { notes, facts, state };
}
