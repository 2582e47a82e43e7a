import type { Seat } from "#shared/engine/types.ts";
import { columnOf, measure, neighbour, onGrid, rowOf, type Square, squareAt } from "#shared/space/grid.ts";
import { passage } from "#shared/space/grid-terrain.ts";
import {
  ATTACKER,
  type Barricade,
  DEFENDER,
  type Figure,
  type Open,
  type Table,
  UNPLACED,
} from "../types.ts";
import { edgesOfBarricade, groundOf } from "./ground.ts";

const MEN_ON_THE_BARRICADE = 2;
const CATTLE_MARGIN = 2;
const BATTLE_LINE_DEPTH = 3;

export const unplaced = (open: Open, seat: Seat): Figure[] =>
  open.figures.filter((figure) => figure.seat === seat && figure.at === UNPLACED);

/** In the northern three quarters, with open ground on both sides and no wall there already. */
export function barricadePlaces({ field }: Open): Barricade[] {
  const { grid } = groundOf(field);
  const lastRow = Math.floor((field.rows * 3) / 4);
  const fits = (barricade: Barricade): boolean =>
    edgesOfBarricade(barricade).every(
      ([square, side]) =>
        rowOf(square) <= lastRow &&
        [square, neighbour(square, side)].every((each) => onGrid(grid, each) && !grid.solid.has(each)) &&
        passage(grid, square, side) === "open",
    );
  return grid.open
    .flatMap((square) => (["south", "east"] as const).map((side) => ({ square, side })))
    .filter(fits);
}

/** The four squares from which the barricade can be manned. */
export function barricadePosts({ field }: Open): Square[] {
  const edges = field.barricade ? edgesOfBarricade(field.barricade) : [];
  return edges.flatMap(([square, side]) => [square, neighbour(square, side)]);
}

/** Where a side's next figure may be deployed. */
export function figurePlaces({ scenario, open }: Table, seat: Seat): Square[] {
  const { grid } = groundOf(open.field);
  const taken = open.figures.filter((figure) => figure.seat === seat).map((figure) => figure.at);
  const free = grid.open.filter((square) => !taken.includes(square));
  if (scenario.mission === "battle") {
    const depth = (square: Square): number =>
      seat === DEFENDER ? rowOf(square) : grid.rows + 1 - rowOf(square);
    return free.filter((square) => depth(square) <= BATTLE_LINE_DEPTH);
  }
  if (seat === ATTACKER) {
    const entries = grid.open.filter((square) => rowOf(square) === grid.rows);
    return entries.map((square) => squareAt(columnOf(square), grid.rows + 1));
  }
  const northern = (square: Square): boolean => rowOf(square) <= grid.rows / 2;
  const posts =
    taken.filter((square) => !northern(square)).length < MEN_ON_THE_BARRICADE ? barricadePosts(open) : [];
  return free.filter((square) => northern(square) || posts.includes(square));
}

/** Every square that is far enough from the edges for a cow. */
export function pasture({ field }: Open): Square[] {
  const inside = (line: number, lines: number): boolean =>
    line > CATTLE_MARGIN && line <= lines - CATTLE_MARGIN;
  return groundOf(field).grid.open.filter(
    (square) => inside(columnOf(square), field.columns) && inside(rowOf(square), field.rows),
  );
}

/** Where the next cow may go: apart from the others, or beside them once no such square is left. */
export function cowPlaces(open: Open): Square[] {
  const squares = pasture(open);
  const beyond = (gap: number): Square[] =>
    squares.filter((square) => open.cows.every((cow) => measure(cow.at, square) > gap));
  const apart = beyond(1);
  return apart.length > 0 ? apart : beyond(0);
}
