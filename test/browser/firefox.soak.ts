import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import puppeteer from "puppeteer-core";
import { expect, onTestFinished, test } from "vitest";
import { tearsLikeRain } from "#shared/games/tears-like-rain/game.ts";
import { checkDice } from "#shared/room/files/dice-check.ts";
import { playPath } from "#shared/room/protocol/api.ts";
import { api, createGame, playUntil, TestClient } from "#test/kit/client.ts";
import { TestServer } from "#test/kit/server.ts";

function findFirefox() {
  const onPath = process.env.PATH.split(delimiter).flatMap((folder) =>
    ["firefox", "firefox-esr"].map((name) => join(folder, name)),
  );
  const path = [process.env.FIREFOX_PATH, ...onPath].find((candidate) => candidate && existsSync(candidate));
  if (!path) throw new Error("No Firefox was found. Install it, or set FIREFOX_PATH.");
  return path;
}

async function clickToTheEnd(page) {
  for (let clicks = 0; ; clicks++) {
    const next = await page.waitForSelector("[data-over], .sheet-actions button.button-primary:enabled");
    if (await next.evaluate((found) => found.hasAttribute("data-over"))) return clicks;
    const box = await next.boundingBox();
    if (box) await page.mouse.click(box.x + box.width / 2, box.y + box.height / 2);
  }
}

test("in Firefox a game is played by link, with every result matching the room's, and another on one phone", async () => {
  const server = await TestServer.start();
  onTestFinished(() => server.close());
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: findFirefox(),
    defaultViewport: { width: 390, height: 844 },
    // Everything but loopback goes to a proxy that is not there, so Firefox can call nobody.
    extraPrefsFirefox: {
      "network.proxy.type": 1,
      "network.proxy.http": "127.0.0.1",
      "network.proxy.http_port": 9,
      "network.proxy.ssl": "127.0.0.1",
      "network.proxy.ssl_port": 9,
      "network.proxy.allow_bypass": false,
      "network.proxy.failover_direct": false,
    },
  });
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.message));
  page.setDefaultTimeout(120_000);
  // Not the home page: leaving that while its typeface loads is an error to Firefox.
  await page.goto(`${server.url}/favicon.svg`);
  await page.evaluate(() =>
    localStorage.setItem("sandtable.1.preferences", '{"speed":"instant","name":"Bo"}'),
  );

  const id = await createGame(server.url, tearsLikeRain, { scenario: tearsLikeRain.presets[1].scenario });
  const ann = await new TestClient(server.url, tearsLikeRain, id, "Ann").online();
  onTestFinished(() => void ann.offline());
  await page.goto(server.url + playPath(tearsLikeRain.id, id));
  await page.locator(".name-form button:enabled").click();
  await ann.until(({ room }) => room.places[1].name === "Bo");
  await ann.post({ type: "start" });
  const [clicks] = await Promise.all([clickToTheEnd(page), playUntil([ann])]);
  expect(clicks).toBeGreaterThan(10);
  expect(await page.$$eval(".notice-problem", (found) => found.map((one) => one.textContent))).toEqual([]);
  const scores = await page.$$eval("[data-score]", (found) =>
    Object.fromEntries(found.map((one) => [one.dataset.score, Number(one.textContent)])),
  );
  expect(Object.values(scores)).toEqual(ann.replica.room.state.flow.result.scores);
  expect(checkDice(await (await api(server.url, "GET", `/games/${id}/file`)).json()).verdict).toBe("fair");

  await page.goto(`${server.url}/solo/run-for-your-life`);
  expect(await clickToTheEnd(page)).toBeGreaterThan(1);
  expect(errors).toEqual([]);
});
