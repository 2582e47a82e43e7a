import * as v from "valibot";
import type { Game } from "#shared/engine/game.ts";
import { flipField } from "#shared/mechanics/activation/schemas.ts";
import { advise } from "./bot/bot.ts";
import { imagine } from "./bot/imagine.ts";
import { measures } from "./bot/measures.ts";
import { plans } from "./plans.ts";
import { ENDINGS } from "./rules/ending.ts";
import { BLANK_OWN, blankOpen, evolve, evolveOwn } from "./rules/evolve.ts";
import { musterRules } from "./rules/muster.ts";
import { orderSchema } from "./rules/orders.ts";
import { piecesOf } from "./rules/town.ts";
import { activation } from "./rules/turns.ts";
import { problems } from "./scenario/problems.ts";
import { PRESETS, scenarioSchema } from "./scenario/scenario.ts";
import { TERRAIN } from "./scenario/terrain.ts";
import { CHECKS, narrate } from "./text/narration.ts";
import type { Gunfight } from "./types.ts";

export const gunfight: Game<Gunfight> = {
  id: "gunfight",
  name: "Gunfight",
  version: 2,
  seats: { min: 2, max: 4, usual: 2 },

  scenario: scenarioSchema,
  formerly: {
    limitLying: true,
    steadyAim: true,
    panicOnce: true,
    talentCosts: false,
    diceForStarts: false,
    saloonPoints: 0,
    winningLead: 0,
    charges: false,
  },
  presets: PRESETS,
  problems,
  map: { size: (scenario) => scenario.table, snap: 10, kinds: TERRAIN, pieces: piecesOf },
  order: orderSchema,
  plans,
  policy: { schema: v.strictObject({ flipped: flipField }), usual: { flipped: "ask" } },
  reactions: activation.reactions,
  secrets: { own: BLANK_OWN, hidden: null, evolveOwn, evolveHidden: (hidden) => hidden, imagine },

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
