import { at } from "../lists.ts";

/** In rising bridge order. */
export const SUITS = ["clubs", "diamonds", "hearts", "spades"] as const;
export type Suit = (typeof SUITS)[number];

/** 0 to 51 by rank and then suit, so that the higher number wins a cut. 52 and 53 are the Jokers. */
export type Card = number;

export const PACK: readonly Card[] = Array.from({ length: 52 }, (_, card) => card);
export const JOKERS: readonly Card[] = [52, 53];

export const makeCard = (rank: number, suit: Suit): Card => (rank - 1) * 4 + SUITS.indexOf(suit);
export const isJoker = (card: Card): boolean => card >= 52;
/** Ace 1 to king 13. */
export const rankOf = (card: Card): number => (card >> 2) + 1;
export const suitOf = (card: Card): Suit => at(SUITS, card & 3);
export const isRed = (card: Card): boolean => suitOf(card) === "diamonds" || suitOf(card) === "hearts";

const COURT: Record<number, string> = { 1: "ace", 11: "jack", 12: "queen", 13: "king" };

export const cardName = (card: Card): string =>
  isJoker(card) ? "Joker" : `${COURT[rankOf(card)] ?? rankOf(card)} of ${suitOf(card)}`;
