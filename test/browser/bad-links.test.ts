import { expect, test } from "vitest";
import { expectSameTable, LAN_HOST, playUntil, useHall } from "./kit.ts";
import { ALL_SENT, byTurn, playOffline, seated, shortGame } from "./seated.ts";

const hall = useHall();

test("with WebSockets blocked, a game is played to its end over HTTP", async () => {
  let answered = 0;
  const before = (phone) => {
    if (phone.name !== "Bo") return;
    phone.wifi.blockSockets = true;
    phone.page.on("websocket", (socket) => socket.on("framereceived", () => answered++));
  };
  const { phones } = await seated(hall, { scenario: shortGame(3), before });
  await playUntil(phones);
  await expectSameTable(phones);
  expect(answered).toBe(0);
});

test("a half-dead socket is noticed, and the go that was sent into it arrives once", {
  tags: ["long"],
}, async () => {
  const { phones, goes } = await seated(hall);
  const [mover] = await byTurn(phones);
  await mover.sees("sync", ALL_SENT);
  const begun = await goes();
  mover.wifi.silent();
  await playOffline(mover);
  await mover.sees("sync", /^Offline - \d+ moves? saved/);
  expect(await goes()).toBe(begun);

  mover.wifi.up();
  await mover.page.evaluate(() => dispatchEvent(new Event("online")));
  await mover.sees("sync", ALL_SENT);
  await expectSameTable(phones);
  expect(await goes()).toBe(begun + 1);
  expect((await mover.screen()).notices).toBe("");
});

/** Ann, with the app cached, in her go against a bot. */
async function installedInMyGo() {
  const { phones, goes } = await seated(hall, {
    names: ["Ann"],
    bots: ["advise"],
    device: { offline: true },
  });
  const [phone] = await byTurn(phones);
  await phone.installed();
  const begun = await goes();
  return { phone, goes, begun };
}

test("a captive portal counts as offline, and its page is never cached", async () => {
  const { phone, goes, begun } = await installedInMyGo();
  phone.wifi.portal = true;
  phone.wifi.cut();
  await playOffline(phone);
  await phone.sees("sync", /^Offline - \d+ moves? saved/);
  await phone.page.evaluate(async () => (await navigator.serviceWorker.ready).update().catch(String));
  await phone.page.reload();
  await phone.sees("title", /^Waiting for signal/);

  const cachedPages = await phone.page.evaluate(async () => {
    const pages = [];
    for (const name of await caches.keys()) {
      for (const answer of await (await caches.open(name)).matchAll()) {
        if (answer.headers.get("content-type")?.includes("html")) pages.push(await answer.text());
      }
    }
    return pages;
  });
  expect(cachedPages).toEqual([expect.stringContaining("<title>Sandtable")]);

  phone.wifi.portal = false;
  await phone.page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await expect.poll(goes).toBeGreaterThan(begun);
});

test("a portal that answers while the app installs fails the install, and caches nothing of its own", async () => {
  const phone = await hall.phone("Ann", { offline: true });
  await phone.open("/favicon.svg");
  const portal = { contentType: "text/html", body: "<title>Sign in to the wifi</title>" };
  await phone.context.route("**/assets/*", (route) => route.fulfill(portal));
  const outcome = await phone.page.evaluate(async () => {
    const { installing } = await navigator.serviceWorker.register("/sw.js");
    while (installing?.state === "installing") await new Promise((wake) => setTimeout(wake, 20));
    const kept = await Promise.all(
      (await caches.keys()).map(async (name) => (await caches.open(name)).keys()),
    );
    return {
      state: installing?.state ?? "redundant",
      assets: kept.flat().filter(({ url }) => url.includes("/assets/")).length,
    };
  });
  expect(outcome).toEqual({ state: "redundant", assets: 0 });
});

test("on plain http the app says what it cannot do, and a game is made, joined and played", async () => {
  const [ann, bo] = [await hall.phone("Ann", { host: LAN_HOST }), await hall.phone("Bo", { host: LAN_HOST })];
  await ann.open("/");
  expect(await ann.page.evaluate(() => isSecureContext)).toBe(false);
  await ann.sees("notices", /plain http.*cannot be installed/);
  await bo.sitDown(await ann.host("Tears like Rain"));
  await ann.sees("page", /Bo.*Joined by link/);
  await ann.start();
  const [mover, other] = await byTurn([ann, bo]);
  await mover.sees("sync", ALL_SENT);
  const before = await expectSameTable([ann, bo]);

  // With no service worker the page cannot load while the hall is down, but its orders are still kept.
  mover.wifi.down();
  await playOffline(mover);
  await mover.sees("sync", /^Offline - \d+ moves? saved/);
  const link = mover.page.url();
  await mover.page.goto("about:blank");
  mover.wifi.up();
  await mover.open(link);
  await expect.poll(() => other.table()).not.toEqual(before);
  // The real dice may call for a decision that the plan had nothing for.
  await playUntil([mover], { done: () => other.deciding() });
  await expectSameTable([ann, bo]);
});

test("a version deployed in the middle of a go keeps the unsent orders, and waits to be asked for", async () => {
  const { phone, goes, begun } = await installedInMyGo();
  phone.wifi.down();
  await playOffline(phone);
  await phone.sees("sync", /^Offline - \d+ moves? saved/);
  await phone.page.evaluate(() => Object.assign(window, { oldPage: true }));

  const raise = (code) => code.replace(/(name: "Tears like Rain",\s+version: )(\d+)/, "$1$2 + 1");
  await hall.server.redeploy({ "worker/index.js": raise, "web/sw.js": (code) => `${code}\n// Newer.` });
  phone.wifi.up();
  await phone.page.evaluate(() => dispatchEvent(new Event("online")));
  await phone.sees("sync", /^Update needed - \d+ moves? saved/);
  await phone.sees("notices", /A new version is ready/);
  expect(await phone.page.evaluate(() => window.oldPage)).toBe(true);
  expect(await goes()).toBe(begun);

  // There is only one build of the page, so the room goes back to its rules for the updated page to meet.
  phone.wifi.down();
  await hall.server.redeploy({ "worker/index.js": (code) => code.replace(/(version: \d+) \+ 1/, "$1") });
  await Promise.all([
    phone.page.waitForEvent("load"),
    phone.page.locator(".toasts").getByRole("button", { name: "Update" }).tap(),
  ]);
  await phone.sees("sync", /^Offline - \d+ moves? saved/);
  expect(await phone.page.evaluate(() => window.oldPage)).toBeUndefined();
  phone.wifi.up();
  await phone.page.evaluate(() => dispatchEvent(new Event("online")));
  await expect.poll(goes).toBeGreaterThan(begun);
  await phone.sees("sync", ALL_SENT);
  expect((await phone.screen()).notices).toBe("");
});
