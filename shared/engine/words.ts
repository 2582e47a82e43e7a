import type { Line } from "./game.ts";

/** "1 cow", "3 cows". */
export const counted = (count: number, one: string, many = `${one}s`): string =>
  `${count} ${count === 1 ? one : many}`;

/** "Ann, Bo and Cy". */
export const listed = (items: readonly string[]): string =>
  items.length < 2 ? items.join("") : `${items.slice(0, -1).join(", ")} and ${items.at(-1)}`;

/** "prone, pistol jammed", of those parts that apply. */
export const commaSeparated = (...parts: readonly (string | false | null | undefined)[]): string =>
  parts.filter(Boolean).join(", ");

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export const percent = (chance: number): string => `${Math.round(chance * 100)}%`;

export const signed = (amount: number): string => (amount < 0 ? `−${-amount}` : `+${amount}`);

/** A game's `checks`, from the names of its rolls under each section of its rulebook. */
export const checksUnder = (sections: Record<string, Record<string, string>>): Record<string, Line> =>
  Object.fromEntries(
    Object.entries(sections).flatMap(([rule, names]) =>
      Object.entries(names).map(([check, text]) => [check, { text, rule }]),
    ),
  );
