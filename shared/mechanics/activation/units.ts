// What all three systems share: finding a seat's units, judging an order for one, and ending a round.
import { at } from "#shared/engine/lists.ts";
import { enforce, refuse } from "#shared/engine/refusal.ts";
import type { View } from "#shared/engine/state.ts";
import type { Play } from "#shared/engine/steps.ts";
import type { Choice, Seat } from "#shared/engine/types.ts";
import { capitalised } from "#shared/engine/words.ts";
import type { Activated, ActivationOpen, Host, Unit, UnitOrder } from "./types.ts";

export const unitOf = (host: Host, open: ActivationOpen, id: number): Unit => at(host.units(open), id);

/** A seat's units that are not out. */
export const forceOf = (host: Host, open: ActivationOpen, seat: Seat): Unit[] =>
  host.units(open).filter((unit) => unit.seat === seat && !host.isOut(unit));

export const isUp = (host: Host, unit: Unit): boolean => host.isUp?.(unit) ?? true;

export function ownUnit(host: Host, open: ActivationOpen, seat: Seat, who: number): Unit {
  const unit = host.units(open)[who];
  if (unit?.seat !== seat) refuse("actions", `That is not one of your ${host.noun.many}.`);
  if (host.isOut(unit)) refuse("actions", `${unit.name} ${host.fateOf?.(unit) ?? "is dead"}.`);
  return unit;
}

export function requireLegal(host: Host, play: Play<Activated>, unit: Unit, action: unknown): void {
  enforce(host.refusal(play, unit, action));
}

/** Steps are public, so the order waits among its owner's secrets and the step names only the unit. */
export function activate(host: Host, play: Play<Activated>, unit: Unit, action: unknown): void {
  requireLegal(host, play, unit, action);
  play.tell(unit.seat, { type: "order-written", unit: unit.id, order: action });
  play.next({ kind: "perform", who: unit.id });
}

export function orderInWords(host: Host, view: View<Activated>, { who, action }: UnitOrder<unknown>): string {
  const unit = unitOf(host, view.open, who);
  return `${capitalised(unit.name)}: ${host.describe(view, unit, action)}`;
}

export const actionChoices = (
  host: Host,
  view: View<Activated>,
  units: readonly Unit[],
): Choice<Activated>[] =>
  host
    .options(view, units)
    .map((order) => ({ label: orderInWords(host, view, order), order: { type: "act", ...order } }));

export const bestOrder = (
  host: Host,
  view: View<Activated>,
  units: readonly Unit[],
): UnitOrder<unknown> | undefined => (host.best ? host.best(view, units) : host.options(view, units)[0]);

/** Ends the round, and says whether there is another. */
export function nextRound(host: Host, play: Play<Activated>): boolean {
  if (!host.endRound(play)) return false;
  play.emit({ type: "round", round: play.open.round + 1 });
  return host.beginRound?.(play) ?? true;
}
