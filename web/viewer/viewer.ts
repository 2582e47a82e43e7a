import type { Game } from "#shared/engine/game.ts";
import type { PlanMark } from "#shared/engine/plans/plans.ts";
import type { Refusal } from "#shared/engine/refusal.ts";
import type { State, View } from "#shared/engine/state.ts";
import type { Choice, Seat, Types } from "#shared/engine/types.ts";
import type { Reaction } from "#shared/room/protocol/rows.ts";
import type { Eyes } from "./lines.ts";
import type { Transition } from "./timeline.ts";

/** A decision that is mine to make now. */
export interface Asked<T extends Types = Types> {
  view: View<T>;
  step: T["step"];
}

/** A live window at which I may break in. */
export interface Countdown<T extends Types = Types> extends Asked<T> {
  choices: Choice<T>[];
  /** When it closes on this phone's clock, and how long it is, in milliseconds. */
  until: number;
  total: number;
}

/** What a game's screen is handed: a table to draw, and the means to play. Every function but the last few is a signal. */
export interface Viewer<T extends Types = Types> {
  readonly game: Game<T>;
  /** The table as drawn, which trails the true one while events play out. Never read `own` from it. */
  state(): State<T>;
  /** The same, unless a plan is on screen. Then `state` is the table as the plan assumes it, and this is not. */
  real(): State<T>;
  /** The plan on screen. Its orders are numbered from 1. */
  plan(): { steps: readonly { marks: readonly PlanMark[] }[] } | undefined;
  open(): T["open"];
  scenario(): T["scenario"];
  names(): readonly string[];
  /** The seat whose eyes we look through: `null` for a spectator, or behind the privacy screen. */
  seat(): Seat | null;
  eyes(): Eyes;
  /** That seat's name, if this phone holds other seats too. */
  sharer(): string | undefined;
  /** A seat's secrets, if they may be shown: mine, or anyone's in the replay of a finished game. */
  own(seat: Seat): T["own"] | undefined;

  /** Every transition so far, and how many of them have been shown. */
  readonly transitions: readonly Transition<T>[];
  played(): number;
  /** The transition being animated, if these eyes may see it. */
  transition(): Transition<T> | undefined;
  /** The latest transition already shown, in sight of these eyes, that passes a test. It looks back one go at most. */
  latest(test: (transition: Transition<T>) => boolean): Transition<T> | undefined;

  /** Set only once the board has caught up. It is a new object for each decision. */
  prompt(): Asked<T> | undefined;
  window(): Countdown<T> | undefined;
  canUndo(): boolean;
  /** My policy and armed reactions, with any change that is still on its way. */
  policy(): T["policy"];
  armed(): readonly (Reaction & { when: T["reaction"] })[];

  /** What the normal bot would do at my prompt. */
  suggestion(): T["order"] | null;
  /** Gives an order. If it is refused, the player is told which rule forbids it. */
  act(order: T["order"]): boolean;
  /** Why an order would be refused. It plays nothing and shows no dice. */
  refusal(order: T["order"]): Refusal | undefined;
  /** Tells the player why a tap was illegal, or takes that away again. */
  explain(refusal: Refusal | undefined): void;
  undo(): void;
  /** Answers the live window. `null` passes. */
  answer(order: T["order"] | null): void;
  setPolicy(policy: T["policy"]): void;
  arm(reactions: readonly (Reaction & { when: T["reaction"] })[]): void;
  /** Opens a panel of the menu: "choices", "standing", "log", "rules". */
  show(panel: string): void;
}
