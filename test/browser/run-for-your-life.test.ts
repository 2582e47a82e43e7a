import { expect, test } from "vitest";
import { playUntil, useHall } from "./kit.ts";

const hall = useHall({ seed: "chase" });

const runnerOn = (phone) => phone.page.locator("[data-figure=runner]");
const standsAt = (phone) => runnerOn(phone).getAttribute("data-at");
async function pick(phone, gait) {
  await phone.page.getByRole("radio", { name: new RegExp(`^${gait}`) }).tap();
  phone.taps++;
}

test("it starts in one tap in aeroplane mode, takes three taps a move, and plays to the end", {
  tags: ["long"],
}, async () => {
  const ann = await hall.phone("Ann", { offline: true });
  await ann.open("/");
  await ann.installed();
  await ann.loseSignal();
  await ann.page.reload();
  await ann.page.locator(".game-card", { hasText: "Run For Your Life" }).tap();
  await ann.sees("title", "Your move: choose a gait");
  expect(await standsAt(ann)).toBe("1800,11950");

  await pick(ann, "Creep");
  await ann.tapTable({ x: 1800, y: 10_200 });
  await ann.sees("sheet", /Unseen.*Creep north/s);
  await ann.tapMain();
  await ann.sees("tally", /Move 2/);
  expect(ann.taps).toBe(3);
  const [x, y] = (await standsAt(ann)).split(",").map(Number);
  expect([Math.abs(x - 1800) < 5, Math.abs(y - 11_750) < 5]).toEqual([true, true]);

  await playUntil([ann]);
  await ann.sees("sheet", /\d+ moves?\s*Map \d+, against/);
});

test("a hint teaches the first move, and neither an attack nor a fast swim takes a fourth tap", async () => {
  const ann = await hall.phone("Ann", { preferences: { hints: true } });
  async function move(number, gait, to) {
    await ann.sees("tally", `Move ${number}`);
    await ann.sees("title", /Your move/);
    ann.taps = 0;
    await pick(ann, gait);
    await ann.tapTable(to);
    await ann.page.getByRole("button", { name: "Clear" }).waitFor();
    await ann.tapMain();
  }
  await ann.open("/solo/run-for-your-life?seed=1&length=3000&river=1200&cover=0&certainEntry=false");
  await ann.tap("Show me the table");
  await ann.sees("notices", /Cross the river/);
  await ann.tap("Dismiss");
  await ann.sees("notices", /^$/);
  let number = 1;
  for (; !/Swim fast/.test((await ann.screen()).sheet); number++) {
    await move(number, "Run", { x: 1800, y: 1000 });
    await ann.sees("tally", `Move ${number + 1}`);
    await ann.sees("title", /Your move/);
  }
  await move(number, "Swim fast", { x: 1800, y: 700 });
  await ann.sees("tally", `Move ${number + 1}`);
  expect(ann.taps).toBe(3);

  async function tapPursuer(number) {
    await ann.sees("tally", `Move ${number}`);
    await ann.sees("title", /Your move/);
    ann.taps = 0;
    const at = await ann.page.locator("[data-figure=pursuer-0]").getAttribute("data-at");
    const [x, y] = at.split(",").map(Number);
    await ann.tapTable({ x, y });
  }
  await ann.open("/solo/run-for-your-life?preset=short&seed=1&bloody=false");
  for (const number of [1, 2]) await move(number, "Run", { x: 1800, y: 1000 });
  await tapPursuer(3);
  await ann.tap("Run at him");
  await ann.tap("Attack pursuer 1");
  // Three rounds cannot fell an unhurt man, so either of these shows that his move ended.
  await expect
    .poll(async () => {
      const { over, tally } = await ann.screen();
      return over || tally.includes("Move 4");
    })
    .toBe(true);
  expect(ann.taps).toBe(3);

  // Caught at once, he has the list open under his finger. The tap that opened it must press nothing in it.
  await ann.open("/solo/run-for-your-life?preset=short&seed=1&bloody=false&certainMove=1");
  await move(1, "Run", { x: 1800, y: 1000 });
  await tapPursuer(2);
  await ann.tap(/^Attack pursuer 1 .* against \+3 on the dice/);
});

test("part of a move can be undone, a tap that goes nowhere is explained, and a link shares the map", async () => {
  const ann = await hall.phone("Ann");
  await ann.open("/solo/run-for-your-life?preset=short&seed=123&nightfall=5&toBeat=4");
  await ann.sees("tally", /Move 1.*4 to beat/);

  await pick(ann, "Creep");
  await ann.tapTable({ x: 1800, y: 3000 });
  await ann.tap("Then act");
  await ann.sees("title", "Finish your move");
  await ann.tapTable({ x: 1800, y: 2000 });
  await ann.sees("notices", /You cannot (move any further|get any nearer)/);
  await ann.tap("Undo");
  await expect.poll(() => standsAt(ann)).toBe("1800,4750");

  await playUntil([ann]);
  await ann.sees("sheet", /Map 123, against.*run to beat/s);
  await ann.page.evaluate(() => {
    navigator.share = async ({ url }) => {
      window.shared = url;
    };
  });
  await ann.tap("Share map");
  const link = new URL(await (await ann.page.waitForFunction(() => window.shared)).jsonValue());
  expect([link.pathname, link.searchParams.get("seed"), link.searchParams.get("nightfall")]).toEqual([
    "/solo/run-for-your-life",
    "123",
    "5",
  ]);

  const today = await ann.page.getByRole("link", { name: "Today's run" }).getAttribute("href");
  await ann.tap("Today's run");
  await ann.sees("tally", /Move 1.*night at 40/);
  await ann.tap("Menu");
  await ann.tap("Log");
  await ann.sees("dialog", `laid from map ${today.match(/seed=(\d{8})$/)[1]}.`);
});

test("a friend moves the pursuers, and is shown the runner only while they see him", {
  tags: ["long"],
}, async () => {
  const [ann, bo] = [await hall.phone("Ann"), await hall.phone("Bo")];
  await ann.open("/");
  await ann.tap("With a friend");
  await ann.page.getByRole("list", { name: "Seats" }).waitFor();
  await bo.sitDown(ann.page.url());
  await ann.start();

  await bo.sees("title", "Waiting for Ann");
  await ann.sees("title", /Your move/);
  expect([await runnerOn(ann).count(), await runnerOn(bo).count()]).toEqual([1, 0]);

  const commanding = async () => /move pursuer/.test((await bo.screen()).title);
  await playUntil([ann], { done: commanding });
  const seen =
    /can see the runner/.test((await bo.screen()).sheet) && !/Nobody/.test((await bo.screen()).sheet);
  expect(await runnerOn(bo).count()).toBe(Number(seen));

  await playUntil([ann, bo]);
  expect(await standsAt(bo)).toBe(await standsAt(ann));
});
