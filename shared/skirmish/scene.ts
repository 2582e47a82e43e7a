// What is on the table, as plain data.
import type { Fact } from "#shared/engine/facts.ts";
import type { Flow } from "#shared/engine/state.ts";
import type { Seat, Types } from "#shared/engine/types.ts";
import type { Path } from "#shared/space/path.ts";
import type { Piece } from "#shared/space/piece.ts";
import type { Point, Size } from "#shared/space/point.ts";
import type { ArtName, Badge, Feature, Look } from "./looks.ts";
import type { Mark } from "./marks.ts";
import type { Part } from "./parts.ts";

/** A fact, with the table as it was just before. */
export interface Seen<T extends Types> {
  readonly fact: Fact<T>;
  readonly before: { readonly open: T["open"]; readonly scenario: T["scenario"] };
}

/** All that whoever is looking may know. Unlike a `View`, it also serves spectators and replays. */
export interface Sight<T extends Types> {
  readonly scenario: T["scenario"];
  readonly seats: number;
  readonly open: T["open"];
  readonly flow: Flow<T>;
  readonly names: readonly string[];
  /** `null` for a spectator. */
  readonly seat: Seat | null;
  /** A seat's secrets, if they may be shown. */
  own(seat: Seat): T["own"] | undefined;
  /** The last few hundred facts that have been shown, oldest first. */
  readonly recent: readonly Seen<T>[];
  /** The fact that is being played out now. */
  readonly playing?: Seen<T>;
  /** The looker is being asked for an order, or for an answer at a window. */
  readonly deciding: boolean;
}

/** A figure, an animal or a loose object: something with a name, that can move and be tapped. */
export interface Token {
  readonly id: string;
  /** What it is, and any state that its badges show. It is read out, and shown when the token is tapped. */
  readonly label: string;
  readonly at: Point;
  /** A base, or a drawing that is centred on `at`. */
  readonly look: Look | Feature;
  /** The true base's radius; half an inch unless given. It is drawn at least 24 px across, or 16 on a table seen from far off. */
  readonly radius?: number;
  /** The way it came, if that ends at `at`. Otherwise it slides straight there. */
  readonly path?: Path;
  /** In lengths of one move's animation: how long it waits, and how long it then takes. */
  readonly timing?: readonly [wait: number, take: number];
  /** It has acted, or is out of the fight. */
  readonly faded?: boolean;
  readonly lying?: boolean;
  readonly mounted?: boolean;
  readonly wounds?: number;
  /** Two at most, on the left. */
  readonly badges?: readonly Badge[];
  /** A bearing on the table, shown as a notch. */
  readonly facing?: number;
  /** How it shows that it can be picked, where so many can that full halos would run together. */
  readonly halo?: "slim" | "none";
  /** It may share a spot, so it is drawn just clear of the tokens before it. */
  readonly givesWay?: boolean;
}

/** Degrees clockwise. */
export type Turn = 0 | 90 | 180 | 270;

/** A place to show, with the extent round it that should be in sight. `close` zooms in to it on a small screen. */
export type Focus = Point &
  Partial<Size> & {
    readonly close?: boolean;
    /** In place of the scene's. */
    readonly minScale?: number;
  };

export interface Scene {
  readonly size: Size;
  /** In the order of painting. It is painted once, and again only when it changes. */
  readonly terrain: readonly Feature[];
  /** In the order of painting. */
  readonly tokens: readonly Token[];
  readonly marks?: readonly Mark[];
  /** Lies over a corner of the board: the cards just drawn, say. */
  readonly corner?: readonly Part[];
  /** Shown in place of the board, where the figures are on a real table. */
  readonly instead?: readonly Part[];
  /** What a screen reader calls the board. */
  readonly label?: string;
  readonly turn?: Turn;
  /** A further quarter turn, this way, when the table's long side lies across the screen's. */
  readonly autoTurn?: "clockwise" | "anticlockwise";
  /** Brought into sight whenever it changes, unless the offers have a focus of their own. */
  readonly focus?: Focus;
  /** Pixels per unit to open at, and to return to for each new focus. A player may still zoom out. */
  readonly minScale?: number;
  /** Keeps the small map of a zoomed table clear of figures who wait along its foot. */
  readonly overviewAtTop?: boolean;
  /** Units that the keyboard's pointer moves for each press. */
  readonly keyStep?: number;
  /** A tap that falls between two crowded figures, either of which may be picked, zooms in instead. */
  readonly zoomCrowds?: boolean;
}

export const wholeOf = ({ w, h }: Size): Focus & Size => ({ x: w / 2, y: h / 2, w, h });

/** Some points, with a margin on every side. */
export function around(points: readonly Point[], margin: number): Focus {
  const span = (values: number[]): [middle: number, length: number] => {
    const [least, most] = [Math.min(...values), Math.max(...values)];
    return [(least + most) >> 1, most - least + 2 * margin];
  };
  const [[x, w], [y, h]] = [span(points.map(({ x }) => x)), span(points.map(({ y }) => y))];
  return { x, y, w, h };
}

/** To show both ends of anything longer, the view draws back. */
const LONG_SHOT = 2200;

export function focusOn(points: readonly Point[]): Focus | undefined {
  if (points.length === 0) return undefined;
  const focus = around(points, 300);
  return Math.max(focus.w ?? 0, focus.h ?? 0) > LONG_SHOT ? { ...focus, minScale: 0 } : focus;
}

export const closeUpOf = (points: readonly Point[], margin: number): Focus => ({
  ...around(points, margin),
  close: true,
});

export const feature = (kind: ArtName, { x, y }: Point, w: number, h = w, angle = 0): Feature => ({
  kind,
  x,
  y,
  w,
  h,
  angle,
});

/** A drawing that covers the whole table, such as its ground. */
export const covering = (kind: ArtName, size: Size, options?: Partial<Feature>): Feature => ({
  ...feature(kind, wholeOf(size), size.w, size.h),
  ...options,
});

/** Draws a game's pieces. `art` names the drawing for each of its kinds, in the order of painting. */
export const featuresOf = (pieces: readonly Piece[], art: Readonly<Record<string, ArtName>>): Feature[] =>
  Object.entries(art).flatMap(([own, kind]) =>
    pieces.filter((piece) => piece.kind === own).map((piece) => ({ ...piece, kind })),
  );
