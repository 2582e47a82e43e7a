import { at } from "#shared/engine/lists.ts";
import { refuse } from "#shared/engine/refusal.ts";
import { offsetOn, pointOn } from "#shared/space/piece.ts";
import { clampToTable, distance, INCH, onTable, type Point, toward } from "#shared/space/point.ts";
import { stepOut } from "#shared/space/route.ts";
import { contains, isNear, nearestOnOutline } from "#shared/space/shape.ts";
import type { ChasePlay, Spot } from "../../types.ts";
import { displace, type Figure, profile, restingPlace } from "../figures.ts";
import { onFoot } from "../sight.ts";
import { ADJACENT, type Area, CLEARANCE, isPassable, type Land, landOf, outlineOf } from "../terrain.ts";
import { fumble } from "./fumble.ts";

/** In inches, of every tree, rock face and roof. */
export const HEIGHT = 2;
export const LONGEST_JUMP = 3;
export const CLIMB = 3 * INCH;

export const isPerch = ({ kind }: Area): boolean => kind === "tree" || kind === "crag" || kind === "hut";

/** Where a man arrives who climbs a piece from a point beside it. */
export function topOf({ kind, index, piece, shape }: Area, from: Point): Spot {
  const centre = { x: piece.x, y: piece.y };
  return { at: kind === "tree" ? centre : toward(nearestOnOutline(shape, from), centre, 60), aloft: index };
}

/** The ground beneath a man aloft. From a tree he can come down on the side that he likes. */
export function footOf(land: Land, man: Spot, towards: Point = man.at): Point {
  if (man.aloft === null) return man.at;
  const { kind, piece } = at(land.areas, man.aloft);
  const edge =
    kind === "tree" ? toward(man.at, towards, INCH) : nearestOnOutline(outlineOf(piece, CLEARANCE), man.at);
  return restingPlace(land, clampToTable(edge, land.size));
}

/** The width of a gully in whole inches, and the point straight across it. */
export function acrossGully(land: Land, { piece }: Area, from: Point): { inches: number; to: Point } {
  const { x, y } = offsetOn(piece, from);
  const lengthways = piece.w >= piece.h;
  const [width, length] = lengthways ? [piece.h, piece.w] : [piece.w, piece.h];
  const [beside, off] = lengthways ? [x, y] : [y, x];
  if (Math.abs(beside) > length / 2) refuse("heights", "Stand beside the gully, not at its end.");
  const far = -Math.sign(off) * (Math.ceil(width / 2) + CLEARANCE + 5);
  const to = pointOn(piece, lengthways ? { x: beside, y: far } : { x: far, y: beside });
  if (!onTable(to, land.size) || stepOut(to, land.walls) !== to)
    refuse("heights", "There is nowhere to land.");
  return { inches: Math.ceil(width / INCH), to };
}

export function areaBeside(land: Land, man: Spot, index: number): Area {
  const area = land.areas[index];
  if (!area || man.aloft !== null || !isNear(area.shape, man.at, ADJACENT)) {
    refuse("heights", "You must be on the ground, within an inch of it.");
  }
  return area;
}

/** The walk to the edge of a wide roof or rock, which is paid for with the way down. */
export const walkToEdge = (land: Land, man: Spot): number =>
  Math.floor(Math.max(0, distance(man.at, footOf(land, man)) - ADJACENT) / INCH) * INCH;

/** Whether he got there. One who fails is left where he started. */
export function climbTo(play: ChasePlay, figure: Figure, to: Spot): boolean {
  const made = fumble(play, figure, { leap: 0 }) === "made";
  if (made) displace(play, figure, to);
  return made;
}

/** Whether he is down. One who fails is still up, unless he failed so badly that he fell. */
export function climbDown(play: ChasePlay, figure: Figure): boolean {
  const man = profile(play, figure);
  if (!man || fumble(play, figure, { leap: 0 }) === "failed" || !profile(play, figure)) return false;
  displace(play, figure, onFoot(footOf(landOf(play.open), man)));
  return true;
}

/** One who fails to clear a gully stays on his own side, and a bad fall leaves him an inch back. */
export function jumpGully(play: ChasePlay, figure: Figure, from: Point, to: Point, inches: number): void {
  const result = fumble(play, figure, { leap: inches });
  if (result === "made") displace(play, figure, onFoot(to));
  if (result !== "hurt") return;
  const land = landOf(play.open);
  const back = toward(from, { x: 2 * from.x - to.x, y: 2 * from.y - to.y }, INCH);
  if (isPassable(land, from, back) && !land.walls.some((wall) => contains(wall, back))) {
    displace(play, figure, onFoot(back));
  }
}
