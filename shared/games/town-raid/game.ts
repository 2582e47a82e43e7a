import * as v from "valibot";
import type { Game } from "#shared/engine/game.ts";
import { SQUARE } from "#shared/space/grid.ts";
import { advise, martyr } from "./bot.ts";
import { deploymentRules } from "./deployment.ts";
import { ENDINGS } from "./endings.ts";
import { blank, evolve } from "./evolve.ts";
import { sideOf } from "./forces.ts";
import { goRules } from "./go.ts";
import { TERRAIN } from "./maps.ts";
import { measures } from "./measures.ts";
import { CHECKS, narrate } from "./narration.ts";
import { orderSchema } from "./orders.ts";
import { policySchema } from "./policy.ts";
import { problems } from "./problems.ts";
import { retreatRules } from "./retreat.ts";
import { PRESETS, scenarioSchema, terrainOf } from "./scenario.ts";
import { scoresOf } from "./scoring.ts";
import { turnRules } from "./turn.ts";
import { type Raid, SEATS } from "./types.ts";

export const townRaid: Game<Raid> = {
  id: "town-raid",
  name: "Town Raid",
  version: 1,
  seats: { min: 2, max: 2, usual: 2 },
  sides: SEATS.map(sideOf),

  scenario: scenarioSchema,
  presets: PRESETS,
  problems,
  map: {
    size: ({ table }) => ({ w: table.columns * SQUARE, h: table.rows * SQUARE }),
    snap: SQUARE,
    kinds: TERRAIN,
    pieces: terrainOf,
  },
  order: orderSchema,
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
