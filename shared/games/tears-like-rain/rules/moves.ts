// Where a villager may go, and what becomes of those it carries.

import { at } from "#shared/engine/lists.ts";
import { memo } from "#shared/engine/memo.ts";
import { Refusal } from "#shared/engine/refusal.ts";
import { bearingOf } from "#shared/space/bearing.ts";
import { CONTACT_SLACK, endOf, pathLength, touching } from "#shared/space/path.ts";
import {
  clampToTable,
  formatInches,
  type Point,
  samePoint,
  squaredDistance,
  squaredDistanceToSegment,
  within,
} from "#shared/space/point.ts";
import { clearLine, shortestPath } from "#shared/space/route.ts";
import { circleShape } from "#shared/space/shape.ts";
import type { Edge, Open, Soldier, Spot, Villager } from "../types.ts";
import { depthFrom, EDGES, levelWith, openEdges, toSafety } from "./edges.ts";
import { BASE, canCarryMore, helperOf, isStanding, isTaken, RADIUS, spotsAround } from "./figures.ts";
import { barredTo } from "./terrain.ts";
import { whyNotStand } from "./zones.ts";

export interface Move {
  path: Point[];
  /** It leaves the table. */
  off: boolean;
  /** Where those that it carries end up. */
  carried: Spot[];
  /** The wounded villager that it takes up at the end. */
  help?: number;
}

export const standStill = (villager: Villager): Move => ({ path: [villager.at], off: false, carried: [] });

const obstacleOf = memo((soldier: Soldier) => circleShape(soldier.at, BASE));

const CLEARANCE = (BASE - CONTACT_SLACK) * (BASE - CONTACT_SLACK);

const missesSoldiers = (open: Open, from: Point, to: Point): boolean =>
  open.soldiers.every(
    (soldier) => !isStanding(soldier) || squaredDistanceToSegment(soldier.at, from, to) >= CLEARANCE,
  );

const isClear = (open: Open, villager: Villager, from: Point, to: Point): boolean =>
  missesSoldiers(open, from, to) && clearLine(from, to, barredTo(open.terrain, villager));

/** The shortest way: through friends, round soldiers, and on horseback round cover. */
export function routeTo(open: Open, villager: Villager, to: Point): Point[] | undefined {
  if (isClear(open, villager, villager.at, to)) return [villager.at, to];
  const also = open.soldiers.filter(isStanding).map(obstacleOf);
  const barred = barredTo(open.terrain, villager);
  const path = shortestPath(villager.at, to, barred, open.table, { also, margin: RADIUS });
  // A figure hemmed in at contact could otherwise step out through a soldier.
  return path && missesSoldiers(open, villager.at, at(path, 1)) ? path : undefined;
}

/** Towards the nearest part of an edge that can be reached, turning straight for it as soon as that is clear. */
export function routeToEdge(open: Open, villager: Villager, edge: Edge): Point[] | undefined {
  for (const aside of [0, 150, -150, 400, -400, 800, -800, 1600, -1600, 4800, -4800]) {
    const level = clampToTable(
      levelWith(open.table, edge, villager.at, 0, aside),
      open.table,
      aside ? RADIUS : 0,
    );
    const path = routeTo(open, villager, levelWith(open.table, edge, level));
    if (!path) continue;
    const turn = path.findIndex((corner) =>
      isClear(open, villager, corner, levelWith(open.table, edge, corner)),
    );
    if (turn < 0 || turn === path.length - 1) return path;
    return [...path.slice(0, turn + 1), levelWith(open.table, edge, at(path, turn))];
  }
  return undefined;
}

const WALLED = new Refusal("escape", "Villagers can leave only by the escape edge.");

function hitsWall(open: Open, spot: Point): boolean {
  const exits = openEdges(open);
  return EDGES.some((edge) => depthFrom(open.table, edge, spot) < RADIUS && !exits.includes(edge));
}

/** The wounded stay in contact with their helper: on the same side if there is room. */
function carriedTo(open: Open, helper: Villager, end: Point, group: readonly Villager[]): Spot[] | undefined {
  const carried: Spot[] = [];
  for (const id of helper.carrying) {
    const spot = spotsAround(end, bearingOf(helper.at, at(open.villagers, id).at)).find(
      (near) =>
        toSafety(open, near) > 0 &&
        !hitsWall(open, near) &&
        !isTaken(open, near, group) &&
        carried.every((other) => squaredDistance(other.at, near) >= BASE * BASE),
    );
    if (!spot) return undefined;
    carried.push({ id, at: spot });
  }
  return carried;
}

/** The move that ends a path, if the villager and those it carries can stop there. */
export function moveAlong(open: Open, villager: Villager, path: Point[]): Move | Refusal {
  const end = endOf(path);
  if (samePoint(end, villager.at)) return standStill(villager);
  if (hitsWall(open, end)) return WALLED;
  if (toSafety(open, end) <= 0) return { path, off: true, carried: [] };
  const group = [villager, ...villager.carrying.map((id) => at(open.villagers, id))];
  const refusal = whyNotStand(open, villager, end, group);
  if (refusal) return refusal;
  const carried = carriedTo(open, villager, end, group);
  if (!carried) return new Refusal("carrying", "There is no room there for the wounded as well.");
  return { path, off: false, carried };
}

function whyNotHelp(open: Open, helper: Villager, id: number): Refusal | undefined {
  if (open.villagers[id]?.status !== "wounded") return new Refusal("carrying", "Only the wounded need help.");
  if (helperOf(open, id)) return new Refusal("carrying", "That villager is already being helped.");
  if (canCarryMore(helper)) return undefined;
  return new Refusal(
    "carrying",
    "A villager can help only one of the wounded, or two with Desperate Strength.",
  );
}

/** Judges a move to a point, which may lie beyond an edge. */
export function planMove(
  open: Open,
  villager: Villager,
  reach: number,
  to: Point,
  help?: number,
): Move | Refusal {
  const end = clampToTable(to, open.table);
  const tooFar = (): Refusal =>
    new Refusal("villagers-move", `This villager can move only ${formatInches(reach)}.`);
  if (!within(villager.at, end, reach)) return tooFar();
  const move = moveAlong(open, villager, [villager.at, end]);
  if (move instanceof Refusal) return move;
  const path = move.path.length === 1 ? move.path : routeTo(open, villager, end);
  if (!path || pathLength(path) > reach) {
    if (missesSoldiers(open, villager.at, end)) {
      return new Refusal("terrain", "A horse must go round trees and rocks, and that is too far.");
    }
    return new Refusal("bases", "Villagers cannot pass through soldiers, and the way round is too far.");
  }
  if (help === undefined) return { ...move, path };
  const refusal = whyNotHelp(open, villager, help);
  if (refusal) return refusal;
  if (move.off || !touching(end, at(open.villagers, help).at, BASE)) {
    return new Refusal("carrying", "A helper must end its move in contact with the wounded villager.");
  }
  return { ...move, path, help };
}

/** The move that reaches a wounded villager and takes it up. */
export function planHelp(open: Open, helper: Villager, reach: number, wounded: Villager): Move | Refusal {
  const refusal = whyNotHelp(open, helper, wounded.id);
  if (refusal) return refusal;
  if (touching(helper.at, wounded.at, BASE)) return { ...standStill(helper), help: wounded.id };
  if (within(helper.at, wounded.at, reach + BASE + CONTACT_SLACK)) {
    for (const spot of spotsAround(wounded.at, bearingOf(wounded.at, helper.at))) {
      const move = planMove(open, helper, reach, spot, wounded.id);
      if (!(move instanceof Refusal)) return move;
    }
  }
  return new Refusal("carrying", `This villager cannot reach the wounded one with ${formatInches(reach)}.`);
}
