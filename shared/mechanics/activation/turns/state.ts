// What the systems in which seats simply take turns remember: side by side, figure by figure, and action points.
import { type Card, rankOf } from "#shared/engine/random/cards.ts";
import { type Seat, seatsOf } from "#shared/engine/types.ts";
import { afterDrawing, FULL_DECK, risingCost } from "../points/deck.ts";

export interface Turns {
  /** The units that can do no more: in this round, or with action points in this go. */
  done: readonly number[];
  /** A unit's id for each action that it has taken in this go. */
  used: readonly number[];
  /** This go's action card, and what is left of its points. */
  card: Card | null;
  points: number;
  decks: readonly (readonly Card[])[];
}

export type TurnEvent =
  | { type: "turn-opened"; first: Seat; seats: number }
  | { type: "points-drawn"; seat: Seat; card: Card }
  | { type: "unit-acted"; unit: number; done: boolean }
  | { type: "go-stopped"; seat: Seat; units: readonly number[] };

export const NO_TURNS: Turns = { done: [], used: [], card: null, points: 0, decks: [] };

export function evolveTurns(turns: Turns, event: TurnEvent): Turns {
  switch (event.type) {
    case "turn-opened":
      return { ...NO_TURNS, decks: seatsOf(event.seats).map(() => FULL_DECK) };
    case "points-drawn": {
      const { seat, card } = event;
      return { ...NO_TURNS, card, points: rankOf(card), decks: afterDrawing(turns.decks, seat, [card]) };
    }
    case "unit-acted": {
      const { unit } = event;
      const done = event.done ? [...turns.done, unit] : turns.done;
      if (turns.card === null) return { ...turns, done };
      const points = turns.points - (risingCost(turns.used, unit) ?? 0);
      return { ...turns, done, points, used: [...turns.used, unit] };
    }
    case "go-stopped":
      return { ...turns, done: [...turns.done, ...event.units] };
  }
}

export const mayAct = ({ done, used, card, points }: Turns, unit: number): boolean =>
  !done.includes(unit) && (card === null || (risingCost(used, unit) ?? Number.POSITIVE_INFINITY) <= points);
