import { expect, test } from "vitest";
import { anyGame } from "#shared/engine/game.ts";
import { tearsLikeRain } from "#shared/games/tears-like-rain/game.ts";
import { playBotGame } from "#shared/lab/bot-game.ts";

const GAMES = 2000;

test("2,000 four-bot games all finish, and no seat in order of play wins more than 35%", () => {
  const wins = [0, 0, 0, 0];
  for (let seed = 0; seed < GAMES; seed++) {
    const { open, flow } = playBotGame(
      anyGame(tearsLikeRain),
      {},
      Array(4).fill("advise"),
      `balance/${seed}`,
    ).state;
    expect(flow.result).not.toBeNull();
    for (const seat of flow.result.winners) wins[open.order.indexOf(seat)] += 1 / flow.result.winners.length;
  }
  expect(Math.max(...wins) / GAMES).toBeLessThanOrEqual(0.35);
});
