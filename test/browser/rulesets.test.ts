import { expect, test } from "vitest";
import { expectSameTable, playUntil, useHall } from "./kit.ts";

const hall = useHall();

const field = (phone, label) => phone.page.getByLabel(label).locator("visible=true").last();
const choose = (phone, label, option) => field(phone, label).selectOption({ label: option });

/** Opens or closes a part. The page hears of it a task after the tap, and until then shows the last part's fields. */
async function part(phone, title) {
  const summary = phone.page.locator("summary", { hasText: title }).first();
  const waiting = await summary.evaluateHandle(({ parentElement: details }) => ({
    toggled: new Promise((resolve) => details.addEventListener("toggle", () => resolve(), { once: true })),
  }));
  await summary.tap();
  await waiting.evaluate(({ toggled }) => toggled);
}

async function rename(phone, name) {
  await field(phone, /^Name/).fill(name);
  await field(phone, /^Name/).blur();
}

async function designPirates(ann) {
  await ann.tap("Edit A plain skirmish");
  await ann.sees("page", /Table and turns/);
  await part(ann, "Table and turns");
  await choose(ann, /^Who acts when/, "Card initiative, with interrupts");
  for (const _ of [5, 4, 3]) await ann.tap("Decrease Turns");
  for (const _ of [2, 1]) await ann.tap(/^Decrease Cards in a turn/);

  await part(ann, /^Profiles/);
  await ann.tap("Paste from a spreadsheet");
  await field(ann, "Cells").fill(
    "Name\tMove\tShoot\tCost\tWeapons\tIcon\n<b>Pirate</b>\t7\t4+\t12\tPistol\tSwordsman",
  );
  await ann.tap("Add these profiles");
  await part(ann, /^Tests/);
  await ann.page.getByLabel(/^Stat/).first().selectOption({ label: "Shoot" });
  await part(ann, /^Profiles/);
  const odds = ann.page.getByRole("region", { name: "Odds" });
  await expect.poll(() => odds.textContent()).toMatch("Rifle, 8″50%");
  await field(ann, "Soldier's Shoot").fill("3");
  await expect.poll(() => odds.textContent()).toMatch("Rifle, 8″67%");
  await part(ann, /^Weapons/);
  await part(ann, /^Pistol/);
  await ann.tap("Add to range bands");

  await part(ann, /^Sides/);
  for (const [old, name] of [
    ["South", "Gulls"],
    ["North", "Sharks"],
  ]) {
    await part(ann, new RegExp(`^${old}:`));
    await rename(ann, name);
    await part(ann, /^5 × Soldier/);
    await choose(ann, /^Profile/, "<b>Pirate</b>");
    await part(ann, new RegExp(`^${name}:`));
  }
  await ann.tap("Add to sides");
  await rename(ann, "Garrison");
  await part(ann, /^3 × Soldier/);
  await ann.tap("Remove line 1");
  await ann.sees("notices", "Garrison needs figures, at the start or from a trigger.");
  await part(ann, /^Triggers/);
  await ann.tap("Add to triggers");
  await ann.tap("Increase From turn");
  await choose(ann, /^Side/, "Garrison");
  await ann.tap("Increase How many");
  await ann.sees("page", "As turn 3 begins, Garrison gets 2 × Soldier.");
  await part(ann, /^Nerve/);
  await ann.tap(/^Control tests/);

  await part(ann, /^Terrain and zones/);
  await ann.tap("Add to zones");
  await rename(ann, "The boat");
  await part(ann, /^Objectives/);
  await ann.tap("Add to objectives");
  await rename(ann, "The chest");
  await choose(ann, /^Kind/, "Carry");
  await choose(ann, /^Carry it to/, "The boat");
  await ann.sees("notices", 'Draw the zone "The boat" on the map.');
  await ann.tap("Map");
  await ann.tap("Add terrain");
  await ann.tap("Zone: The boat");
  const [from, to] = [await ann.pixelOf({ x: 1200, y: 1500 }), await ann.pixelOf({ x: 2100, y: 1500 })];
  await ann.page.mouse.move(from.x, from.y);
  await ann.page.mouse.down();
  await ann.page.mouse.move(to.x, to.y, { steps: 4 });
  await ann.page.mouse.up();
  await ann.tap("Test and keep");
  await field(ann, /^Name/).fill("Dead Man's Cove");
  await field(ann, "Briefing").fill("Get the chest to the boat.");
}

test("a designer with no signal writes a pirate fight, and friends play it over days with a bot", async () => {
  const ann = await hall.phone("Ann", { offline: true });
  await ann.open("/");
  await ann.installed();
  await ann.loseSignal();
  await ann.page.locator(".game-card", { hasText: "Your own rules" }).tap();
  await ann.sees("page", /The Mill Road/);
  await designPirates(ann);
  const editor = ann.page.url();

  await ann.tap("Try it now");
  await ann.sees("page", /You play Gulls/);
  await ann.open(editor);
  await part(ann, /^Profiles/);
  await field(ann, "<b>Pirate</b>'s cost").fill("15");
  await ann.tap("Test and keep");
  await ann.tap("Print");
  await ann.sees("page", /Gulls, from South edge, starts with 5 × <b>Pirate<\/b>/);
  const link = ann.page.url();
  await ann.open(link.replace("/scenario", "/lab?games=6"));
  await ann.sees("page", /Garrison/);

  const [bo, cy] = [await hall.phone("Bo"), await hall.phone("Cy")];
  await bo.open(link);
  await bo.sees(
    "page",
    /Dead Man's Cove.*Get the chest to the boat.*carrying The chest from Centre to The boat.*Interrupts/,
  );
  await bo.tap("Play it");
  await bo.tap(/^Daily/);
  await bo.sees("sync", /Online/);
  await cy.sitDown(bo.page.url());
  await cy.sees("page", /Dead Man's Cove.*Sharks/);
  await bo.start();
  for (const phone of [bo, cy]) await phone.tap("Show me the table");
  await playUntil([bo, cy]);
  const { figures } = await expectSameTable([bo, cy]);
  expect(figures.length).toBeGreaterThan(2);
  await bo.menu("Log");
  await bo.sees("dialog", /Arriving for Garrison: 2 × Soldier/);
});

test("four players at a real table take two taps an activation, and the big screen shows the card", {
  tags: ["long"],
}, async () => {
  const phones = await Promise.all(["Ann", "Bo", "Cy", "Di"].map((name) => hall.phone(name, { kept: {} })));
  const [ann, ...guests] = phones;
  await ann.open("/");
  await ann.tap("Cards for a real table");
  await ann.sees("page", /A real table.*Seats/);
  for (const guest of guests) await guest.sitDown(ann.page.url());
  await ann.start();
  for (const phone of phones) {
    await phone.tap("Show me the table");
    await field(phone, "Your characters").fill(`${phone.name} One\n${phone.name} Two`);
    await phone.tap("Ready with 2 characters");
  }
  const screen = await hall.phone("The big screen", { viewport: { width: 1280, height: 720 } });
  await screen.open(`${ann.page.url()}?screen=big`);

  const titles = () => Promise.all(phones.map(async (phone) => (await phone.screen()).title));
  await expect.poll(async () => (await titles()).join()).toMatch("Your card");
  const active = phones[(await titles()).findIndex((title) => title.startsWith("Your card"))];
  await screen.sees("page", `${active.name}'s card`);
  const before = active.taps;
  await active.tap(`${active.name} Two`);
  await active.sees("title", `What does ${active.name} Two do?`);
  await active.tap(/^Advance, in cover/);
  await screen.sees("page", new RegExp(`${active.name} Two (may advance|fails a Movement test)`));
  expect(active.taps - before).toBe(2);
});
