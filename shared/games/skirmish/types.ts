import type { View as AnyView, OpenTable } from "#shared/engine/state.ts";
import type { Play as AnyPlay } from "#shared/engine/steps.ts";
import type { Seat } from "#shared/engine/types.ts";
import type {
  ActivationEvent,
  ActivationOpen,
  ActivationOrder,
  ActivationOwn,
  ActivationStep,
  FlipPolicy,
  Reaction,
} from "#shared/mechanics/activation/types.ts";
import type { Memory } from "#shared/mechanics/control/memory.ts";
import type { Ratings } from "#shared/mechanics/control/ratings.ts";
import type { Failure, Severity } from "#shared/mechanics/control/tests.ts";
import type { Path } from "#shared/space/path.ts";
import type { Point } from "#shared/space/point.ts";
import type { Ruleset } from "./ruleset/schema.ts";

// Sides, profiles, objectives, triggers and wounds are known by their places in the ruleset's lists.

export interface Arrival {
  side: number;
  seat: Seat;
  team: number;
  /** At a real table, its place in its player's roster. */
  profile: number;
  name: string;
  at: Point;
}

export type Status = "fighting" | "out" | "fled" | "safe";

export interface Figure extends Arrival {
  id: number;
  status: Status;
  wounds: readonly number[];
  /** By its profile's weapons: the times that each has fired, and the actions that its reloading still needs. */
  fired: readonly number[];
  empty: readonly number[];
  /** What its last action left it as. */
  stance: "still" | "moved" | "aiming" | "down";
  /** It loses its next action. */
  stunned: boolean;
  /** It owes a morale test. */
  shaken: boolean;
  /** The objectives that it has reached. */
  reached: readonly number[];
  memory: Memory;
}

/** How an objective stands. */
export interface Prize {
  at: Point;
  /** The figure that carries it, or the side that holds it. */
  holder: number | null;
  damage: number;
  /** It has been delivered or destroyed. */
  gone: boolean;
}

export interface Open extends ActivationOpen {
  figures: readonly Figure[];
  prizes: readonly Prize[];
  /** By side. */
  points: readonly number[];
  /** A trigger's number for each time that it has fired. */
  firings: readonly number[];
  /** The triggers that have changed the terrain, in order. */
  altered: readonly number[];
}

export interface Character {
  name: string;
  ratings: Ratings;
}

export interface Own extends ActivationOwn<Action> {
  /** How many of each line of its force this seat has bought. */
  bought: readonly number[] | null;
  roster: readonly Character[];
}

/** What a character at a real table is told to do, as far as the control tests care. */
export type Deed = "fire" | "advance" | "simple" | "difficult" | "other";

/** What befell a character at a real table. */
export type Mishap = Severity | "fright" | "surprise" | "gone";

export type Action =
  | { type: "wait" | "aim" | "reload" }
  | { type: "move"; to: Point }
  /** `weapon` is among the shooter's own. With `to`, it moves first. */
  | { type: "shoot"; target: number; weapon: number; to?: Point }
  /** It charges, if it is not yet in contact. So does one that wrecks. */
  | { type: "fight"; target: number }
  | { type: "wreck"; objective: number }
  | { type: "deed"; deed: Deed; inCover: boolean };

export type Order =
  | ActivationOrder<Action>
  | { type: "buy"; counts: readonly number[] }
  | { type: "deploy"; places: readonly { who: number; to: Point }[] }
  | { type: "roster"; characters: readonly Character[] }
  | { type: "report"; who: number; mishap: Mishap };

export type Ending = "turns" | "last-side" | "objective" | "trigger";

export type Event = ActivationEvent<Action> | BattleEvent;

export type BattleEvent =
  | { type: "bought"; counts: readonly number[] }
  | { type: "rostered"; characters: readonly Character[] }
  | { type: "laid-out"; prizes: readonly Point[] }
  | { type: "arrived"; figures: readonly Arrival[] }
  | { type: "placed"; places: readonly { who: number; to: Point }[] }
  | { type: "waited" | "aimed" | "recovered" | "ducked"; who: number }
  | { type: "moved"; who: number; path: Path }
  | { type: "reloaded"; who: number; weapon: number }
  | { type: "shot"; who: number; target: number; weapon: number; hits: number; empty: number }
  | { type: "fought"; who: number; target: number; hit: readonly number[] }
  | { type: "harmed"; who: number; kind: string }
  | { type: "saved"; who: number }
  | { type: "wounded"; who: number; wound: number; counts: boolean; stuns: boolean }
  | { type: "left"; who: number; status: Exclude<Status, "fighting"> }
  | { type: "noted"; who: number; change: Partial<Pick<Figure, "shaken" | "stunned" | "memory" | "empty">> }
  | { type: "morale"; who: number; passed: boolean }
  | { type: "side-morale"; side: number; passed: boolean }
  | { type: "lapsed"; who: number; failure: Failure }
  | { type: "obeyed"; who: number; deed: Deed }
  | { type: "reported"; who: number; mishap: Mishap }
  | { type: "picked-up" | "delivered" | "reached"; who: number; objective: number }
  | { type: "dropped"; who: number; objective: number }
  | { type: "wrecked"; who: number; objective: number; hit: boolean; destroyed: boolean }
  | { type: "held"; objective: number; side: number | null }
  /** With no `objective`, the points are a trigger's. */
  | { type: "scored"; side: number; points: number; objective?: number }
  | { type: "triggered"; trigger: number; alters: boolean };

export type Step =
  | ActivationStep
  | { kind: "set-up" | "muster" | "gather-forces" | "begin" }
  | { kind: "call-deploy"; seat: Seat }
  | { kind: "deploy"; seat: Seat };

export interface Skirmish {
  scenario: Ruleset;
  open: Open;
  own: Own;
  hidden: null;
  event: Event;
  order: Order;
  step: Step;
  policy: { flipped: FlipPolicy };
  reaction: Reaction;
}

export type Play = AnyPlay<Skirmish>;
export type View = AnyView<Skirmish>;
export type Table = OpenTable<Skirmish>;
