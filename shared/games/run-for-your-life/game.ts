import type { Game } from "#shared/engine/game.ts";
import { advise, straight } from "./bot/bot.ts";
import { imagine } from "./bot/imagine.ts";
import { measures } from "./bot/measures.ts";
import { lobby } from "./lobby.ts";
import { plans } from "./plans.ts";
import { blank, evolve } from "./rules/evolve.ts";
import { scoresOf } from "./rules/figures.ts";
import { orderSchema } from "./rules/orders.ts";
import { EMPTY_HANDED, evolveRunner } from "./rules/runner/runner.ts";
import { steps } from "./rules/turn.ts";
import { CHECKS, ENDINGS } from "./text/checks.ts";
import { narrate } from "./text/narration.ts";
import type { Chase } from "./types.ts";

export const runForYourLife: Game<Chase> = {
  ...lobby,
  order: orderSchema,
  plans,
  secrets: { own: EMPTY_HANDED, evolveOwn: evolveRunner, imagine },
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
