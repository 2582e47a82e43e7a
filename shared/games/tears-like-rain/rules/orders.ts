import * as v from "valibot";
import { listOf } from "#shared/engine/scenario/fields.ts";
import { integer, orderOf, pointWithin } from "#shared/skirmish/schemas.ts";
import { pieceSchema } from "#shared/space/piece.ts";
import { GROUNDS } from "./terrain.ts";

export const SPECIALS = ["strength", "braves", "run", "ghost", "flank", "rain"] as const;
export type Special = (typeof SPECIALS)[number];

/** What a villager is told to do with whatever it rolls. See aims.ts. */
const AIMS = ["exit", "dash", "help", "fight", "cover", "stay"] as const;
export type Aim = (typeof AIMS)[number];

const some = <Item extends v.GenericSchema>(item: Item) =>
  v.pipe(listOf<v.InferInput<Item>, v.InferOutput<Item>>(item, 20), v.minLength(1));

const id = integer(0, 99);
const point = pointWithin(-20_000, 20_000);
export const seatSchema: v.GenericSchema<number> = integer(0, 5);

export const orderSchema = v.variant("type", [
  orderOf("lay", { piece: pieceSchema(GROUNDS) }),
  orderOf("place", { figure: id, at: point }),
  orderOf("place-rest", {}),
  // `pause` asks for a chance to attempt an event before they shoot.
  orderOf("advance", { soldiers: some(id), pause: v.optional(v.literal(true)) }),
  orderOf("target", { villager: id }),
  orderOf("saver", { seat: seatSchema, all: v.boolean() }),
  orderOf("save", { wound: v.boolean() }),
  orderOf("pick", { villager: id, drop: v.optional(some(id)) }),
  orderOf("move", { villager: id, to: point, help: v.optional(id) }),
  // Stored orders call the list of assignments `errands`.
  orderOf("send", {
    errands: some(v.strictObject({ villager: id, aim: v.picklist(AIMS) })),
  }),
  orderOf("attack", { shots: some(v.strictObject({ villager: id, soldier: id })) }),
  orderOf("attempt", { special: v.picklist(SPECIALS), villager: v.optional(id) }),
  orderOf("done", {}),
]);

export type Order = v.InferOutput<typeof orderSchema>;
export type OrderOf<Type extends Order["type"]> = Extract<Order, { type: Type }>;
