import * as v from "valibot";
import type { Preset } from "#shared/engine/game.ts";
import { length, toggle, whole } from "#shared/engine/scenario/fields.ts";
import { asWritten, tenMinutes } from "#shared/engine/scenario/presets.ts";
import { terrainField } from "#shared/skirmish/schemas.ts";
import type { Size } from "#shared/space/point.ts";
import { KIND_IDS } from "../rules/terrain.ts";

export const SEEDS = 1_000_000;
const MOST_PIECES = 120;

export const scenarioSchema = v.strictObject({
  seed: whole(0, [0, 99_999_999], {
    title: "Map number",
    shapesMap: true,
    help: "The same number gives the same map. With 0, a new one is rolled.",
  }),
  toBeat: whole(0, [0, 99], {
    title: "Moves to beat",
    help: "How soon a friend crossed this map, or 0. It changes no rule.",
  }),
  width: length(3600, [2400, 6000], { title: "Table width" }),
  length: length(12_000, [3000, 14_400], { title: "Table length" }),
  river: length(600, [200, 1200], { title: "River width", shapesMap: true }),
  cover: whole(130, [0, 150], {
    title: "Cover",
    shapesMap: true,
    help: "100 is four forests and two fields in every 48 inches.",
  }),
  openWay: length(600, [0, 1200], {
    title: "Open way",
    shapesMap: true,
    help: "The straight way to the river is kept this clear of cover, so that speed means being seen.",
  }),
  nightfall: whole(40, [5, 99], { title: "Nightfall", help: "The runner loses when this move ends." }),
  mostPursuers: whole(8, [1, 12], { title: "Most pursuers" }),
  certainEntry: toggle(true, {
    title: "The hunt is certain",
    help: "House rule. As written, pursuers come only on a 1, and simply running wins.",
  }),
  certainMove: whole(2, [1, 10], { title: "The hunt starts on move" }),
  certainPursuers: whole(1, [1, 8], { title: "Pursuers who start it" }),
  huntGains: length(400, [0, 1200], {
    title: "The hunt moves up",
    help: "House rule. With each move, pursuers come on this much nearer to the river.",
  }),
  atBay: whole(5, [0, 8], {
    title: "Bonus for turning at bay",
    help: "House rule. The runner adds this in a fight, unless he ran in his latest move.",
  }),
  stockedHuts: toggle(true, {
    title: "No hut is bare",
    help: "House rule. Every hut also holds a cloth, and in the long chase broken sandals.",
  }),
  ravines: toggle(true, {
    title: "Ravines",
    shapesMap: true,
    help: "On a table over 48 inches long, gullies lie across the straight way.",
  }),
  bloody: toggle(true, {
    title: "Bloody fights",
    help: "Losing a round by 3 wounds, and by 1 drives back. Otherwise it takes 7 and 3.",
  }),
  cumulativeWeapons: toggle(false, {
    title: "Every weapon counts",
    help: "As written, a knife adds to a spear. Otherwise only the best weapon counts, with a shield.",
  }),
  longChase: toggle(false, {
    title: "The long chase",
    help: "A longer table, with lucky finds, foraging and things to make.",
  }),
  longLength: length(15_600, [4800, 20_400], { title: "Table length in the long chase" }),
  terrain: terrainField(KIND_IDS, MOST_PIECES),
});

export type Scenario = v.InferOutput<typeof scenarioSchema>;

export const sizeOf = (scenario: Scenario): Size => ({
  w: scenario.width,
  h: scenario.longChase ? scenario.longLength : scenario.length,
});

export const PRESETS: readonly Preset[] = [
  { id: "chase", name: "The chase", blurb: "Barefoot and unarmed, with the river to reach.", scenario: {} },
  tenMinutes("A dash of four feet to the river.", { length: 4800, cover: 100, nightfall: 30 }),
  {
    id: "long-chase",
    name: "The long chase",
    blurb: "Thirteen feet of country. Forage, make what you need, and last until the river.",
    scenario: { longChase: true, nightfall: 60, certainMove: 3 },
  },
  asWritten("Pursuers come only on the die, nothing helps you in a fight, and night is far off.", {
    certainEntry: false,
    huntGains: 0,
    atBay: 0,
    stockedHuts: false,
    cumulativeWeapons: true,
    bloody: false,
    openWay: 0,
    mostPursuers: 12,
    nightfall: 99,
  }),
];
