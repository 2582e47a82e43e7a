import type { Fact } from "#shared/engine/facts.ts";
import type { Seat } from "#shared/engine/types.ts";
import type { GameFile } from "./game-file.ts";

/**
 * A moment is a count of public events, so it is the same for every reader of a game. Changes of stack are
 * left out, since a phone and the referee make them at different places.
 */
export const marksMoment = ({ secretTo, type }: Fact): boolean => secretTo === undefined && type !== "$steps";

/** The moment at the end of a file's first entries. */
export function momentAfter(file: GameFile, entries: number): number {
  return file.entries.slice(0, entries).flatMap(({ facts = [] }) => facts.filter(marksMoment)).length;
}

const endsGame = ({ facts = [] }: GameFile["entries"][number]): boolean =>
  facts.some(({ type }) => type === "$end");

export const isFinished = (file: GameFile): boolean => file.entries.some(endsGame);

/** How many entries to play on from. An order that is under way is finished first, unless it ends the game. */
export function entriesUpTo(file: GameFile, moment: number): number {
  let passed = 0;
  for (const [index, entry] of file.entries.entries()) {
    if (passed >= moment || endsGame(entry)) return index;
    passed += entry.facts?.filter(marksMoment).length ?? 0;
  }
  return file.entries.length;
}

/** A file with only what one seat, or a spectator, may see. */
export function seenFrom(file: GameFile, seat: Seat | null): GameFile {
  const seen = ({ secretTo }: Fact): boolean => secretTo === undefined || secretTo === seat;
  if (file.entries.every(({ facts = [] }) => facts.every(seen))) return file;
  const entries = file.entries.map((entry) => ({ ...entry, facts: entry.facts?.filter(seen) }));
  return { ...file, whole: false, entries };
}

/** A moment as it is written in a link. */
export const parseMoment = (text: unknown): number | undefined =>
  typeof text === "string" && /^\d+$/.test(text) ? Number(text) : undefined;
