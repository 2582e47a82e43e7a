// What each unit would be told: the player's choice, or else its standing order, or else the suggestion.
import { same } from "#shared/engine/same.ts";
import type { Asked } from "#shared/skirmish/offers.ts";
import type { Activated, Host, Unit, UnitOrder } from "../types.ts";
import { bestOrder } from "../units.ts";
import type { ActionScreen, Draft } from "./types.ts";

export function linesOf(order: Activated["order"] | null | undefined): readonly UnitOrder<unknown>[] {
  if (order?.type === "write") return order.orders;
  return order?.type === "act" ? [order] : [];
}

export const lineOf = ({ unit, action }: Pick<Draft, "unit" | "action">): UnitOrder<unknown> => ({
  who: unit.id,
  action,
});

/** Every tap presents the sheet again, and must not ask the bot again. */
const suggestions = new WeakMap<Asked<Activated>, unknown[]>();

export function suggestionFor(host: Host, asked: Asked<Activated>, unit: Unit): unknown {
  const known = suggestions.get(asked) ?? [];
  suggestions.set(asked, known);
  known[unit.id] ??= bestOrder(host, asked.view, [unit])?.action;
  return known[unit.id];
}

function standingOrder(host: Host, screen: ActionScreen, { view }: Asked<Activated>, unit: Unit): unknown {
  if (screen.standing) return screen.standing(view, unit);
  const action = view.own.orders[unit.id];
  return action === undefined || host.refusal(view, unit, action) ? undefined : action;
}

export function draftOf(
  host: Host,
  screen: ActionScreen,
  asked: Asked<Activated>,
  chosen: readonly UnitOrder<unknown>[],
  unit: Unit,
): Draft {
  const line = chosen.find(({ who }) => who === unit.id);
  if (line) return { unit, action: line.action, source: "chosen" };
  const standing = asked.step.kind === "write" ? standingOrder(host, screen, asked, unit) : undefined;
  if (standing !== undefined) return { unit, action: standing, source: "standing" };
  return { unit, action: suggestionFor(host, asked, unit), source: "suggested" };
}

/** Whether a draft goes on the sheet. A mere suggestion to do nothing does not, or it would stand for ever. */
export function isWritten(screen: ActionScreen, { action, source }: Draft): boolean {
  return source === "chosen" || same(action, screen.idle) === (source === "standing");
}
