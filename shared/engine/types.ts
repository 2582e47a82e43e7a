/** A place at the table, counted from 0. */
export type Seat = number;

/** Addresses a secret to the referee alone. */
export const REFEREE = -1;
export type Audience = Seat | typeof REFEREE;

/** The plain JSON shapes that one game is made of. */
export interface Types {
  scenario: unknown;
  /** What everyone sees. */
  open: unknown;
  /** What one seat alone sees. `null` in a game with no secrets. */
  own: unknown;
  /** What the referee alone sees. `null` in a game with no secrets. */
  hidden: unknown;
  event: { type: string };
  order: { type: string };
  /** Steps are public, so neither their contents nor their number may depend on a secret. */
  step: { kind: string };
  policy: unknown;
  reaction: unknown;
}

export interface Result {
  winners: Seat[];
  scores: number[];
  /** A key of the game's `endings`, or "resigned" or "agreed". */
  ending: string;
}

/** One legal order, named so that it can be read out. */
export interface Choice<T extends Types = Types> {
  label: string;
  order: T["order"];
}

export const seatsOf = (count: number): Seat[] => Array.from({ length: count }, (_, seat) => seat);

/** The seats that share the highest score. */
export function leaders(scores: readonly number[], among: readonly Seat[] = seatsOf(scores.length)): Seat[] {
  const best = Math.max(...among.map((seat) => scores[seat] ?? 0));
  return among.filter((seat) => (scores[seat] ?? 0) === best);
}
