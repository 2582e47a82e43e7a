import * as v from "valibot";
import type { Preset } from "#shared/engine/game.ts";
import { group, length, oneOf, toggle, whole } from "#shared/engine/scenario/fields.ts";
import { asWritten, tenMinutes } from "#shared/engine/scenario/presets.ts";
import { activationField, handFields } from "#shared/mechanics/activation/schemas.ts";
import { controlField, controlOptions } from "#shared/mechanics/control/fields.ts";
import { terrainField } from "#shared/skirmish/schemas.ts";
import { KINDS } from "./terrain.ts";

const MOST_PIECES = 80;

const table = group(
  {
    w: length(2400, [1200, 6000], { title: "Width" }),
    h: length(3600, [1200, 6000], { title: "Length" }),
  },
  { title: "Table" },
);

const distances = group(
  {
    walk: length(400, [200, 1200], { title: "Walk" }),
    run: length(800, [200, 2400], { title: "Run" }),
    street: length(400, [200, 1200], {
      title: "The street to hold",
      help: "How far it reaches from the prize.",
    }),
    home: length(300, [100, 1200], {
      title: "Home",
      help: "How near to his posse's start a man must bring the payroll.",
    }),
  },
  { title: "Distances" },
);

const scoring = group(
  {
    street: whole(1, [0, 10], { title: "Each man holding the street", help: "Scored every round." }),
    bounty: whole(2, [0, 10], { title: "Each enemy killed" }),
    bystander: whole(3, [0, 10], { title: "Lost for each bystander shot" }),
    payroll: whole(5, [0, 30], { title: "Holding the payroll when time is up" }),
  },
  { title: "Points" },
);

export const scenarioSchema = v.strictObject({
  objective: oneOf(
    "street",
    { street: "Hold the street", payroll: "Carry off the payroll" },
    { title: "Objective" },
  ),
  activation: activationField,
  control: controlField,
  rounds: whole(8, [1, 30], { title: "Rounds", help: "In a round, each man acts about once." }),
  points: whole(80, [45, 200], { title: "Points for each posse" }),
  talentCosts: toggle(true, {
    title: "Talent costs more",
    help: "A rating above the guide for a man's grade is dear, and one below it saves nothing.",
  }),
  diceForStarts: toggle(true, {
    title: "Dice for starts",
    help: "With three or four posses. Off, they go in seat order.",
  }),
  saloonPoints: whole(1, [0, 10], {
    title: "Points for holding a saloon",
    help: "Scored every round, beside the street, by a posse that has one to itself.",
  }),
  winningLead: whole(6, [0, 50], {
    title: "The lead that wins at once",
    help: "As a round ends. With 0, the fight goes on to the clock.",
  }),
  charges: toggle(true, {
    title: "Charges",
    help: "A man may run into a brawl. Off, he must walk.",
  }),
  ...handFields,
  ...controlOptions,
  holstered: toggle(false, { title: "Pistols start holstered" }),
  table,
  distances,
  scoring,
  terrain: terrainField(KINDS, MOST_PIECES),
});

export type Scenario = v.InferOutput<typeof scenarioSchema>;

export const PRESETS: readonly Preset[] = [
  {
    id: "hold-the-street",
    name: "Hold the street",
    blurb: "Stand your men at the crossroads, and keep them standing.",
    scenario: {},
  },
  {
    id: "payroll",
    name: "Carry off the payroll",
    blurb: "A strongbox lies in the street. It is too heavy to run with.",
    scenario: { objective: "payroll", rounds: 10 },
  },
  {
    id: "fate",
    name: "In the hands of fate",
    blurb: "Each man acts when his own card comes up, unless you hold a wild one.",
    scenario: { activation: "fate" },
  },
  {
    id: "written",
    name: "Sealed orders",
    blurb: "Everyone writes at once, and then it all happens. Good over days.",
    scenario: { activation: "written" },
    suitsDays: true,
  },
  tenMinutes("Three men a side, and three rounds.", { points: 50, rounds: 3 }),
  {
    id: "first-fight",
    name: "A first fight",
    blurb: "The cards without the control rules: every man does as he is told.",
    scenario: { control: false, rounds: 6 },
  },
  asWritten("No limit on hands, or on how often and how long a man is tested.", {
    limitHands: false,
    limitPhases: false,
    limitLying: false,
    steadyAim: false,
    panicOnce: false,
  }),
];
