import type { Game } from "#shared/engine/game.ts";
import { advise } from "./bot.ts";
import { cardRules } from "./cards.ts";
import { ENDINGS } from "./ending.ts";
import { BLANK_OWN, blankOpen, evolve, evolveOwn } from "./evolve.ts";
import { fateRules } from "./fate.ts";
import { imagine } from "./imagine.ts";
import { measures } from "./measures.ts";
import { musterRules } from "./muster.ts";
import { CHECKS, narrate } from "./narration.ts";
import { orderSchema } from "./orders.ts";
import { phaseRules } from "./phase.ts";
import { problems } from "./problems.ts";
import { reactions } from "./reactions.ts";
import { PRESETS, scenarioSchema } from "./scenario.ts";
import { TERRAIN } from "./terrain.ts";
import { piecesOf } from "./town.ts";
import type { Gunfight } from "./types.ts";
import { writtenRules } from "./written.ts";

export const gunfight: Game<Gunfight> = {
  id: "gunfight",
  name: "Gunfight",
  version: 1,
  seats: { min: 2, max: 4, usual: 2 },

  scenario: scenarioSchema,
  presets: PRESETS,
  problems,
  map: { size: (scenario) => scenario.table, snap: 10, kinds: TERRAIN, pieces: piecesOf },
  order: orderSchema,
  reactions,
  secrets: { own: BLANK_OWN, hidden: null, evolveOwn, evolveHidden: (hidden) => hidden, imagine },

  blank: (_scenario, seats) => blankOpen(seats),
  firstStep: { kind: "call-posses" },
  steps: { ...musterRules, ...cardRules, ...fateRules, ...writtenRules, ...phaseRules },
  evolve,
  scores: (open) => [...open.points],

  advise,
  narrate,
  checks: CHECKS,
  endings: ENDINGS,
  measures,
};
