import type { OpenTable } from "#shared/engine/state.ts";
import type { Seat } from "#shared/engine/types.ts";
import type { Piece } from "#shared/space/piece.ts";
import type { Point, Size } from "#shared/space/point.ts";
import type { Aim, Order, Special } from "./rules/orders.ts";
import type { Policy } from "./rules/specials/policy.ts";
import type { Reaction } from "./rules/specials/reactions.ts";
import type { Ground } from "./rules/terrain.ts";
import type { Scenario } from "./scenario/scenario.ts";

export type Kind = "civilian" | "warrior" | "brave";
export type Weapon = "rifle" | "pistol";
/** North is the top of the table. North and south are the short edges. */
export type Edge = "north" | "south" | "east" | "west";
export type Side = "villagers" | "soldiers";

export interface Villager {
  id: number;
  /** A, B or C, as 0 to 2. */
  group: number;
  /** Unknown until every villager has been placed. */
  kind: Kind | null;
  mounted: boolean;
  /** Where it stands, or last stood. */
  at: Point;
  status: "unplaced" | "standing" | "wounded" | "dead" | "escaped";
  /** It has Desperate Strength. */
  strong: boolean;
  /** The wounded villagers that move with it. */
  carrying: readonly number[];
  /** By seat, how much nearer to safety each player has brought it. */
  led: readonly number[];
}

export interface Soldier {
  id: number;
  weapon: Weapon;
  mounted: boolean;
  at: Point;
  status: "unplaced" | "standing" | "dead";
}

export type Figure = Villager | Soldier;

export interface Open {
  table: Size;
  terrain: readonly Piece<Ground>[];
  /** A figure's id is its place in its list. */
  villagers: readonly Villager[];
  soldiers: readonly Soldier[];
  /** The order of play. */
  order: readonly Seat[];
  /** The edges by which the soldiers came. */
  entries: readonly Edge[];
  exit: Edge | null;
  rain: boolean;
  scores: readonly number[];
  /** How many goes have been completed. */
  goes: number;
  /** The last go, counted from 1, in which anyone was removed or wounded. */
  lastLoss: number;
  /** Who has spent this turn's attempt at a special event. */
  tried: readonly Seat[];
  /** Yellow Hair's Ghost rides in this go. */
  ghost: boolean;
  /** The soldiers that a Flank Maneuver has forced on this go. */
  flankers: readonly number[] | null;
}

export interface Spot {
  id: number;
  at: Point;
}

export type Event =
  | { type: "terrain-laid"; pieces: readonly Piece<Ground>[] }
  | { type: "placed"; side: Side; id: number; at: Point }
  | { type: "initiative"; order: readonly Seat[] }
  | { type: "kinds-known"; kinds: readonly Kind[] }
  | { type: "edges-known"; entries: readonly Edge[]; exit: Edge }
  | { type: "turn-began"; turn: number }
  | { type: "go-ended" }
  | { type: "counted"; side: Side; count: number }
  | { type: "soldier-moved"; soldier: number; path: readonly Point[] }
  | { type: "soldier-shot"; soldier: number; villager: number; hit: boolean }
  | { type: "save-chosen"; seat: Seat; villager: number; wound: boolean }
  | { type: "villager-unhurt" | "villager-wounded" | "villager-killed"; villager: number }
  | {
      type: "villager-moved";
      villager: number;
      path: readonly Point[];
      carried?: readonly Spot[];
      guide?: Seat;
    }
  | { type: "guided"; seat: Seat; villager: number; points: number }
  | { type: "reinforced"; soldier: number; at: Point }
  | { type: "linked"; helper: number; wounded: number }
  | { type: "dropped"; seat: Seat; helper: number; wounded: number }
  | { type: "escaped"; seat: Seat; villagers: readonly number[]; points: number }
  | { type: "villager-shot"; villager: number; soldier: number; hit: boolean }
  | { type: "soldier-unhurt"; soldier: number }
  | { type: "soldier-killed"; seat: Seat; soldier: number; points: number }
  | { type: "rolled-off"; winner: Seat; losers: readonly Seat[] }
  | { type: "withdrew"; seat: Seat }
  | { type: "attempted"; seat: Seat; special: Special }
  | { type: "attempt-failed" }
  | { type: "lapsed"; seat: Seat }
  | { type: "strengthened"; villager: number }
  | { type: "braves-rose"; count: number }
  | { type: "civilians-ran"; inches: number }
  | { type: "ghost-rode" }
  | { type: "flank-began"; count: number }
  | { type: "flanked"; soldier: number; at: Point }
  | { type: "rain-fell" };

/** Where in a go a window opens. */
export type Moment = "start" | "next-soldier" | "shots" | "villagers" | "next-villager" | "attacks";

/** Whose turn it is to put something on the table, and who has left the rest to the dice. */
export interface Round {
  seed: number;
  seat: Seat;
  auto: readonly Seat[];
}

/** Some figures being moved one at a time. */
export interface Band {
  left: number;
  moved: readonly number[];
}

/** The villagers of step 6, or those of Braves Attack! */
export interface Party extends Band {
  seat: Seat;
  braves: boolean;
}

export interface Assignment {
  villager: number;
  aim: Aim;
}

export interface Volley {
  shooters: readonly number[];
  /** Whom they have hit so far, once for each hit. */
  hits: readonly number[];
}

export type Step =
  | { kind: "set-up" }
  | ({ kind: "terrain" | "lay-terrain"; done: readonly Seat[] } & Round)
  | ({ kind: "deploy" | "place"; side: Side } & Round)
  | { kind: "pre-game"; seed: number }
  | { kind: "next-go" | "begin-go" | "count-villagers" | "end-go" }
  | { kind: "offer-pause" | "pause"; before: "shots" | "handover" }
  | { kind: "window"; moment: Moment; beaten?: readonly Seat[] }
  | ({ kind: "soldiers"; queue: readonly number[]; pause?: true } & Band)
  | ({ kind: "pick-soldier" } & Band)
  | { kind: "pick-quarry"; soldier: number; reach: number }
  | ({ kind: "shots" | "pick-target" } & Volley)
  | { kind: "saves"; hits: readonly number[]; saver?: Seat }
  | { kind: "pick-saver"; hits: readonly number[] }
  | { kind: "save"; villager: number; saver: Seat }
  | ({ kind: "villagers"; queue: readonly Assignment[] } & Party)
  | ({ kind: "pick-villager" } & Party)
  | { kind: "move-villager"; seat: Seat; villager: number; faces: readonly number[]; reach: number }
  | ({ kind: "attacks" | "pick-attack"; seat: Seat; braves: boolean } & Volley)
  | { kind: "run"; seat: Seat; inches: number; moved: readonly number[] }
  | { kind: "flank"; seat: Seat; left: number };

export interface Tears {
  scenario: Scenario;
  open: Open;
  own: null;
  hidden: null;
  event: Event;
  order: Order;
  step: Step;
  policy: Policy;
  reaction: Reaction;
}

export type Field = OpenTable<Tears>;
