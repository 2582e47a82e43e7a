// The game whose rules are data. Its scenario is a whole ruleset: see docs/rulesets.md.
import type { Game } from "#shared/engine/game.ts";
import { seatsOf } from "#shared/engine/types.ts";
import { flipPolicy } from "#shared/mechanics/activation/schemas.ts";
import { guessHand } from "#shared/mechanics/activation/state.ts";
import { guideRatings } from "#shared/mechanics/control/ratings.ts";
import { advise } from "./bot/bot.ts";
import { measures } from "./bot/measures.ts";
import { lobby } from "./lobby.ts";
import { plans } from "./plans.ts";
import { scores } from "./rules/ending.ts";
import { BLANK_OWN, blankOpen, evolve, evolveOwn } from "./rules/evolve.ts";
import { orderSchema } from "./rules/orders.ts";
import { reportRules } from "./rules/reports.ts";
import { setUpRules } from "./rules/set-up.ts";
import { activation } from "./rules/turns.ts";
import { MOST } from "./ruleset/limits.ts";
import { CHECKS, checksOf } from "./text/checks.ts";
import { ENDINGS, narrate } from "./text/narration.ts";
import type { Own, Skirmish } from "./types.ts";

/** Whatever a rival's characters are rated, a search takes them for average. */
const STRANGERS: Own["roster"] = seatsOf(MOST.roster).map(() => ({
  name: "",
  ratings: guideRatings("average", "steady"),
}));

export const skirmish: Game<Skirmish> = {
  ...lobby,
  tailor: (ruleset) => ({ ...lobby.tailor?.(ruleset), checks: checksOf(ruleset) }),
  order: orderSchema,
  policy: flipPolicy,
  reactions: activation.reactions,
  secrets: {
    own: BLANK_OWN,
    evolveOwn,
    imagine: (view, rng) => ({
      own: seatsOf(view.seats).map((seat) =>
        seat === view.seat ? view.own : { ...BLANK_OWN, ...guessHand(view, seat, rng), roster: STRANGERS },
      ),
      hidden: null,
    }),
  },
  plans,
  blank: blankOpen,
  firstStep: { kind: "set-up" },
  steps: { ...activation.steps, ...reportRules, ...setUpRules },
  evolve,
  scores,
  advise,
  narrate,
  checks: CHECKS,
  endings: ENDINGS,
  measures,
};
