import type { GameLobby } from "#shared/engine/game.ts";
import { KINDS } from "./rules/terrain.ts";
import { generate, problemsOf } from "./scenario/map.ts";
import { PRESETS, scenarioSchema, sizeOf } from "./scenario/scenario.ts";
import type { Chase } from "./types.ts";

export const lobby: GameLobby<Chase> = {
  id: "run-for-your-life",
  name: "Run For Your Life",
  version: 2,
  seats: { min: 1, max: 2, usual: 1 },
  sides: ["runner", "pursuers"],
  scenario: scenarioSchema,
  formerly: { huntGains: 0, atBay: 0, stockedHuts: false, ravines: false },
  presets: PRESETS,
  problems: problemsOf,
  map: {
    size: sizeOf,
    snap: 1,
    kinds: KINDS,
    pieces: (scenario, seed) => scenario.terrain ?? generate(scenario, scenario.seed || seed),
  },
};
