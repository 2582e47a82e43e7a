import axe from "axe-core";
import { expect } from "vitest";

/** It runs in the page. */
async function violations(runOnly) {
  await Promise.allSettled(document.getAnimations().map((animation) => animation.finished));
  const found = await window.axe.run({
    preload: false,
    resultTypes: ["violations"],
    ...(runOnly && { runOnly }),
  });
  return found.violations.flatMap(({ id, nodes }) =>
    nodes.slice(0, 3).map(({ html, failureSummary }) => `${id}: ${html.slice(0, 160)} ${failureSummary}`),
  );
}

/** Words that are cut off, and controls that no scrolling brings under a finger. It runs in the page. */
function misfits() {
  const root = document.querySelector("dialog[open]") ?? document.body;
  const shown = (element) =>
    element.checkVisibility() && !element.closest("svg, select, .visually-hidden, .skip-link");
  const found = [];
  const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const { parentElement, data } = texts.currentNode;
    if (!data.trim() || !shown(parentElement)) continue;
    const range = document.createRange();
    range.selectNode(texts.currentNode);
    const words = range.getBoundingClientRect();
    const frame = parentElement.closest(".button, .notice, .card")?.getBoundingClientRect();
    if (frame && (words.bottom > frame.bottom + 8 || words.right > frame.right + 1))
      found.push(`spilt: ${data.slice(0, 40)}`);
    for (let box = parentElement; box; box = box.parentElement) {
      const { overflowX, textOverflow } = getComputedStyle(box);
      // Only a table may scroll sideways.
      if ((overflowX === "auto" && parentElement.closest("table")) || textOverflow === "ellipsis") break;
      if (overflowX === "visible" && box !== document.body) continue;
      const { left, right } = box.getBoundingClientRect();
      if (words.left < left - 1 || words.right > right + 1) found.push(`cut off: ${data.slice(0, 40)}`);
      break;
    }
  }
  const scrolled = [...document.querySelectorAll("html, div, main")].map((box) => [box, box.scrollTop]);
  for (const control of [...root.querySelectorAll("button, a, input, select, summary")].filter(shown)) {
    control.scrollIntoView({ block: "center" });
    const { x, y, width, height } = control.getBoundingClientRect();
    const hit = document.elementFromPoint(x + width / 2, y + height / 2);
    if (!control.contains(hit) && !hit?.closest(".toasts, .play-notices, .play-side > .notice"))
      found.push(`out of reach: ${control.ariaLabel ?? control.textContent}`);
  }
  for (const [box, top] of scrolled) box.scrollTop = top;
  if (document.documentElement.scrollWidth > innerWidth) found.push("the page scrolls sideways");
  if (document.querySelector(".play-table")?.clientHeight < 250) found.push("the board is squeezed");
  return found.slice(0, 6);
}

const settled = (page) =>
  page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));

/** Sets the browser's own text size, as its settings page does. */
async function sizeText(phone, pixels) {
  phone.devTools ??= await phone.context.newCDPSession(phone.page);
  await phone.devTools.send("Page.setFontSizes", { fontSizes: { standard: pixels } });
  await expect
    .poll(() => phone.page.evaluate(() => getComputedStyle(document.documentElement).fontSize))
    .toBe(`${pixels}px`);
  await settled(phone.page);
}

/** Checks what is on screen: all of axe-core's usual rules, contrast again in the dark, and 200% text. */
export async function audit(phone, name) {
  const { page } = phone;
  const shot = (how) =>
    process.env.SHOTS &&
    page.screenshot({ path: `${process.env.SHOTS}/${name.replace(/\W+/g, "-")}.${how}.png` });
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  await settled(page);
  const light = await page.evaluate(violations);
  await page.emulateMedia({ colorScheme: "dark" });
  const dark = await page.evaluate(violations, ["color-contrast", "link-in-text-block"]);
  await shot("dark");
  await page.emulateMedia({ colorScheme: "light" });
  await sizeText(phone, 32);
  await shot("large");
  const large = [
    ...(await page.evaluate(misfits)),
    ...(await page.evaluate(violations, ["scrollable-region-focusable"])),
  ];
  await sizeText(phone, 16);
  expect
    .soft(
      [...light, ...dark.map((fault) => `dark: ${fault}`), ...large.map((fault) => `200%: ${fault}`)],
      name,
    )
    .toEqual([]);
}
