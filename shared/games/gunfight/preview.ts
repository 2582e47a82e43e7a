// What a screen shows before an order is given.

import { at } from "#shared/engine/lists.ts";
import { Refusal } from "#shared/engine/refusal.ts";
import { endOf, pathLength } from "#shared/space/path.ts";
import type { Point } from "#shared/space/point.ts";
import { type Plan, planOf, stillPossible } from "./rules/actions.ts";
import { markOf, type Obedience, obedienceOf } from "./rules/control/obedience.ts";
import { enemiesOf, isUp } from "./rules/figures.ts";
import { allowanceOf, isLaden, routeTo } from "./rules/movement.ts";
import { canReach, gunTrouble, type ShotOdds, shotOdds } from "./rules/shooting.ts";
import { TASK_NAMES } from "./rules/tasks.ts";
import type { Action, GunView, Man, Table } from "./types.ts";

export interface Prospect {
  obedience: Obedience;
  /** For an order to aim, the shot that would follow it. */
  shot?: ShotOdds;
}

export function prospectOf(view: GunView, man: Man, plan: Plan): Prospect {
  const { action, path } = plan;
  const obedience = obedienceOf(view, view.own, man, plan);
  const mark = markOf(action);
  if (mark === null) return { obedience };
  const shooter = action.type === "aim" ? { ...man, aim: mark } : man;
  const target = at(view.open.men, mark);
  return { obedience, shot: shotOdds(view, view.own, shooter, target, action.type === "walk", endOf(path)) };
}

/** A walk if that gets him there or he cannot run, and otherwise a run. */
export function moveTo(table: Table, man: Man, to: Point): Action {
  const far = pathLength(routeTo(table, man.at, to) ?? []) > allowanceOf(table, man, "walk");
  return { type: far && !isLaden(table, man) ? "run" : "walk", to };
}

const legal = (table: Table, man: Man, actions: readonly Action[]): Plan[] =>
  actions
    .map((action) => planOf(table, man, action))
    .filter((plan): plan is Plan => !(plan instanceof Refusal));

/** The legal actions that need neither a place nor a target. */
export const plainPlans = (table: Table, man: Man): Plan[] =>
  legal(table, man, [
    { type: "rise" },
    ...TASK_NAMES.map((task) => ({ type: "task", task }) as const),
    { type: "duck" },
    { type: "prone" },
    { type: "hold" },
  ]);

/** The other ways to go to the same place, or to deal with the same man. */
export function variantsOf(view: GunView, man: Man, action: Action): Plan[] {
  if (action.type === "walk" || action.type === "run") {
    const { to } = action;
    const snaps = enemiesOf(view.open, man.seat).map(({ id }) => ({ type: "walk", to, target: id }) as const);
    const wounds = (plan: Plan): number => prospectOf(view, man, plan).shot?.wounds ?? 0;
    const [snap] = legal(view, man, snaps).sort((a, b) => wounds(b) - wounds(a));
    const others: Action[] = [
      { type: "walk", to },
      { type: "run", to },
    ];
    if (markOf(action) !== null) return legal(view, man, others);
    return [
      ...legal(
        view,
        man,
        others.filter(({ type }) => type !== action.type),
      ),
      ...(snap ? [snap] : []),
    ];
  }
  if (!("target" in action)) return [];
  const types = (["fire", "aim", "brawl"] as const).filter((type) => type !== action.type);
  return legal(
    view,
    man,
    types.map((type) => ({ type, target: action.target })),
  );
}

/** His written order, if carrying on with it would achieve anything. */
export function liveOrder({ scenario, open, own }: GunView, man: Man): Plan | undefined {
  const action = own.orders[man.id];
  const aimed = action?.type === "aim" && man.aim === action.target;
  return action && !aimed ? stillPossible({ scenario, open }, man, action) : undefined;
}

/** The enemies who could fire on a man if he stood at a place. */
export const threatsTo = (table: Table, man: Man, place: Point): Man[] =>
  enemiesOf(table.open, man.seat).filter(
    (enemy) => isUp(enemy) && !gunTrouble(enemy) && canReach(table, enemy, { ...man, at: place }),
  );
