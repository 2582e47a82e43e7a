import { expect, test } from "vitest";
import { tearsLikeRain } from "#shared/games/tears-like-rain/game.ts";
import { playtest } from "#test/kit/playtest.ts";

test("2,000 four-bot games all finish, and no seat in order of play wins more than 35%", async () => {
  const { byPlace } = await playtest(tearsLikeRain, 2000, { players: 4 });
  expect(Math.max(...byPlace)).toBeLessThanOrEqual(0.35);
});
