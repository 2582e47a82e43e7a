import type { Modifier } from "#shared/engine/facts.ts";
import { at } from "#shared/engine/lists.ts";
import { bonusOf, modifiers } from "#shared/skirmish/modifiers.ts";
import { along, bearingOf } from "#shared/space/bearing.ts";
import { INCH, type Point, samePoint, toward } from "#shared/space/point.ts";
import { contains, crosses } from "#shared/space/shape.ts";
import type { Scenario } from "../../scenario/scenario.ts";
import { type ChasePlay, RUNNER } from "../../types.ts";
import type { Blow, Harm } from "../events.ts";
import { displace, type Figure, inReach, isBehind, type Profile, profile, wound } from "../figures.ts";
import { SPECIES } from "../pursuers/species.ts";
import { ITEMS, type Item } from "../runner/items.ts";
import { isPassable, type Land, landOf } from "../terrain.ts";
import { hurl } from "./throwing.ts";

const ROUNDS = 3;
/** How near a winner comes when he follows up. */
export const CONTACT = 90;

function blowOf(margin: number, { bloody }: Scenario): Blow {
  const [back, wounds] = bloody ? [1, 3] : [3, 7];
  if (margin >= wounds) return "wound";
  return margin >= back ? "back" : "none";
}

/** What a fighter adds in every round. */
function fightModifiers(scenario: Scenario, fighter: Profile, enemies: number): Modifier[] {
  const has = (bonus: number): boolean => fighter.kit.some((item) => ITEMS[item].weapon === bonus);
  return modifiers(
    ["Long weapon", 2, has(2)],
    ["Knife or sharp stone", 1, has(1) && (scenario.cumulativeWeapons || !has(2))],
    ["Shield", 2, fighter.kit.includes("shield")],
    ["Wounds", -2 * fighter.wounds],
    ["Assailants", -enemies],
    ["Exhausted, dehydrated or a stitch", -3, fighter.weary > 0 || fighter.stitch],
    ["At bay", scenario.atBay, fighter.name === "runner" && !fighter.running],
  );
}

/** What an attacker adds in the first round. */
function openingModifiers(attacker: Profile, defender: Profile, ambush: boolean): Modifier[] {
  return modifiers(
    ["Ambush", 4, ambush],
    ["From behind", 2, isBehind(attacker.at, defender)],
    ["Defender creeping", -3, defender.creeping],
  );
}

/** What an attacker and his enemy would each add to their dice in the first round, when he faces so many. */
export function edgesOf(
  scenario: Scenario,
  attacker: Profile,
  defender: Profile,
  ambush: boolean,
  enemies: number,
): [number, number] {
  const opening = bonusOf(openingModifiers(attacker, defender, ambush));
  return [
    bonusOf(fightModifiers(scenario, attacker, enemies)) + opening,
    bonusOf(fightModifiers(scenario, defender, 1)),
  ];
}

/** One figure against all who are in reach of it. */
interface Fight {
  one: Figure;
  many: readonly Figure[];
  /** Which side began it. */
  attacker: "one" | "many";
  /** The attackers who come from hiding, from above or from a silent creep. */
  ambushers?: readonly Figure[];
  /** Thrown by `one` at the first of `many`, in place of his first round's dice. */
  hurled?: Item | null;
  rounds?: number;
}

function stepBack(land: Land, loser: Profile, from: Point): Point | undefined {
  const away = samePoint(from, loser.at) ? (loser.facing ?? 270) + 180 : bearingOf(from, loser.at);
  const to = along(loser.at, away, INCH);
  if (loser.aloft !== null) {
    const { kind, shape } = at(land.areas, loser.aloft);
    return kind !== "tree" && contains(shape, to) ? to : undefined;
  }
  const walled = land.screens.some(
    ({ kind, shape }) =>
      kind === "hut" && crosses(shape, loser.at, to) && !(contains(shape, loser.at) && contains(shape, to)),
  );
  return !walled && isPassable(land, loser.at, to) ? to : undefined;
}

function harmBy({ species }: Profile): Harm {
  if (!species) return "pursuer";
  return SPECIES[species].venomous ? "poison" : "animal";
}

function rollFor(
  play: ChasePlay,
  figure: Figure,
  fighter: Profile,
  enemies: number,
  opening: Modifier[],
): number {
  const dice = fighter.species ? SPECIES[fighter.species].dice : 2;
  const all = [...fightModifiers(play.scenario, fighter, enemies), ...opening];
  const roll = { check: "fight", subject: fighter.name, dice, modifiers: all };
  return play.roll(figure.kind === "pursuer" ? roll : { ...roll, secretTo: RUNNER });
}

/** Drives the loser back. With nowhere to go he is wounded, as he is anyway by a heavy blow. */
function strike(play: ChasePlay, blow: Blow, winner: Profile, loser: Figure, alreadyBack: boolean): void {
  const victim = profile(play, loser);
  if (!victim || blow === "none") return;
  const to = alreadyBack ? victim.at : stepBack(landOf(play.open), victim, winner.at);
  if (to && !alreadyBack) displace(play, loser, { at: to, aloft: victim.aloft });
  if (blow === "wound" || !to) wound(play, loser, harmBy(winner));
}

function followUp(play: ChasePlay, figure: Figure, after: Figure): void {
  const [winner, loser] = [profile(play, figure), profile(play, after)];
  const land = landOf(play.open);
  if (!winner || !loser || inReach(land, winner, loser)) return;
  const to = toward(loser.at, winner.at, CONTACT);
  if (winner.aloft !== null || isPassable(land, winner.at, to)) {
    displace(play, figure, { at: to, aloft: winner.aloft });
  }
}

/** What is thrown in the first round: with an attack, or as the runner had ready for one. */
function hurledIn(play: ChasePlay, { one, attacker, hurled }: Fight): Item | null {
  if (attacker === "one" || one.kind !== "runner") return hurled ?? null;
  const { pack, move } = play.own(RUNNER);
  return pack.find((item) => item === move.readied) ?? null;
}

function round(play: ChasePlay, fight: Fight, first: boolean): boolean {
  const one = profile(play, fight.one);
  if (!one) return false;
  const foes = fight.many.flatMap((figure) => {
    const foe = profile(play, figure);
    return foe && inReach(landOf(play.open), one, foe) ? [{ figure, foe }] : [];
  });
  const [target] = foes;
  if (!target) return false;

  const opening = (side: Fight["attacker"], figure: Figure, a: Profile, b: Profile): Modifier[] =>
    first && fight.attacker === side
      ? openingModifiers(a, b, fight.ambushers?.includes(figure) ?? false)
      : [];
  const hurled = first ? hurledIn(play, fight) : null;
  const mine = hurled
    ? hurl(play, fight.one, target.figure, hurled, true)
    : rollFor(play, fight.one, one, foes.length, opening("one", fight.one, one, target.foe));
  const chosen = fight.one.kind === "runner" ? play.own(RUNNER).follows : null;
  const advancing: [Figure, Figure][] = [];
  let drivenBack = false;
  for (const { figure } of foes) {
    // A throw may have felled either of them.
    const foe = profile(play, figure);
    if (!foe || !profile(play, fight.one)) continue;
    const theirs = rollFor(play, figure, foe, 1, opening("many", figure, foe, one));
    const blow = hurled && mine > theirs ? "none" : blowOf(Math.abs(mine - theirs), play.scenario);
    const clash = { type: "clashed", between: [one.name, foe.name], totals: [mine, theirs], blow } as const;
    if (fight.one.kind === "pursuer" || figure.kind === "pursuer") play.emit(clash);
    else play.tell(RUNNER, clash);

    if (mine > theirs) {
      strike(play, blow, one, figure, false);
      if (chosen ?? fight.attacker === "one") advancing.push([fight.one, figure]);
    } else {
      const before = profile(play, fight.one)?.at;
      strike(play, blow, foe, fight.one, drivenBack);
      drivenBack ||= before !== profile(play, fight.one)?.at;
      advancing.push([figure, fight.one]);
    }
    if (!profile(play, fight.one)) return false;
  }
  for (const [winner, loser] of advancing) followUp(play, winner, loser);
  return true;
}

export function fightOut(play: ChasePlay, fight: Fight): void {
  let fought = 0;
  while (fought < (fight.rounds ?? ROUNDS) && round(play, fight, fought === 0)) fought++;
}
