import { expect, test } from "vitest";
import { runForYourLife } from "#shared/games/run-for-your-life/game.ts";
import { playtest } from "#test/kit/playtest.ts";

const escapes = async (bot) => (await playtest(runForYourLife, 2000, { bots: [bot], players: 1 })).firstBot;

test("over 2,000 maps the careful bot escapes 40 to 65% of the time, and 10 points more than the straight one", async () => {
  const careful = await escapes("advise");
  expect(careful).toBeGreaterThanOrEqual(0.4);
  expect(careful).toBeLessThanOrEqual(0.65);
  expect(careful - (await escapes("straight"))).toBeGreaterThanOrEqual(0.1);
});
