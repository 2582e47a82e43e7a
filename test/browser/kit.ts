import { chromium } from "playwright-core";
import { afterAll, afterEach, beforeAll, expect } from "vitest";
import { findBrowser } from "#scripts/browser.ts";
import { secretFromSeed } from "#shared/engine/random/dice.ts";
import { TestServer } from "#test/kit/server.ts";
import { Wifi } from "#test/kit/wifi.ts";

/** A name that is not localhost, and so is plain http to the browser, though it is loopback. */
export const LAN_HOST = "hall.test";

/** This list replaces Playwright's own. The browser's web-built toolbar costs each phone a second of CPU. */
const NEEDLESS_FEATURES = [
  ["WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "WebUIOmniboxFullPopup", "InitialWebUI", "WebUIReloadButton"],
  ["PreloadTopChromeWebUI", "SpareRendererForSitePerProcess", "DestroyProfileOnBrowserClose", "PaintHolding"],
  [
    "HttpsUpgrades",
    "HttpsFirstBalancedModeAutoEnable",
    "AvoidUnnecessaryBeforeUnloadCheckSync",
    "MediaRouter",
  ],
  ["LensOverlay", "OptimizationHints", "NetworkTimeServiceQuerying", "AimEnabled", "PreconnectToSearch"],
  ["ThirdPartyStoragePartitioning", "AvoidCorsURLLoaderRestartOnRedirect", "WebRtcHideLocalIpsWithMdns"],
].flat();

export const FLAGS = [
  `--disable-features=${NEEDLESS_FEATURES}`,
  "--disable-gpu",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  "--no-proxy-server",
  "--allow-loopback-in-peer-connection",
  "--use-fake-device-for-media-stream",
  `--host-resolver-rules=MAP ${LAN_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1`,
];

/** The page asks for all its code to be compiled ahead. That suits a phone, but not hundreds of short-lived tabs. */
const LAZY = "--js-flags=--max-lazy";

const PATIENCE = 60_000;
/** Milliseconds within which the sheet takes two taps in one place for one. */
const DOUBLE_TAP = 350;

/** What is on a page, in words. It runs in the page. */
function readScreen() {
  const text = (selector) =>
    [...document.querySelectorAll(selector)].map((part) => part.textContent.trim()).join(" | ");
  return {
    title: text(".sheet h2, .page-centred :is(h1, h2)"),
    sheet: text(".sheet"),
    sync: text("[data-sync]"),
    tally: text("[data-tally]"),
    notices: text(".notice"),
    dialog: text("dialog[open]"),
    page: text("main"),
    over: document.querySelector("[data-over]") !== null,
  };
}

/** The table as drawn: every figure's name and place, the scores and the tally. It runs in the page. */
function readTable() {
  const all = (selector, read) => [...document.querySelectorAll(selector)].map(read).sort();
  return {
    figures: all("[data-figure]", (figure) => `${figure.dataset.figure} at ${figure.dataset.at}`),
    scores: all("[data-score]", (score) => `${score.dataset.score}: ${score.textContent}`),
    tally: document.querySelector("[data-tally]")?.textContent,
  };
}

/** The middle of the sheet's main button, if it can be tapped. It runs in the page. */
function findMainButton(aside = 0) {
  const button = document.querySelector(
    ".sheet-actions button.button-primary:enabled:not([data-aside], [aria-busy=true], [aria-disabled=true])",
  );
  if (!button) return undefined;
  const { x, y, width, height } = button.getBoundingClientRect();
  const at = { x: x + width / 2 + aside, y: y + height / 2 };
  return button.contains(document.elementFromPoint(at.x, at.y)) ? at : undefined;
}

/** Waits for the board to come to rest, and finds a point of the table on the screen. It runs in the page. */
async function findPixel(table, point) {
  for (let last = "", still = 0; still < 3; last = table.dataset.table) {
    await new Promise(requestAnimationFrame);
    still = last === table.dataset.table && !table.closest("[data-gliding]") ? still + 1 : 0;
  }
  const corner = table.getBoundingClientRect();
  const { x, y } = new DOMMatrix(table.dataset.table).transformPoint(point);
  return { x: corner.x + x, y: corner.y + y };
}

/** One person's phone: a browser profile with a touch screen, behind its own wifi. */
export class Phone {
  taps = 0;
  /** Uncaught errors and breaches of the Content-Security-Policy. Any fails the test. */
  errors = [];
  #aside = 30;
  #lastTap = 0;

  constructor(name, context, wifi, origin) {
    Object.assign(this, { name, context, wifi, origin });
  }

  async newTab() {
    const page = await this.context.newPage();
    page.on("pageerror", (error) => this.errors.push(error.stack ?? error.message));
    page.on(
      "console",
      (line) => /Content.Security.Policy/.test(line.text()) && this.errors.push(line.text()),
    );
    return page;
  }

  /** Opens a path, or another phone's link through this phone's own wifi. */
  async open(link = "/") {
    const { pathname, search, hash } = new URL(link, this.origin);
    await this.page.goto(this.origin + pathname + search + hash);
  }

  /** Waits until the app could start with no network. */
  async installed() {
    await this.page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated", null, {
      polling: 100,
    });
  }

  async loseSignal() {
    this.wifi.down();
    await this.context.setOffline(true);
  }

  async regainSignal() {
    this.wifi.up();
    await this.context.setOffline(false);
  }

  /** Taps the button, link, switch or option with this name, in the open dialog if there is one. */
  async tap(name) {
    const named = (role) => this.page.getByRole(role, { name, exact: typeof name === "string" });
    const option = this.page
      .locator("label, summary")
      .filter({ has: this.page.getByText(name, { exact: true }) });
    const candidates = named("button").or(named("link")).or(named("switch")).or(option);
    const reachable = this.page.locator("dialog[open] *, body:not(:has(dialog[open])) *");
    const target = candidates.and(reachable).last();
    const inSheet = await target.evaluate((element) => element.closest(".play-side") !== null);
    if (inSheet) await this.pause(this.#lastTap);
    await target.tap();
    // The privacy screen takes a moment to lift, and a check for secrets means nothing until it has.
    if (/^I am /.test(name)) await named("button").waitFor({ state: "detached" });
    await this.#tapped();
  }

  /** Waits until the next tap cannot be taken for the second half of a double tap. */
  pause(since = Date.now()) {
    return this.page.waitForTimeout(Math.max(0, since + DOUBLE_TAP - Date.now()));
  }

  /** A tap on the board is acted on a frame later, and an order is given a frame after that. */
  async #tapped() {
    this.taps++;
    this.#lastTap = Date.now();
    await this.page
      .locator(".sheet-actions [aria-busy=true], [data-waiting=true]")
      .waitFor({ state: "detached" });
  }

  /** Where a point of the table, in 1/100 inch, is on the screen. */
  pixelOf({ x, y }) {
    return this.page.locator("[data-table]").evaluate(findPixel, { x, y });
  }

  /** One of the board's workers: "painter" or "terrain". */
  async worker(name) {
    for (;;) {
      for (const worker of this.page.workers())
        if ((await worker.evaluate(() => self.name)) === name) return worker;
      await this.page.waitForTimeout(50);
    }
  }

  /** Where a token is on the table. */
  async placeOf(id) {
    const at = await this.page.locator(`[data-figure="${id}"]`).getAttribute("data-at");
    const [x, y] = at.split(",").map(Number);
    return { x, y };
  }

  async tapFigure(id) {
    await this.tapTable(await this.placeOf(id));
  }

  /** Taps a point of the table, in 1/100 inch. */
  async tapTable(point) {
    const at = await this.pixelOf(point);
    await this.page.touchscreen.tap(at.x, at.y);
    await this.#tapped();
  }

  /** Taps the sheet's main button, if there is one to tap: the suggestion, unless something is selected. */
  async tapMain() {
    // Quick taps in one place would be taken for a double tap.
    const at = await this.page.evaluate(findMainButton, this.#aside);
    if (!at) return false;
    this.#aside = -this.#aside;
    await this.page.touchscreen.tap(at.x, at.y);
    await this.#tapped();
    return true;
  }

  /** Whether it has a decision on screen. */
  async deciding() {
    return Boolean(await this.page.evaluate(findMainButton));
  }

  async menu(item) {
    await this.tap("Menu");
    await this.tap(item);
  }

  screen() {
    return this.page.evaluate(readScreen);
  }

  table() {
    return this.page.evaluate(readTable);
  }

  /** Waits until one part of the screen says something. */
  async sees(part, words) {
    await expect
      .poll(async () => (await this.screen())[part], { message: `${this.name}'s ${part}` })
      .toMatch(words);
  }

  /** Opens a game's lobby from home, and returns its link. */
  async host(gameName) {
    await this.open("/");
    await this.page.locator(".game-card", { hasText: gameName }).locator("visible=true").first().tap();
    this.taps++;
    await this.page.getByRole("list", { name: "Seats" }).waitFor();
    return this.page.url();
  }

  async sitDown(link) {
    await this.open(link);
    await this.page.getByLabel("Your name").fill(this.name);
    await this.tap("Sit down");
    await this.sees("title", /^Waiting for .* to start/);
  }

  /** `who` is a button of the "Who sits here?" dialog. */
  async addSeat(who) {
    const seats = this.page.getByRole("list", { name: "Seats" }).locator(".seat-words");
    const before = await seats.count();
    await this.tap(/^Add a seat/);
    await this.tap(who);
    await expect.poll(() => seats.count()).toBe(before + 1);
  }

  async start() {
    await this.tap(/^Start (the game|with)/);
    await this.page.locator(".game-screen").waitFor();
  }
}

/** A time zone in which it is now this hour, so that no test depends on when it is run. */
export function zoneWhereItIs(hour) {
  const behind = ((new Date().getUTCHours() - hour + 36) % 24) - 12;
  return `Etc/GMT${behind < 0 ? "" : "+"}${behind}`;
}

/** The edit of a test server that gives every game the same secret. */
export const fixedDice = (seed) => ({
  "worker/index.js": (code) =>
    code.replace(/secret: ?[\w$]+\([\w$]+\(32\)\)/, `secret: "${secretFromSeed(seed)}"`),
});

/**
 * The production build on workerd, and Chromium, for one test file. Every game's dice come from `seed`, so
 * that a test meets the same game each time.
 */
export function useHall({ seed = "hall", server: options } = {}) {
  const secret = secretFromSeed(seed);
  const phones = [];
  const hall = {
    /**
     * `preferences` start at instant animation and no hints. `offline: true` lets the service worker install.
     * Notifications have been declined, unless `push` is null.
     */
    async phone(name, options = {}) {
      const {
        preferences,
        push = false,
        offline = false,
        host = "127.0.0.1",
        storage,
        kept,
        ...device
      } = options;
      const wifi = await Wifi.start(hall.server);
      const origin = `http://${host}:${new URL(wifi.url).port}`;
      const context = await hall.browser.newContext({
        storageState: storage && { cookies: [], origins: [{ ...storage, origin }] },
        viewport: { width: 390, height: 844 },
        timezoneId: zoneWhereItIs(12),
        hasTouch: true,
        isMobile: true,
        serviceWorkers: offline ? "allow" : "block",
        ...device,
      });
      context.setDefaultTimeout(PATIENCE);
      const chosen = { name, speed: "instant", hints: false, ...preferences };
      await context.addInitScript(prepare, {
        bytes: [...Buffer.from(secret, "hex")],
        kept: { preferences: chosen, push, ...kept },
      });
      const phone = new Phone(name, context, wifi, origin);
      phone.page = await phone.newTab();
      phones.push(phone);
      return phone;
    },
  };

  beforeAll(async () => {
    hall.server = await TestServer.start({
      ...options,
      edits: { ...fixedDice(seed), ...options?.edits },
    });
    hall.browser = await chromium.launch({ executablePath: findBrowser(), args: [...FLAGS, LAZY] });
  });
  afterEach(async () => {
    const errors = phones.flatMap((phone) => phone.errors);
    for (const { context, wifi } of phones.splice(0)) await Promise.all([context.close(), wifi.close()]);
    expect(errors).toEqual([]);
  });
  afterAll(async () => {
    await hall.browser?.close();
    await hall.server?.close();
  });
  return hall;
}

/** Runs in each page before the app. A game's secret is the only 32 random bytes that the page draws at once. */
function prepare({ bytes, kept }) {
  const random = crypto.getRandomValues.bind(crypto);
  crypto.getRandomValues = (array) => (array.length === 32 ? Object.assign(array, bytes) : random(array));
  if (location.protocol !== "http:") return;
  for (const [name, value] of Object.entries(kept))
    localStorage[`sandtable.1.${name}`] ??= JSON.stringify(value);
}

/**
 * Has each phone take a step, by default a tap on its main button, until `done`. By default that is when all
 * show the end. A phone that `done` has been asked about is never tapped before it is asked again.
 */
export async function playUntil(
  phones,
  { done, step = (phone) => phone.tapMain(), patience = PATIENCE } = {},
) {
  const over = async () =>
    (await Promise.all(phones.map((phone) => phone.screen()))).every((screen) => screen.over);
  let lastStep = Date.now();
  for (let turn = 0; !(await (done ?? over)()); ) {
    if (await step(phones[turn % phones.length])) lastStep = Date.now();
    else if (++turn % phones.length === 0) await new Promise((resolve) => setTimeout(resolve, 15));
    if (Date.now() - lastStep < patience) continue;
    const screens = await Promise.all(phones.map((phone) => phone.screen()));
    throw new Error(
      `Nobody can play: ${JSON.stringify(
        screens.map(({ sheet, sync, notices }) => ({ sheet, sync, notices })),
        null,
        1,
      )}`,
    );
  }
}

/** Waits until every phone draws the same table, and returns it. */
export async function expectSameTable(phones) {
  let tables = [];
  const differences = async () => {
    tables = await Promise.all(phones.map((phone) => phone.table()));
    const drawn = tables.every(({ tally }) => tally);
    return drawn ? new Set(tables.map((table) => JSON.stringify(table))).size : "not drawn yet";
  };
  await expect.poll(differences).toBe(1);
  return tables[0];
}
