import { at } from "#shared/engine/lists.ts";
import { INCH, within } from "#shared/space/point.ts";
import { type ChasePlay, type Open, type Pace, type Pursuer, RUNNER } from "../../types.ts";
import { STUMBLE } from "../runner/gaits.ts";
import { ADJACENT, isWater, landOf } from "../terrain.ts";
import { discover, jinxable, lurksNear, SEARCH_RANGE, uncovers } from "./senses.ts";
import { tracksNear } from "./tracks.ts";

interface PaceRules {
  name: string;
  inches: number;
  die: boolean;
  /** The roll that keeps him on a trail, at the paces that can lose one. */
  keepsTrailOn?: number;
}

export const PACE_RULES: Readonly<Record<Pace, PaceRules>> = {
  run: { name: "Run", inches: 8, die: true, keepsTrailOn: 5 },
  trot: { name: "Trot", inches: 6, die: true, keepsTrailOn: 3 },
  walk: { name: "Walk", inches: 4, die: true },
  creep: { name: "Creep", inches: 2, die: false },
  search: { name: "Search", inches: 0, die: false },
};

const REGAINS_ON = 4;
const SEARCH_FINDS_ON = 2;
const SEARCH_TESTS = 2;

/** His points before the die, and whether he adds one. Looking for a lost trail, he rolls it for that. */
export function speedOf(open: Open, me: Pursuer, pace: Pace): { points: number; die: boolean } {
  let { inches, die } = PACE_RULES[pace];
  if (pace === "walk" && me.trail === "lost") die = false;
  if (pace !== "search" && me.aloft === null && isWater(landOf(open), me.at)) {
    [inches, die] = pace === "run" ? [6, true] : [5, false];
  }
  return { points: (inches - 2 * me.wounds) * INCH - (me.stumbled ? STUMBLE : 0), die };
}

export function keepsTrail(play: ChasePlay, id: number, pace: Pace): boolean {
  const atLeast = PACE_RULES[pace].keepsTrailOn;
  if (!atLeast) return true;
  return jinxable(play, id, "trail", { check: `keep-trail-${pace}`, subject: id, needs: { atLeast } }).passed;
}

/** Whether he will notice tracks that he passes this move. */
export function isKeen(play: ChasePlay, { id, trail }: Pursuer, pace: Pace): boolean {
  if (trail === "on" || pace !== "walk") return trail !== "on" && pace === "creep";
  if (trail === "none") return true;
  return jinxable(play, id, "trail", { check: "regain-trail", subject: id, needs: { atLeast: REGAINS_ON } })
    .passed;
}

/** Before he decides, a pursuer with nothing more urgent looks at the ground at his feet. */
export function glance(play: ChasePlay, id: number): void {
  const me = at(play.open.pursuers, id);
  const { tracks } = play.own(RUNNER);
  if (me.trail !== "none" || me.sees || me.urged || me.aloft !== null) return;
  if (tracksNear(landOf(play.open), tracks, me, ADJACENT)) play.emit({ type: "trailed", id, trail: "on" });
}

/** A whole move spent standing and searching. Only success shows whether there was anything to find. */
export function search(play: ChasePlay, id: number): void {
  const me = at(play.open.pursuers, id);
  const runner = play.own(RUNNER);
  if (lurksNear(runner, me.at) && uncovers(play, id, true)) {
    discover(play, id);
    return;
  }
  const test = { check: "search", subject: id, needs: { atLeast: SEARCH_FINDS_ON } };
  for (let tries = 0; tries < SEARCH_TESTS; tries++) {
    if (!jinxable(play, id, "trail", test).passed) continue;
    if (me.trail !== "on" && tracksNear(landOf(play.open), runner.tracks, me, SEARCH_RANGE)) {
      play.emit({ type: "trailed", id, trail: "on" });
    }
    for (const body of runner.bodies) {
      if (body.concealed && within(me.at, body.at, SEARCH_RANGE))
        play.tell(RUNNER, { type: "bodyBared", id: body.id });
    }
    return;
  }
}
