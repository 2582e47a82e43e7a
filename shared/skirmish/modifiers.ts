import { type Modifier, totalOf } from "#shared/engine/facts.ts";

/** The rows of a table of modifiers that apply and are worth something. */
export function modifiers(...rows: [label: string, amount: number, applies?: boolean][]): Modifier[] {
  return rows
    .filter(([, amount, applies = true]) => applies && amount !== 0)
    .map(([label, amount]) => [label, amount]);
}

export const bonusOf = (list: readonly Modifier[]): number => totalOf([], list);
