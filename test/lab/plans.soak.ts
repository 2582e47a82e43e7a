import { expect, test } from "vitest";
import { tearsLikeRain } from "#shared/games/tears-like-rain/game.ts";
import { townRaid } from "#shared/games/town-raid/game.ts";
import { worthOfPlans } from "#test/kit/planning.ts";

test.each([tearsLikeRain, townRaid])(
  "planning every go of $name blind is worth it, over 500 bot games",
  (game) => {
    const worth = worthOfPlans(game, 500);
    console.log(game.name, worth);
    expect(worth.fromPlan).toBeGreaterThanOrEqual(0.7);
    expect(worth.wins).toBeGreaterThanOrEqual(0.4);
  },
);
