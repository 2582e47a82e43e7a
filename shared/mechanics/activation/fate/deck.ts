// One card for each unit, flipped in turn, and some wild cards that buy an action out of sequence.
import { at, sum, without } from "#shared/engine/lists.ts";
import type { Roller } from "#shared/engine/steps.ts";
import { type Seat, seatsOf } from "#shared/engine/types.ts";

const WILD_CARDS = 2;
const WILD = "wild";

export interface FateDeck {
  /** The units whose cards are still to come. */
  units: readonly number[];
  wilds: number;
  /** Wild cards turned up, which go to the owner of the next unit flipped. */
  unclaimed: number;
  /** The wild cards that each seat holds. */
  held: readonly number[];
}

export type FateEvent =
  | { type: "fate-shuffled"; units: readonly number[] }
  | { type: "wild-flipped" }
  | { type: "fate-flipped"; unit: number; seat: Seat }
  | { type: "wild-spent"; seat: Seat }
  | { type: "fate-withdrawn"; unit: number }
  | { type: "wilds-returned"; seat: Seat };

/** The part of play that the deck needs. */
export interface FateTable {
  dice: Roller;
  deck(): FateDeck;
  ownerOf(unit: number): Seat;
  emit(event: FateEvent): void;
}

export const blankFateDeck = (seats: number): FateDeck => ({
  units: [],
  wilds: 0,
  unclaimed: 0,
  held: seatsOf(seats).map(() => 0),
});

export function evolveFateDeck(deck: FateDeck, event: FateEvent): FateDeck {
  switch (event.type) {
    case "fate-shuffled":
      return { ...deck, units: event.units, wilds: WILD_CARDS - deck.unclaimed - sum(deck.held) };
    case "wild-flipped":
      return { ...deck, wilds: deck.wilds - 1, unclaimed: deck.unclaimed + 1 };
    case "fate-flipped": {
      const held = deck.held.with(event.seat, at(deck.held, event.seat) + deck.unclaimed);
      return { ...deck, units: without(deck.units, event.unit), unclaimed: 0, held };
    }
    case "wild-spent":
      return { ...deck, held: deck.held.with(event.seat, at(deck.held, event.seat) - 1) };
    case "fate-withdrawn":
      return { ...deck, units: without(deck.units, event.unit) };
    case "wilds-returned":
      return { ...deck, held: deck.held.with(event.seat, 0) };
  }
}

export const fateCardsLeft = ({ units, wilds }: FateDeck): number => units.length + wilds;

/** Flips until a unit comes up, and returns it. Once every unit has had its card, it is time to shuffle. */
export function flipFate(table: FateTable): number | undefined {
  while (table.deck().units.length > 0) {
    const { units, wilds } = table.deck();
    const cards = [...units, ...Array.from({ length: wilds }, (): typeof WILD => WILD)];
    const card = table.dice.pick({ check: "fate", subject: "deck" }, cards);
    if (card !== WILD) {
      table.emit({ type: "fate-flipped", unit: card, seat: table.ownerOf(card) });
      return card;
    }
    table.emit({ type: "wild-flipped" });
  }
  return undefined;
}

/** Who may spend a wild card between two cards, in seat order from whoever acted last. */
export function wildHolders({ held }: FateDeck, last: Seat): Seat[] {
  const seats = seatsOf(held.length).map((offset) => (last + 1 + offset) % held.length);
  return seats.filter((seat) => at(held, seat) > 0);
}
