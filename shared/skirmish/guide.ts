// What a game tells a stranger: what to aim for, what things are, and where the points came from.
import type { Fact } from "#shared/engine/facts.ts";
import type { State } from "#shared/engine/state.ts";
import type { Seat, Types } from "#shared/engine/types.ts";
import { shapeOf } from "#shared/space/piece.ts";
import type { Point } from "#shared/space/point.ts";
import { contains } from "#shared/space/shape.ts";
import type { ArtName, Feature, Look } from "./looks.ts";

/** The card that a game opens with. */
export interface Briefing {
  /** What this side alone is told, a paragraph at a time. */
  story?: readonly string[];
  aim: string;
  scoring: string;
  key: readonly (readonly [Look, string])[];
}

export interface ScoreLine {
  what: string;
  count: number;
  points: number;
}

export interface Guide<T extends Types = Types> {
  briefing(scenario: T["scenario"], seat: Seat | null): Briefing;
  /** What a tap on each kind of terrain says. Kinds that are left out are only paint. */
  terrain: Readonly<Partial<Record<ArtName, string>>>;
  /** The lines that add up to a seat's score. `facts` are all that have led to the table. */
  score?(
    table: Pick<State<T>, "scenario" | "open">,
    seat: Seat,
    facts: readonly Fact<T>[],
  ): readonly ScoreLine[];
}

/** One line for some awards of points. */
export const scoreLine = (what: string, awards: readonly { points: number }[]): ScoreLine => ({
  what,
  count: awards.length,
  points: awards.reduce((total, { points }) => total + points, 0),
});

/** Thin things, such as fences, are this much easier to hit. */
const SLACK = 20;

/** What the guide says of the uppermost terrain at a point. */
export function terrainAt(guide: Guide, terrain: readonly Feature[], point: Point): string | undefined {
  const found = terrain.findLast(
    (piece) => (piece.label ?? guide.terrain[piece.kind]) && contains(shapeOf(piece, "box", SLACK), point),
  );
  return found && (found.label ?? guide.terrain[found.kind]);
}
