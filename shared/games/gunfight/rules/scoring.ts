// The two objectives.
import { at } from "#shared/engine/lists.ts";
import type { Seat } from "#shared/engine/types.ts";
import { type Point, within } from "#shared/space/point.ts";
import { contains } from "#shared/space/shape.ts";
import type { GunPlay, Man, ScoreReason, Table } from "../types.ts";
import { posseOf } from "./figures.ts";
import { type Room, roomAt, townOf } from "./town.ts";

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

/** The saloons that are worth points. Of three posses, one would have a saloon to itself, so there they are not. */
export function saloonsOf(table: Table): Room[] {
  const { objective, saloonPoints } = table.scenario;
  const scored = objective === "street" && saloonPoints > 0 && table.open.starts.length !== 3;
  return scored ? townOf(table).rooms.filter(({ piece }) => piece.kind === "saloon") : [];
}

export const standingIn = ({ open }: Table, { shape }: Room): Man[] =>
  open.men.filter((man) => man.stance === "standing" && contains(shape, man.at));

/** A posse holds a saloon while it has a man standing there, and nobody else has. */
export const saloonsHeld = (table: Table, seat: Seat): Room[] =>
  saloonsOf(table).filter((saloon) => {
    const men = standingIn(table, saloon);
    return men.length > 0 && men.every((man) => man.seat === seat);
  });

export function carrierOf({ open }: Pick<Table, "open">): Man | undefined {
  const who = open.payroll?.carrier ?? null;
  return who === null ? undefined : at(open.men, who);
}

export const homeOf = (table: Table, seat: Seat): Point =>
  at(townOf(table).starts, at(table.open.starts, seat));

export const isHome = (table: Table, man: Man): boolean =>
  within(man.at, homeOf(table, man.seat), table.scenario.distances.home);
