import { expect, test } from "vitest";
import { expectSameTable, playUntil, useHall } from "./kit.ts";

// With this seed, if every flipped card is used, all three kinds of interrupt succeed in the first round.
// Cards and their rolls go by the number of the go, so what the men are told to do cannot change that.
const hall = useHall({ seed: "noon 36" });

/** Opens a lobby with these options, seats the guests, and starts. No countdown can run out. */
async function gather([host, ...guests], scenario, others = guests.map(() => ({ kind: "open" }))) {
  await host.page.route("**/api/games", (route) => {
    const sitters = [{ kind: "mine", name: host.name }, ...others];
    const game = { ...route.request().postDataJSON(), sitters, scenario, settings: { countdown: 120 } };
    return route.continue({ postData: JSON.stringify(game) });
  });
  const link = await host.host("Gunfight");
  for (const guest of guests) await guest.sitDown(link);
  await host.start();
}

async function muster(phone, posse = "A leader and his deputies") {
  await phone.page.getByLabel("Ready posses").selectOption(posse);
  await phone.tap("Take this posse");
}

const WINDOW = /(Interrupt|Counter)\?$/;
const ORDERS = /^(Orders for|Follow on|Nobody else)/;

/** A click comes a moment after its touch. Until it has, the screen still shows what was just answered. */
async function clicking({ page }, tap) {
  await page.evaluate(() => {
    window.clicked = false;
    addEventListener("click", () => Object.assign(window, { clicked: true }), { once: true, capture: true });
  });
  await tap();
  await page.waitForFunction(() => window.clicked);
}

/** Acts only on what it has read, so that a window which opens meanwhile is never passed by mistake. */
async function step(phone, breaksIn = () => false) {
  const { title } = await phone.screen();
  if (/^Your card/.test(title)) await clicking(phone, () => phone.tap(/^Use the/));
  else if (WINDOW.test(title) || ORDERS.test(title)) {
    if (breaksIn(title)) {
      await phone.pause();
      await clicking(phone, () => phone.page.locator(".options-cards button").last().tap());
      await phone.pause();
    }
    await clicking(phone, () => expect.poll(() => phone.tapMain()).toBe(true));
  } else return false;
  return true;
}

async function logOf(phone) {
  await phone.menu("Log");
  await phone.sees("dialog", /^Log/);
  if (/Show earlier/.test((await phone.screen()).dialog)) await phone.tap("Show earlier");
  await phone.sees("dialog", /step out into the street/);
  const { dialog } = await phone.screen();
  await phone.tap("Close");
  return dialog;
}

const figure = (phone, id) => phone.page.locator(`[data-figure="${id}"]`);

test("three phones play to the end, with an interrupt, a counter-interrupt and an armed reaction", {
  tags: ["long"],
}, async () => {
  const phones = await Promise.all(["Ann", "Bo", "Cy"].map((name) => hall.phone(name)));
  const [ann, bo, cy] = phones;
  await gather(phones, { rounds: 1 });
  for (const phone of phones) await muster(phone);

  // Cy is never asked, so only his standing order can play a card for him.
  await cy.sees("tally", /Round 1/);
  await cy.menu("Standing orders");
  await cy.tap(/^Ask me live/);
  await cy.page.locator(".standing-order select").last().selectOption("Interrupt Ann's card");
  await cy.tap("Close");
  await cy.sees("sync", /Live with/);

  await figure(bo, 0).waitFor({ state: "attached" });
  const breaksIn = { Ann: (title) => /^Bo .*Counter/.test(title), Bo: (title) => /Interrupt/.test(title) };
  await playUntil(phones, { step: (phone) => step(phone, breaksIn[phone.name]) });
  await expectSameTable(phones);

  const log = await logOf(ann);
  for (const line of [/Bo interrupts with/, /Ann counters with/, /Cy (interrupts|counters) with/]) {
    expect(log).toMatch(line);
  }
  await bo.tap("Who they really were");
  await bo.sees("sheet", /Marshal Reed\s*Pro/);
});

test("on one phone, a posse is built by hand, kept from the next player, and ordered in three taps", {
  tags: ["long"],
}, async () => {
  const phone = await hall.phone("Ann");
  await gather([phone], { activation: "written", rounds: 2 }, [{ kind: "mine", name: "Bo" }]);
  await phone.tap("I am Ann");
  await phone.page.getByLabel("Ready posses").selectOption("A leader and his deputies");
  await phone.tap("Build my own");
  await phone.page.getByLabel("Name").first().fill("<b>Tex</b>");
  await phone.page.getByLabel("Bravery").first().fill("1");
  await phone.tap("Hire another man");
  await phone.page.reload();
  await phone.tap("I am Ann");
  await phone.tap("Build my own");
  await phone.sees("dialog", /over the limit of 80/);
  await phone.page.locator(".gun-form summary").last().tap();
  await phone.page.getByRole("button", { name: "Pay him off" }).last().tap();
  await phone.tap("Done");
  await phone.tap("Take this posse");

  await phone.tap("I am Bo");
  await phone.sees("title", /Muster/);
  expect((await phone.screen()).page).not.toMatch(/Tex|yellow/);
  await muster(phone);
  await phone.sees("title", /Orders for/);
  await phone.tap("Show his ratings");
  await phone.sees("page", /Only you see this/);
  await phone.tap("Hand in orders");
  await phone.sees("title", /Pass the phone to Ann/);
  expect(await phone.page.locator("[data-figure][aria-current], .gun-character").count()).toBe(0);
  await phone.tap("I am Ann");

  await phone.sees("title", /Orders for <b>Tex<\/b>/);
  await figure(phone, 4).dispatchEvent("click");
  await phone.sees("notices", /too far for a pistol/);
  const card = phone.page.locator(".gun-character");
  expect(await card.count()).toBe(0);
  const [refusal, board] = await Promise.all(
    [".notice-problem", ".board"].map((part) => phone.page.locator(part).boundingBox()),
  );
  expect(refusal.y).toBeGreaterThanOrEqual(board.y + board.height);
  await figure(phone, 4).dispatchEvent("click");
  await card.waitFor();
  await phone.sees("notices", /^$/);

  phone.taps = 0;
  await phone.tapFigure(0);
  await phone.tapTable({ x: 1200, y: 3000 });
  await phone.sees("sheet", /Walk 3″\..*1%\s*he obeys\s*Movement 1/);
  expect(phone.taps).toBe(2);
  await phone.page.reload();
  await phone.tap("I am Ann");
  await phone.sees("sheet", /Walk 3″\..*1%\s*he obeys\s*Movement 1/);
  await phone.tap("Hand in orders");

  const story = /<b>Tex<\/b> (finds that his feet|does not like the look)/;
  await phone.sees("tally", /Round 2/);
  await phone.sees("page", /Won't advance|Takes cover/);
  expect(await logOf(phone)).toMatch(story);
  await phone.tap("Hand in orders");
  await phone.tap("I am Bo");
  expect(await logOf(phone)).not.toMatch(story);
});

test("a hint teaches the first order, and a walk with a snap shot takes three taps", async () => {
  const phone = await hall.phone("Ann", {
    preferences: { hints: true },
    viewport: { width: 360, height: 640 },
  });
  const marks = [
    ["start", 1300],
    ["start", 300],
    ["prize", 800],
  ];
  const terrain = marks.map(([kind, y]) => ({ kind, x: 800, y, w: 100, h: 100, angle: 0 }));
  await gather([phone], { control: false, table: { w: 1600, h: 1600 }, terrain }, [{ kind: "open" }]);
  await muster(phone);
  await phone.tap(/^Use the/);
  await phone.sees("notices", /Tap a man, then a place or an enemy/);
  await phone.tap("Dismiss");
  await phone.sees("notices", /^$/);

  phone.taps = 0;
  await phone.tapFigure(1);
  await phone.sees("title", /Long Tom/);
  await phone.tapTable({ x: 1200, y: 1150 });
  await phone.sees("sheet", /Walk, fire\s*hits \d+%/);
  await clicking(phone, () => phone.tap(/^Walk, fire/));
  expect(phone.taps).toBe(3);

  const shot = phone.page.locator("dialog details", { hasText: /Long Tom (fires at|hits)/ });
  // A window would close the log, so it is opened once the referee has come to rest.
  await expect.poll(() => phone.deciding()).toBe(true);
  await phone.menu("Log");
  await shot.locator("summary").tap();
  expect(await shot.innerText()).toMatch(/Needed \d+ or less \(45 skill, .*−20 snap shot/);
});
