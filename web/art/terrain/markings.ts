// What is painted on a table without being terrain.

import { colourOf } from "#shared/skirmish/looks.ts";
import { SQUARE, squareAt, squareName } from "#shared/space/grid.ts";
import { baseLayers } from "#web/art/base.ts";
import { drawing, fill, outlined, stroke, transformed, written } from "#web/art/drawing.ts";
import { box, CENTRE, oval, repeated, times } from "#web/art/strokes.ts";

const linesDown = (w: number, h: number): string =>
  repeated(w / SQUARE - 1, (line) => `M${(line + 1) * SQUARE - w / 2} ${-h / 2}v${h}`);

export const grid = drawing(({ w, h }, { lettered }) => {
  const across = repeated(h / SQUARE - 1, (line) => `M${-w / 2} ${(line + 1) * SQUARE - h / 2}h${w}`);
  const name = (words: string, x: number, y: number) =>
    written(words, { x: x - w / 2, y: y - h / 2 }, 82, "var(--leaf-line)", { "fill-opacity": 0.7 });
  const names = [
    ...times(w / SQUARE, (n) => name(squareName(squareAt(n + 1, 1)).charAt(0), (n + 0.5) * SQUARE, 52)),
    ...times(h / SQUARE, (n) => name(`${n + 1}`, 52, (n + 0.5) * SQUARE)),
  ];
  return [
    stroke(linesDown(w, h) + across, "var(--leaf-line)", 6, { "stroke-opacity": 0.2 }),
    ...(lettered ? names : []),
  ];
});

/** A strip beside a grid where figures wait, with a lane for each column. */
export const lanes = drawing(({ w, h }) => [
  fill(box(w, h), "var(--leaf-lo)"),
  stroke(`M${-w / 2} ${-h / 2}h${w}${linesDown(w, h)}`, "var(--cream)", 8, {
    "stroke-dasharray": "32 38",
    "stroke-opacity": 0.3,
  }),
]);

export const rain = drawing(({ w, h }) => {
  // Strides that share no factor with the table's sides scatter the streaks with no dice.
  const streak = (n: number): string =>
    `M${((n * 733) % (w - 40)) + 40 - w / 2} ${((n * n * 97) % (h - 120)) - h / 2}l-36 110`;
  return [
    fill(box(w, h), "var(--fig-soldier)", { "fill-opacity": 0.16 }),
    stroke(repeated(140, streak), "var(--cream)", 7, { "stroke-opacity": 0.55 }),
  ];
});

/** Where a seat's figures begin. */
export const start = drawing(
  (_site, { variant = 0 }) => [
    outlined(oval(CENTRE, 70), `var(--${colourOf(variant)})`, "var(--cream)", 12),
    written(`${variant + 1}`, CENTRE, 90, "var(--cream)"),
  ],
  "upright",
);

export const zone = drawing(({ w, h }) => [
  fill(box(w, h), "var(--cream)", { "fill-opacity": 0.14 }),
  stroke(box(w, h), "var(--cream)", 10, { "stroke-dasharray": "40 30", "stroke-opacity": 0.85 }),
]);

export const prize = drawing(
  () => [
    outlined(oval(CENTRE, 60), "var(--brass)", "var(--soot)", 10),
    stroke("M-28-28l56 56M28-28l-56 56", "var(--soot)", 14),
  ],
  "upright",
);

/** Where a bystander will stand. */
export const bystander = drawing(
  () => transformed("scale(4.2)", baseLayers({ colour: "fig-civilian", glyph: "bystander", pale: true })),
  "upright",
);
