import * as v from "valibot";
import { listOf } from "#shared/engine/scenario/fields.ts";
import { orderSchemaOf, unitSchema } from "#shared/mechanics/activation/schemas.ts";
import { ratingsSchema } from "#shared/mechanics/control/fields.ts";
import { GRADES } from "#shared/mechanics/control/ratings.ts";
import { orderOf, pointWithin } from "#shared/skirmish/schemas.ts";
import { LONGEST_NAME, MOST_MEN } from "../scenario/posses.ts";
import type { Action, Character, Order } from "../types.ts";
import { TASK_NAMES } from "./tasks.ts";
import { WEAPON_NAMES } from "./weapons.ts";

const point = pointWithin(0, 6000);

const character = v.strictObject({
  name: v.pipe(v.string(), v.maxLength(LONGEST_NAME), v.regex(/^\P{Cc}*$/u, "A name is one line of text.")),
  grade: v.picklist(GRADES),
  weapon: v.picklist(WEAPON_NAMES),
  ratings: ratingsSchema,
});

export const posseSchema: v.GenericSchema<unknown, readonly Character[]> = listOf(character, 2 * MOST_MEN);

const actionSchema: v.GenericSchema<unknown, Action> = v.variant("type", [
  orderOf("walk", { to: point, target: v.optional(unitSchema) }),
  orderOf("run", { to: point }),
  v.strictObject({ type: v.picklist(["aim", "fire", "brawl"]), target: unitSchema }),
  orderOf("task", { task: v.picklist(TASK_NAMES) }),
  v.strictObject({ type: v.picklist(["duck", "prone", "rise", "hold"]) }),
]);

export const orderSchema: v.GenericSchema<unknown, Order> = v.variant("type", [
  orderOf("muster", { posse: posseSchema }),
  orderSchemaOf(actionSchema, MOST_MEN),
]);
