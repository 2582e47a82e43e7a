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
