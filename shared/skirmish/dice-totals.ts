import { sum } from "#shared/engine/lists.ts";

const known: number[][][] = [];

/** In how many ways some dice make each total, from 0 up. */
export function waysOf(dice: number, sides: number): readonly number[] {
  if (dice === 0) return [1];
  known[sides] ??= [];
  known[sides][dice] ??= Array.from({ length: dice * sides + 1 }, (_, total) =>
    sum(waysOf(dice - 1, sides).slice(Math.max(0, total - sides), total)),
  );
  return known[sides][dice];
}

/** The chance that some six-sided dice come to at least a total. For bots and lists: a preview uses `forecast`. */
export function chanceOfAtLeast(total: number, dice = 1): number {
  const ways = waysOf(dice, 6);
  let [enough, all] = [0, 0];
  for (let each = 0; each < ways.length; each++) {
    all += ways[each] ?? 0;
    if (each >= total) enough += ways[each] ?? 0;
  }
  return enough / all;
}
