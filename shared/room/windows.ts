import { whimsOf } from "#shared/engine/bots.ts";
import type { Outcome } from "#shared/engine/decide.ts";
import { at } from "#shared/engine/lists.ts";
import { promptOf } from "#shared/engine/prompts.ts";
import type { Authority } from "#shared/engine/run.ts";
import { same } from "#shared/engine/same.ts";
import type { Scatter } from "#shared/engine/scatter.ts";
import { type State, type View, viewOf } from "#shared/engine/state.ts";
import type { Answer } from "#shared/engine/steps.ts";
import type { Seat, Types } from "#shared/engine/types.ts";
import type { Note } from "./entry.ts";
import type { Ruling, Sitting } from "./sitting.ts";
import { isLive, residentBot } from "./standing.ts";

/** Whims that vary from game to game and from entry to entry, with nothing secret in them. */
export const whimsAt = ({ books, tally }: Sitting, view: View): Scatter =>
  whimsOf(view, `${books.seal}/${tally.open}`);

export function isOffered(sitting: Sitting, state: State, seat: Seat, order: Types["order"]): boolean {
  const prompt = promptOf(sitting.game, state);
  const choices = prompt?.rule.choices(viewOf(state, seat), prompt.step) ?? [];
  return choices.some((choice) => same(choice.order, order));
}

/** The first of a seat's armed reactions that fires at this window. */
function armedAnswer(
  sitting: Sitting,
  state: State,
  seat: Seat,
  allowed: (armed: { id: number; since: number; repeat: boolean }) => boolean,
): Answer | undefined {
  const { armed } = at(sitting.books.desks, seat);
  const prompt = armed.length > 0 ? promptOf(sitting.game, state) : undefined;
  if (!prompt?.window) return undefined;
  for (const reaction of armed.filter(allowed)) {
    const { rule, step } = prompt;
    // One player's reaction must not be able to make every order of another fail.
    const order = sitting.spare(() => rule.byReaction?.(viewOf(state, seat), step, reaction.when));
    if (order && isOffered(sitting, state, seat, order)) return { seat, order, reaction: reaction.id };
  }
  return undefined;
}

/** The reactions that fire at a window which a phone has played past. Unless it was live, only frozen ones. */
export function preparedAnswers(sitting: Sitting, state: State, live: boolean): Answer[] {
  const allowed = ({ since }: { since: number }): boolean => live || since < state.flow.go.number;
  const rivals = promptOf(sitting.game, state)?.seats ?? [];
  return rivals.flatMap((seat) =>
    residentBot(sitting.books, seat) ? [] : (armedAnswer(sitting, state, seat, allowed) ?? []),
  );
}

/** The answers at a window from bots and armed reactions, for every rival who has not spoken. */
export function standingAnswers(
  sitting: Sitting,
  state: State,
  used: readonly Answer[],
  spoken: readonly Seat[] = [],
): Answer[] {
  const { game, books } = sitting;
  const prompt = promptOf(game, state);
  const answers: Answer[] = [];
  for (const seat of prompt?.seats ?? []) {
    if (!prompt || spoken.includes(seat)) continue;
    const bot = residentBot(books, seat);
    if (bot) {
      const view = viewOf(state, seat);
      const order = sitting.spare(() => sitting.bot(bot)(view, prompt.step, whimsAt(sitting, view)));
      if (order) answers.push({ seat, order });
      continue;
    }
    const unspent = ({ id, repeat }: { id: number; repeat: boolean }): boolean =>
      repeat || !used.some((answer) => answer.seat === seat && answer.reaction === id);
    const answer = armedAnswer(sitting, state, seat, unspent);
    if (answer) answers.push(answer);
  }
  return answers;
}

/** The rivals who get a countdown. It rests on public things alone, so a window betrays no secret. */
function listenersAt({ game, books, present }: Sitting, state: State): Seat[] {
  if (present.size === 0 || !isLive(books)) return [];
  return (promptOf(game, state)?.seats ?? []).filter((seat) => {
    const player = books.places[seat]?.player;
    return player && present.has(player) && books.desks[seat]?.listening && !residentBot(books, seat);
  });
}

/** The referee's powers. `first` are the answers at the window that play resumes from. */
export function authorityOf(
  sitting: Sitting,
  first?: { state: State; answers: readonly Answer[] },
): Authority {
  return {
    dice: sitting.dice,
    policies: sitting.books.desks.map(({ policy }) => policy),
    answers(state, used) {
      if (state === first?.state) return first.answers;
      return listenersAt(sitting, state).length > 0 ? "wait" : standingAnswers(sitting, state, used);
    },
  };
}

/** What the referee played, with the notes that follow from it: reactions spent, and a countdown begun. */
export function rulingOf(sitting: Sitting, { state, facts, used, stop }: Outcome): Required<Ruling> {
  const notes: Note[] = [];
  for (const { seat, reaction } of used) {
    if (residentBot(sitting.books, seat)) continue;
    const armed = at(sitting.books.desks, seat).armed.find(({ id }) => id === reaction);
    const spent = armed && !armed.repeat ? { spent: armed.id } : {};
    notes.push(sitting.toSeat(seat, { type: "fired", seat, proxy: armed ? !armed.handMe : false, ...spent }));
  }
  if (stop === "window") {
    const closes = sitting.now + sitting.books.settings.countdown * 1000;
    notes.push({ type: "window", closes, listeners: listenersAt(sitting, state) });
  }
  return { notes, facts, state };
}
