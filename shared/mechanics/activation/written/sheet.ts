// Everyone writes in secret, and then all the orders are carried out at once. They stand until changed.
import { without } from "#shared/engine/lists.ts";
import type { Seat } from "#shared/engine/types.ts";

/** The seats that have yet to hand in. This is all that the table knows. */
export type Writers = readonly Seat[];

export type WritingEvent = { type: "orders-called"; seats: Writers } | { type: "handed-in"; seat: Seat };

export const evolveWriters = (writers: Writers, event: WritingEvent): Writers =>
  event.type === "orders-called" ? event.seats : without(writers, event.seat);

/** One seat's standing orders, by unit. */
export type Sheet<Order> = Readonly<Record<number, Order>>;

/** For one seat alone. `null` strikes an order out. */
export interface SheetEvent<Order> {
  type: "order-written";
  unit: number;
  order: Order | null;
}

export function evolveSheet<Order>(sheet: Sheet<Order>, { unit, order }: SheetEvent<Order>): Sheet<Order> {
  const { [unit]: _replaced, ...others } = sheet;
  return order === null ? others : { ...others, [unit]: order };
}

/** The part of play that handing in needs. */
export interface Emitter<Order> {
  emit(event: WritingEvent): void;
  tell(seat: Seat, event: SheetEvent<Order>): void;
}

/** Changes some of a seat's orders. The table learns that it has handed in, but not how much it changed. */
export function handIn<Order>(
  play: Emitter<Order>,
  seat: Seat,
  changes: readonly { unit: number; order: Order }[],
): void {
  for (const { unit, order } of changes) play.tell(seat, { type: "order-written", unit, order });
  play.emit({ type: "handed-in", seat });
}

/**
 * One part of a phase, such as moving or firing. It judges a unit's action on the table as it stands, and
 * returns what follows from it, if anything must wait until the others have had their turn too.
 */
export type Stage<Action> = (action: Action) => (() => void) | undefined;

/** Takes every action through each stage in turn, so that two men can shoot each other dead. */
export function resolveTogether<Action>(actions: readonly Action[], stages: readonly Stage<Action>[]): void {
  for (const stage of stages) {
    for (const consequence of actions.map((action) => stage(action))) consequence?.();
  }
}
