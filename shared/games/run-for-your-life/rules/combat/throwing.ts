import type { Modifier } from "#shared/engine/facts.ts";
import { without } from "#shared/engine/lists.ts";
import { refuse } from "#shared/engine/refusal.ts";
import type { Tested } from "#shared/engine/steps.ts";
import { chanceOfAtLeast } from "#shared/skirmish/dice-totals.ts";
import { bonusOf, modifiers } from "#shared/skirmish/modifiers.ts";
import { INCH, within } from "#shared/space/point.ts";
import { type ChasePlay, RUNNER, type Runner, type Situation } from "../../types.ts";
import {
  type Figure,
  isBehind,
  type Profile,
  profile,
  profileOf,
  restingPlace,
  THE_RUNNER,
  wound,
} from "../figures.ts";
import type { Target } from "../orders.ts";
import { scare } from "../pursuers/animals.ts";
import { jinxable } from "../pursuers/senses.ts";
import { fumbleChance, fumbleScore, SUCCEEDS_ON } from "../runner/fumble.ts";
import { isUnderWay, pointsLeft } from "../runner/gaits.ts";
import { type Item, nameOfItem } from "../runner/items.ts";
import { inSight } from "../sight.ts";
import { type Ground, groundAt, type Land, landOf } from "../terrain.ts";

export const THROW_RANGE = 300;
const HITS_ON = 4;
const COVER: readonly Ground[] = ["forest", "maize", "rocks", "hut"];

function throwModifiers(land: Land, thrower: Profile, target: Profile, hidden: boolean): Modifier[] {
  return modifiers(
    [
      "Target running or in cover",
      -2,
      target.running || COVER.includes(groundAt(land, target.at, target.aloft)),
    ],
    ["Thrower's wounds", -thrower.wounds],
    ["Exhausted or dehydrated", -2, thrower.weary > 0],
    ["Target's wounds", target.wounds],
    ["Face-on with a shield", -1, target.kit.includes("shield") && !isBehind(thrower.at, target)],
    ["From hiding", 2, hidden],
    ["An animal", -1, target.species !== null],
  );
}

/** A standing throw is aimed. One made on the move hits if it is not fumbled. Gives the score. */
export function hurl(play: ChasePlay, by: Figure, at: Figure, item: Item, moving: boolean): number {
  const [thrower, target] = [profile(play, by), profile(play, at)];
  if (!thrower || !target) return 0;
  const land = landOf(play.open);
  const his = by.kind === "runner";
  const aimed = {
    check: "throw",
    subject: thrower.name,
    needs: { atLeast: HITS_ON },
    modifiers: throwModifiers(land, thrower, target, his && play.own(RUNNER).hidden),
  };
  const aim = (): Tested =>
    his ? play.test({ ...aimed, secretTo: RUNNER }) : jinxable(play, by.id, "spear", aimed);
  const score = moving ? fumbleScore(play, by, { throwing: item }) : aim().total;
  const hit = score >= (moving ? SUCCEEDS_ON : HITS_ON);

  const event = { by: thrower.name, target: target.name, item, from: thrower.at, to: target.at, hit };
  if (target.species) play.tell(RUNNER, { type: "threw", ...event });
  else play.emit({ type: "threw", ...event });
  play.tell(RUNNER, { type: "landed", item, at: restingPlace(land, target.at), his });
  if (his && play.own(RUNNER).hidden) play.tell(RUNNER, { type: "exposed" });
  if (hit) wound(play, at, "pursuer");
  if (his && target.species) scare(play, at.id);
  return score;
}

/** What is thrown is no longer a burden, so rocks that are picked up and thrown at once cost no point to carry. */
export function needPointsToThrow(own: Runner, item: Item, cost: number): void {
  if (pointsLeft({ ...own, pack: without(own.pack, item) }) < cost)
    refuse("throwing", "You have too few points left to throw.");
}

interface Shot {
  moving: boolean;
  cost: number;
  chance: number;
}

/** Refuses a throw of the runner's, or says what it would cost and how likely it is to wound. */
export function judgeThrow(situation: Situation, item: Item, at: Target): Shot {
  const { open, own } = situation;
  const land = landOf(open);
  const [thrower, target] = [profileOf(situation, THE_RUNNER), profileOf(situation, at)];
  if (!own.pack.includes(item)) refuse("throwing", `You do not have ${nameOfItem(item)}.`);
  if (!thrower || !target) refuse("throwing", "There is no such target.");
  if (!within(own.at, target.at, THROW_RANGE) || !inSight(land, own, target)) {
    refuse("throwing", "A target must be in sight and within 3 inches.");
  }
  const moving = isUnderWay(own);
  const cost = (moving ? 1 : 2) * INCH;
  needPointsToThrow(own, item, cost);
  const chance = moving
    ? fumbleChance(thrower, { throwing: item })
    : chanceOfAtLeast(HITS_ON - bonusOf(throwModifiers(land, thrower, target, own.hidden)));
  return { moving, cost, chance };
}

export function throwItem(play: ChasePlay, item: Item, target: Target): void {
  const { moving, cost } = judgeThrow(play.view(RUNNER), item, target);
  play.tell(RUNNER, { type: "paid", points: cost });
  hurl(play, THE_RUNNER, target, item, moving);
}
