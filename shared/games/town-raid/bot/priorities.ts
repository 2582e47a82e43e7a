// The Hard bot's sense of timing. It weighs the normal bot's plans again, by factors tuned in bot games.
import { at } from "#shared/engine/lists.ts";
import type { Seat } from "#shared/engine/types.ts";
import type { Action } from "../rules/orders.ts";
import { onBoard } from "../rules/zones.ts";
import { ATTACKER, type Table } from "../types.ts";
import { type Aim, survey } from "./aims.ts";
import { bestOrder, type Plan, plansOf } from "./plans.ts";

/** An action, or a move towards an aim. */
type Purpose = Action["type"] | Aim["kind"];
/** By the third of the raid. */
type Factors = Partial<Record<Purpose, readonly [early: number, middle: number, late: number]>>;

const RAIDERS: Factors = {
  attack: [0.75, 0.85, 0.65],
  shoot: [2.4, 1.1, 0.6],
  slaughter: [1.2, 1, 1.4],
  drive: [0.75, 0.45, 0.55],
  torch: [0.85, 2.7, 1.6],
  enemy: [0.75, 0.45, 0.45],
  building: [0.5, 1.3, 0.65],
  cow: [1.1, 0.7, 0.3],
};
const MILITIA: Factors = {
  dispatch: [1.8, 1.7, 1.7],
  douse: [0.7, 3.2, 4],
  enemy: [1.3, 2, 0.8],
  downed: [0.8, 0.6, 0.7],
  friend: [0.4, 0.45, 0.35],
  building: [3, 5, 2.5],
  cow: [0.35, 0.8, 0.55],
};
const BRINGING_ON = 2.5;
/** For whatever takes a man with a torch away from the buildings. */
const WASTING_A_TORCH = 0.3;

function rateOf({ scenario, open }: Table, plan: Plan): number {
  const { figure, rate } = plan;
  const purpose = "aim" in plan ? plan.aim.kind : plan.action.type;
  const factors = (figure.seat === ATTACKER ? RAIDERS : MILITIA)[purpose];
  const timing = factors ? at(factors, Math.floor((3 * (open.turn - 1)) / scenario.turns)) : 1;
  const wasted = figure.torch && purpose !== "torch" && purpose !== "building";
  return rate * timing * (onBoard(open, figure) ? 1 : BRINGING_ON) * (wasted ? WASTING_A_TORCH : 1);
}

/** The first order of the best plan for this stage of a raid, if any plan gains. */
export function timelyOrder(table: Table, seat: Seat): Action | undefined {
  const plans = plansOf(table, survey(table, seat)).map((plan) => ({ ...plan, rate: rateOf(table, plan) }));
  plans.sort((a, b) => b.rate - a.rate);
  return bestOrder(table, plans);
}
