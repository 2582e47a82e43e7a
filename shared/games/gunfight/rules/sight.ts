// Lines of sight, and cover. Men hide nothing, and there is no facing.
import { distance, type Point, within } from "#shared/space/point.ts";
import { crosses, entryPoint, isNear, spanInside } from "#shared/space/shape.ts";
import type { Cover } from "../scenario/terrain.ts";
import type { Table } from "../types.ts";
import { BASE, isOpen, OPENING_WIDTH, type Room, roomAt, townOf } from "./town.ts";

/** Cover counts within half an inch of a base. */
const COVER_REACH = BASE + 50;

/** Whether a line from inside a room leaves it by a window or an open door. */
function looksOut(table: Table, room: Room, inside: Point, outside: Point): boolean {
  const wall = entryPoint(room.shape, outside, inside);
  if (!wall) return false;
  const openings = isOpen(table, room) ? [room.door, ...room.windows] : room.windows;
  return openings.some(({ at }) => within(at, wall, OPENING_WIDTH / 2));
}

export function inSight(table: Table, a: Point, b: Point): boolean {
  const town = townOf(table);
  const [here, there] = [roomAt(town, a), roomAt(town, b)];
  if (here && here === there) return true;
  if (here && !looksOut(table, here, a, b)) return false;
  if (there && !looksOut(table, there, b, a)) return false;
  for (const shape of town.sightBlockers) {
    if (shape !== here?.shape && shape !== there?.shape && crosses(shape, a, b)) return false;
  }
  return true;
}

/** The best cover that someone at `target` has against a shot from `from`. */
export function coverAgainst(table: Table, target: Point, from: Point): Cover {
  const town = townOf(table);
  const [room, shootersRoom] = [roomAt(town, target), roomAt(town, from)];
  if (room) return room === shootersRoom ? "none" : "high";
  const range = distance(target, from);
  let best: Cover = "none";
  for (const { index, grazed, cover } of town.solids) {
    const span = index === shootersRoom?.index ? undefined : spanInside(grazed, target, from);
    if (span && span.enter * range <= COVER_REACH && best !== "high") best = cover;
  }
  return best;
}

/** Indoors, or close against something solid, whichever way the danger lies. */
export const inCover = (table: Table, at: Point): boolean =>
  townOf(table).solids.some(({ shape }) => isNear(shape, at, COVER_REACH));
