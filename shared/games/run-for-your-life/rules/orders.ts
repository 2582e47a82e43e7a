import * as v from "valibot";
import type { Card } from "#shared/engine/random/cards.ts";
import { listOf } from "#shared/engine/scenario/fields.ts";
import { integer, orderOf, pointWithin } from "#shared/skirmish/schemas.ts";
import type { Path } from "#shared/space/path.ts";
import type { Point } from "#shared/space/point.ts";
import { GAITS, type Gait, JINXES, type Jinx, PACES, type Pace } from "../types.ts";
import { ITEM_IDS, type Item } from "./runner/items.ts";
import { RECIPE_IDS, type RecipeId } from "./runner/recipes.ts";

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

export type Task =
  | { kind: (typeof PLAIN_TASKS)[number] }
  | { kind: "search" | "climb" | "jump"; piece: number }
  | { kind: "wear" | "take" | "drop" | "ready"; item: Item }
  | { kind: "strip"; body: number; item: Item }
  | { kind: "conceal"; body: number }
  | { kind: "make"; recipe: RecipeId };

export interface Target {
  kind: "pursuer" | "animal";
  id: number;
}

/** Where a pursuer goes: to a place, along the tracks at his feet, or at the runner in his sight. */
export type Aim = Point | "trail" | "quarry";

export interface MoveOrder {
  type: "move";
  gait: Gait;
  /** The corners, starting from where he stands. */
  path: Path;
  /** Whether he goes on to do more, ends his move, or hides and ends it. */
  after: "act" | "end" | "hide";
}

export interface PursueOrder {
  type: "pursue";
  pace: Pace;
  aim: Aim;
  /** Whether he tries to direct the others. A player who moves them all has no need to. */
  shouts: boolean;
}

export type Order =
  | MoveOrder
  | { type: "task"; task: Task }
  | { type: "throw"; item: Item; target: Target }
  | { type: "attack"; target: Target; hurl: Item | null }
  | { type: "card"; card: Card; jinx: Jinx | null }
  | { type: "end" }
  | PursueOrder;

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

export const orderSchema: v.GenericSchema<unknown, Order> = v.variant("type", [
  orderOf("move", {
    gait: v.picklist(GAITS),
    path: v.pipe(listOf(point, MOST_CORNERS), v.minLength(2)),
    after: v.picklist(["act", "end", "hide"]),
  }),
  orderOf("task", { task }),
  orderOf("throw", { item, target }),
  orderOf("attack", { target, hurl: v.nullable(item) }),
  orderOf("card", { card: integer(0, 51), jinx: v.nullable(v.picklist(JINXES)) }),
  orderOf("end", {}),
  orderOf("pursue", {
    pace: v.picklist(PACES),
    aim: v.union([point, v.picklist(["trail", "quarry"])]),
    shouts: v.boolean(),
  }),
]);
