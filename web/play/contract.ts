import type { Component } from "solid-js";
import type { Game } from "#shared/engine/game.ts";
import type { Rulebook } from "#shared/engine/rulebook.ts";
import type { Types } from "#shared/engine/types.ts";
import type { Selection } from "#shared/skirmish/offers.ts";
import { plainTerrain } from "#shared/skirmish/plain.ts";
import type { Presentation } from "#shared/skirmish/presentation.ts";
import type { Drafting } from "#web/draft/drafting.ts";
import type { Controller } from "#web/play/controller.ts";
import type { Viewer } from "#web/viewer/viewer.ts";

/** The few parts of a game's screen that plain data cannot describe. */
export interface OwnParts<T extends Types> {
  /** Laid over the board. */
  Overlay?: Component;
  /** By kind of step, a `Sheet` in place of the usual one: a posse builder, say. */
  sheets?: Partial<Record<T["step"]["kind"], Component>>;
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

interface Own<T extends Types> {
  parts?(viewer: Viewer<T>, controller: Controller): OwnParts<T>;
  /** Shown in the lobby, above the scenario's options: a force builder, say. */
  Lobby?: Component<DraftProps<T>>;
  /** In the editor, in place of the form that is made from the schema. */
  Forms?: Component<{ drafting: Drafting }>;
}

const USUAL: Required<Pick<Presentation, "terrain" | "tally" | "hints" | "sheetHeight">> = {
  terrain: plainTerrain,
  tally: () => [],
  hints: {},
  sheetHeight: () => 13,
};

/** All that the page needs to show a game: its presentation with the gaps filled, and any components of its own. */
export type GameScreens = Presentation & typeof USUAL & Own<Types>;

/** Forgets a game's own types, so that the page can be handed any game's. */
export const screensOf = <T extends Types, S extends Selection<T>>(
  presentation: Presentation<T, S>,
  own: Own<T> = {},
): GameScreens => ({ ...USUAL, ...presentation, ...own }) as unknown as GameScreens;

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
  links?(today: Date): readonly { label: string; href: string }[];
  /** An `<svg>` that fills its parent. */
  Cover: Component;
  /** The game without its rules, so that an invitation need not wait for them. */
  lobby?(): Promise<Game>;
  rules(): Promise<Game>;
  screens(): Promise<GameScreens>;
  /** Only a game whose rules are its scenario reads `scenario`. */
  rulebook(scenario?: unknown): Promise<Rulebook>;
  /** Scenario files to start from. With these, the card leads to them instead of to a lobby. */
  templates?(): Promise<unknown[]>;
}
