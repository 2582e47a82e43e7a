import type { Modifier, Needs } from "./facts.ts";
import type { Rng } from "./random/rng.ts";
import type { View } from "./state.ts";
import type { Audience, Choice, Result, Seat, Types } from "./types.ts";

export interface Roll {
  /** The name under which the log shows the roll and a playtest tallies it. */
  check: string;
  /** Whom or what it is for, such as a figure's id. */
  subject: string | number;
  /** One, unless given. */
  dice?: number;
  /** Six, unless given. */
  sides?: number;
  /** Shown only to this seat, or to nobody. Only the referee can make such a roll. */
  secretTo?: Audience;
  /** Made with the room's dice even inside a go, as when rivals roll against each other. */
  room?: boolean;
  /** Added to the total, and shown in the log. */
  modifiers?: readonly Modifier[];
}

export interface Test extends Roll {
  needs: Needs;
  /** For the log: the parts of the number needed, where rules change that and not the roll. */
  reckoning?: readonly Modifier[];
}

export interface Tested {
  passed: boolean;
  /** With the modifiers. */
  total: number;
  faces: number[];
}

/** The part of `Play` that a mechanic needs to roll dice, whatever game hosts it. */
export interface Roller {
  /** The sum of the dice and the modifiers. */
  roll(roll: Roll): number;
  rollEach(roll: Roll): number[];
  /** A roll that passes or fails. */
  test(test: Test): Tested;
  /** Draws one of some things, such as the cards left in a deck. */
  pick<Item>(roll: Omit<Roll, "dice" | "sides">, among: readonly Item[]): Item;
  /** Records a pass or a failure that was decided by cards, or by comparing rolls. */
  check(check: string, passed: boolean, secretTo?: Audience): boolean;
}

/** A rival's answer at a window. */
export interface Answer<T extends Types = Types> {
  seat: Seat;
  order: T["order"];
  /** The armed reaction that gave it, if one did. */
  reaction?: number;
}

/**
 * What rules are written against. A step is all or nothing: if it needs a secret or dice that this phone
 * lacks, the phone stops before it and the referee plays it.
 */
export interface Play<T extends Types> extends Roller {
  readonly scenario: T["scenario"];
  readonly seats: number;
  /** Always up to date with the last `emit`. */
  readonly open: T["open"];
  /** Something has finished the game, so any further event is dropped. */
  readonly over: boolean;
  own(seat: Seat): T["own"];
  hidden(): T["hidden"];
  view(seat: Seat): View<T>;
  policy(seat: Seat): T["policy"];
  /** Makes a phone stop before this step, whether or not the step turns out to need a secret. */
  refereeOnly(): void;

  emit(event: T["event"]): void;
  /** Emits an event to one seat, or to the referee alone. */
  tell(to: Audience, event: T["event"]): void;

  /** Queues steps to be done next, in order, after any that this step has already queued. */
  next(...steps: T["step"][]): void;
  /** Abandons what is queued and stacked, down to the nearest step of this kind, which stays. */
  unwind(kind: T["step"]["kind"]): void;
  /** Acts on an answer. What `act` rolls or queues belongs to that rival, and uses the room's dice. */
  interrupt(answer: Answer<T>, act: () => void): void;
  /** Starts a go: freezes policies and reactions, and issues its dice. Only the referee can. */
  beginGo(seat: Seat): void;
  /** Ends the go. A phone plays no further than this step. */
  handover(): void;
  finish(result: Result): void;
}

/** A step that needs nobody. Like every step, it leaves the stack as it starts. */
export interface Automatic<T extends Types, Step> {
  run(play: Play<T>, step: Step): void;
}

/** A step that waits for an order. To ask again afterwards, `take` queues the step again. */
export interface Decision<T extends Types, Step> {
  /** Who may decide: several seats, if they decide at once. */
  who(open: T["open"], step: Step): readonly Seat[];
  ask(view: View<T>, step: Step): string;
  /**
   * Never empty. Where there are endless legal orders, as with a free move, a useful spread of them.
   * The players' `names` are given when the labels are to be read.
   */
  choices(view: View<T>, step: Step, names?: readonly string[]): Choice<T>[];
  /** A legal order at random, where the `choices` all lie close to the best one. */
  anyOrder?(view: View<T>, step: Step, rng: Rng): T["order"];
  /** Plays the order out, or calls `refuse`. The order fits the schema, and that is all that is known. */
  take(play: Play<T>, step: Step, order: T["order"], seat: Seat): void;
}

/** A moment at which rivals may break in. It never waits for anyone but a live countdown. */
export interface Window<T extends Types, Step> {
  /** Who may answer, in order of priority. From public state, so that asking betrays nothing. */
  rivals(open: T["open"], step: Step): readonly Seat[];
  ask(view: View<T>, step: Step): string;
  /** Every legal answer. It may be empty, and passing is always allowed. */
  choices(view: View<T>, step: Step, names?: readonly string[]): Choice<T>[];
  /** Whether a rival who takes countdowns gets one here. From public state, too. Otherwise he always does. */
  isWorthAsking?(open: T["open"], step: Step, seat: Seat): boolean;
  /** The public standing answer, which an offline phone applies too. */
  byPolicy?(open: T["open"], step: Step, policy: T["policy"]): T["order"];
  /** The answer that a private armed reaction gives here, if this is its moment. */
  byReaction?(view: View<T>, step: Step, reaction: T["reaction"]): T["order"] | undefined;
  /** A phone never plays past it, so bots and late reactions always get their chance. */
  stops?: boolean;
  /** Gets the answers in order of priority. Each one acted on goes through `play.interrupt`, unless a policy's. */
  resolve(play: Play<T>, step: Step, answers: readonly Answer<T>[]): void;
}

export type Rule<T extends Types, Step = T["step"]> =
  Automatic<T, Step> | Decision<T, Step> | Window<T, Step>;

export type StepOf<T extends Types, Kind extends T["step"]["kind"]> = T["step"] & { kind: Kind };

/** The rule for each of some kinds of step. A game's files each supply a few. */
export type Rules<T extends Types, Kinds extends T["step"]["kind"] = T["step"]["kind"]> = {
  [Kind in Kinds]: Rule<T, StepOf<T, Kind>>;
};
