import { at } from "#shared/engine/lists.ts";
import { counted } from "#shared/engine/words.ts";
import { survey } from "#shared/games/town-raid/bot/aims.ts";
import { firstOrder, plansOf } from "#shared/games/town-raid/bot/plans.ts";
import { deedsOf } from "#shared/games/town-raid/rules/actions.ts";
import { evolve } from "#shared/games/town-raid/rules/evolve.ts";
import { groundOf } from "#shared/games/town-raid/rules/ground.ts";
import { moveCost, routesOf } from "#shared/games/town-raid/rules/movement.ts";
import type { Deed, OrderOf } from "#shared/games/town-raid/rules/orders.ts";
import type { Figure, Open, Table } from "#shared/games/town-raid/types.ts";
import { centreOf, directionName, type Square } from "#shared/space/grid.ts";
import { pathOf } from "#shared/space/grid-move.ts";
import type { Point } from "#shared/space/point.ts";
import { cowAt, figureAt } from "./layout.ts";
import { pieceOver } from "./terrain.tsx";

export const VERBS: Record<Deed["type"], string> = {
  move: "Move",
  attack: "Attack",
  shoot: "Shoot",
  dispatch: "Dispatch",
  slaughter: "Attack a cow",
  drive: "Drive",
  torch: "Light a fire",
  douse: "Douse",
};

export function buttonWords(table: Table, deed: Deed): string {
  if (deed.type === "drive") return `Drive ${directionName(deed.direction)}`;
  if (deed.type !== "move") return VERBS[deed.type];
  return `Move for ${counted(costOf(table, deed), "point")}`;
}

export const costOf = (table: Table, deed: Deed): number =>
  deed.type === "move" ? (moveCost(table, at(table.open.figures, deed.figure)) ?? 0) : 1;

/** The squares of whatever a deed is aimed at. */
export function squaresAimedAt(open: Open, deed: Deed): readonly Square[] {
  if ("to" in deed) return [deed.to];
  if ("building" in deed) return at(groundOf(open.field).sites, deed.building).squares;
  return ["cow" in deed ? at(open.cows, deed.cow).at : at(open.figures, deed.target).at];
}

export function pointAimedAt(open: Open, deed: Deed): Point {
  if ("to" in deed) return centreOf(deed.to);
  if ("building" in deed) return pieceOver(squaresAimedAt(open, deed));
  return "cow" in deed ? cowAt(open, deed.cow) : figureAt(open, deed.target);
}

/** What one figure may do, in the order that the normal bot likes it. */
export function rankedDeeds(table: Table, figure: Figure): Deed[] {
  const plans = plansOf(table, survey(table, figure.seat)).filter((plan) => plan.figure === figure);
  return plans.flatMap((plan) => firstOrder(table, plan) ?? []);
}

export function pathOfMove(table: Table, { figure, to }: OrderOf<"move">): Square[] {
  const route = routesOf(table, at(table.open.figures, figure)).get(to);
  return route ? pathOf(route) : [];
}

/** The table after a move, and the best thing that the figure could then do without moving again. */
export function followUp(table: Table, move: OrderOf<"move">): { table: Table; deed: Deed } | undefined {
  // The move is taken to be free, so that the odds show even when it spends the last point.
  const open = evolve(table.open, {
    type: "moved",
    figure: move.figure,
    path: pathOfMove(table, move),
    cost: 0,
  });
  const after = { scenario: table.scenario, open };
  const figure = at(open.figures, move.figure);
  const deed =
    deedsOf(after, figure).length > 0 && rankedDeeds(after, figure).find(({ type }) => type !== "move");
  return deed ? { table: after, deed } : undefined;
}
