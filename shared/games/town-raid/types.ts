import type { Card } from "#shared/engine/random/cards.ts";
import type { OpenTable } from "#shared/engine/state.ts";
import type { Play as AnyPlay } from "#shared/engine/steps.ts";
import type { Seat } from "#shared/engine/types.ts";
import type { Direction, GridSize, Square } from "#shared/space/grid.ts";
import type { Piece } from "#shared/space/piece.ts";
import type { Kit } from "./rules/combat/kit.ts";
import type { Action, Order, OrderOf } from "./rules/orders.ts";
import type { Policy } from "./rules/policy.ts";
import type { TerrainKind } from "./scenario/maps.ts";
import type { Scenario } from "./scenario/scenario.ts";

export const ATTACKER: Seat = 0;
export const DEFENDER: Seat = 1;
export const SEATS: readonly Seat[] = [ATTACKER, DEFENDER];
export const rivalOf = (seat: Seat): Seat => 1 - seat;

/** Where a figure is until it has been deployed. */
export const UNPLACED: Square = 0;

export interface Figure extends Kit {
  id: number;
  seat: Seat;
  /** The one leader of the side whose death matters. */
  chief: boolean;
  torch: boolean;
  /** A raider waiting to enter is one row south of the board. */
  at: Square;
  /** The direction of the last step that he chose to take. */
  heading: Direction;
  status: "standing" | "downed" | "killed";
}

export interface Cow {
  id: number;
  at: Square;
  heading: Direction;
  fate: "grazing" | "saved" | "taken" | "killed";
}

export interface Building {
  id: number;
  fires: number;
  damage: number;
}

/** Two edges in a line: this side of this square, and the same side of the next one east or south. */
export interface Barricade {
  square: Square;
  side: "south" | "east";
}

export interface Field extends GridSize {
  pieces: readonly Piece<TerrainKind>[];
  barricade: Barricade | null;
}

export interface Go {
  seat: Seat;
  card: Card;
  points: number;
  /** A figure's id for each move made. */
  moves: readonly number[];
  /** The figures whose part in this go is over. */
  done: readonly number[];
  /** Who has attacked whom and held his ground. */
  engaged: readonly (readonly [friend: number, enemy: number])[];
}

export type Ending =
  "turns" | "chief" | "captain" | "raiders-rout" | "militia-rout" | "both-rout" | "wiped-out";

export interface Open {
  field: Field;
  figures: readonly Figure[];
  cows: readonly Cow[];
  buildings: readonly Building[];
  /** The cards left in each seat's deck. They have no order: a draw is a roll among them. */
  decks: readonly (readonly Card[])[];
  /** 0 during deployment. */
  turn: number;
  go: Go | null;
  /** The seats that have failed morale. */
  broken: readonly Seat[];
  /** An ending that the house rule is holding back. */
  pending: Ending | null;
}

export type Harm = "nothing" | "retreat" | "downed" | "killed";
export type Cover = "open" | "soft" | "hard";

/** One square of one cow's run. The legs of one wave happen together. */
export interface Leg {
  cow: number;
  to: Square;
  wave: number;
}

/** The cards of an opposed draw, and what each side adds to its best. */
export interface Contest {
  attack: Card[];
  defence: Card[];
  bonus: [attack: number, defence: number];
}

export type Event =
  | { type: "laid-out"; pieces: Field["pieces"] }
  | { type: "barricaded"; barricade: Barricade }
  | { type: "placed" | "summoned"; figure: number; square: Square }
  | { type: "cow-placed"; square: Square }
  | { type: "shuffled"; seat: Seat }
  | { type: "drew"; seat: Seat; cards: Card[] }
  | { type: "turn-began"; turn: number; first: Seat; cards: Card[] }
  | { type: "go-began"; seat: Seat; card: Card }
  | { type: "go-ended" }
  | { type: "joker"; seat: Seat; voids: boolean }
  | { type: "moved"; figure: number; path: Square[]; cost: number }
  | ({ type: "fought"; figure: number; target: number; harm: Harm } & Contest)
  | ({ type: "shot"; figure: number; target: number; hit: boolean } & Contest)
  | { type: "dispatched"; figure: number; target: number }
  | { type: "retreated" | "ejected"; figure: number; to: Square }
  | { type: "downed"; figure: number; trapped?: true }
  | { type: "killed"; figure: number }
  | ({ type: "cow-attacked"; figure: number; cow: number; killed: boolean } & Contest)
  | { type: "drove"; figure: number; cow: number; direction: Direction }
  | { type: "stampede"; legs: Leg[] }
  | { type: "torched"; figure: number; building: number; card: Card; lit: boolean }
  | { type: "doused"; figure: number; building: number; card: Card; out: boolean }
  | { type: "burned"; building: number; damage: number }
  | { type: "destroyed"; building: number }
  | { type: "morale"; seat: Seat; cards: Card[]; casualties: number; held: boolean }
  | { type: "recovery"; figure: number; card: Card; stands: boolean }
  | { type: "fought-on"; ending: Ending };

export type Step =
  | { kind: "set-up" | "turn" | "turn-end" }
  | { kind: "muster" | "deploy"; seat: Seat; what: "barricade" | "figures" | "cow" }
  | { kind: "draw" | "act" | "carry-on"; seat: Seat }
  | { kind: "retreat"; figure: number; direction: Direction; cause: "melee" | "reach" | "cow" }
  | { kind: "crowd"; seat: Seat; square: Square; direction: Direction };

export interface Raid {
  scenario: Scenario;
  open: Open;
  own: null;
  hidden: null;
  event: Event;
  order: Order;
  step: Step;
  policy: Policy;
  reaction: never;
}

export type Play = AnyPlay<Raid>;
export type Table = OpenTable<Raid>;

/** One kind of thing that a figure can spend points on, against a figure, a cow, a building or a square. */
export interface ActionRule<Type extends Action["type"]> {
  /** The section of the rulebook that governs it. */
  rule: string;
  /** Why this figure may not, if he may not. He is known to be standing and free to act. */
  bar(table: Table, figure: Figure, order: OrderOf<Type>): string | undefined;
  take(play: Play, figure: Figure, order: OrderOf<Type>): void;
}
