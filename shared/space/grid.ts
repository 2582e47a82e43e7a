import { bearingOf, COMPASS } from "./bearing.ts";
import { INCH, type Point } from "./point.ts";

/**
 * A square of a grid, as 100 × row + column: 305 is row 3, column 5. Both count from 1 at the north-west
 * corner, which leaves a ring of squares just off the grid that can be named too.
 */
export type Square = number;

/** Eighths of a turn clockwise from east, so that 45 times a direction is its bearing. Odd is diagonal. */
export type Direction = number;

export interface GridSize {
  readonly columns: number;
  readonly rows: number;
}

/** The side of a square on the table. */
export const SQUARE = 3 * INCH;

export const [EAST, SOUTH, WEST, NORTH] = [0, 2, 4, 6] as const;
export const STRAIGHT: readonly Direction[] = [NORTH, SOUTH, EAST, WEST];
export const DIRECTIONS: readonly Direction[] = [...STRAIGHT, 7, 5, 1, 3];

const OFFSETS = [1, 101, 100, 99, -1, -101, -100, -99];

export const squareAt = (column: number, row: number): Square => row * 100 + column;
export const rowOf = (square: Square): number => (square / 100) | 0;
export const columnOf = (square: Square): number => square % 100;

/** As on a chessboard, but with row 1 in the north: "E3". */
export const squareName = (square: Square): string =>
  `${String.fromCharCode(64 + columnOf(square))}${rowOf(square)}`;

export const directionName = (direction: Direction): string => COMPASS[direction & 7] ?? "";
export const isDiagonal = (direction: Direction): boolean => (direction & 1) === 1;
export const turned = (direction: Direction, eighths: number): Direction => (direction + eighths) & 7;
export const neighbour = (square: Square, direction: Direction): Square => square + (OFFSETS[direction] ?? 0);

export function onGrid({ columns, rows }: GridSize, square: Square): boolean {
  const column = columnOf(square);
  const row = rowOf(square);
  return column >= 1 && column <= columns && row >= 1 && row <= rows;
}

/** Every square between two corners, by row and then column. */
export function squaresBetween(first: Square, last: Square): Square[] {
  const squares: Square[] = [];
  for (let row = rowOf(first); row <= rowOf(last); row++) {
    for (let column = columnOf(first); column <= columnOf(last); column++)
      squares.push(squareAt(column, row));
  }
  return squares;
}

/** A length on the table, to the nearest whole square. */
export const inSquares = (length: number): number => Math.round(length / SQUARE);

export const centreOf = (square: Square): Point => ({
  x: (columnOf(square) - 0.5) * SQUARE,
  y: (rowOf(square) - 0.5) * SQUARE,
});

export const squareUnder = ({ x, y }: Point): Square =>
  squareAt(Math.floor(x / SQUARE) + 1, Math.floor(y / SQUARE) + 1);

/** The distance in squares, the diagonals counting 1, 2, 1, 2. */
export function measure(from: Square, to: Square): number {
  const across = Math.abs(columnOf(from) - columnOf(to));
  const down = Math.abs(rowOf(from) - rowOf(to));
  return Math.max(across, down) + (Math.min(across, down) >> 1);
}

/** The nearest of the eight directions from one square to another; nothing if they are the same. */
export function directionTo(from: Square, to: Square): Direction | undefined {
  if (from === to) return undefined;
  const adjacent = OFFSETS.indexOf(to - from);
  return adjacent >= 0 ? adjacent : Math.round(bearingOf(centreOf(from), centreOf(to)) / 45) & 7;
}
