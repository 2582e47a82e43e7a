// How long a game takes, from the orders of some bot games.
import { at } from "#shared/engine/lists.ts";
import type { Seat } from "#shared/engine/types.ts";

export interface Length {
  /** The orders that people would give. */
  orders: number;
  /** How often play would pass from one of them to another. */
  handovers: number;
}

const median = (values: readonly number[]): number =>
  at(
    values.toSorted((a, b) => a - b),
    values.length >> 1,
  );

/** The median over some games, each told by who gave its orders. The other seats are bots, and take no time. */
export function lengthOf(games: readonly (readonly Seat[])[], people: readonly Seat[]): Length {
  const theirs = games.map((givers) => givers.filter((seat) => people.includes(seat)));
  return {
    orders: median(theirs.map(({ length }) => length)),
    handovers: median(
      theirs.map((givers) => givers.filter((seat, n) => n > 0 && seat !== givers[n - 1]).length),
    ),
  };
}
