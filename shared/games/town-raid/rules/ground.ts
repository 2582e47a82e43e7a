import { memo } from "#shared/engine/memo.ts";
import { EAST, neighbour, onGrid, SOUTH, type Square, STRAIGHT } from "#shared/space/grid.ts";
import { type Edge, edgesOf, type Grid, makeGrid, squaresOf } from "#shared/space/grid-terrain.ts";
import type { TerrainKind } from "../scenario/maps.ts";
import type { Barricade, Field } from "../types.ts";

interface Site {
  squares: readonly Square[];
  /** The open squares that touch it along a side. */
  beside: readonly Square[];
}

/** A field's pieces, as squares and edges. */
export interface Ground {
  grid: Grid;
  /** By building. */
  sites: readonly Site[];
  crops: ReadonlySet<Square>;
}

export function edgesOfBarricade({ square, side }: Barricade): Edge[] {
  const [facing, along] = side === "south" ? [SOUTH, EAST] : [EAST, SOUTH];
  return [
    [square, facing],
    [neighbour(square, along), facing],
  ];
}

function survey(field: Field): Ground {
  const all = (wanted: TerrainKind) => field.pieces.filter(({ kind }) => kind === wanted);
  const plots = all("building").map(squaresOf);
  const walls = [
    ...all("wall").flatMap(edgesOf),
    ...(field.barricade ? edgesOfBarricade(field.barricade) : []),
  ];
  const grid = makeGrid(field, plots.flat(), walls);
  const sites = plots.map((squares) => {
    const around = new Set(squares.flatMap((square) => STRAIGHT.map((side) => neighbour(square, side))));
    return {
      squares,
      beside: [...around].filter((square) => onGrid(grid, square) && !grid.solid.has(square)),
    };
  });
  return { grid, sites, crops: new Set(all("crops").flatMap(squaresOf)) };
}

// A playtest plays thousands of games on equal fields, and what the bots learn of a ground goes with it.
const byContent = new Map<string, Ground>();
const REMEMBERED = 8;

export const groundOf: (field: Field) => Ground = memo((field: Field) => {
  const content = JSON.stringify(field);
  const ground = byContent.get(content) ?? survey(field);
  if (byContent.size >= REMEMBERED) byContent.clear();
  byContent.set(content, ground);
  return ground;
});
