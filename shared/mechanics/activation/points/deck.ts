// Action-point cards. Each side draws from a pack of its own: a card's rank is the points of one go, and a Joker ends the turn.
import { without } from "#shared/engine/lists.ts";
import { type Card, isJoker, JOKERS, PACK } from "#shared/engine/random/cards.ts";
import type { Roll, Roller } from "#shared/engine/steps.ts";

export const FULL_DECK: readonly Card[] = [...PACK, ...JOKERS];

const RISING_COSTS = [1, 3, 5];

/** What it costs to use a unit again, given each use in this go. Nothing, once it has had all three. */
export const risingCost = (used: readonly number[], unit: number): number | undefined =>
  RISING_COSTS[used.filter((id) => id === unit).length];

type Use = Pick<Roll, "check" | "subject">;

/** Draws some cards, stopping at a Joker. A deck has no order: a draw is a roll among what is left of it. */
export function drawCards(dice: Roller, deck: readonly Card[], use: Use, count = 1): Card[] {
  const cards: Card[] = [];
  while (cards.length < count && !cards.some(isJoker))
    cards.push(dice.pick(use, cards.reduce(without<Card>, deck)));
  return cards;
}

/** Between turns a Joker goes back and is redrawn, which is the same as drawing among the rest. */
export const cutDeck = (dice: Roller, deck: readonly Card[], use: Use): Card =>
  dice.pick(
    use,
    deck.filter((card) => !isJoker(card)),
  );

export const afterDrawing = (
  decks: readonly (readonly Card[])[],
  seat: number,
  cards: readonly Card[],
): (readonly Card[])[] =>
  decks.map((deck, owner) => (owner === seat ? deck.filter((card) => !cards.includes(card)) : deck));
