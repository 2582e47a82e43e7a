// The one figure that matters most about a move, to be shown before it is made.
import { best } from "#shared/engine/lists.ts";
import { endOf, pathLength } from "#shared/space/path.ts";
import { INCH, type Point } from "#shared/space/point.ts";
import { CONTACT } from "./rules/combat/fight.ts";
import { evolve } from "./rules/evolve.ts";
import { profileOf, THE_RUNNER } from "./rules/figures.ts";
import { chanceOf, totalOf } from "./rules/modifiers.ts";
import { arrivals } from "./rules/pursuers/entry.ts";
import { PACE_RULES, speedOf } from "./rules/pursuers/paces.ts";
import { concealmentModifiers, DISCOVERED_ON } from "./rules/pursuers/senses.ts";
import { stridesOf } from "./rules/pursuers/strides.ts";
import { fumbleChance } from "./rules/runner/fumble.ts";
import type { Stretch } from "./rules/runner/movement.ts";
import { seersOf } from "./rules/sight.ts";
import { entryOf, isAcross, isWater, landOf, routeTo } from "./rules/terrain.ts";
import { nameOf } from "./text/names.ts";
import type { Gait, Open, Pace, Pursuer, Situation } from "./types.ts";

export interface Odds {
  /** A chance from 0 to 1, or a word where there is no roll. */
  value: number | string;
  label: string;
  good: boolean;
}

/** The table as it will be when this move's pursuers have come on. */
export function withArrivals({ scenario, open, own }: Situation): Open {
  let next = open;
  for (let due = arrivals(scenario, open, own); due > 0; due--) {
    next = evolve(next, {
      type: "entered",
      id: next.pursuers.length,
      at: entryOf(open.size),
      weapon: "sword",
    });
  }
  return next;
}

/** The chance that a pursuer's move takes him to within reach of a point, if he stops for nothing. */
export function chanceToReach(open: Open, man: Pursuer, pace: Pace, to: Point): number {
  const land = landOf(open);
  const route = routeTo(land, man.at, to);
  if (!route) return 0;
  const needed = pathLength(route) - CONTACT;
  const swimming = isWater(land, man.at);
  if (stridesOf(route).some(({ at, gone }) => gone < needed && isWater(land, at) !== swimming)) return 0;
  const { points, die } = speedOf(open, man, pace);
  return die ? chanceOf(1, Math.ceil((needed - points) / INCH)) : Number(needed <= points);
}

export const chanceToLoseTrail = (pace: Pace): number => 1 - chanceOf(1, PACE_RULES[pace].keepsTrailOn ?? 1);

/** For ending the move where a stretch ends, or with none, where he stands. */
export function oddsOf(situation: Situation, hidden: boolean, move?: { gait: Gait; stretch: Stretch }): Odds {
  const { own } = situation;
  const at = move ? endOf(move.stretch.path) : own.at;
  const me = profileOf(situation, THE_RUNNER);
  if (me && move?.gait === "swimFast") {
    return {
      value: fumbleChance(me, {}),
      label: "to keep it up, or else it is a slow swim",
      good: true,
    };
  }
  if (isAcross(at)) return { value: "Safe", label: "That is the far bank", good: true };

  const open = withArrivals(situation);
  const land = landOf(open);
  if (hidden) {
    const value = chanceOf(2, DISCOVERED_ON + 1 - totalOf(concealmentModifiers(land, { ...own, at }, false)));
    return { value, label: "that a man creeping within 2″ misses you", good: true };
  }
  const reach = (man: Pursuer): number => chanceToReach(open, man, "run", at);
  const worst = best(seersOf(land, open, { at, aloft: own.aloft }), reach);
  if (worst && reach(worst) > 0) {
    return {
      value: reach(worst),
      label: `that ${nameOf(worst.id)} runs you down there`,
      good: false,
    };
  }
  if (worst) return { value: "Seen", label: `by ${nameOf(worst.id)}, but out of his reach`, good: false };
  if (move && move.stretch.tracks.length > 0) {
    return {
      value: chanceToLoseTrail("trot"),
      label: "that a trotting pursuer loses your tracks",
      good: true,
    };
  }
  return { value: "Unseen", label: "there, and no fresh tracks", good: true };
}
