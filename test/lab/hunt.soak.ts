import { expect, test } from "vitest";
import { gunfight } from "#shared/games/gunfight/game.ts";
import { HUNTINGS } from "#shared/games/huntings.ts";
import { townRaid } from "#shared/games/town-raid/game.ts";
import { huntFor, USUAL_HUNT_GAMES } from "#shared/lab/hunt.ts";

const strongest = (game, seat, scenario) =>
  huntFor(game, HUNTINGS[game.id], { scenario, seats: 2, seat, seed: "1", games: USUAL_HUNT_GAMES }).wins;

test.each([
  ["posse", gunfight, 0, 0.62],
  ["militia", townRaid, 1, 0.65],
])(
  "the hunt finds a %s that breaks the game without our prices, and none with them",
  (_, game, seat, most) => {
    expect(strongest(game, seat, game.formerly)).toBeGreaterThan(0.85);
    expect(strongest(game, seat, {})).toBeLessThanOrEqual(most);
  },
);
