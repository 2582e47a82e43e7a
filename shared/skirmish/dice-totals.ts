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

const atLeast: number[][] = [];

/** The chance that some six-sided dice come to at least a total. For bots and lists: a preview uses `forecast`. */
export function chanceOfAtLeast(total: number, dice = 1): number {
  atLeast[dice] ??= waysOf(dice, 6).map((_, each, ways) => sum(ways.slice(each)) / 6 ** dice);
  return total > 6 * dice ? 0 : (atLeast[dice][Math.max(0, Math.ceil(total))] ?? 0);
}
