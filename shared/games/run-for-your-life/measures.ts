import type { Measures } from "#shared/engine/game.ts";
import { at } from "#shared/engine/lists.ts";
import { GAIT_NAMES } from "./gaits.ts";
import { outlookOf, worthOf } from "./outlook.ts";
import { type Chase, RUNNER } from "./types.ts";

export const measures: Measures<Chase> = {
  events: {
    entered: "A pursuer enters",
    glimpsed: "The runner is seen moving",
    alerted: "Birds or splashing give him away",
    shouted: "A pursuer shouts",
    mourned: "A body is found",
    trailed: "Tracks are found or lost",
    discovered: "A hidden runner is found",
    threw: "Something is thrown",
    clashed: "A round is fought",
    stumbled: "A pursuer fumbles",
    wounded: "A pursuer is wounded",
    felled: "A pursuer falls",
    beasts: "The pursuers see animals",
  },

  fell(event) {
    if (event.type === "felled") return event.at;
    return event.type === "ended" && event.ending !== "escaped" && event.ending !== "nightfall"
      ? event.at
      : undefined;
  },

  habit(event) {
    if (event.type === "went") return `Chose to ${GAIT_NAMES[event.gait].toLowerCase()}`;
    if (event.type === "did" && event.task.kind === "hide") return "Hid";
    return event.type === "threw" && event.by === "runner" ? "Threw something" : undefined;
  },

  lookahead: 3,
  prospects({ scenario, open, own, flow }, seat) {
    const runner = at(own, RUNNER);
    const entering = flow.steps.at(-1)?.kind === "runner";
    const position = { at: runner.at, hidden: runner.hidden, tracks: false, passed: [] };
    const worth = worthOf(outlookOf({ scenario, open, own: runner }, entering), position);
    return seat === RUNNER ? worth : 1 - worth;
  },
};
