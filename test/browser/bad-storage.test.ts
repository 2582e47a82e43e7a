import { expect, test } from "vitest";
import { expectSameTable, Phone, playUntil, useHall } from "./kit.ts";
import { ALL_SENT, byTurn, playOffline, seated, shortGame } from "./seated.ts";

const hall = useHall();
const alone = { names: ["Ann"], bots: ["advise"] };

/** Runs in the page: lets a test abort every write, or sever every connection as WebKit does. */
function tamper() {
  const opened = new Set();
  const { transaction } = IDBDatabase.prototype;
  IDBDatabase.prototype.transaction = function (...asked) {
    opened.add(this);
    return transaction.apply(this, asked);
  };
  const { add } = IDBObjectStore.prototype;
  IDBObjectStore.prototype.add = function (...asked) {
    const request = add.apply(this, asked);
    // The write itself succeeds. Only the transaction's end tells the truth.
    if (window.aborting)
      request.addEventListener("success", () => request.transaction?.abort(), { once: true });
    return request;
  };
  window.sever = () => {
    for (const database of opened) database.close();
    return opened.size;
  };
}

const withTampering = (phone) => phone.context.addInitScript(tamper);

test("writes that abort are never called saved, and are stored once storage mends", async () => {
  const { phones, goes } = await seated(hall, { ...alone, before: withTampering });
  const [phone] = await byTurn(phones);
  await phone.sees("sync", ALL_SENT);
  const begun = await goes();
  phone.wifi.down();
  await phone.page.evaluate(() => {
    window.aborting = true;
    window.claims = [];
    const status = document.querySelector("header");
    const note = () => window.claims.push(status.textContent);
    new MutationObserver(note).observe(status, { subtree: true, characterData: true, childList: true });
  });
  await playOffline(phone);
  await phone.sees("sync", /^Offline - \d+ moves? not saved/);
  await phone.sees("notices", /storage is not working/);
  const claims = await phone.page.evaluate(() => window.claims);
  expect(claims.filter((claim) => /moves? saved/.test(claim))).toEqual([]);

  await phone.page.evaluate(() => Object.assign(window, { aborting: false }) && undefined);
  await phone.sees("sync", /^Offline - \d+ moves? saved/);
  const link = phone.page.url();
  await phone.page.goto("about:blank");
  phone.wifi.up();
  await phone.open(link);
  await expect.poll(goes).toBeGreaterThan(begun);
});

test("a severed database is opened again, and what is then called saved survives", async () => {
  const { phones, goes } = await seated(hall, { ...alone, before: withTampering });
  const [phone] = await byTurn(phones);
  await phone.sees("sync", ALL_SENT);
  const begun = await goes();
  phone.wifi.down();
  expect(await phone.page.evaluate(() => window.sever())).toBeGreaterThan(0);
  await playOffline(phone);
  await phone.sees("sync", /^Offline - \d+ moves? saved/);
  const link = phone.page.url();
  await phone.page.goto("about:blank");
  phone.wifi.up();
  await phone.open(link);
  await expect.poll(goes).toBeGreaterThan(begun);
});

test.each([
  [
    "full",
    /storage is (full|not working)/,
    async (phone) => {
      phone.devTools = await phone.context.newCDPSession(phone.page);
      await phone.devTools.send("Storage.overrideQuotaForOrigin", { origin: phone.origin, quotaSize: 1 });
    },
  ],
  [
    "unavailable",
    /storage is not working/,
    (phone) =>
      phone.context.addInitScript(() => {
        IDBFactory.prototype.open = () => {
          throw new DOMException("Storage is barred", "SecurityError");
        };
      }),
  ],
])("with IndexedDB %s the player is told, and plays online to the end", async (_, words, before) => {
  const { phones } = await seated(hall, { ...alone, scenario: shortGame(3), before });
  await phones[0].sees("notices", words);
  await playUntil(phones);
});

test("cleared storage loses nothing that the room has, and a clock a day out shortens no deadline", async () => {
  const wrongClock = (phone) =>
    phone.context.addInitScript(
      (days) => {
        const { now } = Date;
        Date.now = () => now() + days * 86_400_000;
      },
      phone.name === "Ann" ? 1 : -1,
    );
  const { phones, goes } = await seated(hall, { before: wrongClock, settings: { hours: 4 } });
  const [first, second] = await byTurn(phones);
  await second.sees("sheet", /They have 4 hours left/);
  await playUntil([first], { done: () => second.deciding() });
  await first.sees("sheet", /They have 4 hours left/);

  const link = second.page.url();
  await second.page.goto("about:blank");
  const devTools = await second.context.newCDPSession(second.page);
  await devTools.send("Storage.clearDataForOrigin", { origin: second.origin, storageTypes: "indexeddb" });
  await second.open(link);
  await expectSameTable(phones);
  const begun = await goes();
  await playUntil([second], { done: () => first.deciding() });
  expect(await goes()).toBe(begun + 1);
  expect((await second.screen()).notices).toBe("");
});

test("a second tab offers to play here, and takes the unsent orders with it", {
  tags: ["long"],
}, async () => {
  const { phones, goes } = await seated(hall, { ...alone, device: { offline: true } });
  const [first] = await byTurn(phones);
  await first.installed();
  const begun = await goes();
  first.wifi.down();
  await playOffline(first);
  await first.sees("sync", /^Offline - \d+ moves? saved/);

  const second = new Phone("The second tab", first.context, first.wifi, first.origin);
  second.page = await first.newTab();
  await second.open(first.page.url());
  await second.tap("Play here");
  await first.sees("title", "Open in another tab");
  await second.sees("title", /^Waiting for signal/);
  second.wifi.up();
  await second.page.evaluate(() => dispatchEvent(new Event("online")));
  await expect.poll(goes).toBeGreaterThan(begun);

  await second.page.close();
  await expect.poll(() => first.deciding()).toBe(true);
  expect((await first.screen()).notices).toBe("");
});
