import type { Bot } from "#shared/engine/game.ts";
import { best } from "#shared/engine/lists.ts";
import { measure, rowOf } from "#shared/space/grid.ts";
import { actionsOf, canAct } from "../rules/actions.ts";
import { destinations } from "../rules/movement.ts";
import type { Order } from "../rules/orders.ts";
import { inCombat, standing } from "../rules/zones.ts";
import { DEFENDER, type Figure, type Raid, rivalOf, type Table } from "../types.ts";
import { survey } from "./aims.ts";
import { suggestPlacing } from "./placing.ts";
import { bestOrder, plansOf } from "./plans.ts";

/** Spends each point where it is expected to gain most. At a window it leaves the answer to its policy. */
export const advise: Bot<Raid> = (view, step, rng) => {
  if (step.kind === "deploy") return suggestPlacing(view, step, rng);
  if (step.kind !== "act") return null;
  return bestOrder(view, plansOf(view, survey(view, step.seat))) ?? { type: "finish" };
};

/** The order that brings a figure to blows soonest, if any does. */
function charge(table: Table, figure: Figure): Order | undefined {
  const blow = actionsOf(table, figure).find(({ type }) => type === "attack");
  if (blow) return blow;
  const enemies = standing(table.open, rivalOf(figure.seat));
  const nearness = (square: number): number =>
    enemies.length > 0 ? -Math.min(...enemies.map((enemy) => measure(enemy.at, square))) : rowOf(square);
  const route = best(destinations(table, figure), ({ to }) => nearness(to));
  const closer = route && nearness(route.to) > nearness(figure.at);
  const goes = closer && !(inCombat(table, figure) && nearness(route.to) < 0);
  return goes ? { type: "move", figure: figure.id, to: route.to } : undefined;
}

/** Throws some figures at the enemy, and plays the rest as the normal bot does. */
export const charging =
  (charges: (figure: Figure) => boolean): Bot<Raid> =>
  (view, step, rng) => {
    for (const figure of step.kind === "act" ? view.open.figures : []) {
      const order = charges(figure) && canAct(view.open, figure) && charge(view, figure);
      if (order) return order;
    }
    return advise(view, step, rng);
  };

/** A militia that throws its captain at the raiders to end the game while it is ahead: the plan to beat. */
export const martyr: Bot<Raid> = charging(({ chief, seat }) => chief && seat === DEFENDER);
