import { at, best } from "#shared/engine/lists.ts";
import type { Choice, Seat } from "#shared/engine/types.ts";
import { capitalised, counted } from "#shared/engine/words.ts";
import { directionName, directionTo, STRAIGHT, squareName } from "#shared/space/grid.ts";
import { survey } from "../bot/aims.ts";
import { firstOrder, plansOf } from "../bot/plans.ts";
import { buildingName, cowName, figureName } from "../text/names.ts";
import type { Raid, Table } from "../types.ts";
import { canAct } from "./actions.ts";
import { destinations, moveCost } from "./movement.ts";
import type { Action } from "./orders.ts";

function actionLabel(table: Table, action: Action): string {
  const { open } = table;
  const figure = at(open.figures, action.figure);
  const who = figureName(figure);
  if (action.type === "move")
    return `Move ${who} to ${squareName(action.to)} for ${counted(moveCost(table, figure) ?? 0, "point")}`;
  if ("target" in action)
    return `${capitalised(action.type)} ${figureName(at(open.figures, action.target))} with ${who}`;
  if ("building" in action)
    return `${action.type === "torch" ? "Set fire to" : "Douse"} ${buildingName(open, action.building)} with ${who}`;
  const cow = cowName(at(open.cows, action.cow));
  return `${action.type === "drive" ? `Drive ${cow} ${directionName(action.direction)}` : `Attack ${cow}`} with ${who}`;
}

/** Every action but moves, each figure's moves towards what matters, and then his longest to each quarter. */
export function goChoices(table: Table, seat: Seat): Choice<Raid>[] {
  const choices = new Map<string, Choice<Raid>>();
  const offer = (order: Action, purpose = ""): void => {
    const key = Object.values(order).join();
    if (!choices.has(key)) choices.set(key, { label: actionLabel(table, order) + purpose, order });
  };
  for (const plan of plansOf(table, survey(table, seat))) {
    const order = firstOrder(table, plan);
    if (order) offer(order, "aim" in plan ? `, towards ${plan.aim.name()}` : "");
  }
  for (const figure of table.open.figures.filter((each) => canAct(table.open, each))) {
    const routes = destinations(table, figure);
    for (const direction of STRAIGHT) {
      const thatWay = routes.filter(({ to }) => directionTo(figure.at, to) === direction);
      const to = best(thatWay, ({ cost }) => cost)?.to;
      if (to !== undefined)
        offer({ type: "move", figure: figure.id, to }, `, to the ${directionName(direction)}`);
    }
  }
  return [...choices.values(), { label: "Finish the go", order: { type: "finish" } }];
}
