import * as v from "valibot";
import { memoBy } from "#shared/engine/memo.ts";
import { along, rotate } from "./bearing.ts";
import { INCH, type Point, type Size } from "./point.ts";
import { hull, type Shape } from "./shape.ts";

/** A piece of terrain: its centre, its full width and height, and a clockwise turn in whole degrees. */
export interface Piece<Kind extends string = string> {
  readonly kind: Kind;
  readonly x: number;
  readonly y: number;
  readonly w: number;
  readonly h: number;
  readonly angle: number;
}

export type Outline = "oval" | "box";

/** A kind of terrain at its usual size. `turn` is the step in degrees by which the editor rotates it, or 0. */
export interface PieceKind extends Size {
  readonly name: string;
  readonly outline: Outline;
  readonly turn: number;
}

const LONGEST = 200 * INCH;
const THINNEST = 4;

/** The titles are those of the map editor. */
function whole(title: string, least: number, most: number, unit: '"' | "°"): v.GenericSchema<number> {
  const length = unit === '"';
  const shown = (value: number): string => `${length ? value / INCH : value}${unit}`;
  const range = `must be from ${shown(least)} to ${shown(most)}`;
  return v.pipe(
    v.number(),
    v.integer(),
    v.minValue(least, range),
    v.maxValue(most, range),
    v.metadata({ title, length }),
  );
}

/** `kinds` are those that a piece may be, or a schema for its kind where the scenario names its own. */
export function pieceSchema<const Kind extends string>(
  kinds: readonly Kind[] | v.GenericSchema<unknown, Kind>,
): v.GenericSchema<unknown, Piece<Kind>> {
  const fields = v.strictObject({
    kind: "type" in kinds ? kinds : v.picklist(kinds, `must be one of ${kinds.join(", ")}`),
    x: whole("Across", 0, LONGEST, '"'),
    y: whole("Down", 0, LONGEST, '"'),
    w: whole("Width", THINNEST, LONGEST, '"'),
    h: whole("Length", THINNEST, LONGEST, '"'),
    angle: v.optional(whole("Turn", -360, 360, "°"), 0),
  });
  return v.pipe(fields, v.metadata({ title: "Piece" }));
}

/** The table point at an offset from a piece's centre, measured along the piece's own axes. */
export function pointOn(piece: Piece, offset: Point): Point {
  const turned = rotate(offset, piece.angle);
  return { x: piece.x + turned.x, y: piece.y + turned.y };
}

/** The reverse of `pointOn`: where a table point lies along a piece's own axes. */
export const offsetOn = (piece: Piece, point: Point): Point =>
  rotate({ x: point.x - piece.x, y: point.y - piece.y }, -piece.angle);

const UNIT = 10_000;
const offsets: Record<Outline, readonly Point[]> = {
  oval: Array.from({ length: 12 }, (_, index) => along({ x: 0, y: 0 }, index * 30, UNIT)),
  box: [-UNIT, UNIT].flatMap((x) => [-UNIT, UNIT].map((y) => ({ x, y }))),
};

function cover(piece: Piece, outline: Outline, margin: number): Shape {
  const across = Math.max(THINNEST, piece.w + 2 * margin) / 2;
  const down = Math.max(THINNEST, piece.h + 2 * margin) / 2;
  return hull(
    offsets[outline].map(({ x, y }) => pointOn(piece, { x: (x * across) / UNIT, y: (y * down) / UNIT })),
  );
}

const shapes = {
  oval: memoBy((piece: Piece, margin: number) => cover(piece, "oval", margin)),
  box: memoBy((piece: Piece, margin: number) => cover(piece, "box", margin)),
};

/**
 * The shape that a piece covers, grown by `margin` on every side: a base's radius gives the area
 * that its centre must stay out of. Cached by the piece's identity, so never change a piece in place.
 */
export const shapeOf = (piece: Piece, outline: Outline, margin = 0): Shape => shapes[outline](piece, margin);
