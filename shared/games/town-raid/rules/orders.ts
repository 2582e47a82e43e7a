import * as v from "valibot";

const upTo = (most: number) => v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(most));
const id = upTo(199);
const square = upTo(2199);

export const orderSchema = v.variant("type", [
  v.strictObject({ type: v.literal("barricade"), square, side: v.picklist(["south", "east"]) }),
  v.strictObject({ type: v.literal("place"), figure: id, square }),
  v.strictObject({ type: v.literal("place-cow"), square }),
  v.strictObject({ type: v.literal("place-rest") }),

  v.strictObject({ type: v.literal("move"), figure: id, to: square }),
  v.strictObject({ type: v.literal("attack"), figure: id, target: id }),
  v.strictObject({ type: v.literal("shoot"), figure: id, target: id }),
  v.strictObject({ type: v.literal("dispatch"), figure: id, target: id }),
  v.strictObject({ type: v.literal("slaughter"), figure: id, cow: id }),
  v.strictObject({ type: v.literal("drive"), figure: id, cow: id, direction: upTo(7) }),
  v.strictObject({ type: v.literal("torch"), figure: id, building: id }),
  v.strictObject({ type: v.literal("douse"), figure: id, building: id }),
  v.strictObject({ type: v.literal("finish") }),

  v.strictObject({ type: v.literal("retreat"), to: square }),
  v.strictObject({ type: v.literal("eject"), figure: id }),
]);

export type Order = v.InferOutput<typeof orderSchema>;
export type OrderOf<Type extends Order["type"]> = Extract<Order, { type: Type }>;

/** An order that a figure spends action points on. */
export type Action = OrderOf<
  "move" | "attack" | "shoot" | "dispatch" | "slaughter" | "drive" | "torch" | "douse"
>;
