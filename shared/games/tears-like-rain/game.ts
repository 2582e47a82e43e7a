import type { Game } from "#shared/engine/game.ts";
import { advise } from "./bot/bot.ts";
import { measures } from "./bot/measures.ts";
import { lobby } from "./lobby.ts";
import { plans } from "./plans.ts";
import { ENDINGS } from "./rules/ending.ts";
import { blank, evolve } from "./rules/evolve.ts";
import { goRules } from "./rules/go.ts";
import { layingRules } from "./rules/laying.ts";
import { orderSchema } from "./rules/orders.ts";
import { setUpRules } from "./rules/set-up.ts";
import { attackRules } from "./rules/soldiers/attacks.ts";
import { flankRules } from "./rules/soldiers/flank.ts";
import { saveRules } from "./rules/soldiers/saves.ts";
import { soldierRules } from "./rules/soldiers/soldiers.ts";
import { pauseRules } from "./rules/specials/pause.ts";
import { policySchema, usualPolicy } from "./rules/specials/policy.ts";
import { reactions } from "./rules/specials/reactions.ts";
import { runRules } from "./rules/specials/run.ts";
import { windowRules } from "./rules/specials/windows.ts";
import { shotRules } from "./rules/villagers/shots.ts";
import { villagerRules } from "./rules/villagers/villagers.ts";
import { CHECKS, narrate } from "./text/narration.ts";
import type { Tears } from "./types.ts";

export const tearsLikeRain: Game<Tears> = {
  ...lobby,
  order: orderSchema,
  plans,
  policy: { schema: policySchema, usual: usualPolicy },
  reactions,

  blank,
  firstStep: { kind: "set-up" },
  steps: {
    ...setUpRules,
    ...layingRules,
    ...goRules,
    ...soldierRules,
    ...shotRules,
    ...saveRules,
    ...villagerRules,
    ...attackRules,
    ...pauseRules,
    ...windowRules,
    ...runRules,
    ...flankRules,
  },
  evolve,
  scores: ({ scores }) => [...scores],

  advise,
  narrate,
  checks: CHECKS,
  endings: ENDINGS,
  measures,
};
