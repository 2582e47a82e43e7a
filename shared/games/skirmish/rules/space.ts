// Measuring and moving, on a free table or a grid.
import type { Path } from "#shared/space/path.ts";
import type { Point } from "#shared/space/point.ts";
import { lengthOf } from "../ruleset/lookup.ts";
import type { Figure, Table } from "../types.ts";
import { freeTable } from "./free-table.ts";
import { squareGrid } from "./square-grid.ts";

export interface Space {
  distance(from: Point, to: Point): number;
  inContact(a: Point, b: Point): boolean;
  /** Whether two figures would be on top of each other. */
  clash(a: Point, b: Point): boolean;
  /** The place that a tap means. */
  snap(table: Table, point: Point): Point;
  /** As far as a figure gets towards a point in one move. It is just its own place, if that is nowhere. */
  move(table: Table, figure: Figure, to: Point): Path;
  /** The move that brings it into contact with whatever is at a point, if any does. */
  charge(table: Table, figure: Figure, target: Point): Path | undefined;
}

export const spaceOf = ({ scenario }: Pick<Table, "scenario">): Space =>
  scenario.space.kind === "grid" ? squareGrid : freeTable;

export const isNear = (table: Table, a: Point, b: Point): boolean =>
  spaceOf(table).distance(a, b) <= lengthOf(table.scenario, table.scenario.nerve.near);
