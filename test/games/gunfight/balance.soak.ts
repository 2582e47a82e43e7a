import { expect, test } from "vitest";
import { gunfight } from "#shared/games/gunfight/game.ts";
import { playBotGame } from "#shared/lab/bot-game.ts";

/** The share of so many games that each seat wins. */
function shares(bots, games) {
  const wins = bots.map(() => 0);
  for (let seed = 0; seed < games; seed++) {
    const { winners } = playBotGame(gunfight, {}, bots, `balance/${seed}`).state.flow.result;
    for (const seat of winners) wins[seat] += 1 / winners.length;
  }
  return wins.map((count) => count / games);
}

test("in 2,000 two-bot games, each seat wins 42 to 58%", () => {
  for (const share of shares(["advise", "advise"], 2000)) {
    expect(share).toBeGreaterThanOrEqual(0.42);
    expect(share).toBeLessThanOrEqual(0.58);
  }
});

test("the normal bot beats the random one in at least 80% of games, from either seat", () => {
  expect(shares(["advise", "random"], 100)[0]).toBeGreaterThanOrEqual(0.8);
  expect(shares(["random", "advise"], 100)[1]).toBeGreaterThanOrEqual(0.8);
});
