import { decide } from "../decide.ts";
import type { Bot, Game } from "../game.ts";
import { sum } from "../lists.ts";
import { deciders, promptOf, stepOf } from "../prompts.ts";
import { imaginedDice } from "../random/dice.ts";
import { Rng } from "../random/rng.ts";
import { Refusal } from "../refusal.ts";
import type { Authority } from "../run.ts";
import { same } from "../same.ts";
import { type State, type View, viewOf } from "../state.ts";
import { type Seat, seatsOf, type Types } from "../types.ts";

/** By how many standard errors a choice must beat the advised order to be played instead. */
const CAUTION = 1.3;
/** `prospects` is too rough for a smaller gain to mean anything. */
const LEAST_GAIN = 0.004;
/** After this many worlds, no more is spent on an order that is plainly no better. */
const FAIR_HEARING = 4;
const LONGEST_ROLLOUT = 14;

/** Work that pauses before each imagined order is chosen, and before it is played. */
export type Search<Result> = Generator<void, Result, undefined>;

interface Candidate<T extends Types> {
  order: T["order"];
  /** How much better than the advised order it did, in each world so far. */
  gains: number[];
}

/** A state that agrees with one seat's view. Its other secrets, and its dice, come from the seed. */
interface World<T extends Types> {
  seed: number;
  seat: Seat;
  state: State<T>;
}

function imagine<T extends Types>(game: Game<T>, view: View<T>, seed: number): World<T> {
  const { scenario, seats, seat, open, flow } = view;
  const { own, hidden } = game.secrets?.imagine(view, new Rng(`secrets/${seed}`)) ?? {
    own: seatsOf(seats).map(() => null),
    hidden: null,
  };
  return { seed, seat, state: { scenario, seats, open, own, hidden, rolledSecretly: [], flow } };
}

function worthOf<T extends Types>(game: Game<T>, state: State<T>, seat: Seat): number {
  const { result } = state.flow;
  if (!result) return game.measures.prospects(state, seat);
  return result.winners.includes(seat) ? 1 / result.winners.length : 0;
}

const isAnotherGo = <T extends Types>(state: State<T>, start: State<T>): boolean =>
  state.flow.go.number !== start.flow.go.number;

/** Plays an order, lets the normal bot play on for everyone, and weighs what is left, unless the steps run out. */
function* rollOut<T extends Types>(
  game: Game<T>,
  world: World<T>,
  first: T["order"],
  steps: { left: number },
): Search<number | undefined> {
  const rng = new Rng(world.seed);
  const dice = imaginedDice(world.seed);
  const authority: Authority<T> = { dice: { room: dice, go: () => dice }, answers: () => [] };
  const farEnough = game.measures.farEnough ?? isAnotherGo;
  let { state } = world;
  let [seat, order]: [Seat | undefined, T["order"] | null] = [world.seat, first];
  for (let played = 1; seat !== undefined && order; played++) {
    steps.left -= game.measures.stepsPerOrder ?? 1;
    if (steps.left < 0) return undefined;
    yield;
    const outcome = decide(game, state, seat, order, authority);
    if (outcome instanceof Refusal) break;
    state = outcome.state;
    const step = stepOf(state);
    if (!step || played === LONGEST_ROLLOUT || farEnough(state, world.state)) break;
    yield;
    [seat] = deciders(game, state);
    order = seat === undefined ? null : game.advise(viewOf(state, seat), step, rng);
  }
  return worthOf(game, state, world.seat);
}

/** Half the places go to the head of the list, and the rest go round the types of order, so that none is missed. */
function shortlist<Order extends { type: string }>(orders: readonly Order[], places: number): Order[] {
  const met = new Map<string, number>();
  const ranked = orders.map((order, index) => {
    const nth = (met.get(order.type) ?? 0) + 1;
    met.set(order.type, nth);
    return { order, rank: index < places / 2 ? 0 : nth };
  });
  return ranked
    .sort((a, b) => a.rank - b.rank)
    .slice(0, places)
    .map(({ order }) => order);
}

/** The mean gain, moved by some standard errors. */
function gainOf({ gains }: { gains: number[] }, errors: number): number {
  if (gains.length === 0) return 0;
  const mean = sum(gains) / gains.length;
  const variance = sum(gains.map((gain) => (gain - mean) * (gain - mean))) / Math.max(1, gains.length - 1);
  return mean + errors * Math.sqrt(variance / gains.length);
}

/**
 * One search for every game. It tries a prompt's choices in the same imagined worlds, halving the field as
 * it goes. It is handed only a view, rolls its own dice, and never takes more steps than its budget.
 */
export function* search<T extends Types>(
  game: Game<T>,
  budget: number,
  ...[view, step, rng]: Parameters<Bot<T>>
): Search<T["order"] | null> {
  const normal = game.advise(view, step, rng);
  const advised = game.measures.improve?.(view, step, normal) ?? normal;
  const prompt = promptOf(game, view);
  // A window is answered inside another player's order, which must not wait for a search.
  if (!advised || !prompt || prompt.window) return advised;
  const others = prompt.rule.choices(view, step).flatMap(({ order }) => (same(order, advised) ? [] : order));
  const newWorld = (): World<T> => imagine(game, view, rng.between(0, 0x7fffffff));

  // One trial shows how many rollouts the budget buys, and so how many choices it can tell apart.
  const steps = { left: budget };
  if (others.length === 0 || (yield* rollOut(game, newWorld(), advised, steps)) === undefined) return advised;
  const places = Math.ceil(Math.sqrt(budget / (budget - steps.left)) / 2);
  let field = shortlist(others, places).map((order): Candidate<T> => ({ order, gains: [] }));

  let rounds = 1;
  for (let left = field.length; left > 2; left = Math.ceil(left / 2)) rounds++;
  for (; rounds > 0; rounds--) {
    const kept = (Math.max(0, steps.left) * (rounds - 1)) / rounds;
    while (field.length > 0 && steps.left > kept) {
      const world = newWorld();
      const usual = yield* rollOut(game, world, advised, steps);
      for (const { order, gains } of field) {
        const worth = yield* rollOut(game, world, order, steps);
        if (usual !== undefined && worth !== undefined) gains.push(worth - usual);
      }
      field = field.filter((one) => one.gains.length < FAIR_HEARING || gainOf(one, 2) > 0);
    }
    field = field.toSorted((a, b) => gainOf(b, 0) - gainOf(a, 0)).slice(0, Math.ceil(field.length / 2));
  }
  const [winner] = field;
  return winner && gainOf(winner, -CAUTION) > LEAST_GAIN ? winner.order : advised;
}

export function finish<Result>(work: Search<Result>): Result {
  for (;;) {
    const next = work.next();
    if (next.done) return next.value;
  }
}

/** The search, all at once. */
export function searchBot<T extends Types>(game: Game<T>, budget: number): Bot<T> {
  return (view, step, rng) => finish(search(game, budget, view, step, rng));
}
