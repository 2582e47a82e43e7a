import { Refusal } from "#shared/engine/refusal.ts";
import { DIRECTIONS, measure } from "#shared/space/grid.ts";
import type { ActionRule, Figure, Open, Table } from "../types.ts";
import { rangeOf, shoot } from "./combat/bows.ts";
import { dispatch } from "./combat/dispatch.ts";
import { attack } from "./combat/melee.ts";
import { move } from "./movement.ts";
import type { Action } from "./orders.ts";
import { drive, slaughter } from "./plunder/cattle.ts";
import { douse, torch } from "./plunder/fire.ts";
import { grazing, onBoard } from "./zones.ts";

const ACTIONS: { [Type in Action["type"]]: ActionRule<Type> } = {
  move,
  attack,
  shoot,
  dispatch,
  slaughter,
  drive,
  torch,
  douse,
};

export const ruleOf = <Type extends Action["type"]>({ type }: { type: Type }): ActionRule<Type> =>
  ACTIONS[type];
export const isAction = (order: { type: string }): order is Action => Object.hasOwn(ACTIONS, order.type);

/** Whether it is a figure's go, with points left, and he still has a part in it. */
export const canAct = ({ go }: Open, figure: Figure): boolean =>
  go?.seat === figure.seat && go.points > 0 && figure.status === "standing" && !go.done.includes(figure.id);

/** Why an action is illegal now, if it is. */
export function refusalOf(table: Table, action: Action): Refusal | undefined {
  const { open } = table;
  const figure = open.figures[action.figure];
  if (!figure || figure.seat !== open.go?.seat)
    return new Refusal("goes", "That is not one of your figures.");
  if (figure.status !== "standing")
    return new Refusal("recovery", `He is ${figure.status}, and can do nothing.`);
  if (!canAct(open, figure)) return new Refusal("goes", "He has attacked, which ends his part in this go.");
  if (action.type !== "move" && !onBoard(open, figure))
    return new Refusal("entering", "He must enter the board first.");
  const rule = ruleOf(action);
  const why = rule.bar(table, figure, action);
  return why === undefined ? undefined : new Refusal(rule.rule, why);
}

/** The one way in which a figure could strike at an enemy. */
export function blowAt({ id: figure, weapon, at }: Figure, enemy: Figure): Action {
  if (enemy.status === "downed") return { type: "dispatch", figure, target: enemy.id };
  return { type: weapon === "bow" && enemy.at !== at ? "shoot" : "attack", figure, target: enemy.id };
}

/** All that a figure might try from where he stands, moves apart. The rules may still bar some of it. */
export function attemptsOf(table: Table, actor: Figure): Action[] {
  const { open } = table;
  if (!canAct(open, actor) || !onBoard(open, actor)) return [];
  const figure = actor.id;
  const range = actor.weapon === "bow" ? rangeOf(table) : 1;
  const actions: Action[] = [];
  for (const target of open.figures) {
    if (target.seat !== actor.seat && target.status !== "killed" && measure(actor.at, target.at) <= range)
      actions.push(blowAt(actor, target));
  }
  for (const { id: building, fires } of open.buildings) {
    if (actor.torch) actions.push({ type: "torch", figure, building });
    else if (fires > 0) actions.push({ type: "douse", figure, building });
  }
  for (const { id: cow, at } of grazing(open)) {
    if (measure(actor.at, at) <= range) actions.push({ type: "slaughter", figure, cow });
    if (at === actor.at)
      for (const direction of DIRECTIONS) actions.push({ type: "drive", figure, cow, direction });
  }
  return actions;
}

/** All that a figure may do from where he stands, moves apart. */
export const actionsOf = (table: Table, figure: Figure): Action[] =>
  attemptsOf(table, figure).filter((action) => !refusalOf(table, action));
