import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";

const tokens = readFileSync(new URL("../../web/styles/tokens.css", import.meta.url), "utf8");

function luminance(token, theme) {
  const [light, dark = light] = tokens.match(new RegExp(`--${token}: (.+);`))[1].match(/#\w{6}/g);
  const [red, green, blue] = (theme === "dark" ? dark : light)
    .match(/\w\w/g)
    .map((hex) => Number.parseInt(hex, 16) / 255)
    .map((value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

const PAPERS = ["paper", "paper-hi", "paper-lo", "act-wash"];
const SEATS = [1, 2, 3, 4, 5, 6].map((seat) => `seat-${seat}`);

describe.each(["light", "dark"])("the %s theme meets WCAG AA", (theme) => {
  test.each([
    ["ink", PAPERS, 4.5],
    ["ink-2", PAPERS, 4.5],
    ["act", PAPERS, 4.5],
    ["threat", PAPERS, 4.5],
    ["edge", PAPERS, 3],
    ["on-act", ["act"], 4.5],
    ["on-threat", ["threat"], 4.5],
    ["on-dark-2", ["walnut", "walnut-2"], 4.5],
    ["soot", ["brass", "cream", "fig-warrior"], 4.5],
    ["cream", ["teal", "rust", "fig-brave", "fig-soldier", "fig-foe", "fig-animal", ...SEATS], 4.5],
  ])("%s on %j", (ink, grounds, least) => {
    for (const ground of grounds) {
      const [darker, lighter] = [luminance(ink, theme), luminance(ground, theme)].sort((a, b) => a - b);
      expect((lighter + 0.05) / (darker + 0.05), ground).toBeGreaterThanOrEqual(least);
    }
  });
});
