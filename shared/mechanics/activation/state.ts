// The systems' part of a game's state, and the events by which a game tells them of its losses.

import { noSuchEvent } from "#shared/engine/changes.ts";
import { at } from "#shared/engine/lists.ts";
import type { Rng } from "#shared/engine/random/rng.ts";
import { type Seat, seatsOf } from "#shared/engine/types.ts";
import { blankInitiative, evolveInitiative } from "./cards/deck.ts";
import { blankFateDeck, evolveFateDeck } from "./fate/deck.ts";
import { evolveTurns, NO_TURNS } from "./turns/state.ts";
import type {
  ActivationEvent,
  ActivationOpen,
  ActivationOwn,
  ActivationScenario,
  OpenEvent,
} from "./types.ts";
import { evolveSheet, evolveWriters } from "./written/sheet.ts";

export const blankActivation = (seats: number): ActivationOpen => ({
  round: 0,
  flips: 0,
  beaten: [],
  writers: [],
  initiative: blankInitiative(seats),
  fate: blankFateDeck(seats),
});

export const BLANK_HAND: ActivationOwn<never> = { cards: [], orders: {} };

/** For the events that a game's `evolve` does not list. */
export function evolveActivation<Open extends ActivationOpen>(
  open: Open,
  event: ActivationEvent<unknown>,
): Open {
  switch (event.type) {
    case "round":
      return { ...open, round: event.round, flips: 0 };
    case "beaten":
      return { ...open, beaten: [...open.beaten, event.seat] };
    case "card-flipped":
      return { ...open, flips: open.flips + 1, initiative: evolveInitiative(open.initiative, event) };
    case "card-banked":
    case "card-used":
    case "unit-marked":
    case "waived":
    case "interrupt-tried":
    case "chain-ended":
    case "deck-refilled":
    case "suit-retired":
      return { ...open, initiative: evolveInitiative(open.initiative, event) };
    case "fate-shuffled":
    case "wild-flipped":
    case "fate-flipped":
    case "wild-spent":
    case "fate-withdrawn":
    case "wilds-returned":
      return { ...open, fate: evolveFateDeck(open.fate, event) };
    case "orders-called":
    case "handed-in":
      return { ...open, writers: evolveWriters(open.writers, event) };
    case "turn-opened":
    case "points-drawn":
    case "unit-acted":
    case "go-stopped":
      return { ...open, turns: evolveTurns(open.turns ?? NO_TURNS, event) };
    case "followed-on":
    case "secret-cards":
    case "marker-kept":
    case "order-written":
      return open;
    default:
      event satisfies never;
      return noSuchEvent();
  }
}

/** For the `default` of a game's `evolveOwn`. Any other event changes nothing. */
export function evolveHand<Own extends ActivationOwn<unknown>>(own: Own, told: { type: string }): Own {
  const event = told as ActivationEvent<unknown>;
  if (event.type === "secret-cards") return { ...own, cards: event.cards };
  if (event.type === "marker-kept") return { ...own, bound: { unit: event.unit, corpse: event.corpse } };
  return event.type === "order-written" ? { ...own, orders: evolveSheet(own.orders, event) } : own;
}

/** For a game's `imagine`: secret cards that fit what the table has seen, and no orders. */
export function guessHand(
  { scenario, open }: { scenario: ActivationScenario; open: ActivationOpen },
  seat: Seat,
  rng: Rng,
): ActivationOwn<never> {
  const { unseen, secret } = at(open.initiative.holdings, seat);
  return { cards: scenario.activation === "cards" ? rng.shuffled(unseen).slice(0, secret) : [], orders: {} };
}

/** An initiative card gives about two actions, so two for each seat let each of four units act about once. */
export const cardsEach = (scenario: ActivationScenario): number => scenario.cardsEach ?? 2;

export const seatsLeft = ({ fate, beaten }: ActivationOpen): Seat[] =>
  seatsOf(fate.held.length).filter((seat) => !beaten.includes(seat));

/** The part of `Play` that these need. */
interface Emitter {
  readonly scenario: ActivationScenario;
  readonly open: ActivationOpen;
  emit(event: OpenEvent): void;
}

/** A game calls this when a unit goes out. */
export function withdraw(play: Emitter, unit: number): void {
  if (play.scenario.activation === "fate") play.emit({ type: "fate-withdrawn", unit });
}

/** A game calls this when a seat has no unit left. */
export function retire(play: Emitter, seat: Seat): void {
  play.emit({ type: "beaten", seat });
  if (play.scenario.activation === "cards") play.emit({ type: "suit-retired", seat });
  if (at(play.open.fate.held, seat) > 0) play.emit({ type: "wilds-returned", seat });
}
