import { at, best, sum } from "#shared/engine/lists.ts";
import type { Square } from "#shared/space/grid.ts";
import { attemptsOf, canAct, refusalOf } from "../rules/actions.ts";
import { coverOf } from "../rules/combat/bows.ts";
import { canAffordMove, moveCost, paceOf, routesOf } from "../rules/movement.ts";
import type { Action, OrderOf } from "../rules/orders.ts";
import { stampede } from "../rules/plunder/stampede.ts";
import { enemyZones, inCombat, reaches, roomIn } from "../rules/zones.ts";
import { ATTACKER, type Figure, type Table } from "../types.ts";
import { type Aim, douseGain, type Survey, slaughterGain, torchGain } from "./aims.ts";
import { safestSquare } from "./safety.ts";
import { COW, cowRisk, favouring, meleeWorth, piercing } from "./worth.ts";

/** Something to do, and what it is expected to gain for each point that it takes. */
export type Plan = { rate: number; figure: Figure } & ({ action: Action } | { aim: Aim });

/** A leader worth this much keeps out of harm's way. */
const PRECIOUS = 5;
const HIT_CHANCE = { open: 0.46, soft: 0.3, hard: 0.21 };

function driveGain(table: Table, figure: Figure, { cow, direction }: OrderOf<"drive">): number {
  const ends = new Map(stampede(table.open, cow, direction, "runs").map((leg) => [leg.cow, leg.to]));
  const shifts = [...ends].map(([id, to]) => cowRisk(table, to) - cowRisk(table, at(table.open.cows, id).at));
  // A drive risks no Joker, and does not end the figure's part in the go.
  return favouring(figure.seat, sum(shifts) * COW) * (figure.seat === ATTACKER ? 2 : 1.5);
}

function gainOf(table: Table, { worth }: Survey, figure: Figure, action: Action): number {
  const { open } = table;
  switch (action.type) {
    case "attack": {
      const target = at(open.figures, action.target);
      return meleeWorth(table, figure, target, !reaches(table, target, figure.at), worth) + 0.1;
    }
    case "shoot": {
      const target = at(open.figures, action.target);
      return (
        HIT_CHANCE[coverOf(table, figure.at, target.at)] * 0.65 * piercing(table, target) * worth(target)
      );
    }
    case "dispatch":
      return worth(at(open.figures, action.target)) * 0.55;
    case "slaughter": {
      const shot = figure.weapon === "bow" && at(open.cows, action.cow).at !== figure.at;
      return figure.seat === ATTACKER ? slaughterGain(figure, shot) : -1;
    }
    case "drive":
      return driveGain(table, figure, action);
    case "torch":
      return torchGain(table, at(open.buildings, action.building));
    case "douse":
      return douseGain(table, at(open.buildings, action.building));
    case "move":
      return 0;
  }
}

const walkFrom = (aim: Aim, square: Square): number => aim.walks[square] ?? Number.POSITIVE_INFINITY;

/** Every plan worth weighing, the best first. An action among them may still be barred. */
export function plansOf(table: Table, reading: Survey, figures = table.open.figures): Plan[] {
  const { open } = table;
  const plans: Plan[] = [];
  for (const figure of figures) {
    if (!canAct(open, figure)) continue;
    for (const action of attemptsOf(table, figure)) {
      plans.push({ figure, action, rate: gainOf(table, reading, figure, action) });
    }
    if (!canAffordMove(table, figure)) continue;
    const cost = moveCost(table, figure) ?? 1;
    const pace = paceOf(table, figure);
    if (figure.chief && reading.worth(figure) >= PRECIOUS) {
      const safer = safestSquare(table, figure);
      const rate = ((safer?.relief ?? 0) * reading.worth(figure)) / cost;
      if (safer && rate > 0)
        plans.push({ figure, action: { type: "move", figure: figure.id, to: safer.to }, rate });
      continue;
    }
    const own: (Plan & { aim: Aim })[] = [];
    let staying = 0;
    for (const aim of reading.aims) {
      const gain = aim.gain(figure);
      const walk = walkFrom(aim, figure.at) - aim.within(figure);
      if (walk <= 0) staying = Math.max(staying, gain);
      else if (gain > 0)
        own.push({ figure, aim, rate: gain / (cost + 1 + (Math.ceil(walk / pace) - 1) * 3) });
    }
    // Whoever is already somewhere useful needs a better reason to leave.
    const floor = staying > 0 && !inCombat(table, figure) ? staying / 2 : 0;
    plans.push(
      ...own
        .filter(({ rate }) => rate > floor)
        .sort((a, b) => b.rate - a.rate)
        .slice(0, 3),
    );
  }
  return plans.sort((a, b) => b.rate - a.rate);
}

/** The move that brings a figure nearest to an aim, if any brings him nearer. */
function approach(table: Table, figure: Figure, aim: Aim): OrderOf<"move"> | undefined {
  const { open } = table;
  const zones = enemyZones(table, figure.seat);
  const [now, within] = [walkFrom(aim, figure.at), aim.within(figure)];
  const nearer = [...routesOf(table, figure).keys()].filter(
    (square) => walkFrom(aim, square) < now && roomIn(open, square, figure.seat) > 0,
  );
  const to = best(nearer, (square) => {
    const walk = walkFrom(aim, square);
    return -Math.max(0, walk - within) - (zones.has(square) ? 0.9 : 0) + Math.min(walk, within) / 10;
  });
  return to === undefined ? undefined : { type: "move", figure: figure.id, to };
}

/** The order that a plan starts with, if it is legal. */
export function firstOrder(table: Table, plan: Plan): Action | undefined {
  if ("aim" in plan) return approach(table, plan.figure, plan.aim);
  return refusalOf(table, plan.action) ? undefined : plan.action;
}

/** The order that starts the first plan that gains and is legal. The plans come best first. */
export function bestOrder(table: Table, plans: readonly Plan[]): Action | undefined {
  for (const plan of plans) {
    if (plan.rate <= 0) break;
    const order = firstOrder(table, plan);
    if (order) return order;
  }
  return undefined;
}
