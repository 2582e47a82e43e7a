import type { Modifier } from "#shared/engine/facts.ts";

/** The rows of a table of modifiers that apply and are worth something. */
export function modifiers(...rows: [label: string, amount: number, applies?: boolean][]): Modifier[] {
  return rows
    .filter(([, amount, applies = true]) => applies && amount !== 0)
    .map(([label, amount]) => [label, amount]);
}

export const totalOf = (list: readonly Modifier[]): number =>
  list.reduce((total, [, amount]) => total + amount, 0);

/** The chance that one or two dice come to at least a number. */
export function chanceOf(dice: 1 | 2, atLeast: number): number {
  const oneDie = (needed: number): number => Math.min(6, Math.max(0, 7 - needed)) / 6;
  if (dice === 1) return oneDie(atLeast);
  return [1, 2, 3, 4, 5, 6].reduce((chance, first) => chance + oneDie(atLeast - first), 0) / 6;
}
