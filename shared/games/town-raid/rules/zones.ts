import type { Seat } from "#shared/engine/types.ts";
import { inSquares, measure, onGrid, type Square } from "#shared/space/grid.ts";
import { roomLeft, zoneOf } from "#shared/space/grid-control.ts";
import type { Cow, Figure, Open, Table } from "../types.ts";
import { WEAPONS } from "./combat/kit.ts";
import { groundOf } from "./ground.ts";

/** Alive, deployed, and not waiting to enter. */
export const onBoard = (open: Open, figure: Figure): boolean =>
  figure.status !== "killed" && onGrid(open.field, figure.at);

export const standing = (open: Open, seat: Seat): Figure[] =>
  open.figures.filter(
    (figure) => figure.seat === seat && figure.status === "standing" && onBoard(open, figure),
  );

export const figuresIn = (open: Open, square: Square, seat: Seat): Figure[] =>
  open.figures.filter((figure) => figure.at === square && figure.seat === seat && figure.status !== "killed");

export const grazing = (open: Open): Cow[] => open.cows.filter((cow) => cow.fate === "grazing");

export const cowsIn = (open: Open, square: Square): Cow[] =>
  open.cows.filter((cow) => cow.at === square && cow.fate === "grazing");

/** How many more of a side fit in a square. The downed and the cattle take up room too. */
export function roomIn(open: Open, square: Square, seat: Seat): number {
  let [friends, cattle] = [0, 0];
  for (const figure of open.figures) {
    if (figure.at === square && figure.seat === seat && figure.status !== "killed") friends++;
  }
  for (const cow of open.cows) if (cow.at === square && cow.fate === "grazing") cattle++;
  return roomLeft(friends, cattle);
}

export const hasReach = (figure: Figure): boolean => inSquares(WEAPONS[figure.weapon].reach) > 0;

/** The squares that a figure controls, which are also those that he can strike. */
export function zone({ scenario, open }: Table, figure: Figure): Square[] {
  if (figure.status !== "standing" || !onBoard(open, figure)) return [];
  if (!hasReach(figure)) return [figure.at];
  return zoneOf(groundOf(open.field).grid, figure.at, scenario.diagonalReach ? "all" : "straight");
}

export const reaches = (table: Table, figure: Figure, square: Square): boolean =>
  measure(figure.at, square) <= 1 && zone(table, figure).includes(square);

/** The enemies who have a figure in their zones. With any, he is in close combat. */
export const holders = (table: Table, figure: Figure): Figure[] =>
  table.open.figures.filter((other) => other.seat !== figure.seat && reaches(table, other, figure.at));

export const inCombat = (table: Table, figure: Figure): boolean => holders(table, figure).length > 0;

export function enemyZones(table: Table, seat: Seat): Set<Square> {
  const squares = new Set<Square>();
  for (const figure of table.open.figures) {
    if (figure.seat !== seat) for (const square of zone(table, figure)) squares.add(square);
  }
  return squares;
}

/** The enemy on the board that an order names, if there is one in this state. */
export function enemyOf(
  open: Open,
  figure: Figure,
  id: number,
  status: Figure["status"],
): Figure | undefined {
  const other = open.figures[id];
  return other && other.seat !== figure.seat && other.status === status && onBoard(open, other)
    ? other
    : undefined;
}
