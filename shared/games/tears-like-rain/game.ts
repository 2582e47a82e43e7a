import type { Game } from "#shared/engine/game.ts";
import { attackRules } from "./attacks.ts";
import { advise } from "./bot.ts";
import { ENDINGS } from "./ending.ts";
import { blank, evolve } from "./evolve.ts";
import { flankRules } from "./flank.ts";
import { goRules } from "./go.ts";
import { layingRules } from "./laying.ts";
import { measures } from "./measures.ts";
import { CHECKS, narrate } from "./narration.ts";
import { orderSchema } from "./orders.ts";
import { pauseRules } from "./pause.ts";
import { policySchema, usualPolicy } from "./policy.ts";
import { problems } from "./problems.ts";
import { reactions } from "./reactions.ts";
import { runRules } from "./run.ts";
import { saveRules } from "./saves.ts";
import { PRESETS, scenarioSchema, sizeOf } from "./scenario.ts";
import { setUpRules } from "./set-up.ts";
import { shotRules } from "./shots.ts";
import { soldierRules } from "./soldiers.ts";
import { PIECES, randomTerrain } from "./terrain.ts";
import type { Tears } from "./types.ts";
import { villagerRules } from "./villagers.ts";
import { windowRules } from "./windows.ts";

export const tearsLikeRain: Game<Tears> = {
  id: "tears-like-rain",
  name: "Tears like Rain",
  version: 1,
  seats: { min: 2, max: 6, usual: 4 },

  scenario: scenarioSchema,
  presets: PRESETS,
  problems,
  map: {
    size: sizeOf,
    snap: 10,
    kinds: PIECES,
    pieces: (scenario, seed) => scenario.terrain ?? randomTerrain(sizeOf(scenario), scenario.ground, seed),
  },
  order: orderSchema,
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
