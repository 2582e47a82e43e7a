import type { Modifier } from "#shared/engine/facts.ts";
import { at } from "#shared/engine/lists.ts";
import type { Grade } from "#shared/mechanics/control/ratings.ts";
import { bonusOf, modifiers } from "#shared/skirmish/modifiers.ts";
import { distance, formatInches, type Point } from "#shared/space/point.ts";
import type { Cover } from "../scenario/terrain.ts";
import type { Figure, GunPlay, Location, Man, Own, Table } from "../types.ts";
import { comeUnderFire } from "./control/frights.ts";
import { characterOf, enemiesOf, figureOf, secretsOf } from "./figures.ts";
import { coverAgainst, inSight } from "./sight.ts";
import { rangeModifier } from "./weapons.ts";
import { LOCATIONS, strike, woundModifiers } from "./wounds.ts";

export const SKILL: Readonly<Record<Grade, number>> = { pro: 60, average: 45, novice: 30 };
const AIMED = 20;
const SNAP = -20;
const HARD_TARGET = -10;
const [LEAST, MOST] = [1, 95];
/** A miss by this much or less is a near one. */
const NEAR_MISS = 10;

const HIDDEN: Readonly<Record<Cover, readonly Location[]>> = {
  none: [],
  low: ["belly", "leg"],
  high: ["chest", "belly", "leg"],
};

export interface ShotOdds {
  /** What the d100 must not exceed. */
  needs: number;
  /** The shooter's skill first. */
  modifiers: readonly Modifier[];
  cover: Cover;
  /** Where a hit would be stopped. */
  hidden: readonly Location[];
  /** The chance to hit and not be stopped by cover. */
  wounds: number;
}

/** `from` is where he fires from, if he walks first. */
export function shotOdds(
  table: Table,
  own: Own,
  man: Man,
  target: Figure,
  snap: boolean,
  from = man.at,
): ShotOdds {
  const band = rangeModifier(man.weapon, distance(from, target.at));
  const lying = target.stance === "prone" || target.stance === "down";
  const reckoning = modifiers(
    ["skill", SKILL[characterOf(own, man).grade]],
    ["range", band ?? 0],
    ["snap shot", SNAP, snap],
    ["aimed", AIMED, !snap && man.aim === target.id],
    ["target lying", HARD_TARGET, lying],
    ["target ran", HARD_TARGET, !lying && target.seat !== null && target.ran],
    ...woundModifiers(secretsOf(own, man)),
  );
  const needs = band === undefined ? LEAST : Math.max(LEAST, Math.min(MOST, bonusOf(reckoning)));
  const cover = coverAgainst(table, target.at, from);
  const hidden = target.stance === "ducked" && cover !== "none" ? LOCATIONS : HIDDEN[cover];
  const exposed = LOCATIONS.filter((location) => !hidden.includes(location)).length / LOCATIONS.length;
  return { needs, modifiers: reckoning, cover, hidden, wounds: (needs / 100) * exposed };
}

/** Why he cannot fire at all, if he cannot. */
export function gunTrouble({ name, gun, shots, stance, weapon }: Man): string | undefined {
  if (gun === "jammed") return `${name}'s ${weapon} is jammed.`;
  if (gun !== "ready") return `${name} has no gun in his hand.`;
  if (shots === 0) return `${name}'s ${weapon} is empty.`;
  return stance === "ducked" ? `${name} must get up before he can fire.` : undefined;
}

const inRange = (man: Man, from: Point, target: Figure): boolean =>
  rangeModifier(man.weapon, distance(from, target.at)) !== undefined;

export const canReach = (table: Table, man: Man, target: Figure, from = man.at): boolean =>
  inRange(man, from, target) && inSight(table, from, target.at);

/** The enemies that he could fire on from a place. */
export const targetsOf = (table: Table, man: Man, from = man.at): Man[] =>
  gunTrouble(man) ? [] : enemiesOf(table.open, man.seat).filter((enemy) => canReach(table, man, enemy, from));

/** Why he cannot fire on this target, if he cannot. */
export function shotTrouble(table: Table, man: Man, target: Figure, from = man.at): string | undefined {
  const trouble = gunTrouble(man);
  if (trouble || canReach(table, man, target, from)) return trouble;
  if (inRange(man, from, target)) return `${man.name} cannot see ${target.name} from there.`;
  return `${target.name} is ${formatInches(distance(from, target.at))} away, too far for a ${man.weapon}.`;
}

/** Fires one shot. Returns what it does to its target, which may wait until everyone has fired. */
export function shoot(play: GunPlay, who: number, targetId: number, snap: boolean): () => void {
  const man = at(play.open.men, who);
  const target = figureOf(play.open, targetId);
  const { needs, hidden, modifiers: reckoning } = shotOdds(play, play.own(man.seat), man, target, snap);
  // What he needed would betray his skill and his wounds.
  const roll = play.test({
    check: "hit",
    subject: who,
    sides: 100,
    needs: { atMost: needs },
    reckoning,
    secretTo: man.seat,
  });
  const shot = { type: "shot", who, target: targetId } as const;
  if (!roll.passed) {
    const near = roll.total - needs <= NEAR_MISS;
    play.emit({ ...shot, outcome: near ? "near" : "miss" });
    return () => comeUnderFire(play, targetId, man, near);
  }
  const location = at(LOCATIONS, play.roll({ check: "location", subject: who }) - 1);
  const stopped = hidden.includes(location);
  play.emit({ ...shot, outcome: stopped ? "stopped" : "hit", location });
  return () => {
    comeUnderFire(play, targetId, man, stopped);
    if (!stopped) strike(play, targetId, location, man.seat);
  };
}
