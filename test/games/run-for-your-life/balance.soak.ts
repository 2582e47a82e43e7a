import { expect, test } from "vitest";
import { anyGame } from "#shared/engine/game.ts";
import { runForYourLife } from "#shared/games/run-for-your-life/game.ts";
import { playBotGame } from "#shared/lab/bot-game.ts";

const MAPS = 2000;

function escapes(bot) {
  let escaped = 0;
  for (let map = 0; map < MAPS; map++) {
    const { result } = playBotGame(anyGame(runForYourLife), {}, [bot], `balance/${map}`).state.flow;
    escaped += result.winners.length;
  }
  return escaped / MAPS;
}

test("over 2,000 maps the careful bot escapes 40 to 65% of the time, and 10 points more than the straight one", () => {
  const careful = escapes("advise");
  expect(careful).toBeGreaterThanOrEqual(0.4);
  expect(careful).toBeLessThanOrEqual(0.65);
  expect(careful - escapes("straight")).toBeGreaterThanOrEqual(0.1);
});
