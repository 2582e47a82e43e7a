import { expect, test } from "vitest";
import { centreOf, squareUnder } from "#shared/space/grid.ts";
import { sq } from "#test/games/town-raid/position.ts";
import { expectSameTable, playUntil, useHall } from "./kit.ts";

// With this seed the raiders' first card is a 7.
const hall = useHall({ seed: "raid-6" });

/** Large enough to show the whole table at once, so that no tap depends on where the camera is. */
const TABLET = { viewport: { width: 768, height: 1100 }, reducedMotion: "reduce" };

const tapSquare = (phone, name) => phone.tapTable(centreOf(sq(name)));

const figures = (phone) =>
  phone.page.locator("[data-figure]:not([data-figure^=cow])").evaluateAll((all) =>
    all.map(({ dataset }) => {
      const [x, y] = dataset.at.split(",").map(Number);
      return { id: Number(dataset.figure), at: { x, y } };
    }),
  );

const picked = (phone) =>
  phone.page.locator("[data-figure][aria-current]").getAttribute("data-figure").then(Number);

/** Taps an empty square straight ahead of the waiting raider who is picked. */
async function tapAhead(phone) {
  const { x } = await phone.placeOf(await picked(phone));
  const taken = (await figures(phone)).map(({ at }) => squareUnder(at));
  const ahead = [3450, 3150].map((y) => squareUnder({ x, y }));
  await phone.tapTable(centreOf(ahead.find((square) => !taken.includes(square))));
}

test("two phones build a force, take a go with no signal, and play to the end", async () => {
  const [ann, bo] = await Promise.all([hall.phone("Ann"), hall.phone("Bo")]);
  const link = await ann.host("Town Raid");
  const force = ann.page.locator("[data-force=raiders]");
  await force.locator("summary").tap();
  await ann.tap("Reavers");
  for (const line of [0, 1]) await force.getByLabel("Weapon").nth(line).selectOption("Bow +1");
  await ann.sees("notices", /over their limit of 80.*Nobody has a torch/);
  await ann.tap("Warband");
  await expect.poll(() => force.textContent()).toMatch(/14 figures, 80 of 80 points/);
  await ann.tap("Scenario options");
  for (let turns = 6; turns > 1; turns--) await ann.tap("Decrease Turns");
  await ann.tap("Dice and deadlines");
  await ann.tap("Dice on trust");
  await bo.sitDown(link);
  await expect.poll(() => ann.page.getByRole("list", { name: "Seats" }).textContent()).toMatch(/Bo/);
  await ann.start();

  await ann.sees("sheet", /7 of 7 left/);
  const before = await expectSameTable([ann, bo]);
  expect(before).toMatchObject({ scores: ["0: 8", "1: 25"], tally: expect.stringMatching(/Turn 1 of 1/) });
  await ann.loseSignal();
  await playUntil([ann], { done: async () => /Waiting for signal/.test((await ann.screen()).title) });
  expect((await ann.table()).figures).not.toEqual(before.figures);
  expect((await bo.table()).figures).toEqual(before.figures);

  await ann.regainSignal();
  await playUntil([ann, bo]);
  const { scores } = await expectSameTable([ann, bo]);
  await bo.tap(/Explain the score of .*militia/);
  await bo.sees("dialog", new RegExp(`Militia: ${scores[1].slice(3)}.*Cattle still in the town`));
});

test("a go of seven moves by seven figures takes 20 taps, after an illegal tap and an undo", async () => {
  const ann = await hall.phone("Ann", TABLET);
  await ann.open("/solo/town-raid?turns=1");
  await ann.sees("sheet", /7 of 7 left/);
  const start = await figures(ann);
  await tapSquare(ann, "F1");
  await ann.sees("notices", /cannot get there/);
  await tapAhead(ann);
  await ann.tapMain();
  await ann.sees("sheet", /6 of 7 left/);
  await ann.tap("Undo");
  await ann.sees("sheet", /7 of 7 left/);
  expect(await figures(ann)).toEqual(start);

  ann.taps = 0;
  const moved = [];
  for (let left = 7; left > 0; left--) {
    await ann.sees("sheet", new RegExp(`${left} of 7 left`));
    // The first is picked already. The rest come from each column in turn.
    const lanes = (await figures(ann)).filter(({ at }) => at.y > 3600).sort((a, b) => a.at.x - b.at.x);
    if (left < 7) await ann.tapTable(lanes[Math.floor((lanes.length * (left - 1)) / 6)].at);
    moved.push(await picked(ann));
    await tapAhead(ann);
    await ann.tapMain();
  }
  expect([new Set(moved).size, ann.taps]).toEqual([7, 20]);
  await ann.menu("Log");
  await expect.poll(async () => (await ann.screen()).dialog.match(/enters at/g)?.length).toBe(7);
});

test("a raider deployed by hand drives a cow where the preview said", async () => {
  const ann = await hall.phone("Ann", TABLET);
  await ann.open("/solo/town-raid?byHand=true&turns=1");
  await ann.sees("title", /Deploy 14 more/);
  await tapSquare(ann, "F12");
  await ann.sees("notices", /wait just south/);
  await tapSquare(ann, "D13");
  await ann.sees("notices", /house blocks the way in/);
  await tapSquare(ann, "F13");
  await ann.sees("title", /Deploy 13 more/);
  await tapSquare(ann, "F13");
  await ann.sees("title", /Deploy 12 more/);
  await ann.tap("Place the rest");
  await ann.sees("title", /Place cow 2 of 10/);
  await tapSquare(ann, "F10");
  await ann.tap("Place at F10");
  const deployed = async () => /Your go:/.test((await ann.screen()).title);
  await playUntil([ann], {
    done: deployed,
    step: async () => /Place cow/.test((await ann.screen()).title) && ann.tapMain(),
  });

  await ann.tapTable((await figures(ann)).find(({ id }) => id === 1).at);
  await tapSquare(ann, "F10");
  await ann.tap("Move for 1 point");
  await ann.tap("Drive");
  await tapSquare(ann, "F11");
  await ann.sees("sheet", /1 cow runs/);
  await ann.tap("Drive south");
  await ann.page.getByRole("button", { name: "The cow at F12" }).waitFor({ state: "attached" });
});
