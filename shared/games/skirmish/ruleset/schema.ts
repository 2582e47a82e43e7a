// A ruleset is the scenario of this game. Every choice in it is one of a closed list, so it can run no code.
import * as v from "valibot";
import { oneOf, toggle, whole, worded } from "#shared/engine/scenario/fields.ts";
import { handFields } from "#shared/mechanics/activation/schemas.ts";
import { harm, nerve, tests } from "./combat.ts";
import { longText, onlyIf } from "./fields.ts";
import { profiles, sides, stats, weapons } from "./forces.ts";
import { objectives, triggers } from "./goals.ts";
import { MOST } from "./limits.ts";
import { kinds, space, terrain, zones } from "./terrain.ts";

const RULESET_VERSION = 1;

export const ACTIVATIONS = {
  sides: "Side by side",
  figures: "Figure by figure",
  cards: "Card initiative, with interrupts",
  fate: "Fate deck",
  written: "Written orders",
  points: "Action-point cards",
};

const version = v.literal(
  RULESET_VERSION,
  `must be ${RULESET_VERSION}. A higher one needs a newer Sandtable`,
);

export const rulesetSchema = v.strictObject({
  version: v.optional(worded(version, { title: "The ruleset's version", map: true }), RULESET_VERSION),
  credits: longText({ title: "Credits", help: "Whose rules or ideas these build on." }),
  space,
  turns: whole(6, [1, MOST.turns], { title: "Turns" }),
  activation: oneOf("sides", ACTIVATIONS, { title: "Who acts when" }),
  cardsEach: onlyIf(
    "activation",
    ["cards", "points"],
    whole(3, [1, 10], { title: "Cards in a turn, for each player" }),
  ),
  limitHands: onlyIf("activation", ["cards"], handFields.limitHands),
  handLimit: onlyIf("activation", ["cards"], handFields.handLimit),
  diceForFirst: onlyIf(
    "activation",
    ["sides", "figures", "points"],
    toggle(true, { title: "Chance picks who goes first" }),
  ),
  moveAndShoot: toggle(true, { title: "Move and shoot in one action" }),
  deployByHand: toggle(false, {
    title: "Players place their own figures",
    help: "Each within its side's zone.",
  }),
  stats,
  weapons,
  profiles,
  sides,
  kinds,
  zones,
  terrain,
  tests,
  harm,
  nerve,
  objectives,
  triggers,
});

export type Ruleset = v.InferOutput<typeof rulesetSchema>;
export type Side = Ruleset["sides"][number];
export type Profile = Ruleset["profiles"][number];
export type Weapon = Ruleset["weapons"][number];
export type Kind = Ruleset["kinds"][number];
export type Objective = Ruleset["objectives"][number];
export type Trigger = Ruleset["triggers"][number];
export type TestName = keyof Ruleset["tests"];
export type TestRule = Ruleset["tests"][TestName];

export const isReal = (ruleset: Ruleset): boolean => ruleset.space.kind === "real";
