import { expect, test } from "vitest";
import { GAMES } from "#shared/games/list.ts";
import { useHall } from "./kit.ts";

const hall = useHall();

test.each(GAMES)(
  "a newcomer has a decision in $name within 3 taps of home, and a hint about it",
  async (game) => {
    const phone = await hall.phone("", { preferences: { hints: true } });
    await phone.open("/");
    await phone.tap(new RegExp(`^${game.name}`));
    if (game.tailor) await phone.tap("Play A plain skirmish");
    await phone.page.locator(".game-screen, .seat-words").first().waitFor();
    if ((await phone.page.locator(".game-screen").count()) === 0) await phone.start();
    await expect.poll(() => phone.deciding()).toBe(true);
    expect(phone.taps).toBeLessThanOrEqual(3);

    const hint = phone.page.locator(".notice-info");
    const words = await hint.textContent();
    expect(words.length).toBeGreaterThan(20);
    await hint.getByRole("button", { name: "Dismiss" }).tap();
    await hint.waitFor({ state: "detached" });
    await phone.page.reload();
    await expect.poll(() => phone.deciding()).toBe(true);
    expect(await hint.count()).toBe(0);
  },
);

test("an invitation takes a name and one tap", async () => {
  const [ann, bo] = [await hall.phone("Ann"), await hall.phone("Bo", { preferences: { name: "" } })];
  await bo.sitDown(await ann.host("Town Raid"));
  await ann.start();
  await bo.page.locator(".game-screen").waitFor();
  expect(bo.taps).toBe(1);
});

test("Share link stays where it is when the table's code arrives", async () => {
  const phone = await hall.phone("Ann");
  const asked = new Promise((resolve) => phone.page.route("**/code", resolve));
  await phone.host("Town Raid");
  const request = await asked;
  await phone.page.evaluate(() => document.fonts.ready);
  const share = phone.page.getByRole("button", { name: "Share link" });
  const before = await share.boundingBox();
  await request.continue();
  await phone.sees("page", /join with code/);
  expect(await share.boundingBox()).toEqual(before);
});

/** Runs in the page. A browser that is being driven never makes the offer itself. */
function offerToInstall() {
  const prompt = async () => sessionStorage.setItem("prompted", "yes");
  dispatchEvent(Object.assign(new Event("beforeinstallprompt", { cancelable: true }), { prompt }));
}

test("home offers to install once there is a game to keep, explains where it cannot, and gives credit", async () => {
  const phone = await hall.phone("Ann");
  await phone.open("/solo/tears-like-rain");
  await phone.sees("sync", "Saved on this phone");
  await phone.page.evaluate(offerToInstall);
  await phone.tap("Home");
  await phone.sees("notices", "Keep Sandtable on your home screen");
  await phone.tap("Install");
  await expect.poll(() => phone.page.evaluate(() => sessionStorage.getItem("prompted"))).toBe("yes");
  await phone.tap("Install the app");
  await phone.sees("dialog", "Add to Home Screen");
  await phone.tap("Close");
  await phone.page.evaluate(() => dispatchEvent(new Event("appinstalled")));
  await phone.page.getByRole("button", { name: "Install the app" }).waitFor({ state: "detached" });

  await phone.tap("Credits");
  await phone.sees("dialog", /komradebob.*Dale's Wargames.*Mike Blake.*denyers.*game-icons\.net.*Alegreya/);
  const licences = await fetch(`${hall.server.url}/licences.txt`);
  expect(await licences.text()).toMatch(/yjs.*MIT/);
});
