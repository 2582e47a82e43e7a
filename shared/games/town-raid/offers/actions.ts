// What the offers and the preview both need to know about an action.
import { at } from "#shared/engine/lists.ts";
import { memoBy } from "#shared/engine/memo.ts";
import { centreOf } from "#shared/space/grid.ts";
import type { Point } from "#shared/space/point.ts";
import { survey } from "../bot/aims.ts";
import { firstOrder, plansOf } from "../bot/plans.ts";
import { moveCost } from "../rules/movement.ts";
import type { Action } from "../rules/orders.ts";
import { cowAt, figureAt } from "../scene/layout.ts";
import { roofOf } from "../scene/terrain.ts";
import type { Figure, Open, Table } from "../types.ts";

export const VERBS: Readonly<Record<Action["type"], string>> = {
  move: "Move",
  attack: "Attack",
  shoot: "Shoot",
  dispatch: "Dispatch",
  slaughter: "Attack a cow",
  drive: "Drive",
  torch: "Light a fire",
  douse: "Douse",
};

export const pointsFor = (table: Table, action: Action): number =>
  action.type === "move" ? (moveCost(table, at(table.open.figures, action.figure)) ?? 0) : 1;

export function pointAimedAt(open: Open, action: Action): Point {
  if ("to" in action) return centreOf(action.to);
  if ("building" in action) return roofOf(open, action.building);
  return "cow" in action ? cowAt(open, action.cow) : figureAt(open, action.target);
}

/** What one figure may do, in the order that the normal bot likes it. */
export const rankedActions: (table: Table, figure: Figure) => Action[] = memoBy(
  (table: Table, figure: Figure) =>
    plansOf(table, survey(table, figure.seat), [figure]).flatMap((plan) => firstOrder(table, plan) ?? []),
);
