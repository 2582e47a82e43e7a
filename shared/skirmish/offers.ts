// What a player can do now, and what each tap means.
import type { Game } from "#shared/engine/game.ts";
import type { Refusal } from "#shared/engine/refusal.ts";
import type { View } from "#shared/engine/state.ts";
import type { Types } from "#shared/engine/types.ts";
import type { Point } from "#shared/space/point.ts";
import type { Words } from "./chance.ts";
import type { GlyphName, Look } from "./looks.ts";
import type { Mark } from "./marks.ts";
import type { CardFace, Part, Tile } from "./parts.ts";
import type { Focus, Seen } from "./scene.ts";

/** A decision, or a live window, that is this player's to answer. */
export interface Asked<T extends Types> {
  readonly game: Game<T>;
  readonly view: View<T>;
  readonly step: T["step"];
  readonly names: readonly string[];
  /** What the normal bot would do. It is worked out when first read. */
  readonly suggestion: T["order"] | null;
  /** As in a `Sight`. */
  readonly recent: readonly Seen<T>[];
}

/** What the player has picked so far, as JSON. It starts as `{}`, and a game adds what fields it needs. */
export interface Selection<T extends Types> {
  /** The order being drafted. One that the rules refuse is never selected: the player is told why instead. */
  order?: T["order"];
}

/** Replaces the selection, gives an order, or says why not. */
export type Effect<T extends Types, S = Selection<T>> =
  | { select: S }
  /** `null` passes at a window. `next` is the selection for the decision that follows in the same go. */
  | { order: T["order"] | null; next?: S }
  | Refusal;

type Icon =
  "again" | "back" | "check" | "close" | "dice" | "down" | "edit" | "eye" | "flag" | "pause" | "plus";

/** A button. One whose effect is a refusal is shown disabled, with the reason. */
export interface Offer<T extends Types, S = Selection<T>> {
  label: string;
  does: Effect<T, S>;
  detail?: Words;
  /** Shown large, beside the label. */
  chance?: Words;
  icon?: Icon | "suggest" | "target" | { glyph: GlyphName };
  look?: Look;
  card?: CardFace;
  pressed?: boolean;
  /** Among chips, it stays in sight however far the others scroll. */
  pinned?: boolean;
}

/** A group of buttons. */
export interface Options<T extends Types, S = Selection<T>> {
  type: "options";
  /** The group's name, for screen readers. */
  label: string;
  /** Sharing one line; on a line that scrolls; one a line; two a line; as one of a few; as switches; as cards; a thing, with less and more. */
  style: "strip" | "chips" | "list" | "pairs" | "radio" | "switches" | "cards" | "counter";
  options: readonly Offer<T, S>[];
}

export type Content<T extends Types, S = Selection<T>> = Part | Options<T, S>;

export interface Tap {
  point: Point;
  /** How far from `point`, in units, the finger may have meant. */
  reach: number;
  /** The token under the finger, favouring those that can be picked. */
  token?: string;
}

export interface Offers<T extends Types, S = Selection<T>> {
  /** The rule's own question, unless given. */
  title?: string;
  hint?: string;
  underHint?: Part;
  /** Before and after the title. */
  lead?: Part;
  aside?: Part;
  /** In place of `aside`, a button that asks about a token, as a tap on it might. */
  about?: { token: string; label: string };
  /** Above and below the preview's odds. */
  above?: readonly Content<T, S>[];
  below?: readonly Content<T, S>[];
  /** Over the sheet. `closed` is the selection once it is dismissed. */
  dialog?: { title: string; content: readonly Content<T, S>[]; closed: S };

  /** What the main button gives, and the board previews: unless given, the selected order or else the suggestion. */
  order?: T["order"] | null;
  /** The main button's words, where the preview's will not do. */
  label?: string;
  next?: S;
  /** The main button is no suggestion, and the player's own choices are the other buttons. */
  unadvised?: boolean;
  /** The order is given at once, with no tap. */
  automatic?: boolean;
  /** Beside the main button. Undo is added to them. */
  buttons?: readonly Offer<T, S>[];

  /** Tokens, by id. */
  selectable?: readonly string[];
  selected?: readonly string[];
  threatened?: readonly string[];
  faded?: readonly string[];
  draggable?: readonly string[];
  marks?: readonly Mark[];
  focus?: Focus;
  /** Puts away whatever lies over the corner of the board. */
  hidesCorner?: boolean;
  /** A tap on the table. With no effect, a tap on a token says what it is. */
  tap?(tap: Tap): Effect<T, S> | undefined;
  /** A draggable token is over a point. A refusal is shown only once it is `dropped`. */
  drag?(token: string, to: Point, dropped: boolean): Effect<T, S> | undefined;
}

/** What an order would do, shown before it is given. */
export interface Preview {
  /** For the main button: "Move into cover". */
  label?: string;
  /** Its path, its ghosts and its lines of fire. */
  marks?: readonly Mark[];
  /** Its cost, and the chance of each outcome. */
  odds?: readonly Tile[];
  threatened?: readonly string[];
}

export const giving = <const Order>(label: string, order: Order, icon?: Offer<Types>["icon"]) => ({
  label,
  icon,
  does: { order },
});

export const selecting = <S>(label: string, select: S, icon?: Offer<Types>["icon"]) => ({
  label,
  icon,
  does: { select },
});

export const drafting = <const Order>(order: Order): { select: { order: Order } } => ({ select: { order } });

export const CLEAR = selecting("Clear", {}, "close");
