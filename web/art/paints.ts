// The patterns and gradients that a layer may be filled with.
import { fill, type Layer, stroke } from "./drawing.ts";
import { oval, repeated, seeded, xy } from "./strokes.ts";

export interface Pattern {
  readonly w: number;
  readonly h: number;
  readonly turn?: number;
  readonly layers: readonly Layer[];
}

/** Round the origin, for a shape 100 across that is then scaled. */
export interface Gradient {
  readonly radius: number;
  readonly stops: readonly (readonly [offset: number, colour: string])[];
}

const random = seeded(5);
const specks = (count: number): string =>
  repeated(count, () => oval({ x: random(6, 454), y: random(6, 429) }, random(2, 5)));
const drifts = repeated(4, () => `M${xy({ x: random(10, 340), y: random(25, 400) })}q45-20 98 0`);
const stalks = repeated(10, (index) => `M${xy({ x: index * 15 + 7, y: random(6, 40) })}V68`);

const lined = (w: number, h: number, d: string, colour: string, width: number, opacity: number): Pattern => ({
  w,
  h,
  layers: [stroke(d, colour, width, { "stroke-opacity": opacity })],
});
const straw = lined(150, 72, stalks, "#54361a", 4, 0.5);

const PAINTS = {
  grain: {
    w: 460,
    h: 435,
    layers: [
      fill(specks(60), "#6b4a1e", { "fill-opacity": 0.2 }),
      fill(specks(30), "#fff", { "fill-opacity": 0.42 }),
      stroke(drifts, "#7a5626", 4, { "stroke-opacity": 0.14 }),
    ],
  },
  "straw-down": straw,
  "straw-across": { ...straw, turn: 90 },
  ripples: lined(300, 144, "M20 32q26-20 52 0t52 0M176 104q20-16 40 0t40 0", "#e4f4ea", 6, 0.65),
  shingles: lined(80, 64, "M2 0v64M42 0v64M2 8h40M42 40h40", "var(--soot)", 3.5, 0.3),
  planks: lined(32, 60, "M2 0v60", "#3a2412", 4, 0.42),
  glow: {
    radius: 50,
    stops: [
      [0, "#ffb340e6"],
      [1, "#ff8a2000"],
    ],
  },
  vignette: {
    radius: 75,
    stops: [
      [0.6, "#5a341000"],
      [1, "#5a341042"],
    ],
  },
} satisfies Record<string, Pattern | Gradient>;

export const paint = (name: keyof typeof PAINTS): string => `url(#paint-${name})`;

/** Every paint, by the fill that names it. */
export const PAINTS_BY_FILL: ReadonlyMap<string, (Pattern | Gradient) & { id: string }> = new Map(
  Object.entries(PAINTS).map(([name, found]) => [`url(#paint-${name})`, { ...found, id: `paint-${name}` }]),
);
