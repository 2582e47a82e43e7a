// The two objectives.
import { at } from "#shared/engine/lists.ts";
import type { Seat } from "#shared/engine/types.ts";
import { type Point, within } from "#shared/space/point.ts";
import type { GunPlay, Man, ScoreReason, Table } from "../types.ts";
import { posseOf } from "./figures.ts";
import { roomAt, townOf } from "./town.ts";

export function score(play: GunPlay, seat: Seat, merit: ScoreReason, points: number): void {
  if (points !== 0) play.emit({ type: "scored", seat, points, merit });
}

export function inTheStreet(table: Table, point: Point): boolean {
  const town = townOf(table);
  return within(point, town.prize, table.scenario.distances.street) && !roomAt(town, point);
}

/** A man holds the street by standing up in it: ducking and lying do not count. */
export const streetHolders = (table: Table, seat: Seat): Man[] =>
  posseOf(table.open, seat).filter((man) => man.stance === "standing" && inTheStreet(table, man.at));

export function carrierOf({ open }: Pick<Table, "open">): Man | undefined {
  const who = open.payroll?.carrier ?? null;
  return who === null ? undefined : at(open.men, who);
}

export const homeOf = (table: Table, seat: Seat): Point =>
  at(townOf(table).starts, at(table.open.starts, seat));

export const isHome = (table: Table, man: Man): boolean =>
  within(man.at, homeOf(table, man.seat), table.scenario.distances.home);
