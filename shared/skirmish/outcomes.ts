// Runs rules over every way that their dice could fall.
import { passes, totalOf } from "#shared/engine/facts.ts";
import type { Game } from "#shared/engine/game.ts";
import { at, sum } from "#shared/engine/lists.ts";
import { Rng } from "#shared/engine/random/rng.ts";
import { Run } from "#shared/engine/run.ts";
import type { State } from "#shared/engine/state.ts";
import type { Roll, Test, Tested } from "#shared/engine/steps.ts";
import type { Types } from "#shared/engine/types.ts";
import { waysOf } from "./dice-totals.ts";

/** With more outcomes than this, they are sampled instead. */
const MOST_EXACT = 3000;
/** This many put a chance within three points of the truth, nineteen times in twenty. */
const SAMPLES = 1000;

/** Takes one of some branches: of so many that are equally likely, or by their weights. */
type Fork = (branches: number | readonly number[]) => number;

const anyFacesFor = (total: number, dice: number): number[] =>
  Array.from({ length: dice }, (_, die) => Math.floor((total + die) / dice));

/** It forks only on what the rule reads: a test that is asked whether it passed has two outcomes, not a hundred. */
class ForkingRun<T extends Types> extends Run<T> {
  readonly #fork: Fork;
  readonly #fixed: number[][];

  constructor(game: Game<T>, state: State<T>, fork: Fork) {
    const fixed: number[][] = [];
    const dice = ({ count, sides }: { count: number; sides: number }): number[] =>
      fixed.pop() ?? Array.from({ length: count }, () => fork(sides) + 1);
    super(game, state, { dice: { go: () => dice, room: dice }, answers: () => [] });
    this.#fork = fork;
    this.#fixed = fixed;
  }

  override roll(roll: Roll): number {
    const { dice = 1, sides = 6 } = roll;
    if (dice > 1) this.#fixed.push(anyFacesFor(this.#fork(waysOf(dice, sides)), dice));
    return super.roll(roll);
  }

  override test(test: Test): Tested {
    const { dice = 1, sides = 6, needs, modifiers } = test;
    const fork = this.#fork;
    const halves = [true, false].map((passed) =>
      waysOf(dice, sides).map((ways, total) => (passes(needs, [total], modifiers) === passed ? ways : 0)),
    );
    const ways = at(halves, fork(halves.map(sum)));
    this.#fixed.push(anyFacesFor(ways.findIndex(Boolean), dice));
    let rolled: number | undefined;
    const settle = (): number => (rolled ??= fork(ways));
    const faces: number[] = [];
    return {
      passed: super.test(test).passed,
      get total() {
        return totalOf([settle()], modifiers);
      },
      get faces() {
        while (faces.length < dice) {
          const [rest, left] = [waysOf(dice - faces.length - 1, sides), settle() - sum(faces)];
          faces.push(1 + fork(Array.from({ length: sides }, (_, face) => rest[left - face - 1] ?? 0)));
        }
        return faces;
      },
    };
  }
}

export interface Weighted<Result> {
  chance: number;
  result: Result;
}

/** Depth first, playing from the start for each outcome. Nothing, if there are too many. */
function everyOutcome<Result>(play: (fork: Fork) => Result): Weighted<Result>[] | undefined {
  const outcomes: Weighted<Result>[] = [];
  const path: { taken: number; count: number }[] = [];
  do {
    let [depth, chance, breadth] = [0, 1, 1];
    const result = play((branches) => {
      const even = typeof branches === "number";
      const possible = even ? [] : [...branches.keys()].filter((index) => branches[index]);
      path[depth] ??= { taken: 0, count: even ? branches : possible.length };
      const { taken, count } = at(path, depth++);
      breadth *= count;
      chance *= even ? 1 / count : at(branches, at(possible, taken)) / sum(branches);
      return even ? taken : at(possible, taken);
    });
    if (outcomes.push({ chance, result }) > MOST_EXACT || breadth > 10 * MOST_EXACT) return undefined;
    for (let last = path.at(-1); last && ++last.taken === last.count; last = path.at(-1)) path.pop();
  } while (path.length > 0);
  return outcomes;
}

function sampled<Result>(play: (fork: Fork) => Result): Weighted<Result>[] {
  const rng = new Rng("odds");
  const fork: Fork = (branches) => {
    if (typeof branches === "number") return rng.between(0, branches - 1);
    let left = rng.fraction() * sum(branches);
    return branches.findIndex((weight) => {
      left -= weight;
      return left < 0;
    });
  };
  return Array.from({ length: SAMPLES }, () => ({ chance: 1 / SAMPLES, result: play(fork) }));
}

/** Every result of some rules, with its chance: exact where they are few, and from seeded samples otherwise. */
export function outcomesOf<T extends Types, Result>(
  game: Game<T>,
  state: State<T>,
  rules: (run: Run<T>) => Result,
): Weighted<Result>[] {
  const play = (fork: Fork): Result => rules(new ForkingRun(game, state, fork));
  return everyOutcome(play) ?? sampled(play);
}
