import { best } from "#shared/engine/lists.ts";
import { memo, memoBy } from "#shared/engine/memo.ts";
import {
  centreOf,
  DIRECTIONS,
  inSquares,
  measure,
  neighbour,
  SQUARE,
  type Square,
  squareUnder,
} from "#shared/space/grid.ts";
import { pathOf, type Route, routesFrom, walksTo } from "#shared/space/grid-move.ts";
import { type Grid, makeGrid, squaresOf } from "#shared/space/grid-terrain.ts";
import type { Path } from "#shared/space/path.ts";
import { clampToTable, type Point, samePoint } from "#shared/space/point.ts";
import type { Figure, Open, Table } from "../types.ts";
import { fighters, paceOf } from "./figures.ts";
import { type Ground, groundOf } from "./ground.ts";
import type { Space } from "./space.ts";

const boardOf = memo(({ size, patches }: Ground): { grid: Grid; halting: Set<Square> } => {
  const squares = (wanted: (kind: Ground["patches"][number]["kind"]) => boolean): Square[] =>
    patches.flatMap(({ kind, piece }) => (wanted(kind) ? squaresOf(piece) : []));
  const solids = squares(({ blocks, entered }) => blocks && !entered);
  return {
    grid: makeGrid({ columns: inSquares(size.w), rows: inSquares(size.h) }, solids, []),
    halting: new Set(squares(({ slows, entered }) => slows || entered)),
  };
});

const walksFor = memoBy((grid: Grid, goal: Square) => walksTo(grid, [goal]));

/** A move ends beside an enemy, in slow ground, or in a piece that is entered. It may pass through friends. */
const knownRoutes = memoBy((_open: Open, figure: Figure, table: Table): Route[] => {
  const { grid, halting } = boardOf(groundOf(table));
  const [start, pace] = [squareUnder(figure.at), inSquares(paceOf(table, figure))];
  const [taken, watched] = [new Set<Square>(), new Set<Square>()];
  for (const other of fighters(table)) {
    const square = squareUnder(other.at);
    if (measure(start, square) > pace + 2) continue;
    taken.add(square);
    if (other.team === figure.team) continue;
    watched.add(square);
    for (const direction of DIRECTIONS) watched.add(neighbour(square, direction));
  }
  const routes = routesFrom(grid, start, pace, (square) => halting.has(square) || watched.has(square));
  return [...routes.values()].filter(({ to }) => !taken.has(to));
});

/** Every square that a figure can move to, cheapest first. */
export const routesOf = (table: Table, figure: Figure): Route[] => knownRoutes(table.open, figure, table);

const pathFor = (figure: Figure, route: Route): Path => [figure.at, ...pathOf(route).map(centreOf)];

const snap = (table: Table, point: Point): Point =>
  centreOf(squareUnder(clampToTable(point, groundOf(table).size, 1)));

const inContact = (a: Point, b: Point): boolean =>
  Math.abs(a.x - b.x) <= SQUARE && Math.abs(a.y - b.y) <= SQUARE;

function move(table: Table, figure: Figure, to: Point): Path {
  const goal = squareUnder(snap(table, to));
  const walks = walksFor(boardOf(groundOf(table)).grid, goal);
  // Where no way leads, as into a solid square, it goes by the straight distance.
  const left = (square: Square): number => Math.min(walks[square] ?? 0, 1000 + measure(square, goal));
  const route = best(routesOf(table, figure), ({ to: square }) => -left(square));
  return route && left(route.to) < left(squareUnder(figure.at)) ? pathFor(figure, route) : [figure.at];
}

function charge(table: Table, figure: Figure, target: Point): Path | undefined {
  if (inContact(figure.at, target)) return [figure.at];
  const route = routesOf(table, figure).find(({ to }) => inContact(centreOf(to), target));
  return route && pathFor(figure, route);
}

export const squareGrid: Space = {
  distance: (from, to) => measure(squareUnder(from), squareUnder(to)) * SQUARE,
  inContact,
  clash: samePoint,
  snap,
  move,
  charge,
};
