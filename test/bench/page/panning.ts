import { townRaid } from "#shared/games/town-raid/game.ts";
import { slowDown } from "./phone.ts";
import { startGame } from "./taps.ts";

const levy = (count, leader = 0) => ({ count, weapon: "hand", armour: "light", shield: false, leader });

/** No game allows more: 159 of the cheapest figures, and 20 cattle. */
const THRONG = {
  table: { columns: 20, rows: 20 },
  raid: { cattle: 20 },
  raiders: { points: 160, motivation: 1, troops: [levy(1, 1), levy(40), levy(38)] },
  militia: { points: 160, motivation: 1, troops: [levy(40), levy(40)] },
};

const SECONDS = 3;

/** Runs in the painter, which paints only when it has news: counts the frames that it paints. */
function countPaintings() {
  const { requestAnimationFrame } = self;
  self.paintings = 0;
  self.requestAnimationFrame = (paint) =>
    requestAnimationFrame(() => {
      self.paintings++;
      paint();
    });
}

/** Runs in the painter: notes every frame that it has time for. */
function recordFrames() {
  self.frameTimes = [];
  void (async () => {
    for (;;) {
      await new Promise(requestAnimationFrame);
      self.frameTimes.push(Date.now());
    }
  })();
}

async function openThrong(server, phone) {
  await startGame(server, phone, townRaid, THRONG);
  await phone.page.locator(".sheet-actions .button-primary").waitFor();
  const figures = await phone.page.locator("[data-figure]").count();
  if (figures < 159) throw new Error(`Only ${figures} figures are drawn`);
}

/** Runs in the page: counts frames from when a rival's go starts to play back, for some seconds at most. */
async function countFrames(seconds) {
  const skips = document.getElementsByClassName("sheet-last");
  let [began, now, frames] = [0, 0, 0];
  while (skips.length === 0) began = now = await new Promise(requestAnimationFrame);
  for (; skips.length > 0 && now - began < seconds * 1000; frames++)
    now = await new Promise(requestAnimationFrame);
  return { frames, seconds: (now - began) / 1000, ended: Date.now() };
}

/** Ends a go on the fullest table, and returns frames a second while the bot's is played back on a slowed phone. */
export async function playbackRate(server, phone) {
  const { page } = phone;
  await openThrong(server, phone);
  const painter = await phone.worker("painter");
  await painter.evaluate(recordFrames);
  await slowDown(page);
  const total = { frames: 0, seconds: 0 };
  while (total.seconds < 2 * SECONDS) {
    const counted = page.evaluate(countFrames, 2 * SECONDS);
    await phone.tap(/^Finish/);
    const { frames, seconds, ended } = await counted;
    const times = await painter.evaluate(() => self.frameTimes);
    // The page's thread and the painter's must both keep up.
    total.frames += Math.min(
      frames,
      times.filter((time) => time > ended - seconds * 1000 && time <= ended).length,
    );
    total.seconds += seconds;
  }
  return total.frames / total.seconds;
}

/** Zooms in on the fullest table, drags it round in circles on a slowed phone, and returns frames a second. */
export async function panRate(server, phone) {
  const { page } = phone;
  await openThrong(server, phone);
  const board = await page.locator(".board-surface").boundingBox();
  const [x, y] = [board.x + board.width / 2, board.y + board.height / 2];
  const devtools = await slowDown(page);
  await devtools.send("Input.synthesizePinchGesture", { x, y, scaleFactor: 1.5, gestureSourceType: "touch" });
  const painter = await phone.worker("painter");
  await painter.evaluate(countPaintings);

  const touch = (type, ...touchPoints) => devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
  await touch("touchStart", { x, y });
  // A finger does not wait for the page, and a touch screen reports about 120 times a second.
  const started = performance.now();
  const sent = [];
  for (let elapsed = 0; elapsed < SECONDS * 1000; elapsed = performance.now() - started) {
    const angle = elapsed / 200;
    sent.push(touch("touchMove", { x: x + 70 * Math.sin(angle), y: y + 70 * (1 - Math.cos(angle)) }));
    await new Promise((resolve) => setTimeout(resolve, 8));
  }
  await Promise.all(sent);
  const seconds = (performance.now() - started) / 1000;
  const frames = await painter.evaluate(() => self.paintings);
  await touch("touchEnd");
  return frames / seconds;
}
