import type { Game } from "#shared/engine/game.ts";
import { flipPolicy } from "#shared/mechanics/activation/schemas.ts";
import { advise } from "./bot/bot.ts";
import { imagine } from "./bot/imagine.ts";
import { measures } from "./bot/measures.ts";
import { lobby } from "./lobby.ts";
import { plans } from "./plans.ts";
import { ENDINGS } from "./rules/ending.ts";
import { BLANK_OWN, blankOpen, evolve, evolveOwn } from "./rules/evolve.ts";
import { musterRules } from "./rules/muster.ts";
import { orderSchema } from "./rules/orders.ts";
import { activation } from "./rules/turns.ts";
import { CHECKS, narrate } from "./text/narration.ts";
import type { Gunfight } from "./types.ts";

export const gunfight: Game<Gunfight> = {
  ...lobby,
  order: orderSchema,
  plans,
  policy: flipPolicy,
  reactions: activation.reactions,
  secrets: { own: BLANK_OWN, evolveOwn, imagine },

  blank: (_scenario, seats) => blankOpen(seats),
  firstStep: { kind: "call-posses" },
  steps: { ...musterRules, ...activation.steps },
  evolve,
  scores: (open) => [...open.points],

  advise,
  narrate,
  checks: CHECKS,
  endings: ENDINGS,
  measures,
};
