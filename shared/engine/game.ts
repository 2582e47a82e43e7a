import type { GenericSchema } from "valibot";
import type { Piece, PieceKind } from "#shared/space/piece.ts";
import type { Size } from "#shared/space/point.ts";
import type { Plans } from "./plans/plans.ts";
import type { Rng } from "./random/rng.ts";
import type { State, View } from "./state.ts";
import type { Rules } from "./steps.ts";
import type { Seat, Types } from "./types.ts";

/** Picks an order from what one seat may see. At a window, `null` passes. */
export type Bot<T extends Types = Types> = (view: View<T>, step: T["step"], rng: Rng) => T["order"] | null;

/** A sentence of the log, and the section of the rulebook behind it. */
export interface Line {
  text: string;
  rule?: string;
  /** The subjects whose rolls belong under it, where several figures roll before any of them acts. */
  subjects?: readonly (string | number)[];
}

export interface Scene<T extends Types = Types> {
  scenario: T["scenario"];
  /** The table just before the event. */
  open: T["open"];
  /** The players' names, by seat. */
  names: readonly string[];
}

export interface Preset {
  id: string;
  name: string;
  blurb: string;
  /** Only what differs from the schema's defaults. */
  scenario: object;
  /** It takes few visits, so a table that plays over days is offered it first. */
  suitsDays?: boolean;
}

/** Why a scenario that fits the schema still cannot be played, and the field at fault. */
export interface Problem {
  path: readonly (string | number)[];
  text: string;
}

export interface Secrets<T extends Types> {
  own: T["own"];
  evolveOwn(own: T["own"], event: T["event"]): T["own"];
  /** These two are for a game that keeps something from every seat. */
  hidden?: T["hidden"];
  evolveHidden?(hidden: T["hidden"], event: T["event"]): T["hidden"];
  /** Secret parts that agree with all that a view shows, for a bot to search from. */
  imagine(view: View<T>, rng: Rng): { own: T["own"][]; hidden: T["hidden"] };
}

export interface Policies<Policy> {
  schema: GenericSchema<unknown, Policy>;
  usual: Policy;
}

export interface Reactions<T extends Types> {
  schema: GenericSchema<unknown, T["reaction"]>;
  /** What this seat could arm now. */
  offered(view: View<T>, names: readonly string[]): T["reaction"][];
  describe(reaction: T["reaction"], names: readonly string[]): string;
  /** At a live table, players get a countdown at each window unless they opt out. */
  listenByDefault?: boolean;
}

/** What the lab and the search need to know of a game. */
export interface Measures<T extends Types> {
  /** The seats in order of play, where dice decide that. */
  orderOfPlay?(open: T["open"]): readonly Seat[];
  /** A name for every type of public event worth counting, so that those that never came up are known. */
  events: Readonly<Partial<Record<T["event"]["type"], string>>>;
  /** Where a figure fell, in 1/100 inch, if this event felled one. */
  fell(event: T["event"], before: T["open"]): { x: number; y: number } | undefined;
  /** The notable choice that this event shows a player making ("Left a wounded villager"), if any. */
  habit(event: T["event"], before: T["open"]): string | undefined;
  /** A better order than the normal bot's, where the game has a sharper rule of thumb. The search starts from it. */
  improve?(view: View<T>, step: T["step"], advised: T["order"] | null): T["order"] | undefined;
  /** What an imagined order costs of the search's budget, in a game whose orders are slow to play. Otherwise 1. */
  stepsPerOrder?: number;
  /** Whether the search has played on far enough to ask for `prospects`. Otherwise it plays out the go. */
  farEnough?(state: State<T>, start: State<T>): boolean;
  /** How well an unfinished game stands for a seat, from 0 (lost) to 1 (won). */
  prospects(state: State<T>, seat: Seat): number;
}

/** What the map editor may do to a scenario's `terrain`: a list of pieces, or `null` for the game's own map. */
export interface MapRules<T extends Types> {
  size(scenario: T["scenario"]): Size;
  /** The edges of pieces lie on multiples of this. */
  snap: number;
  /** The terrain on offer. */
  kinds: Readonly<Record<string, PieceKind>>;
  /** The scenario's terrain, or else a map of the game's own to start from. */
  pieces(scenario: T["scenario"], seed: number): readonly Piece[];
}

/** What a lobby needs of a game: its seats and its scenario. */
export interface GameLobby<T extends Types = Types> {
  id: string;
  name: string;
  /** Raise it whenever `evolve`, a step or a result changes: phones must then update, and snapshots lapse. */
  version: number;
  seats: { min: number; max: number; usual: number };
  /** What each seat plays, where seats differ: "raiders", "militia". */
  sides?: readonly string[];
  /** By seat: the fields of the scenario that are its force, and that only it may edit, as "raiders/troops". */
  forces?: readonly (readonly string[])[];

  /** Where a scenario has its own sides, terrain and rolls: what takes the place of the game's. Read it through `tailored`. */
  tailor?(scenario: T["scenario"]): Partial<Pick<Game<T>, "seats" | "sides" | "map" | "checks">>;
  /** `{}` parses to the default scenario. */
  scenario: GenericSchema<unknown, T["scenario"]>;
  /** For each field added since the first release, the value by which a game that began without it plays on. */
  formerly?: Partial<T["scenario"]>;
  /** The default first. */
  presets: readonly Preset[];
  problems(scenario: T["scenario"], seats: number): Problem[];
  map: MapRules<T>;
}

export interface Game<T extends Types = Types> extends GameLobby<T> {
  order: GenericSchema<unknown, T["order"]>;
  policy?: Policies<T["policy"]>;
  reactions?: Reactions<T>;
  secrets?: Secrets<T>;
  plans?: Plans<T>;

  blank(scenario: T["scenario"], seats: number): T["open"];
  firstStep: T["step"];
  steps: Rules<T>;
  /** Applies a public event. It must fold every event ever released. */
  evolve(open: T["open"], event: T["event"]): T["open"];
  scores(open: T["open"], scenario: T["scenario"]): number[];

  /** The normal bot, the suggestion, and the stand-in for an absent player. */
  advise: Bot<T>;
  bots?: Readonly<Record<string, Bot<T>>>;

  /** `null` for an event that is only bookkeeping. It is given secret events too. */
  narrate(event: T["event"], scene: Scene<T>): Line | null;
  /** Every name of a check or a roll, in words. */
  checks: Readonly<Record<string, Line>>;
  endings: Readonly<Record<string, string>>;
  measures: Measures<T>;
}

/** Forgets a game's own types, so that it can stand in a list or be handed to the room. */
export const anyGame = <T extends Types>(game: Game<T>): Game => game as unknown as Game;

/** Serves a lobby while the rules load. A record that has started cannot be folded with it. */
export const withoutRules = <T extends Types>(lobby: GameLobby<T>): Game => anyGame(lobby as Game<T>);

/** A game with the seats, sides, terrain and rolls of one scenario, which must fit its schema. */
export const tailored = (game: Game, scenario: unknown): Game =>
  game.tailor ? { ...game, ...game.tailor(scenario) } : game;
