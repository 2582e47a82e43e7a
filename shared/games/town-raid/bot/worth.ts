// What things are worth to a bot, in points of lead over the other side.

import { memoBy } from "#shared/engine/memo.ts";
import { PACK } from "#shared/engine/random/cards.ts";
import type { Seat } from "#shared/engine/types.ts";
import { columnOf, rowOf, type Square } from "#shared/space/grid.ts";
import { armourAgainstArrows } from "../rules/combat/bows.ts";
import { attackOf, defenceOf } from "../rules/combat/kit.ts";
import { harmOf, MELEE_CARDS } from "../rules/combat/melee.ts";
import { chancesOfBest } from "../rules/decks.ts";
import { lastTurn } from "../rules/endings.ts";
import { conditionOf } from "../rules/plunder/fire.ts";
import { fateAt } from "../rules/plunder/stampede.ts";
import { BUILDING_POINTS } from "../rules/scoring.ts";
import type { Scenario } from "../scenario/scenario.ts";
import { ATTACKER, type Building, type Figure, type Harm, type Table } from "../types.ts";

/** A cow changes hands: one point to the raiders, and one fewer to the militia. */
export const COW = 2;

/** The raiders' lead from a building if its fires were left to burn, less a little for dousing. */
export function buildingWorth(table: Table, building: Building, moreFires = 0): number {
  const { scenario, open } = table;
  const fires = building.fires + moreFires;
  const [, attacker, defender] = BUILDING_POINTS[conditionOf(scenario, { ...building, fires })];
  if (fires === 0 || building.damage >= scenario.raid.structure) return attacker - defender;
  const steps = lastTurn(table) - open.turn + 1;
  const ruin = Math.min(1, (building.damage + fires * steps * 0.8) / scenario.raid.structure);
  return ruin * ruin * 5 - 2 / fires;
}

/** How likely the raiders are to get a cow that stands on a square. */
export function cowRisk({ open: { field } }: Table, square: Square): number {
  const fate = fateAt(field, square);
  if (fate !== "grazing") return fate === "taken" ? 1 : 0;
  const toSafety = Math.min(rowOf(square), columnOf(square), field.columns + 1 - columnOf(square));
  return 0.1 + (0.4 * rowOf(square)) / field.rows + Math.min(toSafety, 5) * 0.03;
}

/** What a figure's death is worth to his enemy. `lead` is the raiders' lead on the score sheet now. */
export function lifeWorth({ scenario, open }: Table, figure: Figure, lead: number): number {
  if (scenario.mission === "battle") return 1 + figure.leader / 2;
  // Each of the militia is also a pair of hands at a fire, for as long as the raid has left to run.
  const hands = 1.5 + (lastTurn({ scenario, open }) - open.turn) * 1.5 + (figure.weapon === "bow" ? 0.5 : 0);
  const usual = figure.seat === ATTACKER ? (figure.torch ? 2.5 : 1) : hands;
  if (!figure.chief) return usual;
  // His death stops the game, which suits whoever is ahead.
  if (figure.seat === ATTACKER) return lead <= 0 || open.turn < scenario.turns ? 8 : usual;
  if (scenario.fightOn && open.turn < scenario.raid.fightUntil) return lead > 0 ? usual : -2;
  return lead >= 0 ? 6 : -4;
}

/** Roughly the share of a bow's hits that a target's armour lets through. */
export const piercing = (table: Table, target: Figure): number =>
  1 - 0.15 * armourAgainstArrows(table, target);

type Harms = Record<Harm, number>;

/** How likely each harm is to the target and to the attacker, from a full pack: a bot does not count cards. */
function meleeOdds(scenario: Scenario, edge: number, outOfReach: boolean): [done: Harms, taken: Harms] {
  const none: Harms = { nothing: 0, retreat: 0, downed: 0, killed: 0 };
  const [done, taken] = [{ ...none }, { ...none }];
  const defences = chancesOfBest(PACK, MELEE_CARDS[1]);
  for (const [attack, first] of chancesOfBest(PACK, MELEE_CARDS[0]).entries()) {
    for (const [defence, second] of defences.entries()) {
      const margin = attack + edge - defence;
      (margin > 0 ? done : taken)[harmOf(scenario, margin, outOfReach)] += first * second;
    }
  }
  return [done, taken];
}

const knownOdds = memoBy((scenario: Scenario, key: number) => meleeOdds(scenario, key >> 1, key % 2 !== 0));

/** What an attack is expected to gain. */
export function meleeWorth(
  table: Table,
  figure: Figure,
  target: Figure,
  outOfReach: boolean,
  worth: (figure: Figure) => number,
): number {
  const edge = attackOf(figure) - defenceOf(target);
  const [done, taken] = knownOdds(table.scenario, edge * 2 + Number(outOfReach));
  const gain = done.killed + done.downed * 0.7 + done.retreat * 0.15;
  const loss = taken.killed + taken.downed * 0.7;
  return gain * worth(target) - loss * Math.max(1, worth(figure));
}

export const favouring = (seat: Seat, raidersLead: number): number =>
  seat === ATTACKER ? raidersLead : -raidersLead;
