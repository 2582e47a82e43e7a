import { Refusal } from "#shared/engine/refusal.ts";
import { DIRECTIONS, measure } from "#shared/space/grid.ts";
import type { Action, Figure, Open, Table } from "../types.ts";
import { rangeOf, shoot } from "./combat/bows.ts";
import { dispatch } from "./combat/dispatch.ts";
import { attack } from "./combat/melee.ts";
import { move } from "./movement.ts";
import type { Deed, OrderOf } from "./orders.ts";
import { drive, slaughter } from "./plunder/cattle.ts";
import { douse, torch } from "./plunder/fire.ts";
import { grazing, onBoard } from "./zones.ts";

const ACTIONS: { [Type in Deed["type"]]: Action<OrderOf<Type>> } = {
  move,
  attack,
  shoot,
  dispatch,
  slaughter,
  drive,
  torch,
  douse,
};

export const actionFor = (deed: Deed): Action<Deed> => ACTIONS[deed.type];
export const isDeed = (order: { type: string }): order is Deed => Object.hasOwn(ACTIONS, order.type);

/** Whether it is a figure's go, with points left, and he still has a part in it. */
export const canAct = ({ go }: Open, figure: Figure): boolean =>
  go?.seat === figure.seat && go.points > 0 && figure.status === "standing" && !go.done.includes(figure.id);

/** Why a deed is illegal now, if it is. */
export function refusalOf(table: Table, deed: Deed): Refusal | undefined {
  const { open } = table;
  const figure = open.figures[deed.figure];
  if (!figure || figure.seat !== open.go?.seat)
    return new Refusal("goes", "That is not one of your figures.");
  if (figure.status !== "standing")
    return new Refusal("recovery", `He is ${figure.status}, and can do nothing.`);
  if (!canAct(open, figure)) return new Refusal("goes", "He has attacked, which ends his part in this go.");
  if (deed.type !== "move" && !onBoard(open, figure))
    return new Refusal("entering", "He must enter the board first.");
  const action = actionFor(deed);
  const why = action.bar(table, figure, deed);
  return why === undefined ? undefined : new Refusal(action.rule, why);
}

/** All that a figure might try from where he stands, moves apart. The rules may still bar some of it. */
export function attemptsOf(table: Table, actor: Figure): Deed[] {
  const { open } = table;
  if (!canAct(open, actor) || !onBoard(open, actor)) return [];
  const figure = actor.id;
  const range = actor.weapon === "bow" ? rangeOf(table) : 1;
  const deeds: Deed[] = [];
  for (const { id: target, seat, status, at } of open.figures) {
    if (seat === actor.seat || status === "killed" || measure(actor.at, at) > range) continue;
    if (status === "downed") deeds.push({ type: "dispatch", figure, target });
    else deeds.push({ type: actor.weapon === "bow" && at !== actor.at ? "shoot" : "attack", figure, target });
  }
  for (const { id: building, fires } of open.buildings) {
    if (actor.torch) deeds.push({ type: "torch", figure, building });
    else if (fires > 0) deeds.push({ type: "douse", figure, building });
  }
  for (const { id: cow, at } of grazing(open)) {
    if (measure(actor.at, at) <= range) deeds.push({ type: "slaughter", figure, cow });
    if (at === actor.at)
      for (const direction of DIRECTIONS) deeds.push({ type: "drive", figure, cow, direction });
  }
  return deeds;
}

/** All that a figure may do from where he stands, moves apart. */
export const deedsOf = (table: Table, figure: Figure): Deed[] =>
  attemptsOf(table, figure).filter((deed) => !refusalOf(table, deed));
