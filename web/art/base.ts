// A figure's base and all that is shown on it, drawn round the origin at a radius of 12.
import type { Badge, GlyphName, Look } from "#shared/skirmish/looks.ts";
import type { Token } from "#shared/skirmish/scene.ts";
import type { Point } from "#shared/space/point.ts";
import { fill, type Layer, outlined, stroke, transformed, written } from "./drawing.ts";
import { GLYPHS } from "./glyphs/all.ts";
import { CENTRE, CIRCLE, line, oval, polar, polygon, repeated, times } from "./strokes.ts";

export const BASE_RADIUS = 12;
/** Nothing on a base reaches further from its centre than this. */
export const BASE_EXTENT = 24;

const [CREAM, SOOT, TEAL, RUST] = ["var(--cream)", "var(--soot)", "var(--teal)", "var(--rust)"];

export const disc = (radius: number): string => oval(CENTRE, radius);

export function glyphLayers(name: GlyphName, size: number, colour: string): Layer[] {
  const { box, solid, lines = [] } = GLYPHS[name];
  return transformed(`translate(${-size / 2} ${-size / 2}) scale(${size / box})`, [
    // The outline thickens details that would vanish at 16 px.
    outlined(solid, colour, colour, box / 45),
    ...lines.map(([d, width]) => stroke(d, colour, width)),
  ]);
}

const RIMS: Readonly<Record<NonNullable<Look["rim"]>, (at: Point) => string>> = {
  round: () => "",
  pointed: (at) => polygon(times(8, (index) => polar(at, (index / 8) * CIRCLE, index % 2 ? 10 : 16.5))),
  hex: (at) => polygon(times(6, (index) => polar(at, (index / 6) * CIRCLE, 14.6))),
  square: (at) => `M${at.x - 12.5} ${at.y - 12.5}h25v25h-25z`,
};

export function baseLayers({ colour, glyph, rim = "round", pale }: Look, lying?: boolean): Layer[] {
  const outline = (at: Point): string => RIMS[rim](at) + oval(at, 11.6);
  const hex = rim === "hex";
  return [
    fill(outline({ x: 1.8, y: 3.4 }), "var(--cast)"),
    fill(outline({ x: 0, y: 1.8 }), SOOT),
    outlined(RIMS[rim](CENTRE), hex ? "var(--fig-rim)" : CREAM, SOOT, 1),
    outlined(disc(11.4), `var(--${colour})`, SOOT, hex ? 0.7 : 1.2),
    stroke(hex ? "" : disc(10.2), CREAM, 0.7, { "stroke-opacity": 0.55 }),
    ...transformed(lying ? "rotate(-80)" : "", glyphLayers(glyph, 16.5, pale ? SOOT : CREAM)),
  ];
}

const badgeLayers = (badge: Badge, x: number, y: number): Layer[] =>
  transformed(`translate(${x} ${y})`, [
    outlined(disc(7.2), `var(--${badge.colour ?? "timber-lo"})`, CREAM, 1),
    ...("glyph" in badge ? glyphLayers(badge.glyph, 10, CREAM) : [written(badge.text, CENTRE, 10.5, CREAM)]),
  ]);

/** How a decision marks a token. A `ghost` is where a plan would put it. */
export interface Highlight {
  selectable?: boolean;
  selected?: boolean;
  threatened?: boolean;
  ghost?: boolean;
}

const SIGHTS = repeated(4, (index) =>
  line(polar(CENTRE, ((index + 0.5) / 4) * CIRCLE, 15), polar(CENTRE, ((index + 0.5) / 4) * CIRCLE, 22)),
);
const HALOS = {
  full: [outlined(disc(16.5), CREAM, TEAL, 2.2, { "fill-opacity": 0.85 })],
  slim: [fill(disc(14.5), TEAL)],
  none: [],
};
const SELECTED = [outlined(disc(18), "var(--brass)", SOOT, 1), fill(disc(14.8), CREAM)];
const THREATENED = [stroke(SIGHTS + disc(17.5), CREAM, 4.8), stroke(SIGHTS + disc(17.5), RUST, 2.3)];

export const ghostLayers = (glyph: GlyphName): Layer[] => [
  outlined(disc(13.5), "var(--teal-wash)", CREAM, 3),
  stroke(disc(12.5), TEAL, 2, { "stroke-dasharray": "2.8 4.34" }),
  ...glyphLayers(glyph, 16, TEAL),
];

export type Dress = Pick<Token, "lying" | "mounted" | "wounds" | "badges" | "facing" | "halo"> & Highlight;

/** `facing` is a bearing on screen. */
export function figureLayers(look: Look, dress: Dress): Layer[] {
  const { selectable, selected, threatened, facing, wounds, badges = [] } = dress;
  const hurt: Badge = wounds === 1 ? { glyph: "cross" } : { text: `${wounds}` };
  const notch = { transform: `rotate(${facing})` };
  return [
    ...(selectable && !selected && !threatened ? HALOS[dress.halo ?? "full"] : []),
    ...(selected ? SELECTED : []),
    ...(threatened ? THREATENED : []),
    ...(facing === undefined ? [] : [outlined("M11-6l10 6-10 6z", SOOT, CREAM, 1, notch)]),
    ...(dress.ghost ? ghostLayers(look.glyph) : baseLayers(look, dress.lying)),
    ...(dress.mounted ? badgeLayers({ glyph: "horse" }, 11.5, 10) : []),
    ...(wounds ? badgeLayers({ ...hurt, colour: "rust" }, 11, -10) : []),
    ...badges.slice(0, 2).flatMap((badge, index) => badgeLayers(badge, -11.5, index ? 10 : -10)),
  ];
}
