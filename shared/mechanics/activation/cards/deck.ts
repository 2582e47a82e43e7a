// Each player owns a suit. A flipped card is used for a chain of actions, or banked to interrupt with.

import { at, patch, sum, without } from "#shared/engine/lists.ts";
import type { Roller } from "#shared/engine/steps.ts";
import { REFEREE, type Seat, seatsOf } from "#shared/engine/types.ts";
import { waysOf } from "#shared/skirmish/dice-totals.ts";

export const RANKS: readonly number[] = [5, 6, 7, 8, 9];
const STARTING_HAND = 2;
const LOWEST_ROLL = 2;

/** All that the table knows of one player's cards. A card is just its rank. */
export interface Holding {
  /** In the deck or among the secret cards: only their owner can tell which. */
  unseen: readonly number[];
  /** How many of the starting cards are still held. */
  secret: number;
  banked: readonly number[];
  discards: readonly number[];
  /** The unit that acted last. */
  marker: number | null;
  retired: boolean;
}

export interface Chain {
  seat: Seat;
  card: number;
  actions: number;
  /** An interrupt has failed since the last action, so the marked unit may take the next. */
  freed: boolean;
  /** The card is an interrupter's. */
  seized: boolean;
  /** The rivals who want no more countdowns for this card. */
  waived?: readonly Seat[];
}

export interface Initiative {
  holdings: readonly Holding[];
  /** Face up, and not yet used or banked. */
  flipped: { seat: Seat; card: number } | null;
  chain: Chain | null;
}

export type InitiativeEvent =
  | { type: "card-flipped"; seat: Seat; card: number }
  | { type: "card-banked"; seat: Seat; card: number }
  | { type: "card-used"; seat: Seat; card: number }
  | { type: "unit-marked"; seat: Seat; unit: number }
  | { type: "interrupt-tried"; seat: Seat; card: number; secret: boolean; won: boolean }
  | { type: "waived"; seat: Seat }
  | { type: "chain-ended" }
  | { type: "deck-refilled"; from: "discards" | "banked" }
  | { type: "suit-retired"; seat: Seat };

/** For one seat alone: the starting cards that it still holds. */
export interface HandEvent {
  type: "secret-cards";
  cards: readonly number[];
}

/** The part of play that the cards need. */
export interface CardTable {
  dice: Roller;
  initiative(): Initiative;
  secretCards(seat: Seat): readonly number[];
  emit(event: InitiativeEvent): void;
  tell(seat: Seat, event: HandEvent): void;
}

const rising = (cards: readonly number[]): number[] => cards.toSorted((a, b) => a - b);

export function blankInitiative(seats: number): Initiative {
  const unseen = rising([...RANKS, ...RANKS]);
  const holding = { unseen, secret: STARTING_HAND, banked: [], discards: [], marker: null, retired: false };
  return { holdings: seatsOf(seats).map(() => holding), flipped: null, chain: null };
}

const newChain = (seat: Seat, card: number, seized: boolean): Chain => ({
  seat,
  card,
  actions: 0,
  freed: false,
  seized,
});

function changed(state: Initiative, seat: Seat, change: (holding: Holding) => Partial<Holding>): Initiative {
  return { ...state, holdings: patch(state.holdings, seat, change(at(state.holdings, seat))) };
}

const discarded = (state: Initiative, seat: Seat, card: number): Initiative =>
  changed(state, seat, ({ discards }) => ({ discards: [...discards, card] }));

const chainEnded = (state: Initiative): Initiative =>
  state.chain ? { ...discarded(state, state.chain.seat, state.chain.card), chain: null } : state;

export function evolveInitiative(state: Initiative, event: InitiativeEvent): Initiative {
  switch (event.type) {
    case "card-flipped": {
      const { seat, card } = event;
      const drawn = changed(state, seat, ({ unseen }) => ({ unseen: without(unseen, card) }));
      return { ...drawn, flipped: { seat, card } };
    }
    case "card-banked": {
      const kept = changed(state, event.seat, ({ banked }) => ({ banked: [...banked, event.card] }));
      return { ...kept, flipped: null };
    }
    case "card-used":
      return { ...state, flipped: null, chain: newChain(event.seat, event.card, false) };
    case "waived": {
      const { chain } = state;
      return { ...state, chain: chain && { ...chain, waived: [...(chain.waived ?? []), event.seat] } };
    }
    case "unit-marked": {
      const chain = state.chain && { ...state.chain, actions: state.chain.actions + 1, freed: false };
      return { ...changed(state, event.seat, () => ({ marker: event.unit })), chain };
    }
    case "interrupt-tried": {
      const { seat, card } = event;
      const played = changed(state, seat, ({ unseen, secret, banked }) =>
        event.secret
          ? { unseen: without(unseen, card), secret: secret - 1 }
          : { banked: without(banked, card) },
      );
      if (event.won) return { ...chainEnded(played), chain: newChain(seat, card, true) };
      return { ...discarded(played, seat, card), chain: state.chain && { ...state.chain, freed: true } };
    }
    case "chain-ended":
      return chainEnded(state);
    case "deck-refilled": {
      const refilled = (holding: Holding): Holding => ({
        ...holding,
        unseen: rising([...holding.unseen, ...holding[event.from]]),
        [event.from]: [],
      });
      return { ...state, holdings: state.holdings.map(refilled) };
    }
    case "suit-retired":
      return changed(state, event.seat, () => ({ retired: true }));
  }
}

const handSize = ({ secret, banked, retired }: Holding): number => (retired ? 0 : secret + banked.length);

/** One seat's whole hand, lowest first. */
export const handOf = (holding: Holding, secretCards: readonly number[]): number[] =>
  holding.retired ? [] : rising([...secretCards, ...holding.banked]);

/** The hand of the seat whose view it is. */
export const myHand = (view: {
  open: { initiative: Initiative };
  own: { cards: readonly number[] };
  seat: Seat;
}): number[] => handOf(at(view.open.initiative.holdings, view.seat), view.own.cards);

export function chainOf({ initiative }: { initiative: Initiative }): Chain {
  if (!initiative.chain) throw new Error("No card is in play");
  return initiative.chain;
}

export const deckSize = ({ holdings }: Initiative): number =>
  sum(holdings.map(({ unseen, secret, retired }) => (retired ? 0 : unseen.length - secret)));

/** The chance that two dice total `needs` or less. */
export const chanceOfAtMost = (needs: number): number => sum(waysOf(2, 6).slice(0, needs + 1)) / 36;

export function deal(table: CardTable): void {
  table.initiative().holdings.forEach(({ unseen, secret }, seat) => {
    const cards: number[] = [];
    while (cards.length < secret) {
      const left = cards.reduce<readonly number[]>(without, unseen);
      cards.push(table.dice.pick({ check: "deal", subject: seat, secretTo: seat }, left));
    }
    table.tell(seat, { type: "secret-cards", cards: rising(cards) });
  });
}

/** Turns up the next card. The draw is the referee's secret, as its number would betray the hands. */
export function flip(table: CardTable): { seat: Seat; card: number } {
  for (const from of ["discards", "banked"] as const) {
    if (deckSize(table.initiative()) === 0) table.emit({ type: "deck-refilled", from });
  }
  const deck = table.initiative().holdings.flatMap(({ unseen, retired }, seat) => {
    const cards = retired ? [] : table.secretCards(seat).reduce<readonly number[]>(without, unseen);
    return cards.map((card) => ({ seat, card }));
  });
  const drawn = table.dice.pick({ check: "flip", subject: "deck", secretTo: REFEREE }, deck);
  table.emit({ type: "card-flipped", ...drawn });
  return drawn;
}

/** `limit` is the most cards that a hand may hold, if there is a limit. */
export const mayBank = (state: Initiative, seat: Seat, limit: number | null): boolean =>
  limit === null || handSize(at(state.holdings, seat)) < limit;

/** Whether the marker lets a unit take the chain's next action. `alone`: it is its player's only able unit. */
export function markerAllows({ chain, holdings }: Initiative, unit: number, alone: boolean): boolean {
  if (!chain) return false;
  return at(holdings, chain.seat).marker !== unit || chain.freed || (alone && chain.actions === 0);
}

/** What the next follow-on roll must not exceed, or nothing if two dice cannot roll so low. */
export function followOnNeeds({ card, actions }: Chain): number | undefined {
  const needs = card - Math.max(0, actions - 1);
  return needs >= LOWEST_ROLL ? needs : undefined;
}

export function rollFollowOn(dice: Roller, chain: Chain): boolean {
  const atMost = followOnNeeds(chain);
  if (atMost === undefined) return false;
  return dice.test({ check: `follow-on-${atMost}`, subject: chain.seat, dice: 2, needs: { atMost } }).passed;
}

/** Everyone who holds a card, in seat order from the active player. It takes no secret to know. */
export function interrupters({ chain, holdings }: Initiative): Seat[] {
  if (!chain) return [];
  const rivals = seatsOf(holdings.length - 1).map((offset) => (chain.seat + 1 + offset) % holdings.length);
  return rivals.filter((seat) => handSize(at(holdings, seat)) > 0);
}

/** Plays a held card, and says whether it took the chain. Of two alike, the one already seen goes first. */
export function tryInterrupt(table: CardTable, seat: Seat, card: number): boolean {
  const secret = !at(table.initiative().holdings, seat).banked.includes(card);
  if (secret) table.tell(seat, { type: "secret-cards", cards: without(table.secretCards(seat), card) });
  const needs = { atMost: card };
  const won = table.dice.test({ check: `interrupt-${card}`, subject: seat, dice: 2, needs }).passed;
  table.emit({ type: "interrupt-tried", seat, card, secret, won });
  return won;
}
