import { refuse } from "#shared/engine/refusal.ts";
import { distance, INCH, toward } from "#shared/space/point.ts";
import { type ChasePlay, RUNNER, type Situation, type Spot } from "../../types.ts";
import { displace, type Figure, inReach, profileOf, THE_RUNNER } from "../figures.ts";
import type { Target } from "../orders.ts";
import { look } from "../pursuers/senses.ts";
import { fumble, fumbleChance } from "../runner/fumble.ts";
import { pointsLeft } from "../runner/gaits.ts";
import { footOf, HEIGHT, LONGEST_JUMP } from "../runner/heights.ts";
import { type Item, nameOfItem } from "../runner/items.ts";
import { hunting, inSight, onFoot } from "../sight.ts";
import { ADJACENT, isPassable, landOf } from "../terrain.ts";
import { CONTACT, edgesOf, fightOut } from "./fight.ts";
import { needPointsToThrow } from "./throwing.ts";

interface Assault {
  /** From hiding or from above, he must first make this jump. */
  leap: { inches: number; to: Spot; short: Spot; chance: number } | null;
  ambush: boolean;
  /** What he and his enemy would add to their dice, at first. */
  edges: [number, number];
}

function reaches(situation: Situation, from: Spot, figure: Figure): boolean {
  const foe = profileOf(situation, figure);
  return foe !== undefined && inReach(landOf(situation.open), from, foe);
}

/** The target's fellows who are drawn into a fight at a spot. */
const joining = (situation: Situation, spot: Spot, { kind, id }: Target): Target[] =>
  targetsOf(situation).filter(
    (other) => other.kind === kind && other.id !== id && reaches(situation, spot, other),
  );

/** Refuses an attack of the runner's, or says how it would begin. */
export function judgeAttack(situation: Situation, target: Target, hurl: Item | null): Assault {
  const { open, own } = situation;
  const land = landOf(open);
  const [me, foe] = [profileOf(situation, THE_RUNNER), profileOf(situation, target)];
  if (!me || !foe) refuse("fighting", "There is no such enemy.");
  if (own.move.halted) refuse("fighting", "Your move is spent.");
  if (hurl && !own.pack.includes(hurl)) refuse("throwing", `You do not have ${nameOfItem(hurl)}.`);
  if (hurl) needPointsToThrow(own, hurl, INCH);
  const edgesFrom = (spot: Spot, ambush: boolean): [number, number] =>
    edgesOf(
      situation.scenario,
      { ...me, at: spot.at },
      foe,
      ambush,
      1 + joining(situation, spot, target).length,
    );
  const above = own.aloft !== null && foe.aloft === null;
  if (!above && !(own.hidden && own.aloft === null && foe.aloft === null)) {
    if (!inReach(land, own, foe)) refuse("fighting", "You must be within an inch of him, and on his level.");
    const unnoticed = target.kind === "animal" || !own.move.watchers.includes(target.id);
    const ambush = own.move.gait === "creep" && unnoticed;
    return { leap: null, ambush, edges: edgesFrom(own, ambush) };
  }

  const from = above ? footOf(land, own, foe.at) : own.at;
  const gap = Math.ceil(Math.max(0, distance(from, foe.at) - ADJACENT) / INCH);
  const inches = above ? Math.max(HEIGHT, gap) : gap;
  const to = gap > 0 ? toward(foe.at, from, CONTACT) : from;
  if (inches > LONGEST_JUMP || !inSight(land, own, foe) || !isPassable(land, from, to)) {
    refuse("ambush", "He must be in sight, and within a jump of 3 inches.");
  }
  if (own.stitch > 0) refuse("fumbles", "You cannot jump with a stitch.");
  if (pointsLeft(own) < inches * INCH) refuse("ambush", "You have too few points left for the jump.");
  const short = onFoot(above ? from : toward(from, to, INCH));
  return {
    leap: { inches, to: onFoot(to), short, chance: fumbleChance(me, { leap: inches }) },
    ambush: true,
    edges: edgesFrom(onFoot(to), true),
  };
}

/** Everyone and everything that the runner might throw at or attack. */
export const targetsOf = ({ open, own }: Situation): Target[] => [
  ...hunting(open).map(({ id }): Target => ({ kind: "pursuer", id })),
  ...own.animals.map(({ id }): Target => ({ kind: "animal", id })),
];

export function attack(play: ChasePlay, target: Target, hurled: Item | null): void {
  const { leap, ambush } = judgeAttack(play.view(RUNNER), target, hurled);
  if (hurled) play.tell(RUNNER, { type: "paid", points: INCH });
  const sure = !leap || fumble(play, THE_RUNNER, { leap: leap.inches }) === "made";
  if (leap) displace(play, THE_RUNNER, sure ? leap.to : leap.short);
  if (play.own(RUNNER).hidden) play.tell(RUNNER, { type: "exposed" });
  play.tell(RUNNER, { type: "halted", wet: false });
  look(play);

  if (!reaches(play.view(RUNNER), play.own(RUNNER), target)) return;
  const others = joining(play.view(RUNNER), play.own(RUNNER), target);
  const ambushers = ambush && sure ? [THE_RUNNER] : [];
  fightOut(play, { one: THE_RUNNER, many: [target, ...others], attacker: "one", ambushers, hurled });
}
