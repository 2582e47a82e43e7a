// Written orders at this table. A round is one phase, and nobody holds the go.
import { refuse } from "#shared/engine/refusal.ts";
import type { Rules } from "#shared/engine/steps.ts";
import type { Choice } from "#shared/engine/types.ts";
import { handIn } from "#shared/mechanics/written-orders.ts";
import { bestOrders, rankedOptions } from "../../bot/options.ts";
import { orderInWords } from "../../text/words.ts";
import type { Gunfight, GunPlay, GunView } from "../../types.ts";
import { nextRound } from "../ending.ts";
import { isUp, leaveToReferee, posseOf, seatsLeft } from "../figures.ts";
import { insistOnLegal, ownMan } from "./ordering.ts";
import { playPhase } from "./phase.ts";

/** The suggested sheet, then that sheet with one line changed, then the old sheet. */
function sheets(view: GunView): Choice<Gunfight>[] {
  const men = posseOf(view.open, view.seat);
  const orders = bestOrders(view);
  const variants = rankedOptions(view, men).map(({ man, plan: { action } }): Choice<Gunfight> => {
    const others = orders.filter(({ who }) => who !== man.id);
    const label = `${orderInWords(view, man, action)}; the others as suggested`;
    return { label, order: { type: "write", orders: [...others, { who: man.id, action }] } };
  });
  const lines = men.flatMap((man) =>
    orders.filter(({ who }) => who === man.id).map(({ action }) => orderInWords(view, man, action)),
  );
  return [
    { label: `As suggested. ${lines.join(". ")}`, order: { type: "write", orders } },
    ...variants,
    { label: "Let every order stand", order: { type: "write", orders: [] } },
  ];
}

function resolve(play: GunPlay): void {
  // Two men may want one place, or one strongbox. A different posse gets there first each round.
  const seats = seatsLeft(play.open);
  const first = play.open.round % seats.length;
  const inTurn = [...seats.slice(first), ...seats.slice(0, first)];
  playPhase(
    play,
    inTurn.flatMap((seat) => posseOf(play.open, seat)),
  );
  if (play.open.unmasked || !nextRound(play)) return;
  play.handover();
  play.next({ kind: "call-orders" });
}

export const writtenRules: Rules<Gunfight, "call-orders" | "write" | "gather-orders"> = {
  "call-orders": {
    run(play) {
      const seats = seatsLeft(play.open).filter((seat) => posseOf(play.open, seat).some(isUp));
      play.emit({ type: "orders-called", seats });
      play.next({ kind: "gather-orders" });
    },
  },

  write: {
    who: (open) => open.writers,
    ask: () => "Write your orders. Any that you leave alone still stand.",
    choices: sheets,
    take(play, _step, order, seat) {
      if (order.type !== "write") refuse("written", "Write orders for your men.");
      const changes = order.orders.map(({ who, action }, line) => {
        const man = ownMan(play, seat, who);
        if (order.orders.findIndex((other) => other.who === who) < line) {
          refuse("written", `${man.name} has two orders.`);
        }
        insistOnLegal(play, man, action);
        return { unit: who, order: action };
      });
      handIn(play, seat, changes);
      play.next({ kind: "gather-orders" });
    },
  },

  "gather-orders": {
    run(play) {
      // A phone cannot know who else has handed in by now, so what it shows must not depend on that.
      leaveToReferee(play);
      if (play.open.writers.length > 0) play.next({ kind: "write" });
      else resolve(play);
    },
  },
};
