import type { Fact } from "#shared/engine/facts.ts";
import type { Seat } from "#shared/engine/types.ts";
import { type GameFile, historyOf } from "./game-file.ts";

/** Changes of stack are left out, since a phone and the referee make them at different places. */
export const marksMoment = ({ secretTo, type }: Fact): boolean => secretTo === undefined && type !== "$steps";

/**
 * A place in a game, as a link has it. "12" is just after 12 public events, which every reader counts alike.
 * "12.1.3" is later: after the third event since then that was secret to the first seat. The referee is seat 0.
 * A reader who may not see that event is shown "12".
 */
export type Moment = string;

/** The moment after the first so many of some facts. */
export function momentAt(facts: readonly Fact[], count: number = facts.length): Moment {
  const past = facts.slice(0, count);
  const events = past.filter(marksMoment).length;
  const secrets = past.slice(past.findLastIndex(marksMoment) + 1).flatMap(({ secretTo }) => secretTo ?? []);
  const last = secrets.at(-1);
  return last === undefined
    ? `${events}`
    : `${events}.${last + 1}.${secrets.filter((to) => to === last).length}`;
}

/** How many of some facts lead up to a moment. */
export function factsUpTo(facts: readonly Fact[], moment: Moment): number {
  let [events = 0, seat = 0, secrets = 0] = moment.split(".").map(Number);
  let count = 0;
  for (const [index, fact] of facts.entries()) {
    if (marksMoment(fact)) {
      if (events-- === 0) return count;
      count = index + 1;
    } else if (events === 0 && fact.secretTo === seat - 1 && secrets-- > 0) count = index + 1;
  }
  return events > 0 ? facts.length : count;
}

/** Later than any game. */
export const THE_END: Moment = `${Number.MAX_SAFE_INTEGER}`;

/** The moment at the end of a file's first entries. */
export const momentAfter = (file: GameFile, entries: number): Moment =>
  momentAt(historyOf(file, entries).flat());

const endsGame = ({ facts = [] }: GameFile["entries"][number]): boolean =>
  facts.some(({ type }) => type === "$end");

export const isFinished = (file: GameFile): boolean => file.entries.some(endsGame);

/** How many entries to play on from. An order that is under way is finished first, unless it ends the game. */
export function entriesUpTo(file: GameFile, moment: Moment): number {
  const wanted = factsUpTo(historyOf(file).flat(), moment);
  let passed = 0;
  for (const [index, entry] of file.entries.entries()) {
    if (passed >= wanted || endsGame(entry)) return index;
    passed += entry.facts?.length ?? 0;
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

export const parseMoment = (text: unknown): Moment | undefined =>
  typeof text === "string" && /^\d+(\.\d+\.\d+)?$/.test(text) ? text : undefined;
