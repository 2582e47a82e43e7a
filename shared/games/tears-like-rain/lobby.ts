import type { GameLobby } from "#shared/engine/game.ts";
import { PIECES, randomTerrain } from "./rules/terrain.ts";
import { problems } from "./scenario/problems.ts";
import { PRESETS, scenarioSchema, sizeOf } from "./scenario/scenario.ts";
import type { Tears } from "./types.ts";

export const lobby: GameLobby<Tears> = {
  id: "tears-like-rain",
  name: "Tears like Rain",
  version: 2,
  seats: { min: 2, max: 6, usual: 4 },

  scenario: scenarioSchema,
  formerly: { guides: false, fewestSoldiers: 0 },
  presets: PRESETS,
  problems,
  map: {
    size: sizeOf,
    snap: 10,
    kinds: PIECES,
    pieces: (scenario, seed) => scenario.terrain ?? randomTerrain(sizeOf(scenario), scenario.ground, seed),
  },
};
