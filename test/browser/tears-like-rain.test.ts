import { expect, test } from "vitest";
import { at, trees } from "#test/games/tears-like-rain/kit.ts";
import { openPosition } from "#test/games/tears-like-rain/position.ts";
import { playUntil, useHall } from "./kit.ts";

const hall = useHall({ seed: "tears" });

const village = {
  villagers: [
    [4, 22],
    [12, 14],
    [8, 14],
    [4, 12],
    [12, 9],
    [8, 18],
  ],
  soldiers: [
    [1, 1],
    [5, 1],
    [15, 1],
    [12, 4],
  ],
  terrain: [trees(4, 17, 4)],
};
const party = { seat: 0, braves: false, moved: [] };
const rolledFor = (villager, inches, left) => [
  { kind: "move-villager", seat: 0, villager, faces: [inches], reach: inches * 100 },
  { kind: "villagers", ...party, left, moved: [villager], queue: [] },
];

test("an illegal tap names its rule, a move can be undone, and only the main button confirms it", async () => {
  const { phone } = await openPosition(hall, { ...village, steps: rolledFor(3, 4, 1) });
  await phone.tapTable(at(4, 21));
  await phone.sees("notices", /can move only 4″/);
  await phone.tap("Rule");
  await phone.sees("dialog", /Step 6: villagers move/);
  await phone.tap("Close");

  await phone.tapTable(at(4, 15.6));
  await phone.sees("sheet", /50%to save here/);
  await phone.tap("Move into cover");
  await phone.sees("title", /move 1 villager/);
  expect((await phone.placeOf("v3")).y).toBeGreaterThan(1500);
  await phone.tap("Undo");
  await expect.poll(() => phone.placeOf("v3")).toEqual(at(4, 12));

  await phone.tapTable(at(2, 12));
  await phone.tapFigure("v2");
  await phone.sees("notices", /Another figure is in the way/);
  await phone.sees("page", /Warrior 3 in the open/);
  expect(await phone.placeOf("v3")).toEqual(at(4, 12));
  await phone.page.reload();
  await phone.tap("Move 2″");
  await phone.tapFigure("v2");
  await phone.sees("sheet", /Move a warrior.*Villager 2 of 2/);
  expect((await phone.placeOf("v3")).x).toBeLessThan(250);
  expect((await phone.screen()).sheet).not.toMatch(/Undo/);
});

test("a double tap on the main button gives one order", async () => {
  const { phone } = await openPosition(hall, { ...village, steps: rolledFor(3, 4, 1) });
  const { x, y } = await phone.page.locator(".sheet-actions .button-primary").boundingBox();
  const touch = await phone.context.newCDPSession(phone.page);
  const began = Date.now() / 1000;
  // The touches carry their own times, so that they are a double tap however slow the machine.
  const tapAt = async (seconds) => {
    const touchPoints = [{ x: x + 60, y: y + 20 }];
    await touch.send("Input.dispatchTouchEvent", {
      type: "touchStart",
      touchPoints,
      timestamp: began + seconds,
    });
    await touch.send("Input.dispatchTouchEvent", {
      type: "touchEnd",
      touchPoints: [],
      timestamp: began + seconds + 0.02,
    });
  };
  await tapAt(0);
  await phone.sees("title", /move 1 villager/);
  await tapAt(0.2);
  await phone.tap("Undo");
  await phone.sees("title", /Move a warrior/);
});

test("a drag to the escape edge scores, and an event can be attempted once", async () => {
  const { phone } = await openPosition(hall, { ...village, steps: rolledFor(0, 3, 1) });
  const { mouse } = phone.page;
  const { x, y } = await phone.pixelOf(await phone.placeOf("v0"));
  await phone.tapTable(at(6, 22));
  await phone.sees("sheet", /Move 2″/);
  await mouse.move(x, y);
  await mouse.down();
  await mouse.move(x, y + 50, { steps: 3 });
  await mouse.up();
  await phone.tap("Escape: 3 points");
  await phone.sees("tally", /1 safe/);
  await phone.tap("Event");
  await phone.tap(/^Desperate Strength/);
  await phone.tapFigure("v5");
  await phone.sees("sheet", /For brave 6/);
  await phone.tap("Make the attempt");
  await phone.sees("title", /move 1 villager/);
  expect((await phone.screen()).sheet).not.toMatch(/Event/);
  await phone.menu("Log");
  await phone.sees("dialog", /Ann attempts an event: Desperate Strength/);
});

test("a tap on the wounded takes them up, and a helper is asked before leaving them", async () => {
  const events = [{ type: "villager-wounded", villager: 1 }];
  const steps = [...rolledFor(2, 4, 0), { kind: "villagers", ...party, left: 1, queue: [] }];
  const { phone } = await openPosition(hall, { ...village, events, steps });
  await phone.tapFigure("v1");
  await phone.tap("Help the wounded");
  await phone.sees("title", /move 1 villager/);
  await phone.tapFigure("v1");
  await phone.sees("notices", /cannot move without help/);
  await phone.tapFigure("v2");
  await phone.tap("Leave");
  await phone.menu("Log");
  await phone.sees("dialog", /Warrior 3 leaves civilian 2 behind/);
});

test("on a small phone the first go gives hints, and each move is seen close up", async () => {
  const device = { viewport: { width: 360, height: 560 }, preferences: { hints: true } };
  const steps = [{ kind: "pick-villager", ...party, left: 1 }];
  const { phone } = await openPosition(hall, { ...village, steps, device });
  const inch = () =>
    phone.page.locator("[data-table]").evaluate(({ dataset }) => new DOMMatrix(dataset.table).a * 100);
  await phone.tap("Show me the table");
  await phone.sees("page", /3 for a civilian/);
  await phone.sees("sheet", /Move the marked one/);
  await phone.tap("Dismiss");
  await expect.poll(async () => (await phone.screen()).page).not.toMatch(/3 for a civilian/);
  await phone.menu("List my choices");
  await phone.tap(/^Move warrior 3/);
  await phone.sees("page", /mind who goes next/);
  const { height } = await phone.page.locator(".board").boundingBox();
  await expect.poll(inch).toBeGreaterThan((height / 24) * 1.2);
});

test("the painter draws a glide of the view by itself, and a touch stops it where it has got to", async () => {
  const { phone } = await openPosition(hall, { ...village, steps: rolledFor(1, 1, 1) });
  const [surface, gliding] = [".board-surface", "[data-gliding]"].map((part) => phone.page.locator(part));
  const scale = () =>
    phone.page.locator("[data-table]").evaluate(({ dataset }) => new DOMMatrix(dataset.table).a);
  await phone.pixelOf({ x: 0, y: 0 });
  await phone.page.locator("html").evaluate(({ dataset, style }) => {
    dataset.speed = "a minute";
    style.setProperty("--t-move", "60s");
  });
  const from = await scale();
  await surface.press("+");
  await gliding.waitFor();
  const [to, start] = [await scale(), await surface.screenshot()];
  await expect.poll(async () => start.equals(await surface.screenshot())).toBe(false);
  const { x, y, width, height } = await surface.boundingBox();
  await phone.page.mouse.move(x + width / 2, y + height / 2);
  await phone.page.mouse.down();
  await gliding.waitFor({ state: "detached" });
  expect(await scale()).toBeGreaterThan(from);
  expect(await scale()).toBeLessThan(to);
});

/** Whether the board's canvas matches the screen's pixels, and a screenshot's colour at a point. It runs in the page. */
async function describePixel({ png, x, y }) {
  const canvas = document.querySelector("[data-table] canvas");
  const scale = canvas.width / canvas.getBoundingClientRect().width;
  const copy = new OffscreenCanvas(1, 1).getContext("2d");
  const shot = await createImageBitmap(new Blob([Uint8Array.from(atob(png), (byte) => byte.charCodeAt(0))]));
  copy.drawImage(shot, Math.round(-x * devicePixelRatio), Math.round(-y * devicePixelRatio));
  const [red, green, blue] = copy.getImageData(0, 0, 1, 1).data;
  const colour = { [red]: "red", [green]: "green", [blue]: "blue" }[Math.max(red, green, blue)];
  return `${Math.abs(scale - devicePixelRatio) < 0.01 ? "sharp" : "stretched"} ${colour}`;
}

/** Notes by how much each bitmap of the latest frame was stretched. It runs in the painter. */
function watchStretching() {
  const { prototype } = OffscreenCanvasRenderingContext2D;
  const [{ drawImage }, { requestAnimationFrame }] = [prototype, self];
  prototype.drawImage = function (image, ...place) {
    self.stretches.add((place[2] ?? image.width) / image.width);
    drawImage.call(this, image, ...place);
  };
  self.requestAnimationFrame = (paint) =>
    requestAnimationFrame(() => {
      self.stretches = new Set();
      paint();
    });
  self.stretches = new Set();
}

test("terrain and figures are painted at the screen's own pixels, before and after a zoom", async () => {
  const device = { deviceScaleFactor: 2.625, reducedMotion: "reduce" };
  const { phone } = await openPosition(hall, { ...village, steps: rolledFor(1, 1, 1), device });
  const paints = (point) =>
    expect.poll(async () => {
      const [pixel, png] = [await phone.pixelOf(point), await phone.page.screenshot()];
      return phone.page.evaluate(describePixel, { png: png.toString("base64"), ...pixel });
    });
  for (const _ of [1, 2]) await phone.tap("Dismiss");
  await paints(at(4, 17)).toBe("sharp green");
  await paints(at(12, 4.42)).toBe("sharp blue");
  const painter = await phone.worker("painter");
  await painter.evaluate(watchStretching);
  await phone.page.locator(".board-surface").press("+");
  await expect.poll(() => painter.evaluate(() => [...self.stretches])).toEqual([1]);
  await paints(at(4, 17)).toBe("sharp green");
});

test("a rival answers a countdown as a go starts", async () => {
  const { phone, recorded } = await openPosition(hall, { ...village, steps: [], rivals: ["Bot"] });
  await phone.menu("Standing orders");
  await phone.tap(/^Ask me live/);
  await phone.tap("Close");
  await phone.tap("End my go");
  await phone.sees("title", /Break into .*'s go/);
  await phone.menu("How to win");
  await phone.tap("You may react now");
  await phone.tap(/^Yellow Hair's Ghost/);
  await expect.poll(recorded).toContainEqual({ type: "attempted", seat: 0, special: "ghost" });
});

test("the table can be set up by hand", async () => {
  const phone = await hall.phone("Ann");
  await phone.open("/solo/tears-like-rain?preset=quick&byHand=true");
  await phone.sees("title", /terrain/);
  await phone.tap(/^Hill/);
  await phone.tapTable(at(8, 4));
  await phone.tap("Put it here");
  await phone.tap("Enough");

  await phone.sees("title", /Place a villager/);
  await phone.tapTable(at(1, 1));
  await phone.sees("notices", /middle of the table/);
  await phone.tap(/^B\s*on foot/);
  await phone.tapTable(at(8, 12));
  await phone.tap("Place it here");
  await expect.poll(async () => Math.abs((await phone.placeOf("v7")).y - 1200)).toBeLessThan(10);
  await phone.tap("Place the rest for me");

  await phone.sees("title", /Place a soldier/);
  await phone.tap("Place the rest for me");
  await phone.sees("title", /^Your go/);
  expect((await phone.table()).figures).toHaveLength(30);
});

/** Plays a quick game against a bot, and returns Ann's taps for each of her goes. */
async function tapsPerGo(phone, step) {
  await phone.open("/solo/tears-like-rain?preset=quick");
  await playUntil([phone], { step });
  const { taps } = phone;
  await phone.menu("Log");
  await phone.sees("dialog", /Turn \d+ begins/);
  // The log runs backwards. The last turn counts if it lasted until her go.
  const [, latest, turn] = (await phone.screen()).dialog.match(/^(.*?)Turn (\d+) begins/);
  await phone.tap("Close");
  return taps / (latest.includes("Ann's go") ? turn : turn - 1);
}

test("suggestions finish a game in at most 6 taps a go, and the end shows the toll above the scores", async () => {
  const phone = await hall.phone("Ann");
  expect(await tapsPerGo(phone)).toBeLessThanOrEqual(6);
  const { sheet, tally } = await phone.screen();
  const [safe, lost] = tally.match(/\d+/g);
  expect(sheet).toMatch(new RegExp(`${safe}escaped\\s*${lost}died.*Ann.*\\d+ points?\\d+`));
});

/** What a player who takes no suggestion taps next: a figure, a button, or the main one. It runs in the page. */
function nextByHand() {
  if (!document.querySelector(".sheet-actions button.button-primary")) return {};
  const sheet = document.querySelector(".sheet").textContent;
  const figure = (side, nth) => ({
    figure: document.querySelectorAll(`[data-figure^=${side}][data-selectable]`)[nth].dataset.figure,
  });
  const picked = Number(sheet.match(/(\d+) of \d+ picked/)?.[1] ?? 0);
  if (picked < Number(sheet.match(/move (\d+) soldier/)?.[1])) return figure("s", picked);
  if (/move \d+ villager/.test(sheet)) return figure("v", 0);
  // A tapped destination would depend on the pixel, and so the game on the machine's fonts.
  return /in the ring.*To exit/.test(sheet) ? { button: "To exit" } : { main: true };
}

test("picking and moving every figure by hand takes at most 15 taps a go", { tags: ["long"] }, async () => {
  const byHand = async (phone) => {
    const { figure, button, main } = await phone.page.evaluate(nextByHand);
    if (figure) await phone.tapFigure(figure);
    if (button) await phone.tap(button);
    return main ? phone.tapMain() : Boolean(figure ?? button);
  };
  const taps = await tapsPerGo(await hall.phone("Ann", { reducedMotion: "reduce" }), byHand);
  expect(taps).toBeGreaterThan(6);
  expect(taps).toBeLessThanOrEqual(15);
});
