// What all three ways of taking turns share: judging an order for one man, and listing those worth giving.
import { Refusal, refuse } from "#shared/engine/refusal.ts";
import type { Choice, Seat } from "#shared/engine/types.ts";
import { rankedOptions } from "../../bot/options.ts";
import { orderInWords } from "../../text/words.ts";
import type { Action, Gunfight, GunPlay, GunView, Man, Table } from "../../types.ts";
import { planOf } from "../actions.ts";

export function ownMan({ open }: Table, seat: Seat, who: number): Man {
  const man = open.men[who];
  if (man?.seat !== seat) refuse("actions", "That is not one of your men.");
  if (man.stance === "out") refuse("wounds", `${man.name} is dead.`);
  return man;
}

export function insistOnLegal(table: Table, man: Man, action: Action): void {
  const plan = planOf(table, man, action);
  if (plan instanceof Refusal) refuse(plan.rule, plan.why);
}

/** Steps are public, so the order waits among its owner's secrets and the step names only the man. */
export function activate(play: GunPlay, man: Man, action: Action): void {
  insistOnLegal(play, man, action);
  play.tell(man.seat, { type: "order-written", unit: man.id, order: action });
  play.next({ kind: "perform", who: man.id });
}

export const actionChoices = (view: GunView, men: readonly Man[]): Choice<Gunfight>[] =>
  rankedOptions(view, men).map(({ man, plan }) => ({
    label: orderInWords(view, man, plan.action),
    order: { type: "act", who: man.id, action: plan.action },
  }));
