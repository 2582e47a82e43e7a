import { readFile } from "node:fs/promises";
import { describe, expect, test } from "vitest";
import { gunfight } from "#shared/games/gunfight/game.ts";
import { tearsLikeRain } from "#shared/games/tears-like-rain/game.ts";
import { historyOf } from "#shared/room/files/game-file.ts";
import { marksMoment } from "#shared/room/files/moments.ts";
import { playPath } from "#shared/room/protocol/api.ts";
import { api, playUntil as clientsPlay, createGame, sitDown, TestClient } from "#test/kit/client.ts";
import { tokenOf } from "#test/kit/table.ts";
import { fakeCamera, fakeWakeLock, loopbackOnly } from "./hardware.ts";
import { expectSameTable, LAN_HOST, useHall } from "./kit.ts";
import { playOffline } from "./seated.ts";

const hall = useHall({ seed: "convention" });

const SMALL = {
  villagers: { perGroup: 2, mounted: 0 },
  soldiers: { rifles: 2, pistols: 1, mounted: 0 },
  limits: { goes: 4 },
};

/** A started game, whose seats the test can play without a browser. */
async function seated(game, scenario, names = ["Ann", "Bo"]) {
  const { id, clients } = await sitDown(hall.server.url, game, {
    names,
    scenario,
    settings: { countdown: 120, dice: "phone" },
  });
  return { id, clients, path: playPath(game.id, id) };
}

/** The phone of a player who sat down through `seated`. */
async function phoneOf(name, options) {
  const phone = await hall.phone(name, options);
  await phone.context.addInitScript((token) => {
    if (location.protocol === "http:") localStorage.setItem("sandtable.1.token", JSON.stringify(token));
  }, tokenOf(name));
  return phone;
}

const fileOn = async (id) => (await api(hall.server.url, "GET", `/games/${id}/file`)).json();
const idIn = (phone) => new URL(phone.page.url()).pathname.split("/").at(-1);
const codeOn = (phone) => phone.page.locator(".invitation-code").textContent();
const momentOn = async (phone) => Number(await phone.page.locator(".replay").getAttribute("data-moment"));
const rowsOf = (phone, name) =>
  phone.page.getByRole("list", { name }).getByRole("listitem").allTextContents();
const hangUp = (clients) => Promise.all(clients.map((client) => client.offline()));

async function tableOn(phone) {
  await phone.page.locator("[data-figure]").first().waitFor({ state: "attached" });
  return phone.table();
}

async function enter(phone, text, action = "Join") {
  await phone.page.getByRole("textbox").fill(text);
  await phone.tap(action);
}

async function saved(phone, tapping) {
  const [download] = await Promise.all([phone.page.waitForEvent("download"), tapping()]);
  return readFile(await download.path(), "utf8");
}

const pick = (phone, content) =>
  phone.page
    .locator("input[type=file]:enabled")
    .setInputFiles({ name: "game.json", mimeType: "application/json", buffer: Buffer.from(content) });

/** The second half of a double tap, on the next "I am" button the moment that it is there. It runs in the page. */
function tapPassAtOnce() {
  const watcher = new MutationObserver(() => {
    const button = [...document.querySelectorAll("button")].find(({ textContent }) =>
      /^I am /.test(textContent),
    );
    if (!button) return;
    watcher.disconnect();
    button.click();
    window.tappedAtOnce = button.textContent;
  });
  watcher.observe(document.body, { childList: true, subtree: true });
}

describe("at the table", () => {
  test("friends join by code, by pasted chat and by camera, and a big screen shows who is there", {
    tags: ["long"],
  }, async () => {
    const [ann, bo] = await Promise.all([hall.phone("Ann"), hall.phone("Bo")]);
    const link = await ann.host("Tears like Rain");
    const code = await codeOn(ann);
    expect(code).toMatch(/^[A-Z]{3} \d{3}\s[A-Z]{3} \d{3}$/);

    await bo.open("/");
    await bo.tap("Join");
    await enter(bo, "see you at eight");
    await bo.sees("notices", /no code or link/);
    await enter(bo, "AAA 111 AAA 111");
    await bo.sees("notices", /No game has that code/);
    await enter(bo, ` ${code.toLowerCase().replace(" ", " - ").replaceAll("0", "o").replaceAll("1", "l")} `);
    await bo.sees("title", /^Ann invites you/);

    await bo.open("/join");
    await enter(bo, `[19:02] Ann: come and play (${link}). Bring dice!`);
    await bo.sees("title", /^Ann invites you/);

    await bo.open("/join");
    await enter(bo, `https://elsewhere.test/play/tears-like-rain/${"A".repeat(43)}`);
    await bo.sees("notices", /not on this Sandtable.*elsewhere\.test/);

    const drawn = await ann.page.locator(".qr-code:has(path)").screenshot();
    await bo.context.addInitScript(fakeCamera, drawn.toString("base64"));
    await bo.open("/join");
    await bo.tap("Scan a QR code");
    await bo.tap("Sit down");
    await bo.sees("title", /^Waiting for Ann/);
    await expect.poll(() => bo.page.evaluate(() => window.camera.active)).toBe(false);

    const wall = await hall.phone("Wall", { viewport: { width: 1280, height: 720 }, isMobile: false });
    await wall.context.addInitScript(fakeWakeLock);
    await wall.open(`${link}?screen=big`);
    expect(await codeOn(wall)).toBe(code);
    await ann.sees("title", /^2 seats ready/);
    await ann.start();
    await tableOn(wall);
    await expectSameTable([ann, wall]);
    await expect
      .poll(() => rowsOf(wall, "Players"))
      .toEqual([expect.stringMatching(/AnnConnected/), expect.stringMatching(/BoConnected/)]);
    await bo.page.close();
    await expect.poll(async () => (await rowsOf(wall, "Players"))[1]).toMatch(/BoAway/);
    await expect.poll(() => wall.page.evaluate(() => window.locks.size)).toBe(1);

    await ann.tap("Menu");
    await ann.tap("Invite");
    expect(await codeOn(ann)).toBe(code);
  });

  test("a code is never shown past its time, and the screen stays awake until the game ends", async () => {
    const { path, clients } = await seated(tearsLikeRain, SMALL);
    const ann = await phoneOf("Ann");
    await ann.context.addInitScript(fakeWakeLock);
    await ann.context.addInitScript(() => {
      const { now } = Date;
      Date.now = () => now() + (window.slept ?? 0);
    });
    await ann.open(path);
    const locks = () => ann.page.evaluate(() => window.locks.size);
    await expect.poll(locks).toBe(1);
    await ann.page.evaluate(() => {
      for (const lock of window.locks) lock.release();
      document.dispatchEvent(new Event("visibilitychange"));
    });
    await expect.poll(locks).toBe(1);
    await clients[1].post({ type: "resign", seat: 1 });
    await ann.sees("title", /You win/);
    await expect.poll(locks).toBe(0);

    await ann.menu("Invite");
    await codeOn(ann);
    await ann.page.route("**/code", (route) => route.abort());
    await ann.page.evaluate(() => {
      window.slept = 4 * 3_600_000;
    });
    await ann.sees("dialog", /Scan to join/);
    await ann.page.unroute("**/code");
    await ann.sees("dialog", /join with code[A-Z]{3} \d{3}/);
    await hangUp(clients);
  });

  test("a player moves with all their games, once, and on again, with no token in any address", {
    tags: ["long"],
  }, async () => {
    const { path, clients } = await seated(tearsLikeRain, SMALL);
    await hangUp(clients);
    const [old, fresh, third] = await Promise.all([
      phoneOf("Ann"),
      hall.phone("Tablet"),
      hall.phone("Laptop"),
    ]);
    const addresses = [];
    for (const { page } of [old, fresh, third])
      page.on("request", (request) => addresses.push(request.url()));
    const listed = async (phone, count) => {
      await phone.tap("Home");
      await expect.poll(() => phone.page.locator("main a[href^='/play/']").count()).toBe(count);
    };
    await old.open(path);
    await old.sees("sync", /Saved and sent/);
    await listed(old, 1);
    await old.tap("Play against a bot");
    await old.page.locator(".game-screen").waitFor();
    await listed(old, 2);
    await old.tap("Move my player");
    await old.sees("notices", /1 game kept only on this phone cannot move/);
    await old.tap("Make a code");
    const code = await codeOn(old);

    await fresh.open(`/move#${code.replaceAll("-", "")}`);
    await fresh.tap("Bring my games here");
    await fresh.sees("notices", /^1 game moved/);
    await listed(fresh, 1);

    await third.open("/move");
    await enter(third, code.toLowerCase(), "Use the code");
    await third.tap("Bring my games here");
    await third.sees("notices", /mistyped, used or over/);

    await fresh.tap("Move my player");
    await fresh.tap("Make a code");
    await third.tap("Use another code");
    await enter(third, await codeOn(fresh), "Use the code");
    await third.tap("Bring my games here");
    await third.sees("notices", /^1 game moved/);
    await third.open(path);
    await third.page.locator(".scores li", { hasText: "You" }).locator("[data-score='0']").waitFor();
    expect(
      addresses.filter((url) => url.includes(tokenOf("Ann")) || url.includes(code.replaceAll("-", ""))),
    ).toEqual([]);
  });

  test("where a rival cannot agree, one phone plays on with its unsent orders, as a new game that the old one links to", {
    tags: ["long"],
  }, async () => {
    const { id, path, clients } = await seated(tearsLikeRain, SMALL);
    await clients[0].until(({ room }) => room.state.flow.go.seat !== null);
    const [name, rival] = clients[0].replica.room.state.flow.go.seat === 0 ? ["Ann", "Bo"] : ["Bo", "Ann"];
    await hangUp(clients);
    const before = await fileOn(id);
    // Plain http, as from a laptop in the hall, so no service worker helps.
    const mine = await phoneOf(name, { host: LAN_HOST });
    await mine.context.addInitScript(loopbackOnly, { apart: true });
    await mine.open(path);
    await mine.sees("sync", /Saved and sent/);
    await mine.page.waitForLoadState("networkidle");
    await mine.loseSignal();
    await mine.sees("sync", /^Offline/);
    await playOffline(mine);
    await mine.tap("Play on without signal");
    await mine.tap("Referee on this phone");
    await mine.sees("dialog", /plain http.*A photo of the code works too/);
    await mine.tap("Someone cannot agree");
    await mine.tap(`Go on without ${rival}`);
    await mine.sees("sync", /^This phone has the game$/);
    await mine.sees("title", new RegExp(`^${rival}'s go`));
    const reached = await mine.table();

    await mine.regainSignal();
    await mine.sees("notices", new RegExp(`goes on here, as a new game. ${rival} could not agree`));
    await expect.poll(() => mine.table()).toEqual(reached);
    const moved = idIn(mine);
    expect((await fileOn(moved)).inherited).toBeGreaterThan(historyOf(before).flat().length);
    await mine.tap("Old game");
    await mine.sees("sync", /Saved and sent/);
    await mine.open("/");
    await mine.sees("page", /Went on without signal.*Left behind: play went on in a new game/);
    expect(await fileOn(id)).toEqual(before);

    const theirs = await phoneOf(rival);
    await theirs.open(path);
    await theirs.sees("notices", new RegExp(`${name} played on without signal, in what is now another game`));
    await theirs.tap("Go there");
    await expect.poll(() => idIn(theirs)).toBe(moved);
  });

  test("a game on one phone is put online once there is signal, and a visitor takes a seat", async () => {
    const mine = await hall.phone("Ann");
    await mine.open("/solo/tears-like-rain");
    await mine.sees("title", /^Your go/);
    const reached = await mine.table();
    await mine.menu("Put this game online");
    await mine.page.getByLabel("Who plays for Bot").selectOption("Joins by link");
    await mine.loseSignal();
    await mine.tap("Put it online");
    await mine.sees("dialog", /no connection/);
    await mine.regainSignal();
    await mine.tap("Put it online");
    await mine.sees("notices", /dice cannot be checked.*Player 2 can sit down/);

    const theirs = await hall.phone("A visitor");
    await theirs.open(mine.page.url());
    await theirs.sees("title", /one of these seats/);
    await theirs.tap("I am Player 2");
    await mine.sees("sync", /Live with Player 2/);
    expect(await expectSameTable([mine, theirs])).toEqual(reached);
  });
});

describe("with secrets", () => {
  test("two share a phone behind a privacy screen, the game cannot move, and the end opens every secret", async () => {
    const sitters = ["Ann", "Bo"].map((name) => ({ kind: "mine", name }));
    const id = await createGame(hall.server.url, gunfight, {
      sitters,
      start: true,
      settings: { countdown: 120 },
    });
    const path = playPath(gunfight.id, id);
    // Wide enough for the log to be on screen throughout.
    const shared = await phoneOf("Ann", { viewport: { width: 1000, height: 700 } });
    const lines = () => rowsOf(shared, /^Log/);
    const posses = async () => (await lines()).filter((line) => line.startsWith("Secret: Mustered"));
    const muster = () => shared.page.locator(".sheet-actions .button-primary", { hasNotText: "I am" }).tap();
    await shared.open(path);
    await shared.tap("I am Ann");
    await shared.page.evaluate(tapPassAtOnce);
    await muster();
    await expect.poll(() => shared.page.evaluate(() => window.tappedAtOnce)).toBe("I am Bo");
    await shared.sees("title", /^Pass the phone to Bo/);
    await shared.sees("sync", /Saved and sent/);
    expect(await posses()).toEqual([]);
    const underSecondTap = (button) => {
      button.click();
      return button.isConnected;
    };
    await shared.page.locator("button[aria-disabled=false]", { hasText: "I am Bo" }).waitFor();
    expect(await shared.page.getByRole("button", { name: "I am Bo" }).evaluate(underSecondTap)).toBe(true);
    await shared.sees("title", /^(?!Pass the phone)./);
    expect(await posses()).toEqual([]);
    await muster();
    await expect.poll(async () => (await lines()).join()).toMatch(/step out into the street/);

    await shared.menu("Battle report");
    await shared.sees("dialog", /step out into the street/);
    expect((await shared.screen()).dialog).not.toMatch(/Known only to/);

    const table = await new TestClient(hall.server.url, gunfight, id, "Ann").online();
    const moment = historyOf(await fileOn(id))
      .flat()
      .filter(marksMoment).length;
    await shared.open(`${path}?at=${moment}`);
    expect(await momentOn(shared)).toBe(moment);
    const [during, publicLines] = [await tableOn(shared), await lines()];
    expect(await posses()).toEqual([]);
    await table.post({ type: "resign", seat: 0 });
    await table.until(({ room }) => room.state.flow.result);
    table.offline();

    await shared.open(`${path}?at=${moment}`);
    await shared.sees("sync", /Every secret open/);
    expect(await tableOn(shared)).toEqual(during);
    expect(await posses()).toHaveLength(2);
    expect((await lines()).filter((line) => !line.startsWith("Secret"))).toEqual(publicLines);
    await shared.menu("Whose view");
    await shared.tap("As Bo saw it");
    await shared.tap("Close");
    expect(await posses()).toHaveLength(1);

    await shared.page.route("**/file", (route) => route.abort());
    await shared.open(`${path}?at=${moment}`);
    await shared.sees("sync", /As a spectator saw it/);
    expect(await posses()).toEqual([]);
  });
});

describe("afterwards", () => {
  test("a finished game is replayed, checked, reported, exported, imported and played on", async () => {
    const { id, path, clients } = await seated(tearsLikeRain, SMALL);
    const [ann, cy] = await Promise.all([phoneOf("Ann"), hall.phone("Cy")]);
    await ann.open(path);
    await ann.sees("sync", /Live with Bo/);
    await clientsPlay(clients);
    await hangUp(clients);
    await ann.page.locator("[data-over]").waitFor();
    const end = await tableOn(ann);

    await ann.menu("Check the dice");
    await ann.sees("dialog", /[1-9]\d* rolls checked: each matches.*kept the seal/);
    await ann.tap("Close");
    await ann.menu("Battle report");
    const report = await saved(ann, () => ann.tap("Save as text"));
    expect(report).toMatch(/^Tears like Rain: battle report\nPlayed by Ann and Bo/);
    expect(await ann.page.locator(".report").textContent()).toBe(report);
    await ann.tap("Close");
    const exported = await saved(ann, () => ann.menu("Export the game"));
    expect(JSON.parse(exported)).toEqual(await fileOn(id));

    await ann.tap("Replay");
    const first = await momentOn(ann);
    const start = await tableOn(ann);
    await ann.tap("Play");
    await expect.poll(() => momentOn(ann)).toBeGreaterThan(first);
    const scrubber = ann.page.getByRole("slider");
    await scrubber.fill(await scrubber.getAttribute("max"));
    expect(await tableOn(ann)).toEqual(end);
    await scrubber.fill("0");
    expect(await tableOn(ann)).toEqual(start);
    await ann.tap("Next go");
    const [moment, table] = [await momentOn(ann), await tableOn(ann)];
    expect(table).not.toEqual(start);
    await ann.tap("Step forward");
    expect(await momentOn(ann)).toBeGreaterThan(moment);
    await ann.tap("Step back");
    await ann.page.waitForURL(`**?at=${moment}`);
    await cy.open(`${path}?at=${moment}`);
    expect(await momentOn(cy)).toBe(moment);
    expect(await tableOn(cy)).toEqual(table);

    // As if the room had given this phone one seal at the start, and rolled from another.
    await ann.page.evaluate(
      (key) => localStorage.setItem(key, `"${"0".repeat(64)}"`),
      `sandtable.1.seal.${id}`,
    );
    await ann.open(path);
    await ann.menu("Check the dice");
    await ann.sees("dialog", /not the one that was sealed/);

    await cy.open("/import");
    const file = JSON.parse(exported);
    for (const [content, cause] of [
      [exported.slice(0, -99), /cut short/],
      ['{"name": "shopping"}', /not a Sandtable game file/],
      [JSON.stringify({ ...file, version: 2 }), /newer Sandtable/],
    ]) {
      await pick(cy, content);
      await cy.sees("notices", cause);
    }
    const forged = structuredClone(file);
    const roll = historyOf(forged)
      .flat()
      .findLast(({ type, sides }) => type === "$roll" && sides === 6);
    roll.faces[0] = (roll.faces[0] % 6) + 1;
    await pick(cy, JSON.stringify(forged));
    await cy.menu("Check the dice");
    await cy.sees("dialog", /has been altered: 1 of/);
    await cy.tap("Close");

    const resaved = Buffer.from(`\ufeff${JSON.stringify(file, null, 2).replaceAll("\n", "\r\n")}`, "utf16le");
    for (const content of [exported, resaved]) {
      await cy.tap("Back");
      await pick(cy, content);
      expect(await momentOn(cy)).toBe(first);
    }
    await cy.open("/import");
    await expect.poll(() => cy.page.locator(".imports a").count()).toBe(2);
    await cy.page.locator(".imports a").first().tap();
    await cy.tap("Next go");
    await cy.tap("Play on from here");
    const from = await tableOn(cy);
    await cy.tap("Carry on here");
    await cy.sees("title", /^Ann's go: /);
    await cy.sees("notices", /Carried on from another game, whose dice cannot be checked/);
    expect(await tableOn(cy)).toEqual(from);
  });
});
