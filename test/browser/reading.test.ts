import { expect, test } from "vitest";
import { parseToPhone } from "#shared/room/protocol/messages.ts";
import { playLongGame } from "#test/kit/long-game.ts";
import { tokenOf } from "#test/kit/table.ts";
import { playUntil, useHall } from "./kit.ts";
import { ALL_SENT, seated, shortGame } from "./seated.ts";

const hall = useHall();

const labels = (phone) => phone.page.locator(".pill").allTextContents();

async function opened(path, options) {
  const phone = await hall.phone("Ann", options);
  await phone.open(path);
  await expect.poll(() => phone.deciding()).toBe(true);
  return phone;
}

/** Runs in the page: what a browser does to the words that it translates. */
function translate() {
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const texts = [];
  while (walker.nextNode()) if (walker.currentNode.data.trim()) texts.push(walker.currentNode);
  for (const text of texts)
    text.replaceWith(Object.assign(document.createElement("font"), { textContent: `«${text.data}»` }));
}

test("a first game opens with its aim, and only the player's own choice gets the solid button", async () => {
  const phone = await opened("/solo/tears-like-rain", { preferences: { hints: true } });
  const card = phone.page.getByRole("region", { name: "How to win" });
  expect(await card.textContent()).toMatch(/escape edge.*3 for a civilian.*Soldier with a rifle/);
  await phone.tap("Show me the table");
  const main = phone.page.locator(".sheet-actions .button-primary");
  expect(await main.getAttribute("aria-description")).toBe("A suggestion");
  await phone.tapFigure(await phone.page.locator("[data-selectable]").first().getAttribute("data-figure"));
  await expect.poll(() => main.getAttribute("aria-description")).toBe(null);
  await phone.page.reload();
  await expect.poll(() => phone.deciding()).toBe(true);
  expect(await card.count()).toBe(0);
});

test("a long game opens at the present though its record comes in pieces, and no notice hides its aim", async () => {
  const path = await playLongGame(hall.server, "Ann", 700);
  const phone = await hall.phone("Ann", {
    preferences: { hints: true, speed: "slow" },
    kept: { token: tokenOf("Ann") },
  });
  let pieces = 0;
  await phone.page.routeWebSocket(/socket$/, (page) => {
    let sent = Promise.resolve();
    page.connectToServer().onMessage((message) => {
      const later = parseToPhone(message).value?.header.t === "record";
      if (later) pieces++;
      sent = sent
        .then(() => later && phone.page.locator(".game-screen").waitFor())
        .then(() => page.send(message));
    });
  });
  await phone.open(path);
  await phone.sees("sync", ALL_SENT);
  expect(pieces).toBeGreaterThan(0);
  expect(await phone.page.getByRole("button", { name: "Skip" }).count()).toBe(0);
  await phone.sees("notices", /Save a link to your seat/);
  const aim = phone.page.getByText(/^Get the villagers off/);
  await aim.tap({ trial: true, position: { x: 20, y: 5 } });
});

test("Back closes what is open, and only then leaves the game", async () => {
  const phone = await opened("/solo/tears-like-rain");
  const game = phone.page.url();
  await phone.tap("Home");
  await phone.tap(/^Continue/);
  await phone.menu("How to win");
  await phone.page.goBack();
  await phone.sees("dialog", /^$/);
  expect(phone.page.url()).toBe(game);
  await phone.tap("Menu");
  await phone.tap("Close");
  await phone.page.evaluate(() => history.back());
  await phone.sees("page", "My games");
});

test("terrain and the log say what and where, a translated page keeps up, and the end tells the story", async () => {
  const terrain = [{ kind: "hill", x: 300, y: 1200, w: 300, h: 300, angle: 0 }];
  const scenario = { ...shortGame(2), terrain };
  const { phones } = await seated(hall, { names: ["Ann"], bots: ["advise"], scenario });
  const [ann] = phones;
  await expect.poll(() => ann.deciding()).toBe(true);
  await ann.tapTable({ x: 330, y: 1200 });
  await expect.poll(() => labels(ann)).toContain("Hill: it blocks sight");

  const { title } = await ann.screen();
  await ann.page.evaluate(translate);
  await ann.tapMain();
  await expect.poll(async () => (await ann.screen()).title).not.toContain(title);
  await playUntil([ann]);
  await ann.page.reload();

  await ann.tap("Log");
  await ann.page
    .locator("dialog[open] summary", { hasText: /misses|hits/ })
    .first()
    .tap();
  await ann.tap("Show where");
  await ann.sees("dialog", /^$/);
  await expect.poll(() => labels(ann)).toContainEqual(expect.stringMatching(/soldier/i));

  await ann.tap("Story");
  await ann.sees("dialog", /Escapes.*What became of them/);
  const [picture] = await Promise.all([
    ann.page.waitForEvent("download"),
    ann.tap("Save a picture to share"),
  ]);
  expect(picture.suggestedFilename()).toBe("tears-like-rain.png");
});
