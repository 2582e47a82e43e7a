// A ruleset's names, resolved once.
import { at } from "#shared/engine/lists.ts";
import { memo } from "#shared/engine/memo.ts";
import { REFEREE, type Seat, seatsOf } from "#shared/engine/types.ts";
import { SQUARE } from "#shared/space/grid.ts";
import { INCH, type Size } from "#shared/space/point.ts";
import { MOST } from "./limits.ts";
import { isReal, type Profile, type Ruleset, type Side, type Weapon } from "./schema.ts";

export interface Allegiance {
  /** `REFEREE`, for a side that the game runs. */
  seat: Seat;
  /** The number of its team's first side. */
  team: number;
}

/** By side. At a real table, whoever sits down is a side. */
export const allegiancesOf = memo((ruleset: Ruleset): Allegiance[] => {
  if (isReal(ruleset)) return seatsOf(MOST.sides).map((seat) => ({ seat, team: seat }));
  const teamOf = (side: Side): string => side.team.trim().toLowerCase();
  const played = playedSides(ruleset);
  return ruleset.sides.map((side, index) => ({
    seat: side.runBy === "game" ? REFEREE : played.indexOf(side),
    team: teamOf(side) ? ruleset.sides.findIndex((other) => teamOf(other) === teamOf(side)) : index,
  }));
});

export const playedSides = ({ sides }: Ruleset): Side[] => sides.filter(({ runBy }) => runBy === "player");

export const sideOfSeat = (ruleset: Ruleset, seat: Seat): number =>
  allegiancesOf(ruleset).findIndex((side) => side.seat === seat);

export const teamOf = (ruleset: Ruleset, side: number): number => at(allegiancesOf(ruleset), side).team;

export const numberOf = (list: readonly { name: string }[], name: string): number =>
  list.findIndex((item) => item.name === name);

/** By profile. */
export const armsOf = memo(({ profiles, weapons }: Ruleset): Weapon[][] =>
  profiles.map((profile) => profile.weapons.flatMap((name) => weapons[numberOf(weapons, name)] ?? [])),
);

export function statOf({ stats }: Ruleset, profile: Profile, name: string): number {
  const own = Object.hasOwn(profile.stats, name) ? profile.stats[name] : undefined;
  return own ?? stats[numberOf(stats, name)]?.usual ?? 0;
}

/** Inches as a length on the table. On a grid it is whole squares, and at least one unless it is none. */
export function lengthOf({ space }: Ruleset, inches: number): number {
  if (inches <= 0 || space.kind !== "grid") return Math.max(0, inches) * INCH;
  return Math.max(1, Math.round((inches * INCH) / SQUARE)) * SQUARE;
}

export const sizeOf = (ruleset: Ruleset): Size => ({
  w: lengthOf(ruleset, ruleset.space.width),
  h: lengthOf(ruleset, ruleset.space.length),
});

/** The most of each line that a side can field. */
export const mostOf = ({ force, budget, runBy }: Side): number[] =>
  force.map(({ count, most }) => (budget > 0 && runBy === "player" ? Math.max(count, most) : count));

export const costOf = ({ profiles }: Ruleset, { force }: Side, counts: readonly number[]): number =>
  force.reduce(
    (cost, line, nth) => cost + (profiles[numberOf(profiles, line.profile)]?.cost ?? 0) * (counts[nth] ?? 0),
    0,
  );

export const usualCounts = ({ force }: Side): number[] => force.map(({ count }) => count);

/** Whether these rules ever call for a test. */
export function isTaken({ harm, nerve, objectives }: Ruleset, test: unknown): boolean {
  if (test === "save") return harm.saves;
  if (test === "morale") return nerve.morale !== "none";
  return test !== "wreck" || objectives.some(({ type }) => type === "destroy");
}
