import type { Component } from "solid-js";
import type { View } from "#shared/engine/state.ts";
import { isPresent } from "#shared/games/tears-like-rain/rules/figures.ts";
import type { Order } from "#shared/games/tears-like-rain/rules/orders.ts";
import type { Figure, Open, Tears } from "#shared/games/tears-like-rain/types.ts";
import type { Point } from "#shared/space/point.ts";
import type { Glyph } from "#web/art/glyph.tsx";
import { nearestFigure } from "#web/svg-board/nearest-figure.ts";
import { closeUpOf, type Focus } from "#web/board/view.ts";
import type { Stage } from "#web/stage/stage.ts";
import type { IconName } from "#web/ui/icon.tsx";

export interface Action {
  label: string;
  icon?: IconName | Glyph;
  run(): void;
}

/** How a figure is drawn during a decision. */
interface Mood {
  selectable?: boolean;
  selected?: boolean;
  threatened?: boolean;
  draggable?: boolean;
  faded?: boolean;
}

/** One decision, as the board and the sheet present it. Each is made afresh, so a selection never outlives it. */
export interface Control {
  title(): string;
  hint(): string;
  main(): Action;
  others?(): Action[];
  /** What a small screen zooms in on. The whole table, if this is left out. */
  focus?: Focus;
  Aside?: Component;
  Body?: Component;
  /** Drawn under the figures. */
  Marks?: Component;
  mood?(figure: Figure): Mood;
  tap?(point: Point, reach: number): void;
  /** A figure is being dragged to this point. */
  drag?(key: string, to: Point): void;
}

/** What every control is made from. */
export interface Desk {
  stage: Stage<Tears>;
  view: View<Tears>;
  /** Gives an order at a prompt, or an answer at a window. */
  give(order: Order): void;
  /** Gives an order, and picks this villager at the decision that follows. */
  giveThenPick(order: Order, villager: number): void;
  /** The villager that was picked in that way. */
  picked: number | undefined;
}

export const giving = (desk: Desk, label: string, order: Order, icon?: Action["icon"]): Action => ({
  label,
  icon,
  run: () => desk.give(order),
});

/** `reach` is how far round them the decision may range. */
export const closeUpOn = (figures: readonly Figure[], reach = 0): Focus =>
  closeUpOf(
    figures.map(({ at }) => at),
    reach + 250,
  );

/** Tells the player why an order would be refused. True if it would not be. */
export function allows({ stage }: Desk, order: Order): boolean {
  const refusal = stage.refusal(order);
  if (refusal) stage.explain(refusal);
  return !refusal;
}

/** The figure that a tap meant, favouring those that could be picked. */
export function tapped(
  open: Open,
  point: Point,
  reach: number,
  wanted: readonly Figure[],
): Figure | undefined {
  const all = [...open.villagers, ...open.soldiers].filter(isPresent);
  return (
    nearestFigure(all, point, reach / 2) ??
    nearestFigure(wanted, point, reach) ??
    nearestFigure(all, point, reach)
  );
}

/** The board's figures are copies of a view's, so they are compared by side and id. */
export const isAmong = (figure: Figure, figures: readonly (Figure | undefined)[]): boolean =>
  figures.some((other) => other?.id === figure.id && "weapon" in other === "weapon" in figure);
