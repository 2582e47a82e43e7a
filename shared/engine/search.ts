import { decide } from "./decide.ts";
import { imaginedDice } from "./dice.ts";
import type { Bot, Game } from "./game.ts";
import { at, sum } from "./lists.ts";
import { deciders, promptOf, stepOf } from "./prompts.ts";
import { Refusal } from "./refusal.ts";
import type { Authority } from "./run.ts";
import { same } from "./same.ts";
import { Scatter } from "./scatter.ts";
import { type State, type View, viewOf } from "./state.ts";
import { type Seat, seatsOf, type Types } from "./types.ts";

/** How many of a prompt's choices are weighed against the normal bot's order. */
const WIDTH = 14;
/** By how many standard errors a choice must beat that order to be played instead. */
const CAUTION = 0.5;
const USUAL_LOOKAHEAD = 12;

interface Candidate<T extends Types> {
  order: T["order"];
  /** How much better than the normal bot's order it did, in each world so far. */
  gains: number[];
}

/** A whole state that agrees with a view. Every other secret in it is made up. */
function imagine<T extends Types>(game: Game<T>, view: View<T>, scatter: Scatter): State<T> {
  const { scenario, seats, open, flow } = view;
  const secrets = game.secrets?.imagine(view, scatter) ?? {
    own: seatsOf(seats).map(() => null),
    hidden: null,
  };
  return { scenario, seats, open, flow, rolledSecretly: [], ...secrets };
}

function worthOf<T extends Types>(game: Game<T>, state: State<T>, seat: Seat): number {
  const { result } = state.flow;
  if (!result) return game.measures.prospects(state, seat);
  return result.winners.includes(seat) ? 1 / result.winners.length : 0;
}

/** Plays an order in one imagined world, lets the normal bot play on for everyone, and weighs what is left. */
function rollOut<T extends Types>(
  game: Game<T>,
  view: View<T>,
  first: T["order"],
  world: number,
): { worth: number; steps: number } {
  const scatter = new Scatter(world);
  const dice = imaginedDice(world);
  const authority: Authority<T> = { dice: { room: dice, go: () => dice }, answers: () => [] };
  let state = imagine(game, view, scatter);
  let [seat, order]: [Seat | undefined, T["order"] | null] = [view.seat, first];
  let steps = 0;
  while (seat !== undefined && order) {
    const outcome = decide(game, state, seat, order, authority);
    steps++;
    if (outcome instanceof Refusal) break;
    state = outcome.state;
    const step = stepOf(state);
    const { go } = state.flow;
    const handedOver = go.number !== view.flow.go.number && go.seat !== view.seat;
    if (!step || handedOver || steps > (game.measures.lookahead ?? USUAL_LOOKAHEAD)) break;
    [seat] = deciders(game, state);
    order = seat === undefined ? null : game.advise(viewOf(state, seat), step, scatter);
  }
  return { worth: worthOf(game, state, view.seat), steps };
}

/** The mean gain, moved by some standard errors. */
function gainOf({ gains }: { gains: number[] }, errors: number): number {
  const mean = sum(gains) / gains.length;
  const variance = sum(gains.map((gain) => (gain - mean) * (gain - mean))) / Math.max(1, gains.length - 1);
  return mean + errors * Math.sqrt(variance / gains.length);
}

/**
 * One search for every game. It tries a prompt's choices in the same imagined worlds, halving the field as
 * it goes. It is handed only a view, and rolls its own dice. A step of its budget is one imagined order.
 */
export function searchBot<T extends Types>(game: Game<T>, budget: number): Bot<T> {
  return (view, step, scatter) => {
    const advised = game.advise(view, step, scatter);
    const prompt = promptOf(game, view);
    if (!advised || !prompt || prompt.window) return advised;
    let field = prompt.rule
      .choices(view, step)
      .filter(({ order }) => !same(order, advised))
      .slice(0, WIDTH)
      .map(({ order }): Candidate<T> => ({ order, gains: [] }));

    let rounds = 1;
    for (let left = field.length; left > 2; left = Math.ceil(left / 2)) rounds++;
    for (let round = 1, spent = 0; round <= rounds && field.length > 0; round++) {
      do {
        const world = scatter.between(0, 0x7fffffff);
        const usual = rollOut(game, view, advised, world);
        spent += usual.steps;
        for (const { order, gains } of field) {
          const { worth, steps } = rollOut(game, view, order, world);
          gains.push(worth - usual.worth);
          spent += steps;
        }
        // No more is spent on an order that is plainly no better.
        field = field.filter((candidate) => candidate.gains.length < 4 || gainOf(candidate, 2) > 0);
      } while (field.length > 0 && spent < (budget * round) / rounds);
      field = field.toSorted((a, b) => gainOf(b, 0) - gainOf(a, 0)).slice(0, Math.ceil(field.length / 2));
    }
    return field.length > 0 && gainOf(at(field, 0), -CAUTION) > 0 ? at(field, 0).order : advised;
  };
}
