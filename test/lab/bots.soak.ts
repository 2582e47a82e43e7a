import { describe, expect, test } from "vitest";
import { gunfight } from "#shared/games/gunfight/game.ts";
import { runForYourLife } from "#shared/games/run-for-your-life/game.ts";
import { tearsLikeRain } from "#shared/games/tears-like-rain/game.ts";
import { townRaid } from "#shared/games/town-raid/game.ts";
import { playtest } from "#test/kit/playtest.ts";

/** The first bot's share of 200 games. Two bots change seats with each game. */
const shareOf = async (game, ...bots) => (await playtest(game, 200, { bots, players: bots.length })).firstBot;

describe.each([
  [tearsLikeRain.id, tearsLikeRain, "quick-search"],
  [townRaid.id, townRaid, "steady-search"],
  [gunfight.id, gunfight, "steady-search"],
])("%s", (_id, game, search) => {
  test("the normal bot beats the random one in at least 80% of games", async () => {
    expect(await shareOf(game, "advise", "random")).toBeGreaterThanOrEqual(0.8);
  });

  test("the search beats the normal bot in at least 60% of games", async () => {
    expect(await shareOf(game, search, "advise")).toBeGreaterThanOrEqual(0.6);
  });
});

test("run-for-your-life: on the same maps, the search escapes more often than the normal bot", async () => {
  const normal = await shareOf(runForYourLife, "advise");
  expect(await shareOf(runForYourLife, "steady-search")).toBeGreaterThan(normal);
});
