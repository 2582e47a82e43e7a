import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { runForYourLife } from "#shared/games/run-for-your-life/game.ts";
import { playBotGame } from "#shared/lab/bot-game.ts";
import { makeScenarioFile } from "#shared/room/files/scenario-file.ts";
import { scenarioPath } from "#web/workshop/scenario-link.ts";
import { useHall } from "./kit.ts";

const hall = useHall();

test("a draft stays off home, its map's numbers work until it is drawn, and its briefing reaches the game", async () => {
  const ann = await hall.phone("Ann");
  await ann.open("/workshop");
  await ann.tap("Design for Run For Your Life");
  await ann.tap("Next piece");
  await ann.tap("Next piece");
  await ann.tap("Delete");
  await ann.tap(/^Forces and rules/);
  await ann.sees("page", /River width Not used/);
  await ann.tap("Undo");
  await ann.tap("Increase River width");
  await ann.tap("Test and keep");
  for (const [label, text] of Object.entries({
    Name: "The ford",
    Author: "Bea",
    Briefing: "Cross <b>by</b> dawn.",
  }))
    await ann.page.getByLabel(label, { exact: true }).fill(text);
  await ann.sees("sync", "Saved on this phone");
  await ann.tap("Print");
  await ann.sees("page", /The ford, by Bea.*A sample map.*River width: 7/);
  await ann.tap("Always play on this map");
  await expect.poll(async () => (await ann.screen()).page).not.toMatch(/A sample map|River width/);

  await ann.tap("Back");
  await ann.sees("page", /Drafts.*The ford, by Bea/);
  await ann.tap("Home");
  await ann.sees("title", "Pull up a chair");
  await ann.tap("Open the workshop");
  await ann.tap(/^The ford/);
  await ann.tap("Back");
  await ann.sees("page", /The ford, by Bea.*Cross <b>by<\/b> dawn\..*Seats/);
  await ann.start();
  await ann.sees("page", /The ford, by Bea.*Cross <b>by<\/b> dawn\./);
  await ann.tap("Home");
  await ann.sees("page", /My games.*The ford, by Bea/);
});

test("two versions with one name are told apart in the lab and its CSV", async () => {
  const ann = await hall.phone("Ann");
  const [early, late] = [5, 6].map((nightfall) => makeScenarioFile(runForYourLife.id, "Dusk", { nightfall }));
  await ann.open(await scenarioPath("scenario", early));
  await ann.tap("Save to my scenarios");
  await ann.page.getByText("Saved to my scenarios.").waitFor();
  await ann.open((await scenarioPath("lab", late)).replace("#", "?games=2#"));
  await ann.sees("title", "2 bot games played");
  await ann.tap("Compare, or change the test");
  const other = await ann.page.getByRole("option", { name: /^Dusk \(version \w{4}\)$/ }).textContent();
  await ann.page.getByLabel("Compare with").selectOption(other);
  await ann.tap("Compare them");
  await ann.page.getByText(other).locator("visible=true").first().waitFor();
  const [csv] = await Promise.all([ann.page.waitForEvent("download"), ann.tap("CSV")]);
  expect(new Set(readFileSync(await csv.path(), "utf8").match(/Dusk \(version \w{4}\)/g)).size).toBe(2);
});

test("an imported chase is on home, and is shared at the very step on screen; today's run keeps up", {
  tags: ["long"],
}, async () => {
  const [ann, bo] = [await hall.phone("Ann"), await hall.phone("Bo")];
  const { file } = playBotGame(runForYourLife, {}, ["advise"], "shared");
  await ann.page.clock.setFixedTime("2027-03-04T12:00Z");
  await ann.open("/import");
  const buffer = Buffer.from(JSON.stringify(file));
  await ann.page
    .locator("input[type=file]")
    .setInputFiles({ name: "run.json", mimeType: "application/json", buffer });
  await ann.page.getByRole("slider").waitFor();
  await ann.open("/");
  const todays = () => ann.page.getByRole("link", { name: "Today's run" }).getAttribute("href");
  const first = await todays();
  await ann.page.clock.setFixedTime("2027-03-05T12:00Z");
  await expect.poll(todays).toBe(first.replace(/\d+$/, (seed) => Number(seed) + 1));

  await ann.tap(/Bot · finished/);
  while (!(await ann.page.locator(".replay").getAttribute("data-moment")).includes("."))
    await ann.tap("Step forward");
  const [step] = (await ann.screen()).sheet.match(/Step \d+ of \d+/);
  await ann.tap("Share this moment");
  await ann.tap("Put a copy online");
  await bo.open(await ann.page.getByRole("link", { name: "this link" }).getAttribute("href"));
  await bo.sees("sheet", step);
});
