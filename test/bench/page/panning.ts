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

/** Runs in the page: notes the time of each frame in which the table has moved. */
function recordFrames() {
  const tokens = document.querySelector(".board-layer:nth-last-child(2)");
  const { style } = tokens;
  let drawn = style.transform;
  window.moves = [];
  new MutationObserver(() => {
    if (style.transform !== drawn) window.moves.push(document.timeline.currentTime);
    drawn = style.transform;
  }).observe(tokens, { attributes: true });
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
  return { frames, seconds: (now - began) / 1000 };
}

/** Ends a go on the fullest table, and returns frames a second while the bot's is played back on a slowed phone. */
export async function playbackRate(server, phone) {
  const { page } = phone;
  await openThrong(server, phone);
  await slowDown(page);
  const total = { frames: 0, seconds: 0 };
  while (total.seconds < 2 * SECONDS) {
    const counted = page.evaluate(countFrames, 2 * SECONDS);
    await phone.tap(/^Finish/);
    const { frames, seconds } = await counted;
    total.frames += frames;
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
  await page.evaluate(recordFrames);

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
  const moves = await page.evaluate(() => window.moves);
  await touch("touchEnd");
  return new Set(moves).size / seconds;
}
