import { Refusal } from "#shared/engine/refusal.ts";
import { rotate } from "#shared/space/bearing.ts";
import { endOf, pathLength, walk } from "#shared/space/path.ts";
import { distance, nearest, type Point, toward } from "#shared/space/point.ts";
import type { Edge, Field, Open, Villager } from "../../types.ts";
import { depthFrom, openEdges } from "../edges.ts";
import { BASE, canCarryMore, inRange, isStanding, unattended } from "../figures.ts";
import { type Move, moveAlong, planHelp, planMove, routeTo, routeToEdge, standStill } from "../moves.ts";
import type { Aim } from "../orders.ts";
import { barredTo, givesCover, inCover } from "../terrain.ts";

/** As far along a path as there is room to stop, stepping a little aside sooner than stopping short. */
export function follow(open: Open, villager: Villager, path: Point[] | undefined, reach: number): Move {
  if (!path) return standStill(villager);
  const barred = barredTo(open.terrain, villager);
  const most = Math.min(reach, pathLength(path));
  for (let length = most; length > 0; length -= 25) {
    const walked = walk(path, length, barred);
    const move = moveAlong(open, villager, walked);
    if (!(move instanceof Refusal)) return move;
    for (const turn of length === most ? [12, -12, 24, -24, 36, -36] : []) {
      const aside = toward(villager.at, rotate(endOf(walked), turn, villager.at), reach);
      const dodge = planMove(open, villager, reach, aside);
      if (!(dodge instanceof Refusal)) return dodge;
    }
  }
  return standStill(villager);
}

function routeOut(open: Open, villager: Villager): Point[] | undefined {
  const depth = (edge: Edge): number => depthFrom(open.table, edge, villager.at);
  let shortest: Point[] | undefined;
  for (const edge of openEdges(open).toSorted((a, b) => depth(a) - depth(b))) {
    if (shortest && pathLength(shortest) <= depth(edge)) break;
    const path = routeToEdge(open, villager, edge);
    if (path && (!shortest || pathLength(path) < pathLength(shortest))) shortest = path;
  }
  return shortest;
}

type Aiming = (field: Field, villager: Villager, reach: number) => Move;

const exit: Aiming = ({ open }, villager, reach) => follow(open, villager, routeOut(open, villager), reach);

const AIMING: Readonly<Record<Aim, Aiming>> = {
  exit,

  /** Leaves if the roll is enough, and otherwise gives the next player no help. */
  dash(field, villager, reach) {
    const move = exit(field, villager, reach);
    return move.off ? move : standStill(villager);
  },

  help({ open }, villager, reach) {
    const [wounded] = nearest(villager.at, unattended(open), ({ at }) => at);
    if (!wounded || !canCarryMore(villager)) return standStill(villager);
    const move = planHelp(open, villager, reach, wounded);
    if (!(move instanceof Refusal)) return move;
    return follow(open, villager, routeTo(open, villager, toward(wounded.at, villager.at, BASE + 2)), reach);
  },

  /** Closes with the nearest soldier, but no further than it must for a shot. */
  fight({ open, scenario }, villager, reach) {
    const range = scenario.ranges.villager;
    const [soldier] = nearest(villager.at, open.soldiers.filter(isStanding), ({ at }) => at);
    if (!soldier || inRange(open, villager.at, range, open.soldiers).length > 0) return standStill(villager);
    const short = distance(villager.at, soldier.at) - BASE - range;
    const goal = toward(soldier.at, villager.at, short > 0 ? BASE + range - 40 : 2 * BASE);
    return follow(open, villager, routeTo(open, villager, goal), reach);
  },

  cover({ open }, villager, reach) {
    const [piece] = nearest(villager.at, open.terrain.filter(givesCover), (centre) => centre);
    if (!piece || villager.mounted || inCover(open.terrain, villager.at)) return standStill(villager);
    return follow(open, villager, routeTo(open, villager, { x: piece.x, y: piece.y }), reach);
  },

  stay: (_field, villager) => standStill(villager),
};

export const moveFor = (field: Field, villager: Villager, reach: number, aim: Aim): Move =>
  AIMING[aim](field, villager, reach);
