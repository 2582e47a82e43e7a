// What the activation systems add to a game's types, and what they need from the game.
import type { Refusal } from "#shared/engine/refusal.ts";
import type { View } from "#shared/engine/state.ts";
import type { Play } from "#shared/engine/steps.ts";
import type { Seat, Types } from "#shared/engine/types.ts";
import type { HandEvent, Initiative, InitiativeEvent } from "./cards/deck.ts";
import type { FateDeck, FateEvent } from "./fate/deck.ts";
import type { TurnEvent, Turns } from "./turns/state.ts";
import type { Sheet, SheetEvent, Writers, WritingEvent } from "./written/sheet.ts";

export interface ActivationScenario {
  activation: "cards" | "fate" | "written" | "sides" | "figures" | "points";
  /** A round's initiative cards or action cards, for each seat. */
  cardsEach?: number;
  /** Where seats take turns, chance picks the first of each round. */
  diceForFirst?: boolean;
  limitHands: boolean;
  handLimit: number;
}

export interface ActivationOpen {
  /** 0 until play starts. */
  round: number;
  /** The initiative cards flipped this round. */
  flips: number;
  beaten: readonly Seat[];
  writers: Writers;
  initiative: Initiative;
  fate: FateDeck;
  turns?: Turns;
}

export interface ActivationOwn<Action> {
  cards: readonly number[];
  orders: Sheet<Action>;
  /** The unit that the marker really binds, while the table sees it on one that is secretly dead. */
  bound?: Bound;
}

interface Bound {
  unit: number | null;
  corpse: number;
}

export type OpenEvent =
  | InitiativeEvent
  | FateEvent
  | WritingEvent
  | TurnEvent
  | { type: "round"; round: number }
  | { type: "followed-on"; seat: Seat }
  | { type: "beaten"; seat: Seat };

export type ActivationEvent<Action> =
  OpenEvent | HandEvent | ({ type: "marker-kept" } & Bound) | SheetEvent<Action>;

/** An action for one unit. */
export interface UnitOrder<Action> {
  who: number;
  action: Action;
}

export type ActivationOrder<Action> =
  | { type: "use" | "bank" | "stop" | "wild" | "waive" }
  | { type: "interrupt"; card: number }
  | ({ type: "act" } & UnitOrder<Action>)
  | { type: "write"; orders: readonly UnitOrder<Action>[] };

/** What a player has said, beforehand, to do with a flipped card. "bank-high" banks an 8 or a 9, and uses the rest. */
export type FlipPolicy = "ask" | "use" | "bank-high" | "bank";

export type Moment = "card" | "follow-on";

export type CardStep =
  | { kind: "flip" | "card" | "seize" | "act" | "after-action" | "follow-on" }
  | { kind: "interrupt"; moment: Moment };

export type FateStep =
  | { kind: "fate" | "end-go" }
  | { kind: "wild"; last: Seat }
  | { kind: "seize-wild"; seat: Seat }
  /** `unit` is whose card came up: nobody's, for a wild card. */
  | { kind: "fate-act"; seat: Seat; unit: number | null };

export type WrittenStep = { kind: "call-orders" | "write" | "gather-orders" };

export type TurnStep =
  | { kind: "open-turn" }
  | { kind: "next-go"; seat: Seat; goes: number }
  | { kind: "turn-act"; seat: Seat }
  | { kind: "go-on"; seat: Seat };

export type ActivationStep = CardStep | FateStep | WrittenStep | TurnStep | { kind: "perform"; who: number };

/** `atLeast` is the lowest card worth interrupting. A "counter" is against another interrupter. */
export interface InterruptReaction {
  type: "interrupt";
  card: number;
  against: Seat | null;
  atLeast: number;
  moment: Moment | "any" | "counter";
}

export type WildReaction = { type: "wild"; when: "next" | "target" };

export type Reaction = InterruptReaction | WildReaction;

/** The types of any game that uses these systems. */
export interface Hosting extends Types {
  scenario: ActivationScenario;
  open: ActivationOpen;
  own: ActivationOwn<unknown>;
  reaction: Reaction;
}

/** A game as the systems see it: only their own events, orders and steps. */
export interface Activated extends Hosting {
  event: ActivationEvent<unknown>;
  order: ActivationOrder<unknown>;
  step: ActivationStep;
}

export type ActionOf<T extends Hosting> = T["own"]["orders"][number];

export interface Unit {
  readonly id: number;
  /** `REFEREE`, for a unit that the game itself runs. No system gives it a turn. */
  readonly seat: Seat;
  readonly name: string;
}

export interface Noun {
  one: string;
  many: string;
}

type Table<T extends Hosting> = Pick<View<T>, "scenario" | "open">;

/** What a game supplies. Its rulebook needs the sections "actions" and "winning". */
export interface Host<T extends Hosting = Activated, U extends Unit = Unit> {
  /** What the screen calls a unit. */
  noun: Noun;
  /** By id, including those that are out. */
  units(open: T["open"]): readonly U[];
  /** The table knows that it is dead. */
  isOut(unit: U): boolean;
  /** Why a unit cannot be given an action. It goes by the open table, so that a refusal betrays nothing. */
  refusal(table: Table<T>, unit: U, action: ActionOf<T>): Refusal | undefined;
  /** A useful spread of the legal orders for some units, best first. Every unit has at least one. */
  options(view: View<T>, units: readonly U[]): UnitOrder<ActionOf<T>>[];
  /** The best order for any of some units, where that is quicker to find than all the `options`. */
  best?(view: View<T>, units: readonly U[]): UnitOrder<ActionOf<T>> | undefined;
  /** As it would follow "tell him to". */
  describe(table: Table<T>, unit: U, action: ActionOf<T>): string;
  /** Carries out these units' orders, all at once. Each is in its owner's `orders`. */
  perform(play: Play<T>, units: readonly U[]): void;
  /** Scores the round. Returns false if it has finished the game. */
  endRound(play: Play<T>): boolean;
  /** Opens each round but the first. Returns false if it has finished the game. */
  beginRound?(play: Play<T>): boolean;
  /** With action points, a unit that has only moved may act again. */
  isMove?(action: ActionOf<T>): boolean;
  /** Why a unit that is out can be given no order, as it follows its name. Otherwise "is dead". */
  fateOf?(unit: U): string;
  /** For a standing order that waits for a target. */
  hasAShot(view: View<T>): boolean;

  /** Whether a unit that is not out is on its feet. A seat with none is not asked to write. */
  isUp?(unit: U): boolean;
  /** When the fate card of a unit that is not up comes: whether it gets up, and so can be given an order. */
  rises?(play: Play<T>, unit: U): boolean;
  /** Reads it from the game's policy. Without this, a player is always asked. */
  flipPolicy?(policy: T["policy"]): FlipPolicy;
  /** Its owner knows that it is dead, and the table does not. */
  isSecretlyDead?(view: View<T>, unit: U): boolean;
  /** Tells the table of such a death. */
  declareDead?(play: Play<T>, unit: U): void;
}

/** Forgets a game's own types. The systems pass its units and actions back to it unread. */
export const anyHost = <T extends Hosting, U extends Unit>(host: Host<T, U>): Host => host as unknown as Host;
