import type { Bot } from "#shared/engine/game.ts";
import { chainOf, myHand } from "#shared/mechanics/activation/cards/deck.ts";
import { musterChoice } from "../rules/set-up.ts";
import { activation } from "../rules/turns.ts";
import type { Skirmish } from "../types.ts";
import { hasAShot } from "./options.ts";

/** It uses every card that is flipped, and breaks in with its best one once there is something to attack. */
export const advise: Bot<Skirmish> = (view, step, rng) => {
  switch (step.kind) {
    case "muster":
      return musterChoice(view.scenario, view.seat).order;
    case "deploy":
      return { type: "deploy", places: [] };
    case "interrupt": {
      const card = myHand(view).at(-1);
      const worthIt = card !== undefined && step.moment === "card" && chainOf(view.open).card >= 7;
      return worthIt && hasAShot(view) ? { type: "interrupt", card } : null;
    }
    case "wild":
      return hasAShot(view) ? { type: "wild" } : null;
    default:
      return activation.advise(view, step, rng);
  }
};
