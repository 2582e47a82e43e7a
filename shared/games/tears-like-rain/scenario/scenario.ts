import * as v from "valibot";
import type { Preset } from "#shared/engine/game.ts";
import { group, length, oneOf, toggle, whole } from "#shared/engine/scenario/fields.ts";
import { asWritten, tenMinutes } from "#shared/engine/scenario/presets.ts";
import { terrainField } from "#shared/skirmish/schemas.ts";
import type { Size } from "#shared/space/point.ts";
import { GROUNDS, MOST_PIECES } from "../rules/terrain.ts";

const table = {
  length: length(3600, [1600, 7200], { title: "Length" }),
  width: length(2400, [1200, 4800], { title: "Width" }),
};

const ground = {
  hill: whole(2, [0, 6], { title: "Hills" }),
  trees: whole(3, [0, 8], { title: "Stands of trees" }),
  rocks: whole(2, [0, 8], { title: "Groups of rocks" }),
  tipi: whole(6, [0, 10], { title: "Tipis", help: "Scenery only." }),
};

const villagers = {
  perGroup: whole(6, [1, 15], { title: "In each of the three groups" }),
  mounted: whole(1, [0, 15], { title: "Mounted, in each group" }),
};

const soldiers = {
  rifles: whole(6, [0, 15], { title: "With rifles" }),
  pistols: whole(6, [0, 15], { title: "With pistols" }),
  mounted: whole(4, [0, 30], { title: "Mounted" }),
};

const ranges = {
  rifle: length(1200, [100, 3600], { title: "Rifle" }),
  pistol: length(600, [100, 3600], { title: "Pistol" }),
  villager: length(600, [100, 3600], { title: "Warrior or brave" }),
};

const points = {
  civilian: whole(3, [0, 10], { title: "A civilian escapes" }),
  warrior: whole(1, [0, 10], { title: "A warrior escapes" }),
  brave: whole(1, [0, 10], { title: "A brave escapes" }),
  soldier: whole(1, [0, 10], { title: "A soldier falls", help: "Doubled during Braves Attack!" }),
};

const limits = {
  apply: toggle(true, { title: "End a game that drags on", help: "A house rule. Off is as written." }),
  quiet: whole(12, [2, 60], { title: "Goes running with no escape, wound or death" }),
  goes: whole(60, [2, 300], { title: "Goes in all" }),
};

export const scenarioSchema = v.strictObject({
  byHand: toggle(false, {
    title: "Set up by hand",
    help: "Players take turns to place terrain, villagers and soldiers.",
  }),
  anywhere: toggle(false, {
    title: "Villagers may start anywhere",
    help: "As written. Otherwise they start in the middle of the table.",
  }),
  guides: toggle(true, {
    title: "Leading the way scores",
    help: "A house rule. An escape also scores for whoever brought that villager furthest.",
  }),
  fewestSoldiers: whole(6, [0, 30], {
    title: "Soldiers keep coming",
    help: "A house rule. With fewer than this standing, one more arrives each go. 0 is as written.",
  }),
  windows: oneOf(
    "action",
    { action: "After every figure's move", step: "Between steps only" },
    { title: "Rivals may break in", help: "Between steps means fewer countdowns at a live table." },
  ),
  table: group(table, { title: "Table" }),
  villagers: group(villagers, { title: "Villagers" }),
  soldiers: group(soldiers, { title: "Soldiers" }),
  ranges: group(ranges, { title: "Ranges" }),
  points: group(points, { title: "Points" }),
  limits: group(limits, { title: "Limits" }),
  ground: group(ground, { title: "Random terrain", help: "Used unless you draw a map.", shapesMap: true }),
  terrain: terrainField(GROUNDS, MOST_PIECES),
});

export type Scenario = v.InferOutput<typeof scenarioSchema>;

/** The table stands upright, as a phone does. */
export const sizeOf = ({ table }: Scenario): Size => ({ w: table.width, h: table.length });

export const PRESETS: readonly Preset[] = [
  { id: "village", name: "The village", blurb: "The full game, on a 36 by 24 inch table.", scenario: {} },
  {
    id: "quick",
    name: "Quick",
    blurb: "A 24 by 16 inch table: the soldiers are closer, and so is safety.",
    scenario: { table: { length: 2400, width: 1600 }, ground: { hill: 1, trees: 2, rocks: 2, tipi: 4 } },
  },
  tenMinutes("Nine villagers and six soldiers, on a small table.", {
    table: { length: 2400, width: 1600 },
    ground: { hill: 1, trees: 2, rocks: 2, tipi: 3 },
    villagers: { perGroup: 3 },
    soldiers: { rifles: 2, pistols: 4, mounted: 2 },
    fewestSoldiers: 3,
  }),
  asWritten(
    "You set up by hand, anywhere. Only the last step of an escape scores, and nothing limits the game.",
    { byHand: true, anywhere: true, guides: false, fewestSoldiers: 0, limits: { apply: false } },
  ),
];
