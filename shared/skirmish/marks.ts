// What is drawn on the table besides terrain and tokens. Lines keep their width in pixels at any zoom.
import { endOf, type Path } from "#shared/space/path.ts";
import type { Point } from "#shared/space/point.ts";
import type { Words } from "./chance.ts";
import type { Colour, Feature, GlyphName, Tone } from "./looks.ts";

type Areas = readonly (readonly Point[])[];

/** Words at a point. Where labels would pile up, the earliest is kept. */
export interface Label {
  type: "label";
  at: Point;
  text: Words;
  tone?: Tone;
  /** On screen. `above` and `below` clear a figure standing at the point. */
  side?: "on" | "above" | "below";
  icon?: "eye" | "warning";
  /** It is left out under this many pixels per unit. */
  minScale?: number;
}

export type Mark =
  | Label
  /** A reach or a range. Its label keeps clear of `avoid`, such as a ghost. */
  | { type: "ring"; at: Point; radius: number; tone?: Tone; label?: string; avoid?: Point }
  /** A tinted circle, such as an objective. */
  | { type: "area"; at: Point; radius: number; colour: Colour }
  /** Areas that may be picked, such as where to deploy. */
  | { type: "zone"; areas: Areas; tone?: Tone; faint?: boolean }
  /** Ground that the enemy can see. Areas wound the same way merge where they overlap. */
  | { type: "hatch"; areas: Areas }
  /** Squares of the grid by their centres, each perhaps with a number or an arrow. A threat's are hatched. */
  | { type: "squares"; tone?: Tone; squares: readonly { at: Point; text?: string; bearing?: number }[] }
  /** A strip along an edge of the unturned table, with arrows that point off it. */
  | { type: "edge"; edge: "north" | "east" | "south" | "west"; label: string }
  | { type: "route"; path: Path; tone?: Tone }
  | { type: "footprints"; path: Path; faint?: boolean }
  /** Who sees, or aims at, whom. */
  | { type: "sight"; from: Point; to: Point; tone?: Tone }
  /** It flies when it first appears, and then stays as a line. A hit ends in a ring. */
  | { type: "shot"; from: Point; to: Point; hit: boolean }
  /** Joins two figures that move as one. */
  | { type: "bond"; from: Point; to: Point }
  /** Where a figure would end up. */
  | { type: "ghost"; at: Point; glyph: GlyphName; radius?: number }
  /** A small thing that lies on the table. A mark with a `name` is listed for screen readers. */
  | { type: "item"; at: Point; glyph: GlyphName; name: string }
  | { type: "sign"; at: Point; sign: "fallen" | "cross" | "entry"; name?: string }
  /** A handle by which the editor changes a piece. */
  | { type: "grip"; at: Point; grip: "move" | "resize" | "turn" }
  | { type: "art"; feature: Feature }
  /** With no `to`, a pin. `text` is a pin's initial, or the number of an arrow between two bases. */
  | { type: "arrow"; at: Point; to?: Point; colour: Colour; text?: string; name?: string };

export type Maybe<Value> = Value | false | null | undefined;

/** The marks of a list in which some are conditional. */
export const marksIn = (marks: readonly Maybe<Mark>[]): Mark[] => marks.filter((mark) => !!mark);

export const labelAbove = (at: Point, text: Words, tone?: Tone): Label => ({
  type: "label",
  at,
  text,
  tone,
  side: "above",
});

export const sightLine = (from: Point, to: Point, tone?: Tone): Mark => ({ type: "sight", from, to, tone });

/** The way that a figure would go, and its ghost at the end. Nothing, if it stays where it is. */
export const moveMarks = (path: Path, glyph: GlyphName, radius?: number): Mark[] =>
  path.length > 1
    ? [
        { type: "route", path },
        { type: "ghost", at: endOf(path), glyph, radius },
      ]
    : [];
