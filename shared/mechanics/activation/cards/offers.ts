// The sheets for using, banking and interrupting with a card, and the odds of each.

import { at } from "#shared/engine/lists.ts";
import type { Suit } from "#shared/engine/random/cards.ts";
import type { Seat } from "#shared/engine/types.ts";
import { fact, forecast, supposing } from "#shared/skirmish/forecast.ts";
import { type Asked, drafting, giving, type Offer, type Offers } from "#shared/skirmish/offers.ts";
import { type CardFace, type Part, type Tile, tiles } from "#shared/skirmish/parts.ts";
import type { Activated, Host, Moment, Unit } from "../types.ts";
import { forceOf } from "../units.ts";
import { chainOf, evolveInitiative, followOnNeeds, markerAllows, myHand } from "./deck.ts";
import { livingOf } from "./steps.ts";
import { aCard } from "./words.ts";

const SUITS: readonly Suit[] = ["spades", "hearts", "clubs", "diamonds"];

export const faceOf = (seat: Seat, rank: number): CardFace => ({
  rank,
  suit: at(SUITS, seat % SUITS.length),
});

export const cardPart = ({ seat, card }: { seat: Seat; card: number }): Part => ({
  type: "cards",
  cards: [faceOf(seat, card)],
  small: true,
});

/** The chance that another unit acts after this one. A card that is still only flipped is taken as used. */
export function followOnTile(host: Host, { game, view }: Asked<Activated>, unit: Unit): Tile {
  const { open, seat } = view;
  const { flipped } = open.initiative;
  const used = flipped
    ? evolveInitiative(open.initiative, { type: "card-used", ...flipped })
    : open.initiative;
  // To ignore the marker is to admit that the others are dead.
  if (forceOf(host, open, seat).length < 2 || !markerAllows(used, unit.id, false))
    return { value: "No", label: "follow-on", detail: `Your last ${host.noun.one}` };
  const initiative = evolveInitiative(used, { type: "unit-marked", seat, unit: unit.id });
  const after = supposing(view, { open: { ...open, initiative }, step: { kind: "after-action" } });
  return { value: forecast(game, { view: after })(fact("followed-on")), label: "to follow on" };
}

export function flipOffers(host: Host, asked: Asked<Activated>, hands: readonly Part[]): Offers<Activated> {
  const { view } = asked;
  const { flipped, holdings } = view.open.initiative;
  const card = flipped?.card ?? 0;
  const living = livingOf(host, view);
  const likely = living.find(({ id }) => id !== at(holdings, view.seat).marker) ?? living[0];
  const followOn = followOnTile(host, asked, likely ?? at(forceOf(host, view.open, view.seat), 0));
  const both = { label: "to follow on, if you use it", detail: "or to interrupt with it, if you bank it" };
  const [use, bank] = [
    giving(`Use the ${card}`, { type: "use" }),
    giving(`Bank the ${card}`, { type: "bank" }),
  ];
  const [advised, other] = asked.suggestion?.type === "bank" ? [bank, use] : [use, bank];
  return {
    title: `Your card: ${aCard(card)}`,
    hint: "Use it to give an order now, or bank it to interrupt with later.",
    lead: cardPart({ seat: view.seat, card }),
    above: [tiles(typeof followOn.value === "string" ? followOn : { ...followOn, ...both }), ...hands],
    order: advised.does.order,
    label: advised.label,
    buttons: [other],
  };
}

/** `picked` is the order that the player has drafted, if any. */
export function interruptOffers(
  host: Host,
  { game, view, names }: Asked<Activated>,
  moment: Moment,
  picked: Activated["order"] | undefined,
  news: string | undefined,
): Offers<Activated> {
  const chain = chainOf(view.open);
  const rival = names[chain.seat] ?? "A rival";
  const verb = chain.seized ? "Counter" : "Interrupt";
  const chosen = picked?.type === "interrupt" ? picked.card : undefined;
  const options = myHand(view).map((card, nth, hand): Offer<Activated> => {
    const order = { type: "interrupt", card } as const;
    const pressed = card === chosen && hand.indexOf(card) === nth;
    const chanceOf = forecast(game, { view, order, until: ["seize", "act", "follow-on"] });
    return {
      label: `The ${card}`,
      card: faceOf(view.seat, card),
      chance: chanceOf(fact("interrupt-tried", { won: true })),
      pressed,
      does: pressed ? { select: {} } : drafting(order),
    };
  });
  const doing = moment === "card" ? `plays ${aCard(chain.card)}` : `needs ${followOnNeeds(chain)} to go on`;
  return {
    title: `${rival} ${doing}. ${verb}?`,
    hint: moment === "card" ? "Tap a card: roll it or under to act first." : news,
    lead: moment === "card" ? cardPart(chain) : undefined,
    above: [
      { type: "options", label: "Your cards", style: "cards", options },
      { type: "text", style: "hint", text: `Fail, and their last ${host.noun.one} may act again.` },
    ],
    label: chosen ? `${verb} with the ${chosen}` : `Let ${rival} act`,
    buttons: chosen ? [giving("Let it go", null)] : [giving("Not again this card", { type: "waive" })],
  };
}
