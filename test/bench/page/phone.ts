import { chromium } from "playwright-core";
import { findBrowser } from "#scripts/browser.ts";
import { FLAGS, Phone } from "#test/browser/kit.ts";
import { tokenOf } from "#test/kit/table.ts";

export const launchBrowser = () => chromium.launch({ executablePath: findBrowser(), args: FLAGS });

/** Runs in each page before the app. */
function remember(stored) {
  if (location.protocol !== "http:") return;
  for (const [key, value] of Object.entries(stored))
    localStorage.setItem(`sandtable.1.${key}`, JSON.stringify(value));
}

/** Lends a phone with a new profile, belonging to the player `name`. Any error in its pages spoils the result. */
export async function withPhone(browser, origin, { name, offline = false, speed = "usual" }, use) {
  const context = await browser.newContext({
    viewport: { width: 390, height: 844 },
    deviceScaleFactor: 2,
    hasTouch: true,
    isMobile: true,
    serviceWorkers: offline ? "allow" : "block",
  });
  try {
    await context.addInitScript(remember, { token: tokenOf(name), preferences: { name, speed } });
    const phone = new Phone(name, context, undefined, origin);
    phone.page = await phone.newTab();
    const result = await use(phone);
    if (phone.errors.length > 0) throw new Error(`The page failed: ${phone.errors.join("\n")}`);
    return result;
  } finally {
    await context.close();
  }
}

/** Slows a tab's main thread four times, and returns its DevTools session. */
export async function slowDown(page) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  return devtools;
}

/** Runs in the page: logs when something first appears, and when the frame that shows it has been drawn. */
function watchFor(selector) {
  const observer = new MutationObserver(() => {
    if (!document.querySelector(selector)) return;
    observer.disconnect();
    const added = performance.now();
    requestAnimationFrame(() =>
      setTimeout(() => console.debug(JSON.stringify({ added, drawn: performance.now() }))),
    );
  });
  observer.observe(document, { subtree: true, childList: true, attributes: true });
}

/** Opens a link, and says how many milliseconds after the start of navigation `selector` was added and drawn. */
export async function openUntil(page, url, selector) {
  await page.addInitScript(watchFor, selector);
  // To wait in the page, Playwright would compile its own helpers there, in the time that is being measured.
  const logged = page.waitForEvent("console", (message) => message.text().startsWith('{"added"'));
  await page.goto(url, { waitUntil: "commit" });
  return JSON.parse((await logged).text());
}

export const percentile = (values, share) =>
  values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1];
