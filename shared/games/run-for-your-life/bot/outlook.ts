// A rough reckoning of the runner's chances, for the bots. It is no part of the rules.
import { along } from "#shared/space/bearing.ts";
import { distance, INCH, type Point, toward } from "#shared/space/point.ts";
import { TO_THE_RIVER } from "../rules/evolve.ts";
import { arrivals, entryNow } from "../rules/pursuers/entry.ts";
import { hunting, inSight, onFoot } from "../rules/sight.ts";
import { FAR_BANK, isAcross, type Land, landOf } from "../rules/terrain.ts";
import { FATAL, type Pursuer, type Situation } from "../types.ts";

const RUNNER_SPEED = 9.5 * INCH;
const PURSUER_SPEED = 11.5 * INCH;

/** How likely a pursuer is to get on to him, by what there is to go on. */
const GIVEAWAYS = { nothing: 0.15, tracks: 0.15, glimpse: 0.2, lookout: 0.2, ahead: 0.1, near: 0.15 };
/** How often being overtaken is the end of him. */
const DEADLY = 0.5;
/** A lead of this much is fairly safe, and a lag of this much fairly hopeless. */
const LUCK = 3 * INCH;
/** He reckons the race no further ahead than this, since he may be out of sight by then. */
const HORIZON = 20 * INCH;
/** What four feet of ground are worth beside safety: by day, and with night coming on. */
const HASTE = { day: 0.8, dusk: 3 };

interface Threat {
  at: Point;
  /** Where he may well be when he has moved. */
  lookouts: readonly Point[];
  /** Moves before he comes on. */
  delay: number;
  count: number;
}

export interface Outlook {
  land: Land;
  /** The near edge of the river. */
  shore: number;
  threats: readonly Threat[];
  wounds: number;
  /** How much progress is worth. It grows as night comes on. */
  haste: number;
}

/** Where the runner might end his move, and how he would have got there. */
export interface Position {
  at: Point;
  hidden: boolean;
  tracks: boolean;
  /** Some points on the way. */
  passed: readonly Point[];
}

function lookoutsOf({ at, mark, facing }: Pursuer): Point[] {
  const onward = (length: number): Point => (mark ? toward(at, mark.at, length) : along(at, facing, length));
  return [onward(5 * INCH), onward(11 * INCH)];
}

/** `entering` is whether this move's arrivals are still to come. */
export function outlookOf({ scenario, open, own }: Situation, entering = true): Outlook {
  const land = landOf(open);
  const entry = entryNow(scenario, open);
  const threats = hunting(open).map(
    (man): Threat => ({ at: man.at, lookouts: lookoutsOf(man), delay: 0, count: 1 }),
  );
  const lookouts = [6, 12].map((inches) => along(entry, TO_THE_RIVER, inches * INCH));
  const arriving = (count: number, delay: number): Threat => ({ at: entry, lookouts, delay, count });
  const count = entering ? arrivals(scenario, open, own) : 0;
  if (count > 0) threats.push(arriving(count, 0));
  const wait = scenario.certainMove - open.move;
  if (scenario.certainEntry && wait > 0) threats.push(arriving(scenario.certainPursuers, wait));
  const rivers = land.waters.filter(({ kind }) => kind === "river");
  const shore = Math.min(open.size.h, Math.max(FAR_BANK, ...rivers.map(({ shape }) => shape.bottom)));
  const spare = scenario.nightfall - open.move - own.at.y / (6 * INCH);
  return { land, shore, threats, wounds: own.wounds, haste: spare > 8 ? HASTE.day : HASTE.dusk };
}

/** Rises smoothly from 0 to 1, through a half at 0. */
export const squash = (value: number): number => 0.5 + value / (2 * Math.sqrt(1 + value * value));

function awareness(land: Land, threat: Threat, { at, hidden, tracks, passed }: Position): number {
  const sees = (from: Point, point: Point): boolean => inSight(land, onFoot(from), onFoot(point));
  const exposed = !hidden && sees(threat.at, at);
  if (exposed && threat.delay === 0) return 1;
  const ahead = along(at, TO_THE_RIVER, 7 * INCH);
  // Tracks that lead to a hiding place bring the search to the very spot.
  let aware = GIVEAWAYS.nothing + (tracks ? GIVEAWAYS.tracks * (hidden ? 3 : 1) : 0);
  if (threat.delay === 0 && passed.some((point) => sees(threat.at, point))) aware += GIVEAWAYS.glimpse;
  if (sees(threat.at, ahead)) aware += GIVEAWAYS.ahead;
  for (const lookout of threat.lookouts) {
    if (!hidden && sees(lookout, at)) aware += GIVEAWAYS.lookout;
    if (distance(lookout, at) < 4 * INCH) aware += GIVEAWAYS.near;
  }
  return Math.min(0.95, aware);
}

/** From 0 to 1: the chance that nobody both finds him and outruns him, leavened by the ground made. */
export function worthOf({ land, shore, threats, wounds, haste }: Outlook, position: Position): number {
  const { at } = position;
  if (isAcross(at)) return 1;
  const dry = Math.max(0, at.y - shore);
  const ahead = Math.min(dry, HORIZON);
  const moves = ahead / (RUNNER_SPEED - wounds * INCH) + (dry > 0 && ahead === dry ? 1.5 : 1);
  const plunge = { x: at.x, y: at.y - ahead };
  let safety = 1 - wounds / (FATAL + 2);
  for (const threat of threats) {
    const lead = distance(threat.at, plunge) - PURSUER_SPEED * (moves - threat.delay);
    const danger = DEADLY * squash(-lead / LUCK) * awareness(land, threat, position);
    for (let man = 0; man < threat.count; man++) safety *= 1 - danger;
  }
  const rate = haste / (48 * INCH);
  return (safety + rate * (land.size.h - at.y)) / (1 + rate * land.size.h);
}
