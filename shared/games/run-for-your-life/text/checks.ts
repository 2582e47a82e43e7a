import type { Line } from "#shared/engine/game.ts";
import { checksUnder } from "#shared/engine/words.ts";
import type { Ending } from "../types.ts";

export const CHECKS: Readonly<Record<string, Line>> = checksUnder({
  table: { map: "The map" },
  "turn-sequence": { move: "Move die", "event-card": "Event die", "pursuer-enters": "Pursuer die" },
  pursuers: { weapon: "Spear or sword", decision: "A pursuer decides", arc: "Which way he goes" },
  paces: {
    pace: "A pursuer's move",
    "keep-trail-run": "Keeping the trail at a run",
    "keep-trail-trot": "Keeping the trail at a trot",
    "regain-trail": "Regaining the trail",
    search: "Stopping to search",
  },
  shouts: { shout: "Whether he shouts" },
  concealment: { discover: "Concealment test" },
  tasks: { hut: "Searching a hut" },
  throwing: { spear: "Whether he throws his spear", throw: "A standing throw" },
  fighting: { fight: "Fighting dice" },
  fumbles: { fumble: "Fumble test" },
  cards: { card: "Event card", thorn: "Missing the thorn" },
  "long-chase": { "lucky-find": "A lucky find" },
  animals: {
    animal: "Which animal",
    "animal-number": "How many animals",
    "animal-direction": "Where the animal is",
    "animal-distance": "How far off the animal is",
    "animal-active": "Whether the animal stirs",
    "animal-wakes": "Whether the animal wakes",
    "animal-attacks": "Whether the animal attacks",
    "animal-reaction": "What the animal does",
    "animal-move": "An animal's move",
  },
});

export const ENDINGS: Readonly<Record<Ending, string>> = {
  escaped: "The runner reached the far bank",
  caught: "The pursuers brought the runner down",
  mauled: "The wild brought the runner down",
  collapsed: "The runner collapsed from his injuries",
  nightfall: "Night fell with the river still to cross",
};
