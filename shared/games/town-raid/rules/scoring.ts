import { sum } from "#shared/engine/lists.ts";
import type { Seat } from "#shared/engine/types.ts";
import { garrisonPrice, sideOf } from "../scenario/forces.ts";
import { ATTACKER, type Cow, rivalOf, SEATS, type Table } from "../types.ts";
import { casualtiesOf } from "./combat/morale.ts";
import { type Condition, conditionOf } from "./plunder/fire.ts";

/** One line of a side's score. */
interface Tally {
  what: string;
  count: number;
  each: number;
}

type Worth = readonly [what: string, attacker: number, defender: number];

export const BUILDING_POINTS: Record<Condition, Worth> = {
  untouched: ["Buildings untouched", 0, 5],
  damaged: ["Buildings damaged, fire out", 1, 5],
  burning: ["Buildings on fire", 1, 1],
  destroyed: ["Buildings destroyed", 5, 0],
};

const CATTLE_POINTS: Record<Cow["fate"], Worth> = {
  grazing: ["Cattle still in the town", 0, 1],
  saved: ["Cattle driven to safety", 0, 1],
  taken: ["Cattle run off to the south", 1, 0],
  killed: ["Cattle killed", 1, 0],
};

const HOLDING_THE_FIELD = 5;

function tally(points: Record<string, Worth>, things: readonly string[], seat: Seat): Tally[] {
  return Object.entries(points).flatMap(([state, [what, attacker, defender]]) => {
    const each = seat === ATTACKER ? attacker : defender;
    return each > 0 ? [{ what, each, count: things.filter((thing) => thing === state).length }] : [];
  });
}

/** How a side's score is made up, were the game to end now. The downed and the routed score nothing. */
export function breakdown({ scenario, open }: Table, seat: Seat): Tally[] {
  const enemy = rivalOf(seat);
  const kills = { what: `Enemy ${sideOf(enemy)} killed`, count: casualtiesOf(open, enemy), each: 1 };
  if (scenario.mission === "battle") {
    const count = open.broken.includes(enemy) && !open.broken.includes(seat) ? 1 : 0;
    return [kills, { what: "Holding the field", count, each: HOLDING_THE_FIELD }];
  }
  const conditions = open.buildings.map((building) => conditionOf(scenario, building));
  const fates = open.cows.map(({ fate }) => fate);
  const count = seat === ATTACKER ? garrisonPrice(scenario) : 0;
  const priced = count > 0 ? [{ what: "The price of the militia's numbers and arms", count, each: 1 }] : [];
  return [
    kills,
    ...tally(CATTLE_POINTS, fates, seat),
    ...tally(BUILDING_POINTS, conditions, seat),
    ...priced,
  ];
}

export const scoresOf = (table: Table): number[] =>
  SEATS.map((seat) => sum(breakdown(table, seat).map(({ count, each }) => count * each)));
