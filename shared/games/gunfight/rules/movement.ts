// A man takes the shortest way to where he is sent, as far as his legs allow. He may pass others, but not stop on them.
import { along } from "#shared/space/bearing.ts";
import { endOf, firstContact, longestWalk, type Path } from "#shared/space/path.ts";
import { type Point, squaredDistance, within } from "#shared/space/point.ts";
import { shortestPath } from "#shared/space/route.ts";
import type { Figure, Man, Table } from "../types.ts";
import { coverAgainst, inSight } from "./sight.ts";
import { BASE, hasFooting, isOpen, type Room, roomAt, type Town, townOf } from "./town.ts";

/** The share of his move that a man keeps, by the wounds in his legs. */
const LIMP: readonly number[] = [1, 0.75, 0.5];
/** A shorter move is no move. */
const SHORTEST_MOVE = 10;
/** Between the centres of two men who can brawl. */
const ARMS_LENGTH = 2 * BASE + 50;

export function allowanceOf({ scenario }: Table, man: Man, gait: "walk" | "run"): number {
  const legs = man.hits.filter((location) => location === "leg").length;
  return Math.round(scenario.distances[gait] * (LIMP[legs] ?? 0.5));
}

export const isLaden = ({ open }: Table, man: Man): boolean => open.payroll?.carrier === man.id;

/** The whole way, round things and through open doors. */
export function routeTo(table: Table, from: Point, to: Point): Path | undefined {
  const town = townOf(table);
  const [here, there] = [roomAt(town, from), roomAt(town, to)];
  if (here && here === there) return [from, to];
  const barred = (room?: Room): boolean =>
    !!room && !(isOpen(table, room) && hasFooting(town, room.door.outer));
  if (barred(here) || barred(there)) return undefined;
  const [start, end] = [here?.door.outer ?? from, there?.door.outer ?? to];
  const outside = shortestPath(start, end, town.obstacles, town.size, { margin: BASE });
  if (!outside) return undefined;
  return [...(here ? [from, here.door.inner] : []), ...outside, ...(there ? [there.door.inner, to] : [])];
}

export function mayStand(table: Table, man: Man, point: Point): boolean {
  const inTheWay = (other: Figure): boolean =>
    other.id !== man.id && other.stance !== "out" && squaredDistance(other.at, point) < 4 * BASE * BASE;
  const { men, bystanders } = table.open;
  return !men.some(inTheWay) && !bystanders.some(inTheWay) && hasFooting(townOf(table), point);
}

/** As much of a route as he covers, stopping short of where he cannot stand. Nothing, if that is none of it. */
export function asFarAs(table: Table, man: Man, route: Path, allowance: number): Path | undefined {
  const canStop = (path: Path): boolean => path.length > 1 && mayStand(table, man, endOf(path));
  return longestWalk(route, canStop, { least: SHORTEST_MOVE, most: allowance });
}

/** A man's routes last until he or the town changes, and bots ask for the same ones again and again. */
const routes = new WeakMap<
  Man,
  { town: Town; opened: readonly number[]; to: Map<number, Path | undefined> }
>();

function knownRoute(table: Table, man: Man, to: Point): Path | undefined {
  const [town, { opened }] = [townOf(table), table.open];
  let known = routes.get(man);
  if (known?.town !== town || known.opened !== opened) {
    known = { town, opened, to: new Map() };
    routes.set(man, known);
  }
  const key = to.x * town.size.h + to.y;
  if (!known.to.has(key)) known.to.set(key, routeTo(table, man.at, to));
  return known.to.get(key);
}

export function moveTowards(table: Table, man: Man, to: Point, gait: "walk" | "run"): Path | undefined {
  const route = knownRoute(table, man, to);
  return route && asFarAs(table, man, route, allowanceOf(table, man, gait));
}

export const inBrawlReach = (table: Table, a: Point, b: Point): boolean =>
  within(a, b, ARMS_LENGTH) && roomAt(townOf(table), a) === roomAt(townOf(table), b) && inSight(table, a, b);

/** How fast he may go into a brawl. */
export const brawlGait = (table: Table, man: Man): "walk" | "run" =>
  table.scenario.charges && !isLaden(table, man) ? "run" : "walk";

/** The move that brings him to grips with someone: only its start, if he is there already. */
export function pathToBrawl(table: Table, man: Man, target: Figure): Path | undefined {
  if (inBrawlReach(table, man.at, target.at)) return [man.at];
  const allowance = allowanceOf(table, man, brawlGait(table, man));
  if (!within(man.at, target.at, allowance + ARMS_LENGTH)) return undefined;
  const route = routeTo(table, man.at, target.at);
  const contact = route && firstContact(route, target.at, 2 * BASE);
  const path = contact && asFarAs(table, man, contact, allowance);
  return path && inBrawlReach(table, endOf(path), target.at) ? path : undefined;
}

/** The free places in cover within some distance, nearest first. */
export function sheltersNear(table: Table, man: Man, reach: number): Point[] {
  return townOf(table)
    .shelters.filter((spot) => within(man.at, spot, reach) && mayStand(table, man, spot))
    .sort((a, b) => squaredDistance(man.at, a) - squaredDistance(man.at, b));
}

/** Where a frightened man bolts to: the nearest cover, or the nearest that is away from a threat and hides him. */
export function fleeTo(table: Table, man: Man, threat?: Point): Point | undefined {
  const hides = (spot: Point): boolean =>
    !threat ||
    (squaredDistance(spot, threat) >= squaredDistance(man.at, threat) &&
      coverAgainst(table, spot, threat) !== "none");
  const spots = sheltersNear(table, man, 2 * table.scenario.distances.run);
  const reached = (spot: Point): boolean => routeTo(table, man.at, spot) !== undefined;
  return spots.find((spot) => hides(spot) && reached(spot)) ?? spots.find(reached);
}

/** Points in widening rings about a centre, starting on a bearing. */
export function* ringsAbout(centre: Point, spacing: number, rings: number, bearing = 0): Generator<Point> {
  yield centre;
  for (let ring = 1; ring <= rings; ring++) {
    for (let turn = 0; turn < 180; turn += 30) {
      yield along(centre, bearing + turn, ring * spacing);
      yield along(centre, bearing + turn + 180, ring * spacing);
    }
  }
}

/** The nearest place to a tap where he could stand. */
export function footingNear(table: Table, man: Man, point: Point): Point | undefined {
  for (const spot of ringsAbout(point, 20, 10)) if (mayStand(table, man, spot)) return spot;
  return undefined;
}
