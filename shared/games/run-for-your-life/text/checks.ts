import type { Line } from "#shared/engine/game.ts";
import type { Ending } from "../types.ts";

const under = (rule: string, names: Record<string, string>): [string, Line][] =>
  Object.entries(names).map(([check, text]) => [check, { text, rule }]);

export const CHECKS: Readonly<Record<string, Line>> = Object.fromEntries([
  ...under("table", { map: "The map" }),
  ...under("turn-sequence", { move: "Move die", "event-card": "Event die", "pursuer-enters": "Pursuer die" }),
  ...under("pursuers", { weapon: "Spear or sword", decision: "A pursuer decides", arc: "Which way he goes" }),
  ...under("paces", {
    pace: "A pursuer's move",
    "keep-trail-run": "Keeping the trail at a run",
    "keep-trail-trot": "Keeping the trail at a trot",
    "regain-trail": "Regaining the trail",
    search: "Stopping to search",
  }),
  ...under("shouts", { shout: "Whether he shouts" }),
  ...under("concealment", { discover: "Concealment test" }),
  ...under("tasks", { hut: "Searching a hut" }),
  ...under("throwing", { spear: "Whether he throws his spear", throw: "A standing throw" }),
  ...under("fighting", { fight: "Fighting dice" }),
  ...under("fumbles", { fumble: "Fumble test" }),
  ...under("cards", { card: "Event card", thorn: "Missing the thorn" }),
  ...under("long-chase", { "lucky-find": "A lucky find" }),
  ...under("animals", {
    animal: "Which animal",
    "animal-number": "How many animals",
    "animal-direction": "Where the animal is",
    "animal-distance": "How far off the animal is",
    "animal-active": "Whether the animal stirs",
    "animal-wakes": "Whether the animal wakes",
    "animal-attacks": "Whether the animal attacks",
    "animal-reaction": "What the animal does",
    "animal-move": "An animal's move",
  }),
]);

export const ENDINGS: Readonly<Record<Ending, string>> = {
  escaped: "The runner reached the far bank",
  caught: "The pursuers brought the runner down",
  mauled: "The wild brought the runner down",
  collapsed: "The runner collapsed from his injuries",
  nightfall: "Night fell with the river still to cross",
};
