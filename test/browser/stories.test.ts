import { expect, test } from "vitest";
import { expectSameTable, playUntil, useHall } from "./kit.ts";
import { ALL_SENT, playOffline } from "./seated.ts";

const hall = useHall();

async function chooseQuick(phone) {
  await phone.tap("Quick");
  await expect.poll(() => phone.page.getByRole("radio", { name: /^Quick/ }).isChecked()).toBe(true);
}

test("friends and a bot play by link to the final score, and one takes a whole go with no signal", async () => {
  const ann = await hall.phone("Ann");
  const bo = await hall.phone("Bo", { offline: true, preferences: { name: "" } });
  const link = await ann.host("Tears like Rain");
  await ann.page.getByRole("img", { name: `QR code for ${link}` }).waitFor();
  await bo.sitDown(link);
  await ann.sees("page", /Bo.*Joined by link/);
  await ann.addSeat("A normal bot");
  await chooseQuick(ann);
  await ann.start();
  await bo.installed();

  await playUntil([ann], { done: () => bo.deciding() });
  const before = await expectSameTable([ann, bo]);
  await bo.sees("sync", ALL_SENT);
  await bo.loseSignal();
  await playOffline(bo);
  await bo.sees("sync", /^Offline - \d+ moves? saved on this phone/);
  const after = await bo.table();
  expect(after).not.toEqual(before);
  expect(await ann.table()).toEqual(before);

  await bo.page.reload();
  await bo.sees("title", "Your plan is ready");
  expect(await bo.table()).toEqual(after);
  await bo.menu("Log");
  await bo.page.locator("dialog[open] .die").first().waitFor();
  await bo.tap("Close");

  await bo.regainSignal();
  await bo.sees("sync", ALL_SENT);
  expect(await expectSameTable([ann, bo])).not.toEqual(before);
  expect((await bo.screen()).notices).toBe("");

  await playUntil([ann, bo]);
  const { scores } = await expectSameTable([ann, bo]);
  expect(scores).toHaveLength(3);
  await ann.sees("title", /win/);
  await ann.page.getByRole("list", { name: "Final scores" }).waitFor();
});

test("in aeroplane mode, the installed app starts and finishes a game passed between two people and a bot", {
  tags: ["long"],
}, async () => {
  const phone = await hall.phone("Ann", { offline: true });
  await phone.open("/");
  await phone.installed();
  const devTools = await phone.context.newCDPSession(phone.page);
  const { errors, data } = await devTools.send("Page.getAppManifest");
  expect(errors).toEqual([]);
  expect(JSON.parse(data)).toMatchObject({ name: "Sandtable", display: "standalone" });

  await phone.loseSignal();
  await phone.host("Tears like Rain");
  expect(await phone.page.getByRole("radio", { name: /^One phone/ }).isChecked()).toBe(true);
  await phone.tap(/^Change seat 2/);
  await phone.page.getByLabel("Someone on this phone").fill("Bo");
  await phone.tap("Sit down");
  await phone.sees("page", /Bo.*Sharing this phone/);
  await phone.addSeat("An easy bot");
  await chooseQuick(phone);
  await phone.start();

  await playUntil([phone], { done: async () => phone.taps > 25 && (await phone.deciding()) });
  await phone.sees("sync", "Saved on this phone");
  const midway = await phone.table();
  await phone.page.reload();
  await expect.poll(() => phone.table()).toEqual(midway);

  await playUntil([phone]);
  await phone.sees("title", /win/);
  await phone.open("/");
  await phone.sees("page", /My games.*Tears like Rain.*won/);
});

test("a link to no game, and a page that does not exist, say so and lead home", async () => {
  const phone = await hall.phone("Ann");
  await phone.open(`/play/tears-like-rain/${"x".repeat(43)}`);
  await phone.sees("title", "No game here");
  await phone.open("/play/tears-like-rain/local-0123456789abcdef");
  await phone.sees("page", /not on this phone/);
  await phone.open("/nowhere");
  await phone.sees("title", "No such page");
  await phone.tap("Go to my games");
  await phone.sees("page", /Start a game/);
});
