import type { Card } from "#shared/engine/random/cards.ts";
import type { View } from "#shared/engine/state.ts";
import type { Play } from "#shared/engine/steps.ts";
import type { Path } from "#shared/space/path.ts";
import type { Piece } from "#shared/space/piece.ts";
import type { Point, Size } from "#shared/space/point.ts";
import type { PublicEvent, SecretEvent } from "./rules/events.ts";
import type { Order, Task } from "./rules/orders.ts";
import type { Item } from "./rules/runner/items.ts";
import type { Ground, Kind } from "./rules/terrain.ts";
import type { Scenario } from "./scenario/scenario.ts";

export const RUNNER = 0;
export const HUNTER = 1;

/** The wound that fells a man or a large animal. */
export const FATAL = 4;

export const GAITS = ["run", "walk", "creep", "swim", "swimFast"] as const;
/** How the runner moves. */
export type Gait = (typeof GAITS)[number];

export const PACES = ["run", "trot", "walk", "creep", "search"] as const;
/** How a pursuer moves. At "search" he stands still. */
export type Pace = (typeof PACES)[number];

export const JINXES = ["trail", "search", "spear"] as const;
/** The kind of roll that a held court card makes a pursuer repeat. */
export type Jinx = (typeof JINXES)[number];

export type Clue = "sight" | "shout" | "splash" | "body" | "birds";
/** Why a pursuer moves as he does. */
export type Reason = "chase" | Clue | "trail" | "lost" | "cast" | "ordered";
export type Species = "cat" | "lion" | "dog" | "crocodile" | "hippo" | "snake" | "spider" | "scorpion";
export type Ending = "escaped" | "caught" | "mauled" | "collapsed" | "nightfall";

export interface Spot {
  at: Point;
  /** The index of the tree, rock face or hut that he is on top of. */
  aloft: number | null;
}

export interface Man extends Spot {
  facing: number;
  wounds: number;
}

export interface Pursuer extends Man {
  id: number;
  weapon: "spear" | "sword" | "knife";
  pace: Pace;
  reason: Reason | null;
  /** A fumble has cost him part of his next move. */
  stumbled: boolean;
  sees: boolean;
  trail: "none" | "on" | "lost";
  lostAt: Point | null;
  /** Where trails that he followed gave out, so that he does not follow them again. */
  deadEnds: readonly Point[];
  /** His last-seen marker. */
  mark: { at: Point; by: Clue } | null;
  /** For one move, he acts as if he saw the runner at his marker. */
  urged: boolean;
  /** The move from which his latest news of the runner dates. Staler news is not shouted to him. */
  news: number;
  /** The fallen pursuers whom he has come across. */
  mourned: readonly number[];
}

/** All that the pursuers know, and so all that their automaton or their player is given. */
export interface Open {
  seed: number;
  size: Size;
  pieces: readonly Piece<Kind>[];
  move: number;
  pursuers: readonly Pursuer[];
  /** The runner, while any pursuer has him in sight. */
  quarry: Man | null;
  lastSeen: Point | null;
  /** The tracks that they have followed. */
  followed: readonly Path[];
  beasts: readonly { species: Species; at: Point }[];
  /** The whole truth, once it can do no harm. */
  outcome: { ending: Ending; at: Point; wounds: number; route: Path } | null;
}

export type Mood = "asleep" | "standing" | "attacking";

export interface Animal {
  id: number;
  /** The id of the first of its pride or pack, which acts as one. */
  group: number;
  species: Species;
  at: Point;
  wounds: number;
  mood: Mood;
  /** Moves since it last fought. */
  idle: number;
}

/** The runner's present move. Points, like lengths, are in hundredths. */
export interface Move {
  dice: readonly [move: number, event: number, pursuer: number];
  /** Chosen by his first step. Until then he is standing. */
  gait: Gait | null;
  /** Where his first step began. */
  from: Point | null;
  /** What he will throw if he is set upon before his next move. */
  readied: Item | null;
  /** He has said, in this move, whether he follows up. */
  declared: boolean;
  /** The ground that a careful walk has crossed, of which the slowest sets its allowance. */
  crossed: readonly Ground[];
  spent: number;
  /** Gained from a second wind, less what a fumble cost. */
  extra: number;
  /** He has fought, or reached or left the water, and can do no more. */
  halted: boolean;
  /** The pursuers who saw him as it began, and cannot be crept up on. */
  watchers: readonly number[];
}

export interface Body {
  id: number;
  at: Point;
  kit: readonly Item[];
  concealed: boolean;
}

/** The runner's secret. */
export interface Runner extends Man {
  move: Move;
  hidden: boolean;
  /** How many of his wounds cannot be bound. */
  poisoned: number;
  /** Counts down as each move begins, like `wet`. */
  stitch: number;
  wet: number;
  exhausted: number;
  dehydrated: number;
  stumbled: boolean;
  /** Whether he follows up a round that he wins. Until he says, he does so only in his own attack. */
  follows: boolean | null;
  shod: "bare" | "sandals" | "riggedSandals";
  pack: readonly Item[];
  /** A task that outlasted a move, and the points or whole moves already given to it. */
  unfinished: { task: Task; paid: number } | null;
  /** Oldest first. */
  tracks: readonly Path[];
  route: Path;
  drawn: readonly Card[];
  held: readonly Card[];
  jinxes: readonly Jinx[];
  searched: readonly number[];
  lying: readonly { item: Item; at: Point }[];
  bodies: readonly Body[];
  animals: readonly Animal[];
  animalsMet: number;
}

type Step =
  | { kind: "setUp" | "turn" | "runner" | "aftermath" | "pursuers" | "melee" }
  | { kind: "pursuer" | "command"; id: number };

export interface Chase {
  scenario: Scenario;
  open: Open;
  own: Runner;
  hidden: null;
  event: PublicEvent | SecretEvent;
  order: Order;
  step: Step;
  policy: null;
  reaction: never;
}

export type ChasePlay = Play<Chase>;

/** What the runner's player knows: everything but the dice to come. */
export type Situation = Pick<View<Chase>, "scenario" | "open" | "own">;
