import { expect, test } from "vitest";
import { playUntil, useHall } from "./kit.ts";

const hall = useHall({ seed: "bench" });

/** Runs in the terrain's worker: counts the zoomed bitmaps, wider than the phone, that it is asked for and paints. */
function countBakes() {
  const { transferToImageBitmap } = OffscreenCanvas.prototype;
  self.bakes = { asked: 0, painted: 0 };
  addEventListener("message", ({ data }) => data.region.w > 390 && self.bakes.asked++);
  OffscreenCanvas.prototype.transferToImageBitmap = function () {
    if (this.width > 390) self.bakes.painted++;
    return transferToImageBitmap.call(this);
  };
}

test.each(["gunfight", "run-for-your-life"])(
  "the board of %s keeps its size from tap to tap",
  async (game) => {
    const ann = await hall.phone("Ann");
    await ann.open(`/solo/${game}`);
    if (game === "gunfight") await ann.tap("Take this posse");
    const heights = [];
    await playUntil([ann], {
      done: () => heights.length === 20,
      async step() {
        if (!(await ann.deciding())) return false;
        heights.push((await ann.page.locator(".board").boundingBox()).height);
        return ann.tapMain();
      },
    });
    expect(new Set(heights).size).toBe(1);
  },
);

test("terrain is painted once for a zoom, however often the view comes back to it", async () => {
  const ann = await hall.phone("Ann");
  await ann.open("/solo/tears-like-rain");
  await expect.poll(() => ann.deciding()).toBe(true);
  const baker = await ann.worker("terrain");
  await baker.evaluate(countBakes);
  const bakes = () => baker.evaluate(() => self.bakes);
  const board = ann.page.getByRole("application");
  for (const asked of [1, 2, 3]) {
    await board.press("0");
    await board.press("+");
    await expect.poll(async () => (await bakes()).asked).toBe(asked);
  }
  expect((await bakes()).painted).toBe(1);
});

/** Runs in the page: lists what the sheet's buttons are sent, and keeps clicks from the game. */
function listPresses() {
  window.presses = [];
  for (const type of ["mousedown", "click"]) {
    const note = (event) => {
      window.presses.push(type);
      event.stopPropagation();
    };
    addEventListener(type, note, { capture: true });
  }
}

test("a sheet's button is pressed once as the finger lifts, unless it slid away or a field has the focus", async () => {
  const ann = await hall.phone("Ann");
  await ann.open("/solo/gunfight");
  const button = ann.page.getByRole("button", { name: "Take this posse" });
  const { x, y, width, height } = await button.boundingBox();
  await ann.page.evaluate(listPresses);
  const presses = () => ann.page.evaluate(() => window.presses);

  const devtools = await ann.page.context().newCDPSession(ann.page);
  const touch = (type, ...touchPoints) => devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
  await touch("touchStart", { x: x + width / 2, y: y + height / 2 });
  await touch("touchMove", { x: x + width / 2, y: y - height });
  await touch("touchEnd");
  await ann.pause();
  await button.tap();
  await ann.pause();
  expect(await presses()).toEqual(["click"]);

  const field = await ann.page.evaluateHandle(() =>
    document.body.appendChild(document.createElement("input")),
  );
  await field.evaluate((input) => input.focus({ preventScroll: true }));
  await button.tap();
  await expect.poll(presses).toEqual(["click", "mousedown", "click"]);
  expect(await field.evaluate((input) => input === document.activeElement)).toBe(false);
});

test("a touch ends the animations under way", async () => {
  const ann = await hall.phone("Ann");
  await ann.open("/solo/gunfight");
  const title = ann.page.locator(".sheet h2");
  const animation = await title.evaluateHandle((words) => words.animate({ opacity: [0.9, 1] }, 600_000));
  await title.tap();
  expect(await animation.evaluate(({ playState }) => playState)).toBe("finished");
});
