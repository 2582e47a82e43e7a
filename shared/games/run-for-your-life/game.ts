import type { Game } from "#shared/engine/game.ts";
import { advise, straight } from "./bot.ts";
import { CHECKS, ENDINGS } from "./checks.ts";
import { blank, evolve } from "./evolve.ts";
import { scoresOf } from "./figures.ts";
import { imagine } from "./imagine.ts";
import { mapRules, problemsOf } from "./map.ts";
import { measures } from "./measures.ts";
import { narrate } from "./narration.ts";
import { orderSchema } from "./orders.ts";
import { evolveRunner, NAKED } from "./runner.ts";
import { PRESETS, scenarioSchema } from "./scenario.ts";
import { steps } from "./turn.ts";
import type { Chase } from "./types.ts";

export const runForYourLife: Game<Chase> = {
  id: "run-for-your-life",
  name: "Run For Your Life",
  version: 1,
  seats: { min: 1, max: 2, usual: 1 },
  sides: ["runner", "pursuers"],
  scenario: scenarioSchema,
  presets: PRESETS,
  problems: problemsOf,
  map: mapRules,
  order: orderSchema,
  secrets: { own: NAKED, hidden: null, evolveOwn: evolveRunner, evolveHidden: (hidden) => hidden, imagine },
  blank,
  firstStep: { kind: "setUp" },
  steps,
  evolve,
  scores: scoresOf,
  advise,
  bots: { straight },
  narrate,
  checks: CHECKS,
  endings: ENDINGS,
  measures,
};
