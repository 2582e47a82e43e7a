import * as v from "valibot";
import { listOf } from "#shared/engine/fields.ts";
import { RANKS } from "#shared/mechanics/card-initiative.ts";
import { GRADES, HIGHEST_RATING, LOWEST_RATING, RATINGS } from "#shared/mechanics/control/ratings.ts";
import { LONGEST_NAME, MOST_MEN } from "../scenario/posses.ts";
import type { Action, Character, Order } from "../types.ts";
import { TASK_NAMES } from "./tasks.ts";
import { WEAPON_NAMES } from "./weapons.ts";

const whole = (least: number, most: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));

const figure = whole(0, 99);
const point = v.strictObject({ x: whole(0, 6000), y: whole(0, 6000) });

const character = v.strictObject({
  name: v.pipe(v.string(), v.maxLength(LONGEST_NAME), v.regex(/^\P{Cc}*$/u, "A name is one line of text.")),
  grade: v.picklist(GRADES),
  weapon: v.picklist(WEAPON_NAMES),
  ratings: v.strictObject(v.entriesFromList([...RATINGS], whole(LOWEST_RATING, HIGHEST_RATING))),
});

export const posseSchema: v.GenericSchema<unknown, readonly Character[]> = listOf(character, 2 * MOST_MEN);

export const actionSchema: v.GenericSchema<unknown, Action> = v.variant("type", [
  v.strictObject({ type: v.literal("walk"), to: point, target: v.optional(figure) }),
  v.strictObject({ type: v.literal("run"), to: point }),
  v.strictObject({ type: v.picklist(["aim", "fire", "brawl"]), target: figure }),
  v.strictObject({ type: v.literal("task"), task: v.picklist(TASK_NAMES) }),
  v.strictObject({ type: v.picklist(["duck", "prone", "rise", "hold"]) }),
]);

export const orderSchema: v.GenericSchema<unknown, Order> = v.variant("type", [
  v.strictObject({ type: v.literal("muster"), posse: posseSchema }),
  v.strictObject({ type: v.picklist(["use", "bank", "stop", "wild"]) }),
  v.strictObject({ type: v.literal("interrupt"), card: v.picklist(RANKS) }),
  v.strictObject({ type: v.literal("act"), who: figure, action: actionSchema }),
  v.strictObject({
    type: v.literal("write"),
    orders: listOf(v.strictObject({ who: figure, action: actionSchema }), MOST_MEN),
  }),
]);
