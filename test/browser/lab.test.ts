import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { HUNTINGS } from "#shared/games/huntings.ts";
import { runForYourLife } from "#shared/games/run-for-your-life/game.ts";
import { tearsLikeRain } from "#shared/games/tears-like-rain/game.ts";
import { huntFor, verdictOf } from "#shared/lab/hunt.ts";
import { playTrial } from "#shared/lab/trial.ts";
import { playUntil, useHall } from "./kit.ts";
import { seated, shortGame } from "./seated.ts";

const hall = useHall();

test("with no signal, the lab plays the command's own games, compares two versions and shows an outlier", async () => {
  const phone = await hall.phone("Ann", { offline: true });
  await phone.open("/");
  await phone.installed();
  await phone.loseSignal();
  await phone.open("/lab?game=tears-like-rain&games=20");
  await phone.sees("title", "20 bot games played");
  await phone.sees(
    "page",
    /bots are not people.*Who won.*Goes 4th.*% to .*Game length.*Score spread.*Where figures fell.*never did/,
  );

  await phone.tap("Compare, or change the test");
  await phone.page.getByLabel("Compare with").selectOption("Quick");
  await phone.tap("Compare them");
  await phone.sees("page", /The difference is beyond noise in: .*orders in a game/);
  const [saved] = await Promise.all([phone.page.waitForEvent("download"), phone.tap("CSV")]);
  const rows = readFileSync(await saved.path(), "utf8")
    .trim()
    .split("\r\n");
  const { trial } = playTrial(tearsLikeRain, { scenario: {}, seats: 4, bots: ["advise"], seed: "1" }, 0);
  expect(rows).toHaveLength(41);
  expect(rows[1]).toContain(`"The usual scenario",1,"${trial.result.ending}",${trial.orders},`);

  await phone.tap(/^The longest/);
  await phone.page.getByRole("slider").waitFor();
  await phone.page.goBack();
  await phone.page.getByRole("button", { name: /^The longest/ }).waitFor();
});

test("a run of 1,000 shows its progress and can be stopped, and people's choices come from finished games", async () => {
  const { phones } = await seated(hall, { names: ["Ann"], bots: ["advise"], scenario: shortGame(4) });
  const [phone] = phones;
  await playUntil(phones);
  await phone.tap("Home");
  await phone.sees("page", /My games.*(won|Finished)/);
  await phone.tap(/Open the workshop/);
  await phone.tap("Playtest Tears like Rain");
  await phone.sees("sheet", /[1-9]\d* of 1000 games/);
  await phone.tap("Stop here");
  await phone.sees("title", /^\d{1,3} bot games? played/);
  await phone.sees("page", /Who won.*What people chose.*From the 1 finished game.*Attempted/);
});

test("the search's button stays where it is when a playtest's results arrive", async () => {
  const phone = await hall.phone("Ann");
  await phone.open("/lab?game=run-for-your-life&games=5000");
  await phone.sees("sheet", /[1-9]\d* of 5000 games/);
  await phone.page.evaluate(() => document.fonts.ready);
  const search = phone.page.getByRole("button", { name: "Find the strongest force" });
  const before = await search.boundingBox();
  await phone.tap("Stop here");
  await phone.sees("page", /Who won.*What never did/);
  expect(await search.boundingBox()).toEqual(before);
});

test("Find the strongest force reports what the command's hunt finds", async () => {
  const phone = await hall.phone("Ann");
  await phone.open("/lab?game=run-for-your-life&games=4");
  await phone.tap("Find the strongest force");
  const hunt = { scenario: {}, seats: 1, seat: 0, seed: "1", games: 4 };
  const found = huntFor(runForYourLife, HUNTINGS[runForYourLife.id], hunt);
  await phone.page.getByText(`${verdictOf(runForYourLife, found)}. ${found.plan}.`).waitFor();
});
