import * as v from "valibot";
import { listOf } from "#shared/engine/fields.ts";
import { pieceSchema } from "#shared/space/piece.ts";
import { GROUNDS } from "./terrain.ts";

export const SPECIALS = ["strength", "braves", "run", "ghost", "flank", "rain"] as const;
export type Special = (typeof SPECIALS)[number];

/** What a villager is told to do with whatever it rolls. See aims.ts. */
const AIMS = ["exit", "dash", "help", "fight", "cover", "stay"] as const;
export type Aim = (typeof AIMS)[number];

const between = (least: number, most: number) =>
  v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));
const some = <Item extends v.GenericSchema>(item: Item) =>
  v.pipe(listOf<v.InferInput<Item>, v.InferOutput<Item>>(item, 20), v.minLength(1));

const id = between(0, 99);
const point = v.strictObject({ x: between(-20_000, 20_000), y: between(-20_000, 20_000) });
export const seatSchema: v.GenericSchema<number> = between(0, 5);

export const orderSchema = v.variant("type", [
  v.strictObject({ type: v.literal("lay"), piece: pieceSchema(GROUNDS) }),
  v.strictObject({ type: v.literal("place"), figure: id, at: point }),
  v.strictObject({ type: v.literal("place-rest") }),
  // `pause` asks for a chance to attempt an event before they shoot.
  v.strictObject({ type: v.literal("advance"), soldiers: some(id), pause: v.optional(v.literal(true)) }),
  v.strictObject({ type: v.literal("target"), villager: id }),
  v.strictObject({ type: v.literal("saver"), seat: seatSchema, all: v.boolean() }),
  v.strictObject({ type: v.literal("save"), wound: v.boolean() }),
  v.strictObject({ type: v.literal("pick"), villager: id, drop: v.optional(some(id)) }),
  v.strictObject({ type: v.literal("move"), villager: id, to: point, help: v.optional(id) }),
  v.strictObject({
    type: v.literal("send"),
    errands: some(v.strictObject({ villager: id, aim: v.picklist(AIMS) })),
  }),
  v.strictObject({ type: v.literal("attack"), shots: some(v.strictObject({ villager: id, soldier: id })) }),
  v.strictObject({ type: v.literal("attempt"), special: v.picklist(SPECIALS), villager: v.optional(id) }),
  v.strictObject({ type: v.literal("done") }),
]);

export type Order = v.InferOutput<typeof orderSchema>;
export type OrderOf<Type extends Order["type"]> = Extract<Order, { type: Type }>;
