import {
  DIRECTIONS,
  type Direction,
  EAST,
  type GridSize,
  inSquares,
  isDiagonal,
  neighbour,
  onGrid,
  SOUTH,
  SQUARE,
  type Square,
  squareAt,
  squaresBetween,
  turned,
} from "./grid.ts";
import type { Piece } from "./piece.ts";

/** The side of a square that faces one of the four straight directions. */
export type Edge = readonly [square: Square, side: Direction];

/** What a step meets. A diagonal that would cut the corner of a solid square or of a wall is barred. */
export type Passage = "open" | "wall" | "barred";

export interface Grid extends GridSize {
  /** Squares that stop movement and sight. */
  readonly solid: ReadonlySet<Square>;
  /** The squares that can be stood on, by row and then column. */
  readonly open: readonly Square[];
  /** Both tables are indexed by 8 × square + direction. */
  readonly walls: Uint8Array;
  readonly passages: Uint8Array;
}

const PASSAGES: readonly Passage[] = ["barred", "open", "wall"];

export const passage = (grid: Grid, from: Square, direction: Direction): Passage =>
  PASSAGES[grid.passages[from * 8 + direction] ?? 0] ?? "barred";

/** The two ways round the corner that a diagonal goes through, and whether a wall lies across each. */
function wallsRound(grid: Grid, from: Square, diagonal: Direction): boolean[] {
  return [-1, 1].map((way) => {
    const first = turned(diagonal, way);
    return wallAcross(grid, from, first) || wallAcross(grid, neighbour(from, first), turned(diagonal, -way));
  });
}

/** Whether a wall lies between a square and its neighbour. Grazing the end of one does not count. */
export function wallAcross(grid: Grid, from: Square, direction: Direction): boolean {
  if (isDiagonal(direction)) return wallsRound(grid, from, direction).every(Boolean);
  return grid.walls[from * 8 + direction] === 1;
}

/** How many of the two squares beside a diagonal are solid. */
export function solidCorners(grid: Grid, from: Square, direction: Direction): number {
  if (!isDiagonal(direction)) return 0;
  return [-1, 1].filter((way) => grid.solid.has(neighbour(from, turned(direction, way)))).length;
}

function judge(grid: Grid, from: Square, direction: Direction): Passage {
  const to = neighbour(from, direction);
  if (grid.solid.has(to)) return "barred";
  // From just off the grid, the only way is straight on to it.
  if (!onGrid(grid, from) && (isDiagonal(direction) || !onGrid(grid, to))) return "barred";
  if (!isDiagonal(direction)) return wallAcross(grid, from, direction) ? "wall" : "open";
  const cuts = solidCorners(grid, from, direction) > 0 || wallsRound(grid, from, direction).some(Boolean);
  return cuts ? "barred" : "open";
}

export function makeGrid({ columns, rows }: GridSize, solids: Iterable<Square>, edges: Iterable<Edge>): Grid {
  const solid = new Set(solids);
  const last = squareAt(columns + 1, rows + 1);
  const grid: Grid = {
    columns,
    rows,
    solid,
    open: squaresBetween(squareAt(1, 1), squareAt(columns, rows)).filter((square) => !solid.has(square)),
    walls: new Uint8Array((last + 1) * 8),
    passages: new Uint8Array((last + 1) * 8),
  };
  for (const [square, side] of edges) {
    grid.walls[square * 8 + side] = 1;
    grid.walls[neighbour(square, side) * 8 + turned(side, 4)] = 1;
  }
  for (const from of squaresBetween(0, last)) {
    for (const direction of DIRECTIONS) {
      grid.passages[from * 8 + direction] = PASSAGES.indexOf(judge(grid, from, direction));
    }
  }
  return grid;
}

/** A piece's width and height once it is turned to the nearest right angle. */
function extent({ w, h, angle }: Piece): [number, number] {
  return Math.round(angle / 90) % 2 === 0 ? [w, h] : [h, w];
}

/** The first and last square along one axis that a length covers: always at least one. */
function span(centre: number, length: number): [number, number] {
  const count = Math.max(1, inSquares(length));
  const before = Math.max(0, inSquares(centre - (count * SQUARE) / 2));
  return [before + 1, before + count];
}

/** The squares that a piece fills, once it is snapped to the grid. */
export function squaresOf(piece: Piece): Square[] {
  const [w, h] = extent(piece);
  const [west, east] = span(piece.x, w);
  const [north, south] = span(piece.y, h);
  return squaresBetween(squareAt(west, north), squareAt(Math.min(east, 99), south));
}

/** The edges that a long thin piece lies on, once it is snapped to the nearest grid line. */
export function edgesOf(piece: Piece): Edge[] {
  const [w, h] = extent(piece);
  const [first, last] = w >= h ? span(piece.x, w) : span(piece.y, h);
  return Array.from({ length: last - first + 1 }, (_, index): Edge => {
    if (w >= h) return [squareAt(Math.min(first + index, 99), inSquares(piece.y)), SOUTH];
    return [squareAt(inSquares(piece.x), first + index), EAST];
  });
}
