// The ends of every reader's hash chains, as the referee keeps them.
import { chained, showHead } from "../protocol/chain.ts";
import { type Entry, itemFor, NOBODY, type Player, SPECTATOR } from "../protocol/entry.ts";

/** The end of the public chain, under `SPECTATOR`, and of each player's own. */
export type Heads = Readonly<Record<Player, string>>;

export function headsAfter(before: Heads, entries: readonly Entry[]): Heads {
  const heads = { ...before };
  for (const entry of entries) {
    const { notes = [], facts = [], holders } = entry;
    const told = [
      ...notes.map(({ to }) => to),
      ...facts.map(({ secretTo }) => holders?.[secretTo ?? NOBODY]),
    ];
    for (const reader of new Set([SPECTATOR, ...told])) {
      const item = typeof reader === "number" && reader !== NOBODY && itemFor(entry, reader);
      if (item) heads[reader] = chained(heads[reader] ?? "", item);
    }
  }
  return heads;
}

export const headIn = (heads: Heads, reader: Player): string =>
  showHead({ open: heads[SPECTATOR] ?? "", own: (reader !== SPECTATOR && heads[reader]) || "" });
