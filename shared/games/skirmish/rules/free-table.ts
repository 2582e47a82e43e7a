import { at } from "#shared/engine/lists.ts";
import { memoBy } from "#shared/engine/memo.ts";
import { along, bearingOf } from "#shared/space/bearing.ts";
import { endOf, firstContact, type Path, pathLength, touching, walk } from "#shared/space/path.ts";
import { clampToTable, distance, onTable, type Point, samePoint, within } from "#shared/space/point.ts";
import { shortestPath, stepOut } from "#shared/space/route.ts";
import { contains, type Shape, spanInside } from "#shared/space/shape.ts";
import type { Figure, Table } from "../types.ts";
import { fighters, paceOf } from "./figures.ts";
import { BASE, type Ground, groundOf } from "./ground.ts";
import type { Space } from "./space.ts";

/** A figure that would end on another steps back by this much at a time. */
const BACK = 35;
/** The places round a target, as turns from the nearest. */
const ROUND_ABOUT = [0, 62, -62, 124, -124, 180];

const clash = (a: Point, b: Point): boolean => within(a, b, 2 * BASE - 5);
const inContact = (a: Point, b: Point): boolean => touching(a, b, 2 * BASE + 5);

/** The same list for the same pieces, since routes are cached by it. */
const obstaclesBut = memoBy((ground: Ground, _key: string, open: readonly number[]): Shape[] =>
  ground.having.blocks.filter((_, nth) => !open.includes(nth)).map(({ grown }) => grown),
);

/** A piece that can be entered is no obstacle to a move that starts or ends in it. */
function obstaclesFor(ground: Ground, from: Point, to: Point): Shape[] {
  const open: number[] = [];
  ground.having.blocks.forEach(({ kind, grown }, nth) => {
    if (kind.entered && (contains(grown, from) || contains(grown, to))) open.push(nth);
  });
  return obstaclesBut(ground, open.join(), open);
}

/** How far along a path a move gets, when slow ground counts twice. */
function reachAlong({ having }: Ground, path: Path, pace: number): number {
  let [reach, start] = [pace, 0];
  let slowUntil = 0;
  for (let leg = 1; leg < path.length && start < reach; leg++) {
    const [from, to] = [at(path, leg - 1), at(path, leg)];
    const length = distance(from, to);
    const spans = having.slows.flatMap(({ grown }) => spanInside(grown, from, to) ?? []);
    for (const span of spans.sort((a, b) => a.enter - b.enter)) {
      const [enter, leave] = [Math.max(slowUntil, start + span.enter * length), start + span.leave * length];
      if (leave <= enter || enter >= reach) continue;
      reach -= Math.min(leave - enter, (reach - enter) / 2);
      slowUntil = leave;
    }
    start += length;
  }
  return Math.floor(reach);
}

/** It passes through friends, stops when it meets an enemy, and never ends on anyone. */
function move(table: Table, figure: Figure, to: Point): Path {
  const [ground, pace] = [groundOf(table), paceOf(table, figure)];
  const wanted = clampToTable(to, ground.size, BASE);
  const obstacles = obstaclesFor(ground, figure.at, wanted);
  const goal = stepOut(wanted, obstacles);
  const whole =
    goal &&
    onTable(goal, ground.size) &&
    shortestPath(figure.at, goal, obstacles, ground.size, { margin: BASE });
  if (!whole) return [figure.at];
  let path = walk(whole, reachAlong(ground, whole, pace), obstacles);
  const near = fighters(table).filter(
    (other) => other.id !== figure.id && within(figure.at, other.at, pace + 2 * BASE),
  );
  for (const other of near)
    if (other.team !== figure.team) path = firstContact(path, other.at, 2 * BASE) ?? path;
  for (
    let length = pathLength(path);
    path.length > 1 && near.some((other) => clash(other.at, endOf(path)));
  ) {
    length -= BACK;
    path = length > 0 ? walk(path, length, obstacles) : [figure.at];
  }
  return samePoint(figure.at, endOf(path)) ? [figure.at] : path;
}

function charge(table: Table, figure: Figure, target: Point): Path | undefined {
  if (inContact(figure.at, target)) return [figure.at];
  if (!within(figure.at, target, paceOf(table, figure) + 2 * BASE)) return undefined;
  const bearing = bearingOf(target, figure.at);
  for (const turn of ROUND_ABOUT) {
    const spot = along(target, bearing + turn, 2 * BASE + 2);
    if (fighters(table).some((other) => other.id !== figure.id && clash(other.at, spot))) continue;
    const path = move(table, figure, spot);
    if (inContact(endOf(path), target)) return path;
  }
  return undefined;
}

export const freeTable: Space = {
  distance,
  inContact,
  clash,
  snap: (table, { x, y }) => clampToTable({ x: Math.round(x), y: Math.round(y) }, groundOf(table).size, BASE),
  move,
  charge,
};
