import { at } from "#shared/engine/lists.ts";
import { seatsOf } from "#shared/engine/types.ts";
import type { Plan, Trial, Tries } from "./trial.ts";

export interface Statistics {
  games: number;
  finished: number;
  orders: number;
  /** By order of play. A shared win is split. */
  wins: number[];
  winsByBot: Record<string, number>;
  checks: Record<string, Tries>;
  endings: Record<string, number>;
  events: Record<string, number>;
}

function add(counts: Record<string, number>, key: string, amount: number): void {
  counts[key] = (counts[key] ?? 0) + amount;
}

/** Folds trials in the order of their numbers, so that not even a rounding depends on which came in first. */
export function statisticsOf(plan: Plan, trials: readonly Trial[]): Statistics {
  const total: Statistics = {
    games: trials.length,
    finished: 0,
    orders: 0,
    wins: seatsOf(plan.seats).map(() => 0),
    winsByBot: Object.fromEntries(plan.bots.map((bot) => [bot, 0])),
    checks: {},
    endings: {},
    events: {},
  };
  for (const trial of trials.toSorted((a, b) => a.number - b.number)) {
    total.orders += trial.orders;
    for (const [check, { tries, passes }] of Object.entries(trial.checks)) {
      const sum = total.checks[check] ?? { tries: 0, passes: 0 };
      total.checks[check] = { tries: sum.tries + tries, passes: sum.passes + passes };
    }
    for (const [type, count] of Object.entries(trial.events)) add(total.events, type, count);
    if (!trial.result) continue;
    const { winners, ending } = trial.result;
    total.finished++;
    add(total.endings, ending, 1);
    for (const seat of winners) {
      const place = trial.orderOfPlay.indexOf(seat);
      total.wins[place] = at(total.wins, place) + 1 / winners.length;
      add(total.winsByBot, at(trial.bots, seat), 1 / winners.length);
    }
  }
  return total;
}

/** Wilson's 95% interval for a share, which stays sound near 0 and 1 and in short runs. */
export function intervalOf(hits: number, tries: number): [low: number, high: number] {
  if (tries === 0) return [0, 1];
  const z = 1.96;
  const middle = hits + (z * z) / 2;
  const reach = z * Math.sqrt(Math.max(0, hits * (tries - hits)) / tries + (z * z) / 4);
  return [Math.max(0, (middle - reach) / (tries + z * z)), Math.min(1, (middle + reach) / (tries + z * z))];
}
