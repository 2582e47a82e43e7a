import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { expectSameTable, playUntil, useHall } from "./kit.ts";
import { ALL_SENT, byTurn, playOffline, seated } from "./seated.ts";

const hall = useHall();

test("names and chat stay text in any script, and chat can be written offline", async () => {
  const names = ["<img src=x onerror=alert(1)>", "ليلى 🎲"];
  const said = "<script>alert(1)</script> 你好 '); DROP TABLE entries; -- 👩‍👩‍👧";
  const { phones } = await seated(hall, { names });
  const [writer, reader] = phones;
  writer.wifi.down();
  await writer.menu(/^Chat/);
  await writer.page.getByLabel("Message").fill(said);
  await writer.tap("Send");
  await writer.sees("dialog", /not sent yet/);
  writer.wifi.up();
  await writer.page.evaluate(() => dispatchEvent(new Event("online")));
  await reader.menu(/^Chat/);
  await reader.sees("dialog", `${names[0]} ${said}`);
  expect(await reader.page.locator("#app :is(img[src=x], script)").count()).toBe(0);
});

test("a player resigns, the game is exported, and the host deletes it for everyone", async () => {
  const { phones } = await seated(hall);
  const [ann, bo] = phones;
  await bo.menu("Resign");
  await bo.tap("Yes, resign");
  await ann.sees("title", "You win");
  await bo.sees("title", "Ann wins");

  const [saved] = await Promise.all([bo.page.waitForEvent("download"), bo.menu("Export the game")]);
  const file = JSON.parse(readFileSync(await saved.path(), "utf8"));
  expect(file).toMatchObject({
    format: "sandtable-game",
    game: "tears-like-rain",
    secret: expect.any(String),
  });

  await ann.menu("Delete the game");
  await ann.tap("Yes, delete it");
  await ann.sees("page", /Start a game/);
  await bo.sees("sync", "This game is gone");
  await ann.open(bo.page.url());
  await ann.sees("title", "No game here");
});

test("rivals call the stand-in for a late player, whose offline go is then set aside with the reason", async () => {
  const { phones, goes } = await seated(hall, { settings: { hours: 4, dice: "phone" } });
  const [late, rival] = await byTurn(phones);
  await late.sees("sync", ALL_SENT);
  late.wifi.down();
  await playOffline(late);
  await rival.sees("sheet", /They have 4 hours left/);
  expect((await rival.screen()).sheet).not.toMatch(/stand-in/);

  const begun = await goes();
  const later = (code) => `{ const { now } = Date; Date.now = () => now() + 5 * 3_600_000; }\n${code}`;
  await hall.server.redeploy({ "worker/index.js": later });
  await rival.sees("sheet", "Their time is up.");
  await rival.page.clock.setFixedTime(Date.now() + 5 * 3_600_000);
  await rival.tap("Home");
  await rival.sees("page", `Waiting for ${late.name}Their time is up`);
  await rival.page.locator(".my-game").tap();
  await rival.tap("Call the stand-in");
  await expect.poll(goes).toBe(begun + 1);
  await rival.menu("Log");
  await rival.sees("dialog", `the stand-in played for ${late.name}`);
  await rival.tap("Close");

  late.wifi.up();
  await late.page.evaluate(() => dispatchEvent(new Event("online")));
  await late.sees("notices", /orders? set aside.*A bot played for you/);
  await expectSameTable(phones);
  await late.page.reload();
  await late.sees("notices", /orders? set aside.*A bot played for you/);
  // The go that they were for is over.
  expect((await late.screen()).notices).not.toMatch(/Try again/);
  const notice = late.page.locator(".notice", { hasText: "set aside" });
  await notice.getByRole("button", { name: "Dismiss" }).tap();
  await notice.waitFor({ state: "detached" });
  await playUntil([rival], { done: () => late.deciding() });
});
