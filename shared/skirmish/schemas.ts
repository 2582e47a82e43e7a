// The parts that every game's orders and scenario are made of.
import * as v from "valibot";
import { listOf, worded } from "#shared/engine/scenario/fields.ts";
import { type Piece, pieceSchema } from "#shared/space/piece.ts";
import type { Point } from "#shared/space/point.ts";

export const integer = (least: number, most: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));

export const pointWithin = (least: number, most: number): v.GenericSchema<Point> =>
  v.strictObject({ x: integer(least, most), y: integer(least, most) });

/** One kind of order, for `v.variant("type", …)`. */
export const orderOf = <const Type extends string, Fields extends v.ObjectEntries>(
  type: Type,
  fields: Fields,
): v.StrictObjectSchema<{ type: v.LiteralSchema<Type, undefined> } & Fields, undefined> =>
  v.strictObject({ type: v.literal(type), ...fields });

/** A scenario's `terrain`: the pieces from the map editor, or `null` for the game's own map. */
export const terrainField = <const Kind extends string>(
  kinds: readonly Kind[],
  most: number,
): v.GenericSchema<unknown, Piece<Kind>[] | null> =>
  v.optional(
    worded(v.nullable(listOf(pieceSchema(kinds), most, "pieces")), { title: "Terrain", map: true }),
    null,
  );
