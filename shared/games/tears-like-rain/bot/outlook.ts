// Cheap estimates of what the table is worth, for the bot and the search. They measure in straight lines.

import { leadOf } from "#shared/engine/bots/lead.ts";
import { at, sum } from "#shared/engine/lists.ts";
import type { Seat } from "#shared/engine/types.ts";
import { waysOf } from "#shared/skirmish/dice-totals.ts";
import { distance, INCH } from "#shared/space/point.ts";
import { toSafety } from "../rules/edges.ts";
import {
  activeSeat,
  BASE,
  canCarryMore,
  chanceToCover,
  gapTo,
  isStanding,
  villagerPace,
} from "../rules/figures.ts";
import { chanceToFell, killWorth } from "../rules/soldiers/attacks.ts";
import { worthOf } from "../rules/villagers/escape.ts";
import type { Assignment, Field, Villager } from "../types.ts";

export interface Plan extends Assignment {
  /** Roughly the points that it should bring the player who gives it. */
  value: number;
}

const LONG_SHOT = 0.2;
/** Roughly what one move adds to the chance of having brought a villager furthest. */
const GUIDING = 0.3;
const A_MOVE = 3 * INCH;

const better = (a: Plan, b: Plan): Plan => (b.value > a.value ? b : a);

/** The best of each villager's options, the most valuable first. */
const ranked = (villagers: readonly Villager[], optionsOf: (villager: Villager) => Plan[]): Plan[] =>
  villagers.map((one) => optionsOf(one).reduce(better)).sort((a, b) => b.value - a.value);

const chanceToEscape = ({ open }: Field, villager: Villager): number =>
  chanceToCover(villagerPace(villager), toSafety(open, villager.at));

function toLeave(field: Field, villager: Villager): Plan {
  const chance = chanceToEscape(field, villager);
  const worth = worthOf(field, villager);
  if (field.scenario.guides) {
    const behind = Math.max(...villager.led) - at(villager.led, activeSeat(field.open));
    const value = worth * (chance + GUIDING / (1 + behind / A_MOVE));
    return { villager: villager.id, aim: "exit", value };
  }
  // A near miss would hand the points to the next player, so a fair chance is all or nothing.
  if (chance > 0)
    return { villager: villager.id, aim: chance > 0.3 ? "dash" : "exit", value: chance * worth };
  const far = toSafety(field.open, villager.at);
  return { villager: villager.id, aim: "exit", value: Math.min(worth, 4) * (far < 900 ? 0.01 : 0.025) };
}

function toFight(field: Field, villager: Villager, braves: boolean): Plan {
  const felling = chanceToFell(villager);
  const short = felling && gapTo(villager.at, field.open.soldiers) - BASE - field.scenario.ranges.villager;
  const value = chanceToCover(villagerPace(villager), short) * felling * killWorth(field, braves);
  return { villager: villager.id, aim: "fight", value };
}

/** Whoever takes the pair off will score, and that may be anyone, unless leading them scores too. */
export function toHelp(field: Field, villager: Villager, wounded: readonly Villager[]): Plan {
  const share = field.scenario.guides ? GUIDING : villager.kind === "civilian" ? 0.02 : 0.07;
  let value = 0;
  for (const one of canCarryMore(villager) ? wounded : []) {
    const chance = chanceToCover(villagerPace(villager), distance(villager.at, one.at) - BASE);
    value = Math.max(value, chance * share * worthOf(field, one));
  }
  return { villager: villager.id, aim: "help", value };
}

/** The best use of each of some villagers, the most valuable first. */
export function plansFor(
  field: Field,
  villagers: readonly Villager[],
  wounded: readonly Villager[],
  braves: boolean,
): Plan[] {
  return ranked(villagers, (one) => [
    toLeave(field, one),
    toFight(field, one, braves),
    toHelp(field, one, wounded),
  ]);
}

/** The options that leave the next player nobody new within a move of safety. */
function cautiously(field: Field, villager: Villager, braves: boolean, onward: boolean): Plan[] {
  const { id } = villager;
  const worth = worthOf(field, villager);
  const chance = chanceToEscape(field, villager);
  const pace = villagerPace(villager);
  const far = toSafety(field.open, villager.at);
  const longest = (6 * pace.dice - pace.less) * INCH;
  // Even the longest roll would leave the next player no more than a long shot.
  const safe = onward && chanceToCover(pace, far - longest) < LONG_SHOT;
  return [
    { villager: id, aim: "dash", value: chance * worth },
    { villager: id, aim: "exit", value: safe ? 0.01 * worth : -1 },
    toFight(field, villager, braves),
  ];
}

/** The most valuable assignments first, as `plansFor`, but none that sets up an escape for a rival. */
export const cautiousPlans = (
  field: Field,
  villagers: readonly Villager[],
  braves: boolean,
  onward: boolean,
): Plan[] => ranked(villagers, (one) => cautiously(field, one, braves, onward));

/** What the best few of some values come to, when a d6 says how many may be had. */
export const overD6 = (values: readonly number[]): number =>
  sum(values.slice(0, 6).map((value, index) => (value * (6 - index)) / 6));

/** The points for escapes that the next go can expect. */
export function escapePointsOf(field: Field): number {
  const values = field.open.villagers
    .filter(isStanding)
    .map((one) => chanceToEscape(field, one) * worthOf(field, one));
  return overD6(values.sort((a, b) => b - a));
}

/** By seat: what it can expect for having brought one villager furthest, with `far` still to go. */
function claimsOn(worth: number, far: number, led: readonly number[]): number[] {
  const expected = worth / (1.1 + far / (8 * A_MOVE));
  const furthest = Math.max(...led);
  // The further it has to go, the easier a lead is to overturn.
  const claims = led
    .map((each) => 1 / (1 + (furthest - each) / (A_MOVE + far / 2)))
    .map((claim) => claim * claim * claim);
  const all = sum(claims);
  return claims.map((claim) => (expected * claim) / all);
}

/** By seat: the points that it can expect for having brought furthest those who are still on the table. */
export function guidingPointsOf(field: Field): number[] {
  const { open, scenario } = field;
  const claims = (scenario.guides ? open.villagers.filter(isStanding) : []).map((one) =>
    claimsOn(worthOf(field, one), toSafety(open, one.at), one.led),
  );
  return open.scores.map((_, seat) => sum(claims.map((each) => at(each, seat))));
}

/** What a move towards the exit adds to a seat's lead, over every roll, where leading villagers scores. */
function gainByLeading(field: Field, villager: Villager, seat: Seat): number {
  const [worth, far] = [worthOf(field, villager), toSafety(field.open, villager.at)];
  const { dice, less } = villagerPace(villager);
  const leadAfter = (gone: number): number => {
    const led = villager.led.with(seat, at(villager.led, seat) + Math.min(gone, far));
    if (gone < far) return leadOf(claimsOn(worth, far - gone, led), seat);
    return leadOf(led, seat) >= 0 ? 2 * worth : 0;
  };
  const leads = waysOf(dice, 6).map((ways, total) => ways * leadAfter(Math.max(0, total - less) * INCH));
  return sum(leads) / 6 ** dice - leadAfter(0);
}

/** As `plansFor`, but by what each move adds to the lead. It is several times slower. */
export const leadingPlans = (field: Field, villagers: readonly Villager[], seat: Seat): Plan[] =>
  ranked(villagers, (one) => [{ villager: one.id, aim: "exit", value: gainByLeading(field, one, seat) }]);
