// The ways of taking turns, as parts of a `Presentation`.
import type { Asked, Offers } from "#shared/skirmish/offers.ts";
import type { Presentation } from "#shared/skirmish/presentation.ts";
import { flipOffers, interruptOffers } from "../cards/offers.ts";
import { wildOffers } from "../fate/offers.ts";
import { type Activated, anyHost, type Host, type Hosting, type Unit } from "../types.ts";
import { unitOf } from "../units.ts";
import { handsOf } from "./hands.ts";
import { orderOffers } from "./order-offers.ts";
import type { ActionScreen, Picked } from "./types.ts";

type Parts<T extends Hosting> = Required<
  Pick<Presentation<T, Picked<T>>, "offers" | "preview" | "occasion" | "meanwhile" | "pace" | "hints">
>;

/** Milliseconds, by event. */
const PACE: Readonly<Partial<Record<string, number>>> = {
  "handed-in": 0,
  "order-written": 0,
  "unit-acted": 0,
  "go-stopped": 0,
  "card-used": 150,
  "followed-on": 150,
  "chain-ended": 150,
  "interrupt-tried": 900,
};

function offers(
  host: Host,
  screen: ActionScreen,
  asked: Asked<Activated>,
  picked: Picked,
): Offers<Activated, Picked> | undefined {
  const { view, step, names } = asked;
  const hands = () => handsOf({ ...view, names, own: (seat) => (seat === view.seat ? view.own : undefined) });
  switch (step.kind) {
    case "card":
      return flipOffers(host, asked, hands());
    case "act":
    case "fate-act":
    case "turn-act":
    case "write":
      return orderOffers(host, screen, asked, picked);
    case "interrupt":
    case "wild": {
      const { news, ...board } = screen.window?.(asked) ?? {};
      const interrupting = step.kind === "interrupt";
      return {
        ...board,
        ...(interrupting
          ? interruptOffers(host, asked, step.moment, picked.order, news)
          : wildOffers(host, hands(), news)),
      };
    }
    default:
      return undefined;
  }
}

export function activationPresentation<T extends Hosting, U extends Unit>(
  typedHost: Host<T, U>,
  typedScreen: ActionScreen<T, U>,
): Parts<T> {
  const [host, screen] = [anyHost(typedHost), typedScreen as unknown as ActionScreen];
  const orderHint = `Tap a ${host.noun.one}, then a place or an enemy, and confirm.`;
  const parts: Parts<Activated> = {
    offers: (asked, picked) => offers(host, screen, asked, picked),
    preview: (asked, order) =>
      order.type === "act"
        ? screen.preview(asked, unitOf(host, asked.view.open, order.who), order.action)
        : {},
    // A rival who hands in changes the table, but half-written orders must outlast that.
    occasion: ({ step }) => (step.kind === "write" ? step.kind : undefined),
    meanwhile: handsOf,
    pace: ({ fact }) => PACE[fact.type],
    hints: {
      card: "A banked card can break into a rival's go. Playing over days? Give it a standing order from the menu.",
      act: orderHint,
      "fate-act": orderHint,
      "turn-act": orderHint,
      write: `Everyone writes at once. Tap each ${host.noun.one}, then a place or an enemy. An order stands until you change it.`,
    },
  };
  return parts as unknown as Parts<T>;
}
