// What a posse costs, and the ready ones.

import { at, sum } from "#shared/engine/lists.ts";
import type { Seat } from "#shared/engine/types.ts";
import { counted } from "#shared/engine/words.ts";
import {
  type Grade,
  guideRange,
  guideRatings,
  RATINGS,
  type Rating,
  type Temper,
} from "#shared/mechanics/control/ratings.ts";
import { WEAPONS } from "../rules/weapons.ts";
import type { Character, Weapon } from "../types.ts";
import type { Scenario } from "./scenario.ts";

export const [FEWEST_MEN, MOST_MEN] = [3, 5];
export const LONGEST_NAME = 24;

const GRADE_COST: Readonly<Record<Grade, number>> = { pro: 12, average: 6, novice: 2 };
const RATINGS_PER_POINT = 40;
/** How many times over a rating counts, for what it has above the guide for the grade. */
const TALENT = 10;

/** Without the control rules, ratings do nothing, so every man pays for the usual ones of his grade. */
export function costOf({ grade, weapon, ratings }: Character, { control, talentCosts }: Scenario): number {
  const paid = control ? ratings : guideRatings(grade, "steady");
  const priceOf = (rating: Rating): number => {
    const [least, most] = guideRange(grade, rating);
    const talent = Math.max(0, paid[rating] - most);
    return talentCosts ? Math.max(least, paid[rating]) + (TALENT - 1) * talent : paid[rating];
  };
  const total = sum(RATINGS.map(priceOf));
  return GRADE_COST[grade] + WEAPONS[weapon].cost + Math.round(total / RATINGS_PER_POINT);
}

export const posseCost = (posse: readonly Character[], scenario: Scenario): number =>
  sum(posse.map((character) => costOf(character, scenario)));

/** Why a posse cannot be fielded, if it cannot. */
export function posseTrouble(posse: readonly Character[], scenario: Scenario): string | undefined {
  if (posse.length < FEWEST_MEN || posse.length > MOST_MEN) {
    return `A posse is ${FEWEST_MEN} to ${MOST_MEN} men, not ${posse.length}.`;
  }
  const names = posse.map(({ name }) => name.trim());
  if (names.includes("")) return "Every man needs a name.";
  const twin = names.find((name, slot) => names.indexOf(name) !== slot);
  if (twin !== undefined) return `Two men are called ${twin}.`;
  const over = posseCost(posse, scenario) - scenario.points;
  return over > 0
    ? `This posse is ${counted(over, "point")} over the limit of ${scenario.points}.`
    : undefined;
}

const NAMES: readonly (readonly string[])[] = [
  ["Marshal Reed", "Long Tom", "Doc Avery", "Billy Finch", "Old Amos"],
  ["Black Jack", "Dutch", "Laredo", "Kid Sawyer", "Snake Eyes"],
  ["Captain Hale", "Silas", "Big Ortega", "Young Wes", "Preacher"],
  ["Colonel Pike", "Montana", "Red Mulvey", "Little Joe", "Whistler"],
];

/** A Novice with a name that the posse does not use yet. */
export function recruitFor(posse: readonly Character[], seat: Seat): Character {
  const name = at(NAMES, seat).find((free) => posse.every((man) => man.name !== free)) ?? "";
  return { name, grade: "novice", weapon: "pistol", ratings: guideRatings("novice", "steady") };
}

/** Every ready posse carries the same guns in the same order, so that the table cannot tell them apart. */
const GUNS: readonly Weapon[] = ["pistol", "rifle", "shotgun", "pistol", "pistol"];

type Type = readonly [grade: Grade, temper: Temper, standing: number];

const PRO: Type = ["pro", "fearless", 0];
const OLD_PRO: Type = ["pro", "brave", 0.3];
const HAND: Type = ["average", "fearless", 1];
const HOTHEAD: Type = ["average", "fearless", 0.8];
const KID: Type = ["novice", "fearless", 1];
const GREEN: Type = ["novice", "brave", 0.9];

const READY: readonly (readonly [name: string, types: readonly Type[]])[] = [
  ["A leader and his deputies", [PRO, HAND, HAND, KID]],
  ["A marksman and his escort", [HOTHEAD, OLD_PRO, HOTHEAD, KID]],
  ["Four steady hands", [HAND, HAND, HOTHEAD, HOTHEAD]],
  ["Two old hands and a hothead", [PRO, OLD_PRO, HOTHEAD]],
  ["Two guns and a lookout", [PRO, HAND, PRO]],
  ["The ranch crew", [HOTHEAD, HAND, HOTHEAD, GREEN, GREEN]],
  ["A gunman and his kin", [PRO, HOTHEAD, GREEN, GREEN, GREEN]],
  ["Three cowhands", [HOTHEAD, HAND, GREEN]],
  ["Three greenhorns", [KID, KID, KID]],
  ["Hired guns", [PRO, OLD_PRO, PRO, HAND]],
  ["The best that money can buy", [PRO, OLD_PRO, PRO, PRO, PRO]],
];

export interface ReadyPosse {
  name: string;
  posse: Character[];
  cost: number;
}

/** A ready posse within this many points of the dearest is as good a buy. */
const CLOSE_ENOUGH = 8;

/** The ready posses that make good use of the points. */
export function readyPosses(scenario: Scenario, seat: Seat): ReadyPosse[] {
  const all = READY.map(([name, types]) => {
    const posse = types.map(([grade, temper, standing], slot) => ({
      name: at(at(NAMES, seat), slot),
      grade,
      weapon: at(GUNS, slot),
      ratings: guideRatings(grade, temper, standing),
    }));
    return { name, posse, cost: posseCost(posse, scenario) };
  }).filter(({ cost }) => cost <= scenario.points);
  const dearest = Math.max(...all.map(({ cost }) => cost));
  return all.filter(({ cost }) => cost >= dearest - CLOSE_ENOUGH);
}
