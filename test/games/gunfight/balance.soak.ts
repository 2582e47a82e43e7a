import { expect, test } from "vitest";
import { gunfight } from "#shared/games/gunfight/game.ts";
import { playtest } from "#test/kit/playtest.ts";

test("in 2,000 two-bot games, each seat wins 42 to 58%", async () => {
  for (const share of (await playtest(gunfight, 2000, { players: 2 })).byPlace) {
    expect(share).toBeGreaterThanOrEqual(0.42);
    expect(share).toBeLessThanOrEqual(0.58);
  }
});
