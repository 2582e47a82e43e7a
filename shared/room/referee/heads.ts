// The ends of every reader's hash chains, as the referee keeps them.
import { chained, showHead } from "../protocol/chain.ts";
import { addresseesOf, type Entry, itemFor, type Player, SPECTATOR } from "../protocol/entry.ts";

/** The end of the public chain, under `SPECTATOR`, and of each player's own. */
export type Heads = Readonly<Record<Player, string>>;

export function headsAfter(before: Heads, entries: readonly Entry[]): Heads {
  const heads = { ...before };
  for (const entry of entries) {
    for (const reader of addresseesOf([entry]).add(SPECTATOR)) {
      const item = itemFor(entry, reader);
      if (item) heads[reader] = chained(heads[reader] ?? "", item);
    }
  }
  return heads;
}

export const headIn = (heads: Heads, reader: Player): string =>
  showHead({ open: heads[SPECTATOR] ?? "", own: (reader !== SPECTATOR && heads[reader]) || "" });
