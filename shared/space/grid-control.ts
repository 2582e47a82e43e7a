import { DIRECTIONS, neighbour, onGrid, type Square, STRAIGHT } from "./grid.ts";
import { type Grid, solidCorners } from "./grid-terrain.ts";

/** How far a figure's zone of control spreads: not at all, to four neighbours, or to all eight. */
export type Spread = "own" | "straight" | "all";

const SPREADS = { own: [], straight: STRAIGHT, all: DIRECTIONS } as const;

/** The squares that a figure controls, its own first. A zone passes over walls, but not round corners. */
export function zoneOf(grid: Grid, square: Square, spread: Spread): Square[] {
  const zone = [square];
  for (const direction of SPREADS[spread]) {
    const next = neighbour(square, direction);
    if (onGrid(grid, next) && !grid.solid.has(next) && solidCorners(grid, square, direction) === 0) {
      zone.push(next);
    }
  }
  return zone;
}

const FRIENDS_A_SQUARE = 2;

/** How many more of one side fit in a square. Neutrals take room from every side. Negative if overfull. */
export const roomLeft = (friends: number, neutrals: number): number => FRIENDS_A_SQUARE - friends - neutrals;
