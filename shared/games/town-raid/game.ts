import * as v from "valibot";
import type { Game } from "#shared/engine/game.ts";
import { advise, martyr } from "./bot/bot.ts";
import { measures } from "./bot/measures.ts";
import { lobby } from "./lobby.ts";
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
import { CHECKS, narrate } from "./text/narration.ts";
import type { Raid } from "./types.ts";

export const townRaid: Game<Raid> = {
  ...lobby,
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
