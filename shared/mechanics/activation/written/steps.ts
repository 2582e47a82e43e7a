// The steps of written orders. A round is one phase, and nobody holds the go.
import { refuse } from "#shared/engine/refusal.ts";
import type { View } from "#shared/engine/state.ts";
import type { Play, Rules } from "#shared/engine/steps.ts";
import type { Choice } from "#shared/engine/types.ts";
import { seatsLeft } from "../state.ts";
import type { Activated, Host, UnitOrder, WrittenStep } from "../types.ts";
import { bestOrder, forceOf, isUp, nextRound, orderInWords, ownUnit, requireLegal } from "../units.ts";
import { handIn } from "./sheet.ts";

/** The best order for each unit. */
export const bestSheet = (host: Host, view: View<Activated>): UnitOrder<unknown>[] =>
  forceOf(host, view.open, view.seat).flatMap((unit) => bestOrder(host, view, [unit]) ?? []);

/** The suggested sheet, then that sheet with one line changed, then the old sheet. */
function sheets(host: Host, view: View<Activated>): Choice<Activated>[] {
  const orders = bestSheet(host, view);
  const variants = host.options(view, forceOf(host, view.open, view.seat)).map(
    (line): Choice<Activated> => ({
      label: `${orderInWords(host, view, line)}; the others as suggested`,
      order: { type: "write", orders: [...orders.filter(({ who }) => who !== line.who), line] },
    }),
  );
  const lines = orders.map((line) => orderInWords(host, view, line));
  return [
    { label: `As suggested. ${lines.join(". ")}`, order: { type: "write", orders } },
    ...variants,
    { label: "Let every order stand", order: { type: "write", orders: [] } },
  ];
}

function resolve(host: Host, play: Play<Activated>): void {
  // Two units may want one place. A different seat gets there first each round.
  const seats = seatsLeft(play.open);
  const first = play.open.round % seats.length;
  const inTurn = [...seats.slice(first), ...seats.slice(0, first)];
  host.perform(
    play,
    inTurn.flatMap((seat) => forceOf(host, play.open, seat)),
  );
  if (!nextRound(host, play)) return;
  play.handover();
  play.next({ kind: "call-orders" });
}

export const writtenSteps = (host: Host): Rules<Activated, WrittenStep["kind"]> => ({
  "call-orders": {
    run(play) {
      const seats = seatsLeft(play.open).filter((seat) =>
        forceOf(host, play.open, seat).some((unit) => isUp(host, unit)),
      );
      play.emit({ type: "orders-called", seats });
      play.next({ kind: "gather-orders" });
    },
  },

  write: {
    who: (open) => open.writers,
    ask: () => "Write your orders. Any that you leave alone still stand.",
    choices: (view) => sheets(host, view),
    anyOrder: (view, _step, rng) => ({
      type: "write",
      orders: forceOf(host, view.open, view.seat).map((unit) => rng.pick(host.options(view, [unit]))),
    }),
    take(play, _step, order, seat) {
      if (order.type !== "write") refuse("written", `Write orders for your ${host.noun.many}.`);
      const changes = order.orders.map(({ who, action }, line) => {
        const unit = ownUnit(host, play.open, seat, who);
        if (order.orders.findIndex((other) => other.who === who) < line) {
          refuse("written", `${unit.name} has two orders.`);
        }
        requireLegal(host, play, unit, action);
        return { unit: who, order: action };
      });
      handIn(play, seat, changes);
      play.next({ kind: "gather-orders" });
    },
  },

  "gather-orders": {
    run(play) {
      // A phone cannot know who else has handed in by now, so what it shows must not depend on that.
      play.refereeOnly();
      if (play.open.writers.length > 0) play.next({ kind: "write" });
      else resolve(host, play);
    },
  },
});
