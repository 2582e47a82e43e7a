import { DIRECTIONS, isDiagonal, measure, neighbour, onGrid, type Square, turned } from "./grid.ts";
import { type Grid, passage } from "./grid-terrain.ts";

/** The cheapest way to a square. */
export interface Route {
  readonly to: Square;
  readonly cost: number;
  /** Whether an odd number of diagonals has been taken, so that the next costs 2. */
  readonly odd: boolean;
  readonly previous: Route | undefined;
}

const WALL_COST = 1;

/**
 * Every other square within one move, cheapest first. Diagonals cost 1, 2, 1, 2 and a wall costs 1 more.
 * A move goes no further than the first square that `halts` it.
 */
export function routesFrom(
  grid: Grid,
  start: Square,
  allowance: number,
  halts: (square: Square) => boolean = () => false,
): Map<Square, Route> {
  const found = new Map<Square, Route>();
  const byCost: Route[][] = Array.from({ length: allowance + 1 }, () => []);
  byCost[0]?.push({ to: start, cost: 0, odd: false, previous: undefined });
  for (const routes of byCost) {
    // At equal cost, a route whose next diagonal is cheap is never the worse, and a dearer one never better.
    for (const route of routes.sort((a, b) => Number(a.odd) - Number(b.odd))) {
      if (found.has(route.to)) continue;
      found.set(route.to, route);
      if (route.cost === allowance || (route.previous && halts(route.to))) continue;
      for (const direction of DIRECTIONS) {
        const way = passage(grid, route.to, direction);
        const to = neighbour(route.to, direction);
        if (way === "barred" || !onGrid(grid, to) || found.has(to)) continue;
        const diagonal = isDiagonal(direction);
        const cost = route.cost + (diagonal && route.odd ? 2 : 1) + (way === "wall" ? WALL_COST : 0);
        byCost[cost]?.push({ to, cost, odd: route.odd !== diagonal, previous: route });
      }
    }
  }
  found.delete(start);
  return found;
}

/** The squares of a route, without the one it starts from. */
export function pathOf(route: Route): Square[] {
  return route.previous ? [...pathOf(route.previous), route.to] : [];
}

/**
 * How far each square is from the nearest of some goals on foot, a diagonal counting 1.5. It is indexed by
 * square, covers the ring just off the grid, and is infinite where there is no way.
 */
export function walksTo(grid: Grid, goals: readonly Square[]): Float32Array {
  const walks = new Float32Array(grid.passages.length / 8).fill(Number.POSITIVE_INFINITY);
  const queue = [...goals];
  for (const goal of goals) walks[goal] = 0;
  for (const square of queue) {
    for (const direction of DIRECTIONS) {
      const from = neighbour(square, direction);
      const way = passage(grid, from, turned(direction, 4));
      if (way === "barred" || grid.solid.has(from)) continue;
      const walk =
        (walks[square] ?? 0) + (isDiagonal(direction) ? 1.5 : 1) + (way === "wall" ? WALL_COST : 0);
      if (walk >= (walks[from] ?? 0)) continue;
      walks[from] = walk;
      if (onGrid(grid, from)) queue.push(from);
    }
  }
  return walks;
}

/** The nearest open square that suits, ties going by row and then column. */
export function nearestSquare(
  grid: Grid,
  from: Square,
  suits: (square: Square) => boolean,
): Square | undefined {
  return grid.open.toSorted((a, b) => measure(from, a) - measure(from, b)).find(suits);
}
