// A useful spread of the endless legal orders, best first.

import { best } from "#shared/engine/lists.ts";
import { Refusal } from "#shared/engine/refusal.ts";
import type { UnitOrder } from "#shared/mechanics/activation/types.ts";
import { isDead } from "#shared/mechanics/control/nerves.ts";
import { along } from "#shared/space/bearing.ts";
import { endOf } from "#shared/space/path.ts";
import { type Point, samePoint } from "#shared/space/point.ts";
import { checkAction, type LegalAction } from "../rules/actions.ts";
import { enemiesOf, secretsOf } from "../rules/figures.ts";
import { allowanceOf, footingNear, sheltersNear } from "../rules/movement.ts";
import { targetsOf } from "../rules/shooting.ts";
import { coverAgainst } from "../rules/sight.ts";
import { TASK_NAMES } from "../rules/tasks.ts";
import { townOf } from "../rules/town.ts";
import type { Action, GunView, Man } from "../types.ts";
import { type Situation, situationOf, worthOf } from "./worth.ts";

const SHELTERS_TRIED = 2;

function destinations({ view, man, goal, arrived, danger }: Situation, wide: boolean): Point[] {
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

function candidatesFor(situation: Situation, wide: boolean): LegalAction[] {
  const { view, man } = situation;
  const candidates: LegalAction[] = [];
  const offer = (action: Action): LegalAction | undefined => {
    const legal = checkAction(view, man, action);
    if (legal instanceof Refusal) return undefined;
    candidates.push(legal);
    return legal;
  };
  offer({ type: "hold" });
  if (isDead(secretsOf(view.own, man).nerves)) return candidates;

  for (const { id: target } of targetsOf(view, man)) {
    candidates.push(
      ...(["fire", "aim"] as const).map((type) => ({ action: { type, target }, path: [man.at] })),
    );
  }
  for (const enemy of enemiesOf(view.open, man.seat)) offer({ type: "brawl", target: enemy.id });
  for (const task of TASK_NAMES)
    if (wide || (task !== "vault" && task !== "climb")) offer({ type: "task", task });
  for (const type of wide ? (["rise", "duck", "prone"] as const) : (["rise"] as const)) offer({ type });
  if (man.stance === "ducked" || man.stance === "prone") return candidates;

  for (const to of destinations(situation, wide)) {
    const walk = offer({ type: "walk", to });
    if (!walk) continue;
    const { path } = walk;
    for (const { id } of targetsOf(view, man, endOf(path)))
      candidates.push({ action: { type: "walk", to, target: id }, path });
    if (!samePoint(endOf(path), to)) offer({ type: "run", to });
  }
  return candidates;
}

function optionsOf(view: GunView, men: readonly Man[], wide: boolean): [UnitOrder<Action>, worth: number][] {
  return men.flatMap((man) => {
    const situation = situationOf(view, man);
    return candidatesFor(situation, wide).map((legal): [UnitOrder<Action>, number] => [
      { who: man.id, action: legal.action },
      worthOf(situation, legal),
    ]);
  });
}

export const rankedOptions = (view: GunView, men: readonly Man[]): UnitOrder<Action>[] =>
  optionsOf(view, men, true)
    .sort(([, a], [, b]) => b - a)
    .map(([order]) => order);

/** The best of a shorter list, which is quicker to make. */
export const bestOption = (view: GunView, men: readonly Man[]): UnitOrder<Action> | undefined =>
  best(optionsOf(view, men, false), ([, worth]) => worth)?.[0];
