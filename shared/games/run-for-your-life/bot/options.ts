// A spread of the runner's possible moves, best first, for the bots and for playing by list.
import { along } from "#shared/space/bearing.ts";
import { endOf, pathLength } from "#shared/space/path.ts";
import { distance, INCH, type Point, within } from "#shared/space/point.ts";
import { CONTACT } from "../rules/combat/fight.ts";
import type { MoveOrder } from "../rules/orders.ts";
import { gaitsOf, pointsLeft } from "../rules/runner/gaits.ts";
import { HIDE, HIDING_PLACES } from "../rules/runner/jobs.ts";
import { planMove, type Stretch } from "../rules/runner/movement.ts";
import { seersOf } from "../rules/sight.ts";
import { groundAt, isAcross, landOf } from "../rules/terrain.ts";
import type { Gait, Situation } from "../types.ts";
import { type Outlook, worthOf } from "./outlook.ts";

export interface Option {
  order: MoveOrder;
  stretch: Stretch;
  worth: number;
}

const BEARINGS: Record<Gait, readonly number[]> = {
  run: [270, 250, 290, 230, 310, 210, 330, 180, 0],
  walk: [270, 250, 290, 230, 310, 205, 335, 180, 0, 135, 45, 90],
  creep: [270, 210, 330, 90],
  swim: [270, 200, 340],
  swimFast: [270, 240, 300],
};

/** Whether he would have the points, the ground and the privacy to hide at the end of a stretch. */
export function canHideAfter(
  { open, own }: Situation,
  gait: Gait,
  { path, crossed, stop }: Stretch,
): boolean {
  const land = landOf(open);
  const at = endOf(path);
  return (
    stop !== "shore" &&
    !gait.startsWith("swim") &&
    pointsLeft(own, gait, crossed) - pathLength(path) >= HIDE * INCH &&
    HIDING_PLACES.includes(groundAt(land, at)) &&
    seersOf(land, open, { at, aloft: own.aloft }).length === 0
  );
}

export function optionsOf(situation: Situation, outlook: Outlook): Option[] {
  const { own } = situation;
  const { land } = outlook;
  const options: Option[] = [];
  for (const gait of gaitsOf(land, own)) {
    const left = pointsLeft(own, gait);
    const consider = (target: Point, hiding: boolean): void => {
      const stretch = planMove(land, own, gait, target);
      if (!stretch || (hiding && !canHideAfter(situation, gait, stretch))) return;
      const { path, strides, tracks } = stretch;
      const passed = strides.filter((_, index) => index % 5 === 2).map(({ at }) => at);
      const worth = worthOf(outlook, { at: endOf(path), hidden: hiding, tracks: tracks.length > 0, passed });
      options.push({ order: { type: "move", gait, path, after: hiding ? "hide" : "end" }, stretch, worth });
    };
    for (const bearing of BEARINGS[gait]) {
      consider(along(own.at, bearing, left), false);
      const short = along(own.at, bearing, left - HIDE * INCH - 10);
      if (left > (HIDE + 1) * INCH && HIDING_PLACES.includes(groundAt(land, short))) consider(short, true);
    }
  }
  // A slow swim that gets there risks no fumble.
  const sure = ({ order }: Option): number => Number(order.gait === "swim" && isAcross(endOf(order.path)));
  return options.sort((a, b) => b.worth - a.worth || sure(b) - sure(a));
}

/** Places within a run that are worth stopping at to do something, each with its name. */
export function placesToVisit({ open, own }: Situation): { name: string; at: Point }[] {
  const places = [
    ...own.bodies.filter(({ kit }) => kit.length > 0).map(({ at }) => ({ name: "the body", at })),
    ...own.lying.map(({ at }) => ({ name: "what lies on the ground", at })),
    ...open.pursuers
      .filter((man) => !own.bodies.some(({ id }) => id === man.id))
      .map(({ id, at }) => ({ name: `pursuer ${id + 1}`, at })),
    ...landOf(open)
      .areas.filter(({ kind }) => kind !== "river")
      .map(({ kind, piece }) => ({
        name: `the ${kind === "crag" ? "rock face" : kind}`,
        at: { x: piece.x, y: piece.y },
      })),
  ];
  return places
    .filter(({ at }) => within(own.at, at, pointsLeft(own)) && !within(own.at, at, CONTACT))
    .sort((a, b) => distance(own.at, a.at) - distance(own.at, b.at))
    .slice(0, 4);
}
