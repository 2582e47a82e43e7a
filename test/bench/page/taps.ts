import { Rng } from "#shared/engine/random/rng.ts";
import { playPath } from "#shared/room/protocol/api.ts";
import { openChessboard } from "#test/bench/peer/board.ts";
import { createGame } from "#test/kit/client.ts";
import { slowDown } from "./phone.ts";

/** The browser reports no interaction quicker than this many milliseconds. */
const QUICKEST = 16;

/** Runs in the page. Event Timing goes from the touch to the frame that answers it, as INP does. */
function recordTaps(durationThreshold) {
  window.taps = new Map();
  new PerformanceObserver((list) => {
    for (const { interactionId: id, duration } of list.getEntries())
      if (id) window.taps.set(id, Math.max(duration, window.taps.get(id) ?? 0));
  }).observe({ type: "event", durationThreshold });
}

/** Runs in the page: once it is at rest, the middles of what can be tapped. */
async function findTargets() {
  await new Promise((resolve) => requestIdleCallback(resolve, { timeout: 500 }));
  const [[main], [skip]] = [
    ".sheet-actions .button-primary:enabled:not([data-aside], [aria-busy=true])",
    ".sheet-actions .sheet-last",
  ].map((selector) =>
    [...document.querySelectorAll(selector)].map((part) => {
      const { x, y, width, height } = part.getBoundingClientRect();
      return { x: x + width / 2, y: y + height / 2 };
    }),
  );
  if (!document.querySelector(".board")) throw new Error(`The board is gone: ${document.body.textContent}`);
  const board = document.querySelector(".board").getBoundingClientRect();
  const matrix = new DOMMatrix(document.querySelector("[data-table]").dataset.table);
  const figures = [...document.querySelectorAll("[data-figure]")].map(({ dataset }) => {
    const { x, y } = matrix.transformPoint(new DOMPoint(...dataset.at.split(",")));
    return { x: board.left + x, y: board.top + y };
  });
  return {
    figures: figures.filter(
      ({ x, y }) => x > 40 && x < board.right - 40 && y > board.top + 40 && y < board.bottom - 40,
    ),
    main,
    skip,
    over: document.querySelector("[data-over]") !== null,
  };
}

async function timesOf(page, taps) {
  await page.waitForTimeout(300);
  const slow = await page.evaluate(() => [...window.taps.values()]);
  return [...slow, ...Array.from({ length: taps - slow.length }, () => QUICKEST)];
}

/** DevTools holds such a touch back until the page has drawn a frame, and that wait counts as part of the tap. */
const heldTap = (page, _devtools, { x, y }) => page.touchscreen.tap(x, y);

/** It reaches the page as a finger's does, with no such wait. */
export const directTap = (_page, devtools, { x, y }) =>
  devtools.send("Input.synthesizeTapGesture", { x, y, duration: 0, gestureSourceType: "touch" });

/** The same measure of the peer's board. */
export async function timePeerTaps({ page }, count, tapAt = heldTap) {
  const squares = await openChessboard(page);
  const devtools = await slowDown(page);
  await page.evaluate(recordTaps, QUICKEST);
  for (let tap = 0; tap < count; tap++) {
    await page.evaluate(() => new Promise((resolve) => requestIdleCallback(resolve, { timeout: 500 })));
    await tapAt(page, devtools, squares[tap % squares.length]);
  }
  const times = await timesOf(page, count);
  if ((await page.evaluate(() => window.moved)) !== count / 2) throw new Error("The peer missed some taps");
  return times;
}

/** Opens a new game in which bots hold the other seats. */
export async function startGame(server, phone, game, scenario) {
  const bots = Array.from({ length: game.seats.usual - 1 }, () => "advise");
  const id = await createGame(server.url, game, { host: phone.name, open: 0, bots, scenario, start: true });
  await phone.open(playPath(game.id, id));
  await phone.page.locator(".game-screen .sheet").waitFor();
  if (await phone.page.locator(".opening-card").isVisible()) await phone.tap("Show me the table");
}

/**
 * Plays a game on a slowed phone, and returns the milliseconds that each tap took. It goes round: a figure,
 * the ground near one, the main button twice. It taps Skip when that is offered, and starts again at the end.
 */
export async function timeTaps(server, phone, game, count, tapAt = heldTap) {
  const { page } = phone;
  const rng = new Rng(game.id);
  const times = [];
  let turn = 0;
  while (times.length < count) {
    await startGame(server, phone, game);
    const devtools = await slowDown(page);
    await page.evaluate(recordTaps, QUICKEST);
    let taps = 0;
    for (let idle = 0; times.length + taps < count; ) {
      const { figures, main, skip, over } = await page.evaluate(findTargets);
      if (over) break;
      const figure = main && figures.length > 0 ? rng.pick(figures) : undefined;
      const ground = figure && {
        x: figure.x + rng.between(-35, 35),
        y: figure.y + rng.between(-35, 35),
      };
      const target = main ? ([figure, ground][turn++ % 4] ?? main) : skip;
      idle = target ? 0 : idle + 1;
      if (idle > 2000) throw new Error(`${game.name} offers nothing to tap: ${(await phone.screen()).sheet}`);
      if (!target) continue;
      // Quick taps in one place would be dropped as a double tap.
      const aside = target === main || target === skip ? (taps % 3) * 25 - 25 : 0;
      await tapAt(page, devtools, { x: target.x + aside, y: target.y });
      taps++;
    }
    times.push(...(await timesOf(page, taps)));
    await devtools.detach();
  }
  return times;
}
