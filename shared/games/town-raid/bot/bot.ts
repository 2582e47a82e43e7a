import type { Bot } from "#shared/engine/game.ts";
import { best } from "#shared/engine/lists.ts";
import { measure, rowOf } from "#shared/space/grid.ts";
import { actionsOf, canAct } from "../rules/actions.ts";
import { destinations } from "../rules/movement.ts";
import { inCombat, standing } from "../rules/zones.ts";
import { ATTACKER, DEFENDER, type Raid } from "../types.ts";
import { survey } from "./aims.ts";
import { suggestPlacing } from "./placing.ts";
import { firstOrder, plansOf } from "./plans.ts";

/** Spends each point where it is expected to gain most. At a window it leaves the answer to its policy. */
export const advise: Bot<Raid> = (view, step, rng) => {
  if (step.kind === "deploy") return suggestPlacing(view, step, rng);
  if (step.kind !== "act") return null;
  for (const plan of plansOf(view, survey(view, step.seat))) {
    if (plan.rate <= 0) break;
    const order = firstOrder(view, plan);
    if (order) return order;
  }
  return { type: "finish" };
};

/** A militia that throws its captain at the raiders to end the game while it is ahead: the plan to beat. */
export const martyr: Bot<Raid> = (view, step, rng) => {
  const { open } = view;
  const captain = open.figures.find((figure) => figure.chief && figure.seat === DEFENDER);
  if (step.kind !== "act" || !captain || !canAct(open, captain)) return advise(view, step, rng);
  const blow = actionsOf(view, captain).find(({ type }) => type === "attack");
  if (blow) return blow;
  const raiders = standing(open, ATTACKER);
  const nearness = (square: number): number =>
    raiders.length > 0 ? -Math.min(...raiders.map((raider) => measure(raider.at, square))) : rowOf(square);
  const route = best(destinations(view, captain), ({ to }) => nearness(to));
  const closer = route && nearness(route.to) > nearness(captain.at);
  if (closer && !(inCombat(view, captain) && nearness(route.to) < 0)) {
    return { type: "move", figure: captain.id, to: route.to };
  }
  return advise(view, step, rng);
};
