import { expect, test } from "vitest";
import { audit } from "./audit.ts";
import { Typist } from "./keyboard.ts";
import { useHall } from "./kit.ts";

const hall = useHall({ seed: "chase" });

test("a short, animated game is finished by keyboard, with its news announced and the focus never lost", async () => {
  const phone = await hall.phone("Ann", { preferences: { speed: "fast", hints: true, vibrate: true } });
  await phone.context.addInitScript(() => {
    window.buzzes = 0;
    navigator.vibrate = () => ++window.buzzes;
  });
  const typist = await Typist.at(phone);
  await phone.open("/solo/run-for-your-life?seed=123&nightfall=5");
  await phone.sees("sheet", /Pick a gait, tap where to go/);
  await expect.poll(() => phone.page.title()).toBe("Your go · Run For Your Life · Sandtable");
  await audit(phone, "first decision");

  expect(await typist.playToTheEnd()).toBeGreaterThan(2);
  expect(await phone.page.evaluate(() => window.buzzes)).toBeGreaterThan(2);
  await expect.poll(() => typist.focus()).toBe("Play");
  const heard = (await typist.heard()).join(" ");
  await typist.choose(/^Log$/);
  const latest = (await phone.page.locator(".log-words").allTextContents()).slice(0, 4);
  expect(latest).toHaveLength(4);
  for (const line of latest) expect(heard).toContain(line.replace("Secret: ", ""));
});

test("each page has a title and takes the focus, and the settings are reached by keyboard", async () => {
  const phone = await hall.phone("Ann");
  const typist = await Typist.at(phone);
  await phone.open("/nowhere");
  await expect.poll(() => phone.page.title()).toBe("No such page · Sandtable");
  await typist.choose(/^Go to my games/);
  await phone.page.locator(".game-card").first().waitFor();
  await expect.poll(() => typist.focus()).toBe("Sandtable");
  expect(await phone.page.title()).toBe("Sandtable");

  const paper = () => phone.page.evaluate(() => getComputedStyle(document.body).backgroundColor);
  await typist.choose(/^Settings/);
  await typist.tabTo(/^As the phone/);
  await typist.press("ArrowRight");
  const light = await paper();
  await typist.press("ArrowRight");
  expect(await paper()).not.toBe(light);
  await typist.press("Escape");
  await expect.poll(() => typist.focus()).toBe("Settings");

  await typist.choose(/^Open the workshop/);
  await expect.poll(() => typist.focus()).toBe("Workshop");
  expect(await phone.page.title()).toBe("Workshop · Sandtable");
});
