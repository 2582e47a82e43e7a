import { expect, onTestFinished, test } from "vitest";
import { DISK_FULL } from "#scripts/hosting/disk.ts";
import { openGateway } from "#scripts/hosting/gateway.ts";
import { fakeCamera, fakeWakeLock } from "./hardware.ts";
import { LAN_HOST, playUntil, useHall } from "./kit.ts";
import { ALL_SENT, byTurn, seated } from "./seated.ts";

const hall = useHall();
const alone = { names: ["Ann"], bots: ["advise"] };

test("a refused camera says what to do, and plain http scans from a photo", async () => {
  const [ann, bo, cy] = [
    await hall.phone("Ann"),
    await hall.phone("Bo"),
    await hall.phone("Cy", { host: LAN_HOST }),
  ];
  await ann.host("Tears like Rain");
  const buffer = await ann.page.locator(".qr-code:has(path)").screenshot();

  await bo.context.addInitScript(fakeCamera, buffer.toString("base64"));
  await bo.open("/join");
  await bo.page.evaluate(() => Reflect.set(window, "cameraRefused", true));
  await bo.tap("Scan a QR code");
  await bo.sees("notices", /camera was refused\. Allow it/);
  await bo.page.evaluate(() => Reflect.set(window, "cameraRefused", false));
  await bo.tap("Try the camera again");
  await bo.sees("title", /^Ann invites you/);

  await cy.open("/join");
  await cy.tap("Scan a QR code");
  await cy.sees("notices", /plain http/);
  const pick = (buffer) =>
    cy.page.locator("input[type=file]").setInputFiles({ name: "a.png", mimeType: "image/png", buffer });
  await pick(Buffer.from("no picture"));
  await cy.sees("notices", /not a picture/);
  await pick(await cy.page.screenshot());
  await cy.sees("notices", /No QR code could be read/);
  await pick(await ann.page.screenshot());
  await cy.sees("title", /^Ann invites you/);
});

test("an installed iPhone app shares its files, stays awake after a tap, and keeps clear of the notch", async () => {
  async function before({ context }) {
    await context.addInitScript(fakeWakeLock, { afterTap: true });
    await context.addInitScript(() => {
      navigator.standalone = true;
      window.shared = [];
      // The first time, the tap is too long ago.
      navigator.share = async ({ files: [file] }) => {
        if (window.shared.push(await file.text()) === 1) throw new DOMException("No tap", "NotAllowedError");
      };
    });
  }
  const device = { viewport: { width: 844, height: 390 } };
  const {
    phones: [phone],
    file,
  } = await seated(hall, { ...alone, settings: {}, device, before });
  const { page } = phone;
  const downloads = [];
  page.on("download", (download) => downloads.push(download));
  await byTurn([phone]);
  expect(await page.evaluate(() => window.locks.size)).toBe(0);
  await phone.menu("Export the game");
  await phone.tap("Save");
  await expect.poll(() => page.evaluate(() => window.shared.length)).toBe(2);
  expect(JSON.parse(await page.evaluate(() => window.shared[1])).game).toBe((await file()).game);
  expect([downloads, await page.evaluate(() => window.locks.size)]).toEqual([[], 1]);

  const devTools = await phone.context.newCDPSession(page);
  await devTools.send("Emulation.setSafeAreaInsetsOverride", { insets: { left: 47, right: 47, bottom: 21 } });
  const underNotch = () =>
    [...document.querySelectorAll("h1, h2, input, .button, .board, .game-card")]
      .filter((part) => part.checkVisibility())
      .filter(
        (part) => part.getBoundingClientRect().left < 47 || part.getBoundingClientRect().right > 844 - 47,
      )
      .map((part) => part.outerHTML.slice(0, 80));
  expect(await page.evaluate(underNotch)).toEqual([]);
  for (const path of ["/", "/join", "/new/town-raid"]) {
    await phone.open(path);
    await page.locator(".button").first().waitFor();
    expect(await page.evaluate(underNotch), path).toEqual([]);
  }
});

test("a browser that is too old is told which versions work, even if it cannot run the app", async () => {
  const phone = await hall.phone("Ann");
  await phone.open("/");
  await phone.page.locator(".game-card").first().waitFor();
  expect(await phone.page.locator("body").innerText()).not.toMatch(/too old/);
  await phone.context.addInitScript(() => delete Array.prototype.toSorted);
  await phone.context.route("**/assets/*.js", (route) => route.abort());
  await phone.open("/");
  await expect
    .poll(() => phone.page.locator("body").innerText())
    .toMatch(/^This browser is too old.*Safari 16\.4.*Firefox 121/);
});

test("a player is told that the server's disk is full, and their go counts once it is not", async () => {
  let fault: string | undefined;
  const gateway = await openGateway({
    host: "127.0.0.1",
    port: 0,
    upstream: () => hall.server.port,
    fault: () => fault,
  });
  onTestFinished(gateway.close);
  const before = ({ wifi }) => Object.assign(wifi, { target: gateway.port }).cut();
  const { phones, goes } = await seated(hall, { ...alone, before });
  const [phone] = await byTurn(phones);
  await phone.sees("sync", ALL_SENT);
  const begun = await goes();
  fault = DISK_FULL;
  gateway.dropSockets();
  await phone.sees("notices", /server's disk is full/);
  await playUntil([phone], { done: async () => (await phone.screen()).title === "Waiting for the server" });
  await phone.sees("sync", /^Server fault - \d+ moves? saved on this phone/);
  fault = undefined;
  await phone.page.evaluate(() => dispatchEvent(new Event("online")));
  await expect.poll(goes).toBeGreaterThan(begun);
  await phone.sees("notices", /^$/);
});

test("the referee on a phone says nothing that it could not store, and goes on when it can", async () => {
  const phone = await hall.phone("Ann");
  await phone.open("/solo/tears-like-rain");
  await byTurn([phone]);
  const [referee] = phone.page.workers();
  await referee.evaluate(() => {
    const { add } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.add = function (...asked) {
      const request = add.apply(this, asked);
      if (self.full) request.addEventListener("success", () => request.transaction?.abort());
      return request;
    };
    const { postMessage } = MessagePort.prototype;
    Object.assign(self, { full: true, told: [] });
    MessagePort.prototype.postMessage = function (answer) {
      self.told.push(answer.type === "storage" ? answer.failure : answer.type);
      postMessage.call(this, answer);
    };
  });
  const told = () => referee.evaluate(() => self.told);
  await playUntil([phone], { done: async () => (await told()).length > 0 });
  await phone.sees("notices", /storage is not working\. Play waits/);
  await expect.poll(async () => (await told()).length).toBeGreaterThan(1);
  expect(await told()).not.toContain("message");

  await referee.evaluate(() => Reflect.set(self, "full", false));
  await phone.sees("sync", /^Saved on this phone/);
  await expect.poll(told).toContain("message");
  await byTurn([phone]);
  const table = await phone.table();
  await phone.page.reload();
  await expect.poll(() => phone.table()).toEqual(table);
});
