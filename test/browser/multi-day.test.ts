import { afterAll, afterEach, expect, test } from "vitest";
import { tearsLikeRain as game } from "#shared/games/tears-like-rain/game.ts";
import { playPath } from "#shared/room/protocol/api.ts";
import { readDraft } from "#shared/room/table/draft.ts";
import { draftIn, marksIn, readSettings } from "#shared/room/table/table.ts";
import { api, sitDown, TestClient } from "#test/kit/client.ts";
import { PushService } from "#test/kit/push-service.ts";
import { tokenOf } from "#test/kit/table.ts";
import { playUntil, useHall } from "./kit.ts";

const service = await PushService.start();
const hall = useHall({ seed: "days", server: { outbound: service.outbound } });
const connected = [];
afterEach(() => {
  for (const client of connected.splice(0)) client.offline();
});
afterAll(() => service.close());

const SMALL = {
  ground: { hill: 1, trees: 1, rocks: 1, tipi: 2 },
  villagers: { perGroup: 3, mounted: 0 },
  soldiers: { rifles: 1, pistols: 2, mounted: 0 },
};

/** Ann and Bo at a game of a day a go. Each has a client outside the browser, which sees what the room has. */
async function daysGame(options = {}) {
  const wanted = { scenario: SMALL, settings: { hours: 24 }, ...options };
  const { id, clients } = await sitDown(hall.server.url, game, wanted);
  connected.push(...clients);
  const [ann, bo] = clients;
  return {
    id,
    path: playPath(game.id, id),
    ann,
    bo,
    go: () => ann.replica.room.state.flow.go.number,
    /** Plays whoever is awaited, in whatever order the rules choose, until the room waits for `client`. */
    async waitFor(client) {
      for (;;) {
        await Promise.all(clients.map((each) => each.online()));
        if (ann.replica.room.state.flow.result) throw new Error("The game ended too soon");
        const awaited = clients.find(({ replica }) => replica.deciding.length > 0);
        if (awaited === client) return;
        while (awaited?.replica.deciding.length) awaited.follow();
        await awaited?.settled();
      }
    },
  };
}

/** Runs in each page. The browser's own Background Sync is only noted, so nothing runs unless a test says so. */
function equip(token) {
  if (location.protocol !== "http:") return;
  localStorage.setItem("sandtable.1.token", JSON.stringify(token));
  navigator.setAppBadge = async (count) => localStorage.setItem("badge", count);
  SyncManager.prototype.register = async (tag) => localStorage.setItem("sync", tag);
}

/** Runs in each page, in place of the browser's link to its push service. Each subscription is the next one. */
function subscribeTo(subscriptions) {
  const held = () => {
    const { number, key } = JSON.parse(localStorage.getItem("subscription") ?? "{}");
    if (!key) return null;
    return {
      endpoint: subscriptions[number].endpoint,
      options: { applicationServerKey: new Uint8Array(key).buffer },
      toJSON: () => subscriptions[number],
      unsubscribe: async () => localStorage.setItem("subscription", JSON.stringify({ number })),
    };
  };
  PushManager.prototype.getSubscription = async () => held();
  PushManager.prototype.subscribe = async ({ applicationServerKey }) => {
    if (held()) throw new DOMException("A subscription with another key exists", "InvalidStateError");
    const { number = -1 } = JSON.parse(localStorage.getItem("subscription") ?? "{}");
    localStorage.setItem(
      "subscription",
      JSON.stringify({ number: number + 1, key: [...applicationServerKey] }),
    );
    return held();
  };
}

async function phoneOf(name, options) {
  const phone = await hall.phone(name, { push: null, ...options });
  await phone.context.addInitScript(equip, tokenOf(name));
  return phone;
}

const noted = (page, name) => page.evaluate((key) => localStorage.getItem(key), name);
const myGames = ({ page }) => page.getByRole("list", { name: "My games" }).getByRole("listitem");
const marksOf = ({ replica }) => [...marksIn(replica.table).values()];
const chatOf = ({ replica }) =>
  replica.items.flatMap(({ notes = [] }) =>
    notes.filter(({ type }) => type === "chat").map(({ text }) => text),
  );

/** Waits until what the home page and the service worker will read of a game passes a test. */
async function listed({ page }, id, holds) {
  const read = (key) =>
    new Promise((resolve) => {
      indexedDB.open("sandtable.1.library").onsuccess = ({ target: { result: database } }) => {
        const request = database.transaction("listings").objectStore("listings").get(key);
        request.onsuccess = () => resolve(request.result);
        database.close();
      };
    });
  await expect.poll(() => page.evaluate(read, id)).toSatisfy((listing) => listing && holds(listing));
}

async function visit(phone, table) {
  await phone.open(table.path);
  await phone.sees("sync", "Saved and sent");
  await listed(phone, table.id, ({ unconfirmed }) => !unconfirmed);
}

async function playOffline(phone, table) {
  await playUntil([phone], { done: async () => (await phone.screen()).title === "Your plan is ready" });
  await phone.tap(/^Let the stand-in finish/);
  await phone.sees("sync", /^Offline - \d+ moves? saved on this phone/);
  await listed(phone, table.id, ({ unsent, yourGo }) => unsent > 0 && !yourGo);
}

async function expectGoCounted(table, go) {
  await table.bo.until(({ room }) => room.state.flow.go.number > go);
  await table.bo.until(({ played }) => played.length > 0);
}

test("home fetches a waiting game, so that its go is taken with no signal and sent from home", async () => {
  const [first, second] = [await daysGame(), await daysGame()];
  const bo = await phoneOf("Bo", { offline: true });
  for (const table of [first, second]) {
    await table.waitFor(table.ann);
    await visit(bo, table);
  }
  await bo.installed();
  await bo.tap("Home");
  await bo.sees("sync", "Up to date");
  expect(await myGames(bo).allTextContents()).toEqual(Array(2).fill("Tears like RainWaiting for Ann"));

  const asked = [];
  bo.page.on("request", (request) => asked.push(request));
  await first.waitFor(first.bo);
  await second.ann.post({ type: "chat", text: "Tomorrow, I promise" });
  await bo.page.evaluate(() => dispatchEvent(new Event("online")));
  await bo.sees("title", "Your go in 1 game");
  const top = myGames(bo).first();
  expect(await top.getByRole("link").getAttribute("href")).toBe(first.path);
  expect(await top.textContent()).toMatch(/Ann moved (just now|.* ago).* left.*Your go/);
  await top.locator("[data-miniature] path").first().waitFor({ state: "attached" });
  await myGames(bo).last().getByRole("img", { name: "1 unread" }).waitFor();
  await expect.poll(() => noted(bo.page, "badge")).toBe("1");
  const status = asked.find((request) => request.url().endsWith("/status"));
  expect(status.postDataJSON().ids.sort()).toEqual([first.id, second.id].sort());

  const go = first.go();
  await bo.loseSignal();
  await bo.open("/");
  await bo.sees("sync", "Offline");
  await bo.tap("Continue Tears like Rain");
  expect(await bo.page.getByRole("timer").textContent()).toMatch(/(hours|day) left/);
  await playOffline(bo, first);
  await bo.tap("Home");
  await bo.sees("page", /\d+ moves? not sent yet/);
  expect(first.go()).toBe(go);

  expect((await api(hall.server.url, "DELETE", `/games/${second.id}`, { as: "Ann" })).status).toBe(204);
  await bo.regainSignal();
  await expectGoCounted(first, go);
  await bo.sees("page", /Your plan: \d orders? played/);
  await bo.sees("page", "Gone: deleted");
  await bo.tap("Remove Tears like Rain");
  await bo.tap("Yes, remove it");
  await expect.poll(() => myGames(bo).count()).toBe(1);
  expect(await myGames(bo).getByRole("link").getAttribute("href")).toBe(first.path);
});

test("home says so when a go that it sent was set aside, and the game does not offer it again", async () => {
  const table = await daysGame({ settings: { hours: 24, dice: "phone" } });
  await table.waitFor(table.bo);
  const bo = await phoneOf("Bo", { offline: true });
  await visit(bo, table);
  await bo.installed();
  await bo.loseSignal();
  await playUntil([bo], { done: async () => (await bo.screen()).title === "Waiting for signal" });
  await listed(bo, table.id, ({ unsent }) => unsent > 0);
  await bo.tap("Home");
  await table.waitFor(table.ann);
  await table.waitFor(table.bo);
  await bo.regainSignal();
  await bo.sees("sync", /^\d moves? set aside/);
  await bo.sees("page", /set aside\. That go was over/);
  await bo.tap("Continue Tears like Rain");
  await bo.sees("notices", /orders? set aside\. That go was over/);
  expect((await bo.screen()).notices).not.toMatch(/Try again/);
  await bo.tapMain();
  await expect.poll(async () => (await bo.screen()).notices).not.toMatch(/set aside/);
});

test("a personal link gives a seat back in another browser, and a wrong one says so", async () => {
  const table = await daysGame();
  const [ann, other] = [await phoneOf("Ann"), await hall.phone("Another browser")];
  await visit(ann, table);
  await ann.tap("Get link");
  const link = await ann.page.getByLabel("My seat's link").inputValue();
  expect([new URL(link).hash.length, link.includes(tokenOf("Ann"))]).toEqual([33, false]);
  await other.open(link.replace(/#./, "#x"));
  await other.sees("page", /belongs to no player/);
  await other.open("/");
  await other.open(link);
  await other.page.locator(".scores li", { hasText: "You" }).locator("[data-score='0']").waitFor();
  expect(other.page.url()).not.toContain("#");
  await other.menu("Delete the game");
  await other.tap("Yes, delete it");
  await ann.sees("sync", /gone/);
});

test("a chat app's browser offers that link in the lobby, and a host is asked for a name", async () => {
  const userAgent = "Mozilla/5.0 (Linux; Android 14; wv) Chrome/130.0 Mobile Safari/537.36";
  const host = await hall.phone("", { userAgent });
  const link = await host.host("Town Raid");
  const guest = await hall.phone("Bo");
  await guest.open(link);
  await guest.sees("title", "You are invited to play");
  await host.page.getByLabel("Your name, for the invitation").fill("Ann");
  await host.tap("Save");
  await guest.sees("title", "Ann invites you to play");
  await host.sees("notices", /browser may forget your seat/);
});

test("a push fetches its game, a tap opens it, and Background Sync sends the go with the app closed", async () => {
  const table = await daysGame();
  await table.waitFor(table.ann);
  const [lapsed, device] = [service.device(), service.device()];
  const bo = await phoneOf("Bo", { offline: true, permissions: ["notifications"] });
  await bo.context.addInitScript(subscribeTo, [lapsed.subscription, device.subscription]);
  const enrolled = ({ subscription }) =>
    bo.page.waitForResponse(
      (answer) => answer.status() === 204 && answer.request().postData()?.includes(subscription.endpoint),
    );
  await visit(bo, table);
  await bo.installed();
  await Promise.all([enrolled(lapsed), bo.tap("Notify me")]);
  await bo.tap("Dismiss");
  await expect.poll(async () => (await bo.screen()).notices).toBe("");

  // As if the server had been given another key since.
  await bo.page.evaluate(() => localStorage.setItem("subscription", '{"number":0,"key":[1,2,3]}'));
  await Promise.all([enrolled(device), visit(bo, table)]);

  // A page of the same origin that runs none of the app.
  const closeApp = () => bo.open("/api/health");
  await closeApp();
  const devtools = await bo.context.newCDPSession(bo.page);
  const registered = new Promise((resolve) =>
    devtools.on("ServiceWorker.workerRegistrationUpdated", ({ registrations: [one] }) => one && resolve(one)),
  );
  await devtools.send("ServiceWorker.enable");
  const worker = { origin: bo.origin, registrationId: (await registered).registrationId };
  const push = (data) => devtools.send("ServiceWorker.deliverPushMessage", { ...worker, data });
  const inWorker = (act, value) => bo.context.serviceWorkers()[0].evaluate(act, value);
  const isShown = (words) =>
    inWorker(async (body) => {
      self.shown = (await registration.getNotifications()).find((each) => each.body === body);
      return Boolean(self.shown);
    }, words);
  /** DevTools does not say whether an event arrived, so each is repeated until it has had its effect. */
  const pushUntilShown = (data, body) =>
    expect.poll(async () => (await isShown(body)) || push(data), { interval: 500 }).toBe(true);

  await table.waitFor(table.bo);
  await expect.poll(() => device.notices.length).toBe(1);
  await pushUntilShown("not JSON", "One of your games has news.");
  await pushUntilShown(JSON.stringify(device.notices[0]), device.notices[0].body);
  await listed(bo, table.id, ({ pushed, stale }) => pushed && stale);

  const go = table.go();
  await bo.loseSignal();
  await inWorker(() => {
    // A made-up tap cannot extend the worker's life or take the focus, but it can still open the game.
    const tapped = { notification: self.shown, waitUntil: (work) => work.catch(String) };
    dispatchEvent(Object.assign(new Event("notificationclick"), tapped));
  });
  await bo.page.waitForURL(`**${table.path}`);
  await bo.page.locator(".game-screen").waitFor();
  await playOffline(bo, table);
  await expect.poll(() => noted(bo.page, "sync")).toBe("outbox");

  await bo.page.goto("about:blank");
  expect(table.go()).toBe(go);
  await bo.regainSignal();
  const sync = () =>
    devtools.send("ServiceWorker.dispatchSyncEvent", { ...worker, tag: "outbox", lastChance: false });
  await expect.poll(() => sync().then(table.go), { interval: 500 }).toBeGreaterThan(go);
  await expectGoCounted(table, go);
});

test("chat, pins and arrows are written offline, and what was missed is played back", {
  tags: ["long"],
}, async () => {
  const table = await daysGame();
  await table.waitFor(table.ann);
  const userAgent = "Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) Version/18.0 Safari/604.1";
  const bo = await phoneOf("Bo", { userAgent });
  await visit(bo, table);
  await bo.tap("Notify me");
  await bo.sees("dialog", "Add to Home Screen");
  expect(await bo.page.getByRole("link", { name: "Move my player" }).getAttribute("href")).toBe("/move");
  await bo.tap("Close");
  await bo.tap("Dismiss");
  await bo.tap("Dismiss");

  await bo.loseSignal();
  await bo.menu("Chat");
  await bo.page.getByLabel("Message").fill("<b>Mind</b> the ridge");
  await bo.tap("Send");
  await bo.sees("dialog", "<b>Mind</b> the ridge (not sent yet)");
  await bo.tap("Close");
  await bo.menu("Pins and arrows");
  await bo.tapTable({ x: 1800, y: 2800 });
  await bo.page.getByLabel("Label").fill("Ambush");
  await bo.tapTable({ x: 600, y: 1200 });
  await bo.tap("Arrow");
  await bo.tapTable({ x: 1200, y: 1500 });
  await bo.tapTable({ x: 700, y: 2600 });
  await bo.tap("Erase");
  await bo.tapTable({ x: 1800, y: 2800 });
  await expect.poll(() => bo.page.locator("[data-mark]").count()).toBe(2);
  await bo.tap("Done");
  await bo.sees("sync", "saved on this phone");
  await bo.page.goto("about:blank");
  await bo.regainSignal();
  await bo.open("/");
  await table.ann.until(() => chatOf(table.ann).length > 0);
  expect(chatOf(table.ann)).toEqual(["<b>Mind</b> the ridge"]);
  const kinds = marksOf(table.ann).map(({ seat, to, text }) => `${seat} ${to ? "arrow" : text}`);
  expect(kinds.sort()).toEqual(["1 Ambush", "1 arrow"]);

  await table.waitFor(table.bo);
  await table.ann.post({ type: "chat", text: "Over to you" });
  await bo.page.evaluate(() => localStorage.setItem("sandtable.1.preferences", '{"speed":"usual"}'));
  // With the clock stopped, neither the playback nor the notice can pass before it has been seen.
  await bo.page.clock.install();
  await bo.page.clock.pauseAt(Date.now() + 3_600_000);
  await bo.open(table.path);
  await bo.sees("title", "Since you last looked");
  await bo.sees("notices", "Ann: Over to you");
  await bo.sees("sync", "Saved and sent");
  await bo.page.getByRole("button", { name: "Skip" }).tap();
  await bo.page.clock.runFor(50);
  await bo.page.getByRole("timer").waitFor();
  await bo.tap("Chat, 1 unread");
  await bo.sees("dialog", "Ann Over to you");
  await bo.open(table.path);
  await bo.page.getByRole("timer").waitFor();
  expect(await bo.page.getByRole("button", { name: /unread/ }).count()).toBe(0);
  await bo.menu("Pins and arrows");
  await bo.tap("Clear mine");
  await table.ann.until(() => marksOf(table.ann).length === 0);
  await bo.tap("Done");

  const hide = (value) =>
    bo.page.evaluate((hidden) => {
      Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, value);
  await hide(true);
  await table.waitFor(table.ann);
  await bo.sees("title", "Waiting for Ann");
  await hide(false);
  await bo.sees("title", "Since you last looked");
});

test("seats change hands in view of all, and everyone is offered the same rematch", async () => {
  const table = await daysGame({ bots: ["advise"], settings: { hours: 72, dice: "room" } });
  const [ann, cy] = [await phoneOf("Ann"), await phoneOf("Cy")];
  const seats = () => table.ann.replica.room.places.map(({ name, player, bot }) => bot ?? (player && name));
  const change = async (phone, seat, choice, expected) => {
    await phone.tap(new RegExp(`^Change seat ${seat}`));
    await phone.tap(choice);
    await expect.poll(seats).toEqual(expected);
  };
  await Promise.all([visit(ann, table), cy.open(table.path)]);
  await cy.sees("sync", "Watching");
  await cy.tap("Ask to play");
  await cy.sees("sheet", /asked for Bot's seat.*Waiting for Ann and Bo/);
  await ann.tap("Let them play");
  await cy.sees("sheet", /Waiting for Bo to agree/);
  await table.bo.post({ type: "approve", player: 3, agrees: true });
  await expect.poll(seats).toEqual(["Ann", "Bo", "Cy"]);
  await ann.menu("Seats");
  await ann.sees("dialog", "kept for 400 days");
  expect(await ann.page.getByRole("button", { name: /^Change seat/ }).count()).toBe(1);
  await ann.tap("Close");
  await cy.menu("Seats");
  await change(cy, 3, "Hand the seat to a normal bot", ["Ann", "Bo", "advise"]);
  await cy.tap("Close");
  await cy.tap("Home");
  await cy.sees("page", "Bot has your seat. You can take it back.");
  await cy.page.goBack();
  await cy.tap("Take my seat back");
  await expect.poll(seats).toEqual(["Ann", "Bo", "Cy"]);
  await table.bo.post({ type: "setSeat", seat: 1, sitter: { kind: "bot", bot: "advise" } });
  await cy.menu("Log");
  await cy.sees("dialog", /Bo handed the seat to a bot.*Cy took their seat back.*Cy took over from Bot/);
  await cy.tap("Close");

  await table.ann.post({ type: "resign", seat: 0 });
  await cy.menu("Resign");
  await cy.tap("Yes, resign");
  await cy.tap("Rematch");
  await ann.tap("Join the rematch");
  await ann.tap("Sit down");
  const { room } = (await table.ann.until((replica) => replica.room.rematch)).replica;
  const again = await new TestClient(hall.server.url, game, room.rematch, "Cy").online();
  connected.push(again);
  await expect.poll(() => again.replica.room.places.map(({ name }) => name)).toEqual(["Ann", "Bot", "Cy"]);
  await cy.page.waitForURL(`**/${room.rematch}`);
  expect(readSettings(again.replica.table)).toEqual(room.settings);
  expect(readDraft(draftIn(again.replica.table))).toEqual(room.state.scenario);
});

test("a game on one phone has a rematch too", async () => {
  const ann = await phoneOf("Ann");
  await ann.open(`/solo/${game.id}?preset=quick`);
  await ann.menu("Resign");
  const finished = ann.page.url();
  await ann.tap("Yes, resign");
  await ann.tap("Rematch");
  await ann.sees("title", "2 seats ready");
  expect(ann.page.url()).toMatch(/\/local-/);
  expect(ann.page.url()).not.toBe(finished);
  expect(await ann.page.getByRole("radio", { name: /^Quick/ }).isChecked()).toBe(true);
});
