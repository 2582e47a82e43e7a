import { giving, type Offers } from "#shared/skirmish/offers.ts";
import type { Part } from "#shared/skirmish/parts.ts";
import type { Activated, Host } from "../types.ts";

export const wildOffers = (host: Host, hands: readonly Part[], news = ""): Offers<Activated> => ({
  title: "Spend your wild card?",
  hint: `It gives any one of your ${host.noun.many} an action, before the next card is flipped.`,
  lead: { type: "cards", cards: ["red-joker"] },
  above: [{ type: "text", style: "hint", text: news }, ...hands],
  label: "Keep it",
  buttons: [giving("Spend it now", { type: "wild" })],
});
