// Where a go asks nothing else, a player who still has this turn's attempt gets the chance to use it.
import { refuse } from "#shared/engine/refusal.ts";
import type { Rules } from "#shared/engine/steps.ts";
import type { Tears } from "../../types.ts";
import { activeSeat } from "../figures.ts";
import { attemptChoices, takeAttempt } from "./specials.ts";

const ONWARD = { shots: "Let the soldiers shoot", handover: "End my go" };

export const pauseRules: Rules<Tears, "offer-pause" | "pause"> = {
  "offer-pause": {
    run(play, { before }) {
      if (!play.open.tried.includes(activeSeat(play.open))) play.next({ kind: "pause", before });
    },
  },

  pause: {
    who: (open) => [activeSeat(open)],
    ask: () => "Attempt an event, or go on",
    choices: ({ open, seat }, { before }) => [
      { label: ONWARD[before], order: { type: "done" } },
      ...attemptChoices(open, seat),
    ],
    take(play, _step, order, seat) {
      if (order.type === "attempt") takeAttempt(play, seat, order);
      else if (order.type !== "done") refuse("go", "Everyone has moved. Attempt an event, or go on.");
    },
  },
};
