import * as v from "valibot";
import { listOf } from "#shared/engine/scenario/fields.ts";
import { integer, orderOf, pointWithin } from "#shared/skirmish/schemas.ts";
import type { Path } from "#shared/space/path.ts";
import { GAITS, JINXES, PACES } from "../types.ts";
import { ITEM_IDS } from "./runner/items.ts";
import { RECIPE_IDS } from "./runner/recipes.ts";

const PLAIN_TASKS = [
  "hide",
  "refresh",
  "drink",
  "fill",
  "bind",
  "climbDown",
  "jumpDown",
  "press",
  "holdOff",
] as const;

export const MOST_CORNERS = 32;

const point = pointWithin(0, 20_000);
const index = integer(0, 9999);
const item = v.picklist(ITEM_IDS);
const target = v.strictObject({ kind: v.picklist(["pursuer", "animal"]), id: index });

const task = v.variant("kind", [
  v.strictObject({ kind: v.picklist(PLAIN_TASKS) }),
  v.strictObject({ kind: v.picklist(["search", "climb", "jump"]), piece: index }),
  v.strictObject({ kind: v.picklist(["wear", "take", "drop", "ready"]), item }),
  v.strictObject({ kind: v.literal("strip"), body: index, item }),
  v.strictObject({ kind: v.literal("conceal"), body: index }),
  v.strictObject({ kind: v.literal("make"), recipe: v.picklist(RECIPE_IDS) }),
]);

/** The corners, starting from where he stands. */
const path: v.GenericSchema<unknown, Path> = v.pipe(listOf(point, MOST_CORNERS), v.minLength(2));
/** Where a pursuer goes: to a place, along the tracks at his feet, or at the runner in his sight. */
const aim = v.union([point, v.picklist(["trail", "quarry"])]);

const order = v.variant("type", [
  // `after` is whether he goes on to do more, ends his move, or hides and ends it.
  orderOf("move", { gait: v.picklist(GAITS), path, after: v.picklist(["act", "end", "hide"]) }),
  orderOf("task", { task }),
  orderOf("throw", { item, target }),
  orderOf("attack", { target, hurl: v.nullable(item) }),
  orderOf("card", { card: integer(0, 51), jinx: v.nullable(v.picklist(JINXES)) }),
  orderOf("end", {}),
  // `shouts` is whether he tries to direct the others. A player who moves them all has no need to.
  orderOf("pursue", { pace: v.picklist(PACES), aim, shouts: v.boolean() }),
]);

export type Target = v.InferOutput<typeof target>;
export type Task = v.InferOutput<typeof task>;
export type Aim = v.InferOutput<typeof aim>;
export type Order = v.InferOutput<typeof order>;
export type MoveOrder = Extract<Order, { type: "move" }>;
export type PursueOrder = Extract<Order, { type: "pursue" }>;

export const orderSchema: v.GenericSchema<unknown, Order> = order;
