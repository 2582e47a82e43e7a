// What a sheet or a dialog can hold, as plain data.
import { type Card, isJoker, JOKERS, rankOf, type Suit, suitOf } from "#shared/engine/random/cards.ts";
import type { Words } from "./chance.ts";
import type { GlyphName, Look, Tone } from "./looks.ts";

/** Ranks run from ace 1 to king 13. */
export type CardFace = { rank: number; suit: Suit } | "red-joker" | "black-joker" | "back";

export function faceOfCard(card: Card): CardFace {
  if (isJoker(card)) return card === JOKERS[0] ? "red-joker" : "black-joker";
  return { rank: rankOf(card), suit: suitOf(card) };
}

/** A chance or some other figure, with what it means. */
export interface Tile {
  value: Words;
  label: Words;
  detail?: Words;
  tone?: Tone;
}

export interface ShownDie {
  face: number;
  colour?: "cream" | "brass" | "rust";
  /** What the die is for, and what this face means. */
  caption?: readonly [name: string, meaning: string];
}

export type Part =
  | { type: "text"; text: Words; style?: "hint" | "advice" | "display" }
  /** More than three share one line, and show no detail. */
  | { type: "tiles"; tiles: readonly Tile[] }
  | { type: "dice"; dice: readonly ShownDie[]; text?: string }
  /** Cards in a row, with any words between them.  */
  | {
      type: "cards";
      cards: readonly (CardFace | { text: string })[];
      small?: boolean;
      holder?: { seat: number; name: string };
    }
  | { type: "figure"; look: Look }
  /** A pip for each point. Those that the next order would spend are dashed. */
  | { type: "points"; total: number; left: number; spending?: number }
  | { type: "tags"; label: string; tags: readonly { text: string; glyph?: GlyphName; tone?: Tone }[] }
  | { type: "row"; parts: readonly Part[] };

export const tiles = (...all: readonly Tile[]): Part => ({ type: "tiles", tiles: all });
