import type { GameLobby } from "#shared/engine/game.ts";
import { piecesOf } from "./rules/town.ts";
import { problems } from "./scenario/problems.ts";
import { PRESETS, scenarioSchema } from "./scenario/scenario.ts";
import { TERRAIN } from "./scenario/terrain.ts";
import type { Gunfight } from "./types.ts";

export const lobby: GameLobby<Gunfight> = {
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
};
