import type { GameLobby } from "#shared/engine/game.ts";
import { SQUARE } from "#shared/space/grid.ts";
import { sideOf } from "./scenario/forces.ts";
import { TERRAIN } from "./scenario/maps.ts";
import { problems } from "./scenario/problems.ts";
import { PRESETS, scenarioSchema, terrainOf } from "./scenario/scenario.ts";
import { type Raid, SEATS } from "./types.ts";

export const lobby: GameLobby<Raid> = {
  id: "town-raid",
  name: "Town Raid",
  version: 2,
  seats: { min: 2, max: 2, usual: 2 },
  sides: SEATS.map(sideOf),
  // The points limit is left out: it is a term of the scenario, which both sides agree.
  forces: SEATS.map((seat) => ["motivation", "chief", "troops"].map((field) => `${sideOf(seat)}/${field}`)),

  scenario: scenarioSchema,
  formerly: { raidOn: false, routGoesOn: false, garrison: false, arrowProof: false },
  presets: PRESETS,
  problems,
  map: {
    size: ({ table }) => ({ w: table.columns * SQUARE, h: table.rows * SQUARE }),
    snap: SQUARE,
    kinds: TERRAIN,
    pieces: terrainOf,
  },
};
