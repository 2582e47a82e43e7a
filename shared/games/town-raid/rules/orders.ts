import * as v from "valibot";
import { integer, orderOf } from "#shared/skirmish/schemas.ts";

const id = integer(0, 199);
const square = integer(0, 2199);

export const orderSchema = v.variant("type", [
  orderOf("barricade", { square, side: v.picklist(["south", "east"]) }),
  orderOf("place", { figure: id, square }),
  orderOf("place-cow", { square }),
  orderOf("place-rest", {}),

  orderOf("move", { figure: id, to: square }),
  orderOf("attack", { figure: id, target: id }),
  orderOf("shoot", { figure: id, target: id }),
  orderOf("dispatch", { figure: id, target: id }),
  orderOf("slaughter", { figure: id, cow: id }),
  orderOf("drive", { figure: id, cow: id, direction: integer(0, 7) }),
  orderOf("torch", { figure: id, building: id }),
  orderOf("douse", { figure: id, building: id }),
  orderOf("finish", {}),

  orderOf("retreat", { to: square }),
  orderOf("eject", { figure: id }),
]);

export type Order = v.InferOutput<typeof orderSchema>;
export type OrderOf<Type extends Order["type"]> = Extract<Order, { type: Type }>;

/** An order that a figure spends action points on. */
export type Action = OrderOf<
  "move" | "attack" | "shoot" | "dispatch" | "slaughter" | "drive" | "torch" | "douse"
>;
