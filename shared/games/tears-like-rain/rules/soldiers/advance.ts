// The way that a soldier must take towards his quarry.
import { best } from "#shared/engine/lists.ts";
import { bearingOf, rotate } from "#shared/space/bearing.ts";
import { endOf, firstContact, longestWalk, type Path, touching, walk } from "#shared/space/path.ts";
import { distance, onTable, type Point, toward } from "#shared/space/point.ts";
import { clearLine, shortestPath, stepOut } from "#shared/space/route.ts";
import { entryPoint, type Shape } from "#shared/space/shape.ts";
import type { Open, Soldier, Villager } from "../../types.ts";
import { BASE, isPresent, RADIUS, spotsAround } from "../figures.ts";
import { barredTo } from "../terrain.ts";
import { whyNotStand } from "../zones.ts";

/** A rider who cannot reach his quarry gets as near as cover lets him. */
function approach(open: Open, from: Point, to: Point, barred: readonly Shape[]): Point[] {
  const goal = stepOut(to, barred);
  const path = goal && shortestPath(from, goal, barred, open.table, { margin: RADIUS });
  return path ?? [from, barred.reduce((end, shape) => entryPoint(shape, from, end) ?? end, to)];
}

const untilContact = ({ villagers }: Open, path: Point[]): Point[] =>
  villagers.reduce((short, one) => (isPresent(one) && firstContact(short, one.at, BASE)) || short, path);

const SIDESTEPS = [10, -10, 20, -20, 30, -30, 45, -45, 60, -60];

/** His full roll by the shortest way, stopping at contact. If a friend stands there, the next nearest spot. */
export function advancePath(open: Open, soldier: Soldier, quarry: Villager, reach: number): Point[] {
  const from = soldier.at;
  if (touching(from, quarry.at, BASE)) return [from];
  const barred = barredTo(open.terrain, soldier);
  const direct = untilContact(open, walk(approach(open, from, quarry.at, barred), reach, barred));
  const canStop = (path: Path): boolean =>
    onTable(endOf(path), open.table, RADIUS) && !whyNotStand(open, soldier, endOf(path));
  if (canStop(direct)) return direct;

  const beside = [
    ...spotsAround(quarry.at, bearingOf(quarry.at, from)),
    ...SIDESTEPS.map((turn) => rotate(endOf(direct), turn, from)),
  ]
    .map((spot) => untilContact(open, [from, toward(from, spot, reach)]))
    .filter((path) => clearLine(from, endOf(path), barred) && canStop(path));
  const short = longestWalk(direct, canStop, { obstacles: barred }) ?? [from];
  // Gaps are compared to a twentieth of an inch, so that of two spots in contact he takes the first.
  return best([short, ...beside], (path) => -Math.floor(distance(endOf(path), quarry.at) / 5)) ?? short;
}
