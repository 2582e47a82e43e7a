import * as v from "valibot";
import { listOf } from "#shared/engine/scenario/fields.ts";
import { orderSchemaOf, unitSchema } from "#shared/mechanics/activation/schemas.ts";
import { ratingsSchema } from "#shared/mechanics/control/fields.ts";
import { integer, orderOf, pointWithin } from "#shared/skirmish/schemas.ts";
import { INCH } from "#shared/space/point.ts";
import { MOST } from "../ruleset/limits.ts";
import type { Action, Order } from "../types.ts";

const point = pointWithin(0, MOST.table * INCH);

const action: v.GenericSchema<unknown, Action> = v.variant("type", [
  v.strictObject({ type: v.picklist(["wait", "aim", "reload"]) }),
  orderOf("move", { to: point }),
  orderOf("shoot", { target: unitSchema, weapon: integer(0, MOST.arms), to: v.optional(point) }),
  orderOf("fight", { target: unitSchema }),
  orderOf("wreck", { objective: integer(0, MOST.objectives) }),
  orderOf("deed", {
    deed: v.picklist(["fire", "advance", "simple", "difficult", "other"]),
    inCover: v.boolean(),
  }),
]);

const character = v.strictObject({
  name: v.pipe(v.string(), v.maxLength(MOST.name)),
  ratings: ratingsSchema,
});

export const orderSchema: v.GenericSchema<unknown, Order> = v.variant("type", [
  orderSchemaOf(action, MOST.figures),
  orderOf("buy", { counts: listOf(integer(0, MOST.figures), MOST.lines) }),
  orderOf("deploy", { places: listOf(v.strictObject({ who: unitSchema, to: point }), MOST.figures) }),
  orderOf("roster", { characters: listOf(character, MOST.roster) }),
  orderOf("report", {
    who: unitSchema,
    mishap: v.picklist(["light", "serious", "dead", "fright", "surprise", "gone"]),
  }),
]);
