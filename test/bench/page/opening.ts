import { openUntil, slowDown } from "./phone.ts";

const DECISION = ".game-screen:has([data-figure]) .sheet-actions .button-primary:enabled";

async function timeLoads(phone, path, selector, count) {
  const times = [];
  while (times.length < count) {
    const page = await phone.newTab();
    // Already on the site, so that the tab keeps its process, and the process its slowness.
    await page.goto(`${phone.origin}/favicon.svg`);
    await slowDown(page);
    times.push((await openUntil(page, phone.origin + path, selector)).drawn);
    await page.close();
  }
  return times;
}

/**
 * Opens a game once with signal, then with none in new, slowed tabs. Returns the milliseconds to each decision,
 * and to a page of the app that has no game.
 */
export async function timeOpenings(phone, path, count) {
  await phone.open(path);
  await phone.page.locator(DECISION).waitFor();
  await phone.tap("Show me the table");
  await phone.installed();
  await phone.page.close();
  await phone.context.setOffline(true);
  return {
    game: await timeLoads(phone, path, DECISION, count),
    empty: await timeLoads(phone, "/nowhere", ".page-centred", count),
  };
}
