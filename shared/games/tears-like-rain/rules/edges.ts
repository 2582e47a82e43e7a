import type { Point, Size } from "#shared/space/point.ts";
import type { Edge, Open } from "../types.ts";

export const EDGES: readonly Edge[] = ["north", "south", "east", "west"];

/** How far a point is in from an edge: 0 or less once it has crossed. */
export function depthFrom(table: Size, edge: Edge, { x, y }: Point): number {
  switch (edge) {
    case "north":
      return y;
    case "south":
      return table.h - y;
    case "east":
      return table.w - x;
    case "west":
      return x;
  }
}

/** The point that is level with another along an edge, `depth` in from it and `aside` further along. */
export function levelWith(table: Size, edge: Edge, { x, y }: Point, depth = 0, aside = 0): Point {
  switch (edge) {
    case "north":
      return { x: x + aside, y: depth };
    case "south":
      return { x: x + aside, y: table.h - depth };
    case "east":
      return { x: table.w - depth, y: y + aside };
    case "west":
      return { x: depth, y: y + aside };
  }
}

/** The edges by which villagers may leave. */
export function openEdges({ rain, exit }: Open): readonly Edge[] {
  if (rain) return EDGES;
  return exit ? [exit] : [];
}

/** The straight distance to the nearest open edge. */
export function toSafety(open: Open, at: Point): number {
  let least = open.table.w + open.table.h;
  for (const edge of openEdges(open)) least = Math.min(least, depthFrom(open.table, edge, at));
  return least;
}
