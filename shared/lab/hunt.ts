// The hunt for the plan that wins most: a search of one seat's legal forces, and a few simple styles of play.

import type { Choose, Force, Hunting } from "#shared/engine/bots/hunting.ts";
import type { Bot, Game } from "#shared/engine/game.ts";
import { at, oneOfEach, sum } from "#shared/engine/lists.ts";
import { Rng } from "#shared/engine/random/rng.ts";
import { checkScenario } from "#shared/engine/scenario/scenario.ts";
import { type Seat, seatsOf } from "#shared/engine/types.ts";
import { counted, percent } from "#shared/engine/words.ts";
import { playBotGame } from "./bot-game.ts";
import { intervalOf } from "./statistics.ts";

export interface Hunt {
  scenario: object;
  seats: number;
  /** The seat whose plans are tried. The normal bot plays the others, with the scenario's own forces. */
  seat: Seat;
  seed: string;
  /** How many fresh games measure the best plan. The search before them grows in proportion. */
  games: number;
}

interface Plan {
  /** The scenario's own force, and the normal bot, where these are left out. */
  force?: Force;
  style?: string;
}

export interface Finding extends Plan {
  seat: Seat;
  plan: string;
  /** Its share of the wins, in games that had no part in choosing it. */
  wins: number;
  interval: [low: number, high: number];
  games: number;
}

export const USUAL_HUNT_GAMES = 200;
const GENERATIONS = 10;
/** The share of a generation that the next one takes after. */
const ELITE = 0.25;
/** How much of what has been learnt carries over to the next generation. */
const MEMORY = 0.5;
/** Every option keeps this much weight, so that none is lost to one unlucky generation. */
const LEAST_WEIGHT = 0.03;
const FINALISTS = 8;
/** Choices that make no legal force are drawn again this many times. */
const DRAWS = 200;

type Weights = Map<string, number[]>;

/** One game. `merit` adds a little for the margin, which tells plans apart sooner than wins alone. */
export function playPlan(
  game: Game,
  { styles }: Hunting,
  { scenario, seats, seat }: Hunt,
  { force, style = "" }: Plan,
  seed: string,
): { share: number; merit: number } {
  let opening = force?.order;
  const challenger: Bot = (view, step, rng) => {
    const order = opening ?? (styles[style] ?? game.advise)(view, step, rng);
    opening = undefined;
    return order;
  };
  const bots = seatsOf(seats).map((other) => (other === seat ? "challenger" : "advise"));
  const fielded = force?.scenario ? { ...scenario, ...force.scenario } : scenario;
  const { result } = playBotGame({ ...game, bots: { challenger } }, fielded, bots, seed).state.flow;
  if (!result) return { share: 0, merit: 0 };
  const { winners, scores } = result;
  const share = winners.includes(seat) ? 1 / winners.length : 0;
  const lead = at(scores, seat) - Math.max(0, ...scores.toSpliced(seat, 1));
  return { share, merit: share + lead / (Math.abs(lead) + 10) };
}

function weighted(weights: readonly number[], rng: Rng): number {
  let left = rng.fraction() * sum(weights);
  const index = weights.findIndex((weight) => {
    left -= weight;
    return left < 0;
  });
  return Math.max(0, index);
}

/** Moves each choice's weights towards the options that the best forces took. */
function learn(weights: Weights, elite: readonly ReadonlyMap<string, number>[]): void {
  for (const [name, before] of weights) {
    const taken = elite.flatMap((picks) => picks.get(name) ?? []);
    if (taken.length === 0) continue;
    const shareOf = (option: number): number => taken.filter((one) => one === option).length / taken.length;
    weights.set(
      name,
      before.map((old, option) => Math.max(LEAST_WEIGHT, MEMORY * old + (1 - MEMORY) * shareOf(option))),
    );
  }
}

/** The cross-entropy method. Each force gets one game, since what is learnt of each choice pools them all. */
function searchForces(
  build: (choose: Choose) => Force | undefined,
  { seed, seat, games }: Hunt,
  meritOf: (plan: Plan, seed: string) => number,
): Force[] {
  const rng = new Rng(`hunt/${seed}/${seat}`);
  const weights: Weights = new Map();
  function draw(pick: (weights: number[]) => number): { force: Force; picks: Map<string, number> }[] {
    const picks = new Map<string, number>();
    const force = build((name, options) => {
      const known = weights.get(name) ?? options.map(() => 1 / options.length);
      const option = pick(known);
      weights.set(name, known);
      picks.set(name, option);
      return at(options, option);
    });
    return force ? [{ force, picks }] : [];
  }
  let latest: Force[] = [];
  for (let generation = 0; generation < GENERATIONS; generation++) {
    const drawn = [];
    for (let tries = 0; drawn.length < games / 2 && tries < DRAWS * games; tries++) {
      drawn.push(...draw((known) => weighted(known, rng)));
    }
    const elite = drawn
      .map((one, nth) => ({ ...one, merit: meritOf(one, `breed/${generation}/${nth}`) }))
      .sort((a, b) => b.merit - a.merit)
      .slice(0, Math.ceil(drawn.length * ELITE));
    learn(
      weights,
      elite.map(({ picks }) => picks),
    );
    latest = elite.map(({ force }) => force);
  }
  const likeliest = draw((known) => known.indexOf(Math.max(...known))).map(({ force }) => force);
  return oneOfEach([...likeliest, ...latest], ({ words }) => words).slice(0, FINALISTS);
}

/** Successive halving on shared seeds: the worse half drops out after each round of about `games` games. */
function race(plans: readonly Plan[], games: number, meritOf: (plan: Plan, seed: string) => number): Plan {
  let field = plans.map((plan) => ({ plan, merit: 0 }));
  while (field.length > 1) {
    const seeds = Array.from({ length: Math.ceil(games / field.length) }, (_, n) => `${field.length}/${n}`);
    field = field
      .map(({ plan, merit }) => ({ plan, merit: merit + sum(seeds.map((seed) => meritOf(plan, seed))) }))
      .sort((a, b) => b.merit - a.merit)
      .slice(0, Math.ceil(field.length / 2));
  }
  return at(field, 0).plan;
}

function wordsFor({ force, style }: Plan): string {
  const play = style ? `Style: ${style}` : "Normal play";
  return force ? `${force.words}. ${play}` : play;
}

/** Finds one seat's strongest plan. The same hunt finds the same plan. `onGame` is called after every game. */
export function huntFor(game: Game, hunting: Hunting, hunt: Hunt, onGame = (): void => {}): Finding {
  const { seat, seed, games } = hunt;
  const checked = checkScenario(game, hunt.scenario, hunt.seats);
  if (!checked.ok) throw new Error(at(checked.problems, 0).text);
  const { scenario } = checked;
  function play(plan: Plan, name: string): ReturnType<typeof playPlan> {
    const played = playPlan(game, hunting, hunt, plan, `${seed}/hunt/${seat}/${name}`);
    onGame();
    return played;
  }
  const meritIn = (stage: string) => (plan: Plan, name: string) => play(plan, `${stage}/${name}`).merit;

  // A force within its points may still be too large for the map.
  const legal = (choose: Choose): Force | undefined => {
    const force = hunting.force?.(scenario, seat, choose);
    const fielded = force?.scenario && { ...(scenario as object), ...force.scenario };
    return !fielded || checkScenario(game, fielded, hunt.seats).ok ? force : undefined;
  };
  const forces = hunting.force ? searchForces(legal, hunt, meritIn("search")) : [];
  const strongest = race([{}, ...forces.map((force) => ({ force }))], games, meritIn("forces"));
  const styled = Object.keys(hunting.styles).map((style) => ({ ...strongest, style }));
  const plan = race([strongest, ...styled], games / 2, meritIn("styles"));

  const won = sum(Array.from({ length: games }, (_, number) => play(plan, `fresh/${number}`).share));
  return { seat, plan: wordsFor(plan), wins: won / games, interval: intervalOf(won, games), games, ...plan };
}

/** "Seat 2, militia: wins 61% of 200 fresh games (95% interval 54%–68%)". */
export function verdictOf({ sides }: Game, { seat, wins, games, interval }: Finding): string {
  const who = [`Seat ${seat + 1}`, ...(sides?.slice(seat, seat + 1) ?? [])].join(", ");
  const range = interval.map(percent).join("–");
  return `${who}: wins ${percent(wins)} of ${counted(games, "fresh game")} (95% interval ${range})`;
}
