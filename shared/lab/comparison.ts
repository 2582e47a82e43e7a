import type { Game } from "#shared/engine/game.ts";
import { sum } from "#shared/engine/lists.ts";
import { seatsOf } from "#shared/engine/types.ts";
import { type Finished, finishedOf, placeName, shareOf, spreadOf } from "./findings.ts";
import type { Trial } from "./trial.ts";

export interface Difference {
  name: string;
  /** The measure is a share of the wins, not a count. */
  share: boolean;
  first: number;
  second: number;
  /** How far `second - first` could be out by chance alone. */
  noise: number;
  beyondNoise: boolean;
}

/** Normal quantiles that leave 5% in all when shared among 1, 2, 3… measures (Bonferroni). */
const QUANTILES = [1.96, 2.241, 2.394, 2.498, 2.576, 2.638, 2.69, 2.734];
/** With fewer pairs than this, the normal approximation says nothing. */
const FEWEST_PAIRS = 20;

const mean = (values: readonly number[]): number => sum(values) / values.length;

/** Compares two runs on the same seeds, game against game, so that the luck they share cancels out. */
export function compare(
  game: Game,
  seats: number,
  first: readonly Trial[],
  second: readonly Trial[],
): Difference[] {
  const others = new Map(finishedOf(second).map((trial) => [trial.number, trial]));
  const pairs = finishedOf(first).flatMap((trial) => {
    const other = others.get(trial.number);
    return other ? [[trial, other] as const] : [];
  });
  if (pairs.length === 0) return [];
  const measures: [name: string, share: boolean, of: (trial: Finished) => number][] = [
    ...seatsOf(seats).map((place): [string, boolean, (trial: Finished) => number] => [
      `Wins: ${placeName(game, place, seats)}`,
      true,
      (trial) => shareOf(trial, trial.orderOfPlay[place]),
    ]),
    ["Orders in a game", false, ({ orders }) => orders],
    ["Score spread", false, spreadOf],
  ];
  const quantile = QUANTILES[measures.length - 1] ?? 3;
  return measures.map(([name, share, of]) => {
    const gaps = pairs.map(([a, b]) => of(b) - of(a));
    const gap = mean(gaps);
    const variance = sum(gaps.map((one) => (one - gap) * (one - gap))) / Math.max(1, gaps.length - 1);
    const noise = quantile * Math.sqrt(variance / gaps.length);
    const before = mean(pairs.map(([a]) => of(a)));
    const beyondNoise = pairs.length >= FEWEST_PAIRS && Math.abs(gap) > noise;
    return { name, share, first: before, second: before + gap, noise, beyondNoise };
  });
}
