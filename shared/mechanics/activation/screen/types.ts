import type { View } from "#shared/engine/state.ts";
import type { Words } from "#shared/skirmish/chance.ts";
import type { Asked, Offers, Preview, Selection, Tap } from "#shared/skirmish/offers.ts";
import type { Tile } from "#shared/skirmish/parts.ts";
import type { ActionOf, Activated, Hosting, Unit } from "../types.ts";

/** `order` holds only what the player has chosen. The rest is as suggested, or as it stands. */
export interface Picked<T extends Hosting = Activated> extends Selection<T> {
  who?: number;
}

/** The action that a unit would be given. */
export interface Draft<T extends Hosting = Activated, U extends Unit = Unit> {
  unit: U;
  action: ActionOf<T>;
  source: "suggested" | "standing" | "chosen";
}

/** How a game shows its actions. A unit's token must have the unit's id. */
export interface ActionScreen<T extends Hosting = Activated, U extends Unit = Unit> {
  /** Doing nothing. */
  idle: ActionOf<T>;
  /** A word or two, for a button. */
  label(action: ActionOf<T>): string;
  /** The legal actions that need no tap on the table. */
  plain(view: View<T>, unit: U): ActionOf<T>[];
  /** What a tap on the ground, or on a token that is not a friend's, may mean: the likeliest first. */
  meanings(view: View<T>, draft: Draft<T, U>, tap: Tap): ActionOf<T>[];
  preview(asked: Asked<T>, unit: U, action: ActionOf<T>): Preview;

  /** The action in full, where the words of the log will not do. */
  describe?(view: View<T>, draft: Draft<T, U>): string;
  /** The odds of the selected unit's action. If there is just one tile, the chance to follow on is added. */
  odds?(asked: Asked<T>, draft: Draft<T, U>): Tile[];
  /** Other legal ways to do the same thing. */
  variants?(asked: Asked<T>, draft: Draft<T, U>): { action: ActionOf<T>; detail?: Words }[];
  /** What is left to do of a written order. Otherwise it stands for as long as it is legal. */
  standing?(view: View<T>, unit: U): ActionOf<T> | undefined;
  /** The unit that a dragged one was dropped on. */
  droppedOn?(view: View<T>, point: Tap["point"]): U | undefined;
  /** What the board shows about the selected unit. */
  board?(asked: Asked<T>, draft: Draft<T, U>): Pick<Offers<T>, "marks" | "focus" | "about">;
  /** At a window, whose countdown cuts the animation short: what has just happened, and what is at stake. */
  window?(asked: Asked<T>): Pick<Offers<T>, "marks" | "focus" | "selected"> & { news: string };
}
