import * as v from "valibot";
import type { Preset } from "#shared/engine/game.ts";
import { keysOf } from "#shared/engine/lists.ts";
import { group, length, listOf, oneOf, toggle, whole, worded } from "#shared/engine/scenario/fields.ts";
import { tenMinutes } from "#shared/engine/scenario/presets.ts";
import { terrainField } from "#shared/skirmish/schemas.ts";
import type { Piece } from "#shared/space/piece.ts";
import { type ReadyList, SHIELD_WALL, TOWN_WATCH, WARBAND } from "./lists.ts";
import { houseMap, TERRAIN, type TerrainKind } from "./maps.ts";

export const MOST_TROOPS = 20;

const troop = v.strictObject({
  count: whole(1, [1, 40], { title: "Figures" }),
  weapon: oneOf(
    "hand",
    { hand: "One-handed", "two-handed": "Two-handed", long: "Long", bow: "Bow" },
    { title: "Weapon" },
  ),
  armour: oneOf("light", { light: "Light", medium: "Medium", heavy: "Heavy" }, { title: "Armour" }),
  shield: toggle(false, { title: "Shield" }),
  leader: whole(0, [0, 3], { title: "Leader", help: "Extra morale cards. 0 for an ordinary figure." }),
});

function force(title: string, points: number, usual: ReadyList) {
  const troops = listOf(troop, MOST_TROOPS, "lines");
  return group(
    {
      points: whole(points, [5, 160], { title: "Points limit" }),
      motivation: whole(usual.motivation, [1, 3], {
        title: "Motivation",
        help: "Morale cards. Each one adds a point to the cost of every figure.",
      }),
      chief: oneOf(
        "first",
        { first: "The first leader", second: "The second leader" },
        { title: "In command", help: "With two leaders, the one whose death ends the raid." },
      ),
      troops: v.optional(worded(troops, { title: "Troops" }), usual.troops),
    },
    { title },
  );
}

export const scenarioSchema = v.strictObject({
  mission: oneOf("raid", { raid: "Town raid", battle: "Plain battle" }, { title: "Mission" }),
  turns: whole(6, [1, 12], { title: "Turns" }),
  byHand: toggle(false, {
    title: "Deploy by hand",
    help: "Place the barricade, figures and cattle yourselves.",
  }),
  risingCost: toggle(true, {
    title: "Moves cost 1, 3, then 5",
    help: "For one figure in one go. Off: every move costs 1.",
  }),
  diagonalReach: toggle(false, {
    title: "Long weapons reach diagonally",
    help: "As in the author's first playtest.",
  }),
  fightOn: toggle(true, {
    title: "The militia fight on",
    help: "House rule: losing their captain or their nerve cannot end the raid early. Off: as written.",
  }),
  raidOn: toggle(true, {
    title: "The raiders fight on",
    help: "House rule: losing their chief cannot end the raid early. Off: as written.",
  }),
  routGoesOn: toggle(true, {
    title: "A rout does not save the town",
    help: "House rule: militia who rout have no more goes, and the raid runs its course.",
  }),
  garrison: toggle(true, {
    title: "Numbers have a price",
    help: "House rule: the raiders start with a score, by the militia's numbers, bows and long weapons.",
  }),
  arrowProof: toggle(true, {
    title: "Armour turns arrows",
    help: "Armour and shields count against a bow, as they do in melee.",
  }),
  raid: group(
    {
      cattle: whole(10, [0, 20], { title: "Cattle" }),
      barricade: toggle(true, { title: "Barricade" }),
      structure: whole(5, [1, 10], { title: "Damage that destroys a building" }),
      cowMargin: whole(4, [1, 12], { title: "Margin that kills a cow" }),
      fightUntil: whole(4, [1, 12], { title: "The militia fight on until the end of turn" }),
    },
    { title: "The raid" },
  ),
  numbers: group(
    {
      lightMove: length(900, [600, 1800], { title: "Light foot move" }),
      armouredMove: length(600, [600, 1800], { title: "Medium and heavy foot move" }),
      bowRange: length(1800, [300, 3600], { title: "Bow range" }),
      downMargin: whole(4, [1, 15], { title: "Margin that downs" }),
      killMargin: whole(7, [1, 15], { title: "Margin that kills" }),
    },
    { title: "Numbers", help: "Lengths are rounded to the nearest square of 3 inches." },
  ),
  table: group(
    { columns: whole(12, [8, 20], { title: "Columns" }), rows: whole(12, [8, 20], { title: "Rows" }) },
    { title: "Table" },
  ),
  raiders: force("Raiders", 80, WARBAND),
  militia: force("Militia", 40, TOWN_WATCH),
  terrain: terrainField(keysOf(TERRAIN), 80),
});

export type Scenario = v.InferOutput<typeof scenarioSchema>;
export type Force = Scenario["raiders"];

export const terrainOf = (scenario: Scenario): readonly Piece<TerrainKind>[] =>
  scenario.terrain ?? houseMap(scenario.mission, scenario.table);

const equalForce = { points: 50, motivation: SHIELD_WALL.motivation, troops: SHIELD_WALL.troops };

export const PRESETS: readonly Preset[] = [
  {
    id: "raid",
    name: "Town raid",
    blurb:
      "Raiders come for the cattle and the thatch. The militia are outnumbered, and need only save enough.",
    scenario: {},
  },
  {
    id: "battle",
    name: "Plain battle",
    blurb: "Two equal forces meet in the fields, with no cattle and no torches.",
    scenario: { mission: "battle", raiders: equalForce, militia: equalForce },
  },
  tenMinutes("A plain battle of two turns, on a small field.", {
    mission: "battle",
    turns: 2,
    table: { columns: 8, rows: 8 },
    raiders: equalForce,
    militia: equalForce,
  }),
  {
    id: "as-written",
    name: "The raid as written",
    blurb: "You deploy by hand, and the raid ends the moment that the militia's captain falls.",
    scenario: { byHand: true, fightOn: false, raidOn: false, routGoesOn: false, garrison: false },
  },
];
