// What the lab needs to hunt for a plan that breaks a game. It is kept apart from `Game`, so no lobby loads it.

import type { Bot, Game } from "../game.ts";
import { choicesOf } from "../prompts.ts";
import type { Seat, Types } from "../types.ts";

/** Makes one named choice of a force. The hunt learns which options win, so a name must keep its options. */
export type Choose = <Option>(name: string, options: readonly Option[]) => Option;

export interface Force<T extends Types = Types> {
  words: string;
  /** The fields of the scenario that field it. */
  scenario?: Partial<T["scenario"]>;
  /** The order that fields it, in a game whose players muster at their first decision. */
  order?: T["order"];
}

export interface Hunting<T extends Types = Types> {
  /** Simple ways to play, by name. */
  styles: Readonly<Record<string, Bot<T>>>;
  /** A legal force for a seat, or nothing if these choices make none. */
  force?(scenario: T["scenario"], seat: Seat, choose: Choose): Force<T> | undefined;
}

export const anyHunting = <T extends Types>(hunting: Hunting<T>): Hunting => hunting as unknown as Hunting;

/** Gives the first order on offer of a wanted sort, and otherwise plays as the normal bot does. */
export const preferring =
  <T extends Types>(game: Game<T>, wanted: (order: T["order"]) => boolean): Bot<T> =>
  (view, step, rng) =>
    choicesOf(game, view).find(({ order }) => wanted(order))?.order ?? game.advise(view, step, rng);
