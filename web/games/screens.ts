import type { Component } from "solid-js";
import type { Game } from "#shared/engine/game.ts";
import type { Rulebook } from "#shared/engine/rulebook.ts";
import type { State } from "#shared/engine/state.ts";
import type { Types } from "#shared/engine/types.ts";
import type { Piece } from "#shared/space/piece.ts";
import type { Size } from "#shared/space/point.ts";
import type { Stage } from "#web/stage/stage.ts";
import type { Beat } from "#web/stage/timeline.ts";

/** The parts of one game's screen. They are made together, so that they can share a selection. */
export interface Scenery {
  /** A `StageBoard`. It is also drawn for spectators and in replays, where there is never a prompt. */
  Board: Component;
  /** The `Sheet` shown while `stage.prompt()` is set. */
  Prompt: Component;
  /** The `Sheet` shown while `stage.window()` is set. Without one, the answers are listed. */
  Window?: Component;
  /** Shown in the sheet while others play: my hand, say. */
  Meanwhile?: Component;
  /** How the scores are made up. A tap on them shows it. */
  Breakdown?: Component;
  /** Shown above the scores at the end. */
  Outcome?: Component;
  /** Sets armed reactions, in place of the plain list of those on offer. */
  Reactions?: Component;
}

export interface DraftProps<T extends Types> {
  /** The draft, with its defaults filled in. */
  scenario: T["scenario"];
  /** Replaces one field of the shared draft. */
  edit(path: readonly string[], value: unknown): void;
  /** The seats whose forces this phone may not edit. */
  locked: readonly number[];
}

export interface GameScreens<T extends Types = Types> {
  scenery(stage: Stage<T>): Scenery;
  /** The ground and the terrain, in table units: for the board, thumbnails, the editor and printing. */
  Terrain: Component<{ size: Size; pieces: readonly Piece[] }>;
  /** The table in little, in table units, with its figures. */
  Miniature: Component<{ state: State<T> }>;
  /** One or two short lines for the top bar: "3 safe", "2 lost". */
  tally(state: State<T>): readonly string[];
  /** False where a row of running scores would mean nothing. */
  showsScores: boolean;
  /** How many milliseconds to dwell on a fact, where the usual time will not do. */
  pace?(beat: Beat<T>): number | undefined;
  /** By kind of step: what to tell a player the first time that it is theirs to decide. */
  hints: Readonly<Partial<Record<T["step"]["kind"], string>>>;
  /** A CSS length. */
  sheetHeight?(seat: number | null): string;
  /** Shown in the lobby, above the scenario's options: a force builder, say. */
  Lobby?: Component<DraftProps<T>>;
}

export const anyScreens = <T extends Types>(screens: GameScreens<T>): GameScreens =>
  screens as unknown as GameScreens;

/** All that the home page knows of a game. The rest loads when it is wanted. */
export interface GameCard {
  id: string;
  name: string;
  blurb: string;
  /** "2–6 players · heavy theme" */
  players: string;
  /** Shown in the lobby, before anyone starts. */
  note?: string;
  /** A tap starts a game alone on this phone, with no lobby. */
  solo?: boolean;
  /** Other ways to start it, listed under the cards. */
  links?(): readonly { label: string; href: string }[];
  /** An `<svg>` that fills its parent. */
  Cover: Component;
  rules(): Promise<Game>;
  screens(): Promise<GameScreens>;
  rulebook(): Promise<Rulebook>;
}
