import { keysOf } from "#shared/engine/lists.ts";
import type { Item } from "./items.ts";

export interface Recipe {
  label: string;
  gives: Item;
  /** In points, or in whole moves spent standing. */
  cost: { points: number } | { moves: number };
  where?: "forest" | "rocks" | "carcass";
  /** Away from the forest, a staff will do for the shaft. */
  orStaff?: true;
  /** One from each list is used up. */
  uses?: readonly (readonly Item[])[];
  /** It takes a blade, which is kept. */
  cut?: true;
  /** It belongs to the basic game, and not only to the long chase. */
  basic?: true;
}

const CORD: readonly Item[] = ["thong", "creeper"];
const POINT: readonly Item[] = ["tooth", "horn"];
const HEAD: readonly Item[] = ["spearhead", "lostSpear"];
const GOURD: readonly Item[] = ["gourd", "emptyGourd"];

const TABLE = {
  club: { label: "Make a club", gives: "club", cost: { points: 6 }, where: "forest", basic: true },
  rocks: { label: "Pick up rocks", gives: "rocks", cost: { points: 3 }, where: "rocks", basic: true },
  staff: { label: "Cut a staff", gives: "staff", cost: { points: 6 }, where: "forest" },
  creeper: { label: "Pull down a creeper", gives: "creeper", cost: { points: 5 }, where: "forest" },
  gourd: { label: "Find a gourd", gives: "gourd", cost: { points: 5 }, where: "forest" },
  stone: { label: "Find a sharp stone", gives: "stone", cost: { points: 3 }, where: "rocks" },
  tooth: { label: "Take a tooth from the carcass", gives: "tooth", cost: { points: 5 }, where: "carcass" },
  horn: { label: "Take a horn from the carcass", gives: "horn", cost: { points: 5 }, where: "carcass" },
  thong: {
    label: "Cut a thong from the carcass",
    gives: "thong",
    cost: { points: 6 },
    where: "carcass",
    cut: true,
  },
  skin: { label: "Skin the carcass", gives: "skin", cost: { points: 6 }, where: "carcass", cut: true },
  sandals: {
    label: "Jury-rig sandals",
    gives: "riggedSandals",
    cost: { points: 10 },
    uses: [CORD, ["brokenSandals", "skin"]],
    cut: true,
  },
  boundSpear: {
    label: "Bind a spearhead to a shaft",
    gives: "spear",
    cost: { moves: 1 },
    where: "forest",
    orStaff: true,
    uses: [CORD, HEAD],
  },
  boundHornSpear: {
    label: "Bind a tooth or horn to a shaft",
    gives: "spear",
    cost: { moves: 1 },
    where: "forest",
    orStaff: true,
    uses: [CORD, POINT],
    cut: true,
  },
  creeperSpear: {
    label: "Make a creeper-held spear",
    gives: "spear",
    cost: { points: 8 },
    where: "forest",
    uses: [HEAD],
  },
  hornSpear: {
    label: "Carve a spear for a tooth or horn",
    gives: "spear",
    cost: { moves: 3 },
    where: "forest",
    uses: [POINT],
    cut: true,
  },
  thongSling: {
    label: "Sling the gourd on a thong",
    gives: "slungGourd",
    cost: { points: 5 },
    uses: [GOURD, CORD],
    cut: true,
  },
  creeperSling: {
    label: "Sling the gourd on forest creeper",
    gives: "slungGourd",
    cost: { points: 8 },
    where: "forest",
    uses: [GOURD],
    cut: true,
  },
} as const satisfies Record<string, Recipe>;

export type RecipeId = keyof typeof TABLE;
export const RECIPES: Readonly<Record<RecipeId, Recipe>> = TABLE;
export const RECIPE_IDS: RecipeId[] = keysOf(TABLE);

/** What a low diamond turns up in the long chase, by the face of a twelve-sided die. */
export const LUCKY_FINDS: readonly Item[] = [
  "lostSpear",
  "thong",
  "arrowhead",
  "spearhead",
  "brokenSandals",
  "stone",
  "flints",
  "brokenKnife",
  "tooth",
  "horn",
  "gourd",
  "carcass",
];
