import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { makeScenarioFile } from "#shared/room/files/scenario-file.ts";
import { scenarioPath } from "#web/workshop/scenario-link.ts";
import { useHall } from "./kit.ts";

const hall = useHall();

async function openEditor(phone) {
  await phone.tap(/Edit the map/);
  await phone.sees("title", "The map");
}

/** Drags a grip by some pixels, with a finger. */
async function drag(phone, grip, [dx, dy]) {
  const place = await phone.page.getByRole("img", { name: `Grip to ${grip}` }).getAttribute("data-at");
  const [across, down] = place.split(",").map(Number);
  const { x, y } = await phone.pixelOf({ x: across, y: down });
  const at = (part) => [{ x: x + dx * part, y: y + dy * part }];
  const touch = await phone.context.newCDPSession(phone.page);
  await touch.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: at(0) });
  for (const part of [0.4, 0.8, 1])
    await touch.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: at(part) });
  await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

async function exported(phone) {
  await phone.tap("Test and keep");
  const [saved] = await Promise.all([phone.page.waitForEvent("download"), phone.tap("Export a file")]);
  return { path: await saved.path(), ...JSON.parse(readFileSync(await saved.path(), "utf8")) };
}

const shows = (phone, name, value) =>
  expect.poll(() => phone.page.getByRole("status", { name, exact: true }).first().textContent()).toBe(value);

test("two people edit one draft, one of them offline, and each undoes only their own edits", async () => {
  const [ann, bo] = [await hall.phone("Ann"), await hall.phone("Bo")];
  await bo.sitDown(await ann.host("Tears like Rain"));
  for (const phone of [ann, bo]) await openEditor(phone);
  bo.wifi.down();

  await bo.tap("Add terrain");
  await bo.tap("Rocks");
  await bo.sees("sheet", /Rocks.*4″ by 3.2″/);
  await drag(bo, "move", [-60, 90]);
  await drag(bo, "resize", [30, 20]);
  await drag(bo, "turn", [70, 50]);
  await ann.tap("Next piece");
  await ann.tap("Delete");
  await ann.tap(/^Forces and rules/);
  await ann.tap(/^Set up by hand/);
  await ann.tap("Increase Rifle");

  bo.wifi.up();
  await bo.page.evaluate(() => dispatchEvent(new Event("online")));
  await bo.tap(/^Forces and rules/);
  await shows(bo, "Rifle", '13"');
  await bo.tap("Increase Pistol");
  await shows(ann, "Pistol", '7"');
  const { scenario } = await exported(ann);
  const rocks = scenario.terrain.at(-1);
  expect(rocks).toMatchObject({ kind: "rocks" });
  expect([rocks.x < 1200, rocks.y > 1800, rocks.w > 400, rocks.h > 320, rocks.angle > 0]).toEqual(
    Array(5).fill(true),
  );

  for (let edits = 0; edits < 3; edits++) await ann.tap("Undo");
  expect(await ann.page.getByRole("button", { name: "Undo" }).isDisabled()).toBe(true);
  const undone = (await exported(ann)).scenario;
  expect(undone).toMatchObject({ byHand: false, ranges: { rifle: 1200, pistol: 700 } });
  expect(undone.terrain.slice(1)).toEqual(scenario.terrain);
  await shows(bo, "Rifle", '12"');
  for (let edits = 0; edits < 3; edits++) await ann.tap("Redo");
  await shows(bo, "Rifle", '13"');
});

test("a force over its points is shown in place and cannot start; mended, it is saved, shared, imported and played", async () => {
  const [ann, bo] = [await hall.phone("Ann"), await hall.phone("Bo")];
  await ann.open("/workshop");
  await ann.tap("Design for Town Raid");
  await ann.tap(/^Forces and rules/);
  const militia = ann.page.getByRole("group", { name: "Militia", exact: true });
  await militia.getByRole("button", { name: "Add to troops" }).tap();
  for (let more = 0; more < 3; more++) await militia.getByRole("button", { name: "Increase Figures" }).tap();
  await expect.poll(() => militia.getByRole("alert").first().textContent()).toMatch(/points/);
  await ann.tap("Back");
  await ann.sees("title", "Not ready to start");
  expect(await ann.page.getByRole("button", { name: /^Start/ }).isDisabled()).toBe(true);

  await openEditor(ann);
  await ann.tap(/^Forces and rules/);
  await militia.locator("summary").last().tap();
  await militia.getByRole("button", { name: /^Remove line/ }).tap();
  await ann.tap("Decrease Turns");
  await ann.tap("Test and keep");
  await ann.page.getByLabel("Name").fill("A short <b>raid</b>");
  await ann.tap("Save to my scenarios");
  await ann.sees("notices", /Saved to my scenarios/);
  const { path } = await exported(ann);
  await ann.open("/workshop");
  // Its draft is listed too, under the same name.
  await ann.page.getByRole("button", { name: /^A short <b>raid<\/b>.*saved/ }).tap();
  await ann.sees("page", /Turns: 5/);
  await ann.page.emulateMedia({ media: "print" });
  await ann.sees("page", /Building, 6″ by 6″: .* across.*House rule/);
  expect(await ann.page.getByRole("button", { name: "Print" }).count()).toBe(0);

  await bo.open(ann.page.url().slice(0, -20));
  await bo.sees("page", /cut short/);
  await bo.open("/workshop");
  await bo.page.locator("input[type=file]").setInputFiles({
    name: "x.json",
    mimeType: "application/json",
    buffer: readFileSync(path).subarray(0, 200),
  });
  await bo.sees("notices", /cut short|not complete|truncated/);
  await bo.page.locator("input[type=file]").setInputFiles(path);
  await bo.sees("page", /A short <b>raid<\/b>.*Turns: 5/);
  expect(new URL(bo.page.url()).hash).toBe(new URL(ann.page.url()).hash);
  await bo.tap("Play it");
  await bo.start();
  await bo.sees("tally", /of 5/);
});

test("a guest's preset asks first, spares the rival's force, tells the host, and can be taken back", async () => {
  const [ann, bo] = [await hall.phone("Ann"), await hall.phone("Bo")];
  await bo.sitDown(await ann.host("Town Raid"));
  const raiders = (phone) => phone.page.locator("[data-force=raiders]");
  for (const phone of [ann, bo]) await raiders(phone).locator("summary").tap();
  const removeLine = (phone) => raiders(phone).getByRole("button", { name: "Remove these figures" }).last();
  expect(await removeLine(bo).isDisabled()).toBe(true);
  await removeLine(ann).tap();
  const force = await raiders(ann).locator("summary").textContent();
  await openEditor(ann);
  await ann.tap("Next piece");
  await ann.tap("Delete");
  await ann.tap("Test and keep");
  await ann.page.getByLabel("Name").fill("The ford");
  const { scenario } = await exported(ann);
  await ann.page.reload();

  await bo.tap("The raid as written");
  await bo.sees("dialog", /replaces.*Terrain.*raiders is not yours/);
  await bo.tap("Replace");
  await ann.sees("notices", /Your changes to Terrain have been replaced/);
  expect(await raiders(bo).locator("summary").textContent()).toBe(force);
  await bo.tap("Undo my last change");
  await ann.sees("notices", /^$/);
  await bo.tap("The raid as written");
  await bo.tap("Replace");
  await ann.tap("Put mine back");
  expect(await exported(ann)).toMatchObject({
    name: "The ford",
    scenario: {
      ...scenario,
      byHand: true,
      fightOn: false,
      raidOn: false,
      routGoesOn: false,
      garrison: false,
    },
  });

  await bo.sees("notices", /Your changes to Terrain have been replaced/);
  await bo.tap("Dismiss");
  await openEditor(bo);
  expect((await exported(bo)).name).toBe("The ford");
  await bo.tap(/^Forces and rules/);
  bo.wifi.down();
  await bo.tap("Decrease Turns");
  await ann.tap("Back");
  await ann.start();
  bo.wifi.up();
  await bo.page.reload();
  await bo.sees("notices", /The game started without your changes to Turns/);
  await bo.tap("Save mine");
  await bo.sees("notices", /^Saved to my scenarios/);
  await bo.open("/workshop");
  await bo.tap(/^The ford/);
  await bo.sees("page", /Turns: 5/);
});

test("a number out of range cannot be entered, and a scenario that was saved with one can be mended", async () => {
  const ann = await hall.phone("Ann");
  const file = makeScenarioFile("run-for-your-life", "Far", {
    seed: 999999999999,
    nightfall: 40,
    storm: true,
  });
  await ann.open(await scenarioPath("scenario", file));
  await ann.sees("notices", /Map number: must be from 0 to 99999999/);
  await ann.tap("Mend it in the editor");
  await ann.tap(/^Forces and rules/);
  const number = ann.page.getByLabel("Map number");
  await number.fill("888888888888");
  await number.blur();
  await expect.poll(() => number.inputValue()).toBe("99999999");
  await ann.sees("notices", /no field called "storm"/);
  await ann.tap("Reset it");
  await number.fill("77");
  await ann.sees("sync", /Saved on this phone/);
  await ann.page.reload();
  expect(await exported(ann)).toMatchObject({ name: "Far", scenario: { seed: 77, nightfall: 40 } });
});

test("a name and a chat line that are being typed survive a reload, and go once they are sent", async () => {
  const [ann, bo] = [await hall.phone("Ann"), await hall.phone("Bo")];
  await bo.open(await ann.host("Town Raid"));
  const retyped = async (label, text, reach = async () => {}) => {
    await reach();
    if (text) await bo.page.getByLabel(label).fill(text);
    await bo.page.reload();
    await reach();
    return bo.page.getByLabel(label).inputValue();
  };
  expect(await retyped("Your name", "Bodil")).toBe("Bodil");
  await bo.tap("Sit down");
  await bo.sees("title", /^Waiting/);
  expect(await retyped("Message", "Shall we", () => bo.menu("Chat"))).toBe("Shall we");
  await bo.tap("Send");
  await bo.tap("Close");
  expect(await retyped("Message", "", () => bo.menu("Chat"))).toBe("");
});
