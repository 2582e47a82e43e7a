import * as v from "valibot";
import type { Game } from "#shared/engine/game.ts";
import { SQUARE } from "#shared/space/grid.ts";
import { advise, martyr } from "./bot/bot.ts";
import { measures } from "./bot/measures.ts";
import { plans } from "./plans.ts";
import { retreatRules } from "./rules/combat/retreat.ts";
import { deploymentRules } from "./rules/deployment.ts";
import { ENDINGS } from "./rules/endings.ts";
import { blank, evolve } from "./rules/evolve.ts";
import { goRules } from "./rules/go.ts";
import { orderSchema } from "./rules/orders.ts";
import { policySchema } from "./rules/policy.ts";
import { scoresOf } from "./rules/scoring.ts";
import { turnRules } from "./rules/turn.ts";
import { sideOf } from "./scenario/forces.ts";
import { TERRAIN } from "./scenario/maps.ts";
import { problems } from "./scenario/problems.ts";
import { PRESETS, scenarioSchema, terrainOf } from "./scenario/scenario.ts";
import { CHECKS, narrate } from "./text/narration.ts";
import { type Raid, SEATS } from "./types.ts";

export const townRaid: Game<Raid> = {
  id: "town-raid",
  name: "Town Raid",
  version: 2,
  seats: { min: 2, max: 2, usual: 2 },
  sides: SEATS.map(sideOf),
  // The points limit is left out: it is a term of the scenario, which both sides agree.
  forces: SEATS.map((seat) => ["motivation", "chief", "troops"].map((field) => `${sideOf(seat)}/${field}`)),

  scenario: scenarioSchema,
  formerly: { raidOn: false, routGoesOn: false, garrison: false, arrowProof: false },
  presets: PRESETS,
  problems,
  map: {
    size: ({ table }) => ({ w: table.columns * SQUARE, h: table.rows * SQUARE }),
    snap: SQUARE,
    kinds: TERRAIN,
    pieces: terrainOf,
  },
  order: orderSchema,
  plans,
  policy: { schema: policySchema, usual: v.parse(policySchema, {}) },

  blank,
  firstStep: { kind: "set-up" },
  steps: { ...deploymentRules, ...turnRules, ...goRules, ...retreatRules },
  evolve,
  scores: (open, scenario) => scoresOf({ scenario, open }),

  advise,
  bots: { martyr },

  narrate,
  checks: CHECKS,
  endings: ENDINGS,
  measures,
};
