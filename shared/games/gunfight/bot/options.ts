// A useful spread of the endless legal orders, best first.
import { best } from "#shared/engine/lists.ts";
import { Refusal } from "#shared/engine/refusal.ts";
import { isDead } from "#shared/mechanics/control/nerves.ts";
import { along } from "#shared/space/bearing.ts";
import { endOf } from "#shared/space/path.ts";
import { type Point, samePoint } from "#shared/space/point.ts";
import { type Plan, planOf } from "../rules/actions.ts";
import { enemiesOf, mindOf, posseOf } from "../rules/figures.ts";
import { allowanceOf, footingNear, sheltersNear } from "../rules/movement.ts";
import { canReach, gunTrouble } from "../rules/shooting.ts";
import { coverAgainst } from "../rules/sight.ts";
import { TASK_NAMES } from "../rules/tasks.ts";
import { townOf } from "../rules/town.ts";
import type { Action, GunView, Man } from "../types.ts";
import { type Outlook, outlookOf, worthOf } from "./worth.ts";

export interface Option {
  man: Man;
  plan: Plan;
  worth: number;
}

const SHELTERS_TRIED = 2;

function destinations({ view, man, goal, arrived, danger }: Outlook, wide: boolean): Point[] {
  const places = arrived ? [] : [goal];
  const reach = allowanceOf(view, man, "walk");
  if (danger && (wide || coverAgainst(view, man.at, danger.at) === "none")) {
    const hiding = sheltersNear(view, man, reach).filter(
      (spot) => coverAgainst(view, spot, danger.at) !== "none",
    );
    places.push(...hiding.slice(0, SHELTERS_TRIED));
  }
  if (!wide) return places;
  const compass = [0, 90, 180, 270].map((bearing) => along(man.at, bearing, allowanceOf(view, man, "run")));
  const doors = townOf(view).rooms.map(({ door }) => door);
  const door = best(doors, ({ at }) => -Math.abs(at.x - man.at.x) - Math.abs(at.y - man.at.y));
  const others = [...(danger ? [danger.at] : []), ...compass, ...(door ? [door.outer, door.inner] : [])];
  return [...places, ...others.flatMap((point) => footingNear(view, man, point) ?? [])];
}

function plansFor(outlook: Outlook, wide: boolean): Plan[] {
  const { view, man } = outlook;
  const plans: Plan[] = [];
  const offer = (action: Action): Plan | undefined => {
    const plan = planOf(view, man, action);
    if (plan instanceof Refusal) return undefined;
    plans.push(plan);
    return plan;
  };
  offer({ type: "hold" });
  if (isDead(mindOf(view.own, man).nerves)) return plans;

  const enemies = enemiesOf(view.open, man.seat);
  const targetsFrom = (from: Point): Man[] =>
    gunTrouble(man) ? [] : enemies.filter((enemy) => canReach(view, man, enemy, from));
  for (const { id: target } of targetsFrom(man.at)) {
    plans.push(...(["fire", "aim"] as const).map((type) => ({ action: { type, target }, path: [man.at] })));
  }
  for (const enemy of enemies) offer({ type: "brawl", target: enemy.id });
  for (const task of TASK_NAMES)
    if (wide || (task !== "vault" && task !== "climb")) offer({ type: "task", task });
  for (const type of wide ? (["rise", "duck", "prone"] as const) : (["rise"] as const)) offer({ type });
  if (man.stance === "ducked" || man.stance === "prone") return plans;

  for (const to of destinations(outlook, wide)) {
    const walk = offer({ type: "walk", to });
    if (!walk) continue;
    const { path } = walk;
    for (const { id } of targetsFrom(endOf(path)))
      plans.push({ action: { type: "walk", to, target: id }, path });
    if (!samePoint(endOf(path), to)) offer({ type: "run", to });
  }
  return plans;
}

function optionsOf(view: GunView, man: Man, wide: boolean): Option[] {
  const outlook = outlookOf(view, man);
  return plansFor(outlook, wide).map((plan) => ({ man, plan, worth: worthOf(outlook, plan) }));
}

export const rankedOptions = (view: GunView, men: readonly Man[]): Option[] =>
  men.flatMap((man) => optionsOf(view, man, true)).sort((a, b) => b.worth - a.worth);

/** The best of a shorter list, which is quicker to make. */
export const bestOption = (view: GunView, men: readonly Man[]): Option | undefined =>
  best(
    men.flatMap((man) => optionsOf(view, man, false)),
    ({ worth }) => worth,
  );

/** A written order for every man. */
export const bestOrders = (view: GunView): { who: number; action: Action }[] =>
  posseOf(view.open, view.seat).map((man) => ({
    who: man.id,
    action: bestOption(view, [man])?.plan.action ?? { type: "hold" },
  }));
