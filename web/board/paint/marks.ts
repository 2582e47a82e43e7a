// How each kind of mark is drawn.
import type { Tone } from "#shared/skirmish/looks.ts";
import type { Mark } from "#shared/skirmish/marks.ts";
import { SQUARE } from "#shared/space/grid.ts";
import { between, INCH, type Point, type Size } from "#shared/space/point.ts";
import { BASE_RADIUS, disc, ghostLayers, glyphLayers } from "#web/art/base.ts";
import { fill, type Layer, outlined, stroke, transformed, written } from "#web/art/drawing.ts";
import { footprints } from "#web/art/footprints.ts";
import { box, CENTRE, line, merged, oval, plus, polygon, xy } from "#web/art/strokes.ts";
import { layersOf } from "#web/art/terrain/all.ts";

/** How the table is being looked at: `k` is pixels per unit. */
export interface Lens {
  readonly table: Size;
  readonly turn: number;
  readonly k: number;
}

const [CREAM, SOOT, TEAL, RUST] = ["var(--cream)", "var(--soot)", "var(--teal)", "var(--rust)"];
const COLOURS: Readonly<Record<Tone, string>> = { plain: SOOT, act: TEAL, threat: RUST };

/** Below this many pixels a unit, bases of 24 px would pile up, so they shrink with the table, as far as 16 px. */
const CROWDED = 0.095;

/** Units for each unit of a base's drawing: its true size, but never smaller than the eye can read. */
export const baseScale = (k: number, radius = INCH / 2): number =>
  Math.max(radius / BASE_RADIUS, Math.min(1, Math.max(2 / 3, k / CROWDED)) / k);

const upright = ({ turn }: Lens, at: Point, scale: number, layers: readonly Layer[]): Layer[] =>
  transformed(`translate(${xy(at)}) rotate(${-turn}) scale(${scale})`, layers);

/** A line on a cream casing, which shows on any terrain. Widths and dashes are in pixels. */
const cased = ({ k }: Lens, d: string, tone: Tone, width: number, dashes?: readonly number[]): Layer[] => [
  stroke(d, CREAM, (width + 2.6) / k),
  stroke(d, COLOURS[tone], width / k, { "stroke-dasharray": dashes?.map((dash) => dash / k).join(" ") }),
];

function tile({ x, y }: Point): string {
  const [side, r] = [SQUARE - 102, 36];
  const corner = (dx: number, dy: number): string => `a${r} ${r} 0 0 1 ${dx * r} ${dy * r}`;
  const start = `M${x - side / 2} ${y - side / 2 - r}`;
  return `${start}h${side}${corner(1, 1)}v${side}${corner(-1, 1)}h${-side}${corner(-1, -1)}v${-side}${corner(1, -1)}z`;
}

/** The ground that a mark hatches, as path data. */
export function hatchOf(mark: Mark): string {
  if (mark.type === "hatch") return merged(mark.areas, polygon);
  return mark.type === "squares" && mark.tone === "threat" ? merged(mark.squares, ({ at }) => tile(at)) : "";
}

type MarkOf<Type extends Mark["type"]> = Extract<Mark, { type: Type }>;

function squareLayers({ squares, tone }: MarkOf<"squares">, lens: Lens): Layer[] {
  const d = merged(squares, ({ at }) => tile(at));
  if (tone === "threat")
    return [outlined(d, "var(--fire)", RUST, 9, { "fill-opacity": 0.16, "stroke-dasharray": "25 33" })];
  return [
    outlined(d, "var(--teal-wash)", TEAL, 8, { "fill-opacity": 0.62 }),
    ...squares.flatMap(({ at, text, bearing }) => {
      const transform = `translate(${xy(at)}) rotate(${bearing})`;
      if (bearing !== undefined) return stroke("M-55 0H50M5-45L50 0 5 45", TEAL, 22, { transform });
      return text ? upright(lens, at, 1, [written(text, CENTRE, 90, TEAL)]) : [];
    }),
  ];
}

/** The turn that carries the south edge to each of the others. */
const EDGE_TURNS = { south: 0, west: 90, north: 180, east: 270 };
const BANNER = 21;

function edgeLayers({ edge, label }: MarkOf<"edge">, { table, turn, k }: Lens): Layer[] {
  const [along, across] = EDGE_TURNS[edge] % 180 === 0 ? [table.w, table.h] : [table.h, table.w];
  const length = along * k;
  const places = [22, 52, 82].map((inset) => length / 2 - inset).filter((x) => x > label.length * 6 + 14);
  const flip = (EDGE_TURNS[edge] + turn) % 360 === 180 ? 180 : 0;
  const middle = `translate(${table.w / 2} ${table.h / 2}) rotate(${EDGE_TURNS[edge]}) translate(0 ${across / 2})`;
  return transformed(`${middle} scale(${1 / k})`, [
    fill(box(length, BANNER, { x: 0, y: -BANNER / 2 }), TEAL),
    stroke(`M${-length / 2} ${-BANNER}h${length}`, CREAM, 2, { "stroke-dasharray": "5 7" }),
    stroke(
      merged(places, (x) => `M${x - 6} -13l6 6 6-6M${-x - 6} -13l6 6 6-6`),
      CREAM,
      2.2,
    ),
    fill("", CREAM, {
      text: { words: label.toUpperCase(), size: 15, display: true },
      transform: `translate(0 ${-BANNER / 2}) rotate(${flip})`,
    }),
  ]);
}

const CROSS = "M-4.5-4.5l9 9m0-9l-9 9";
const grip = (d: string): Layer[] => [outlined(disc(14), "var(--brass)", SOOT, 1.6), stroke(d, SOOT, 1.6)];
const SIGNS: Readonly<Record<MarkOf<"sign">["sign"], Layer[]>> = {
  fallen: [fill(disc(5), SOOT, { "fill-opacity": 0.3 })],
  cross: [stroke(CROSS, CREAM, 6), stroke(CROSS, RUST, 3)],
  entry: [stroke("M-9 4.5l9-9 9 9", RUST, 4)],
};
const GRIPS: Readonly<Record<MarkOf<"grip">["grip"], Layer[]>> = {
  move: grip("M0-8V8M-8 0H8M-3-5l3-3 3 3M-3 5l3 3 3-3M-5-3l-3 3 3 3M5-3l3 3-3 3"),
  resize: grip("M-6-6L6 6M-6-1v-5h5M6 1v5H1"),
  turn: grip("M6-2A6.3 6.3 0 1 0 5 4M6.5-7v5h-5"),
};

/** An arrow's head, in pixels. */
const HEAD = 16;

function arrowLayers({ at, to, colour, text = "" }: MarkOf<"arrow">, lens: Lens): Layer[] {
  const shape = (d: string): Layer => outlined(d, `var(--${colour})`, CREAM, 1.5);
  if (!to) {
    return upright(lens, at, 1 / lens.k, [
      fill(oval({ x: 3, y: 0 }, 7, 2.5), "var(--cast)"),
      shape("M0 0C-4-7-10-12-10-19a10 10 0 0 1 20 0C10-12 4-7 0 0z"),
      written(text, { x: 0, y: -18.7 }, 12, CREAM),
    ]);
  }
  const [dx, dy] = [to.x - at.x, to.y - at.y];
  const length = Math.hypot(dx, dy) * lens.k;
  const pointing = `translate(${xy(at)}) rotate(${(Math.atan2(dy, dx) * 180) / Math.PI}) scale(${1 / lens.k})`;
  if (!text) {
    const arrow = `M0-2.5L${Math.max(0, length - HEAD)}-4v-6l${HEAD} 10l${-HEAD} 10v-6L0 2.5a2.5 2.5 0 0 1 0-5z`;
    return transformed(pointing, [shape(length > 0 ? arrow : disc(6))]);
  }
  // A numbered arrow joins two bases, and leaves both in sight.
  const clear = Math.min(BASE_RADIUS * baseScale(lens.k) * lens.k + 1, length / 2);
  const slim = `M${clear}-1.5H${length - clear - 9}v-4.5l9 6l-9 6v-4.5H${clear}z`;
  const aside = (length > 70 ? 0 : 15) / (length || 1);
  const middle = plus(between(at, to, 0.5), { x: dy * aside, y: -dx * aside });
  return [
    ...transformed(pointing, [stroke(slim, CREAM, 3), fill(slim, `var(--${colour})`)]),
    ...upright(lens, middle, 1 / lens.k, [shape(disc(8.5)), written(text, CENTRE, 12, CREAM)]),
  ];
}

/** `age` is in lengths of a move's animation: a shot takes one to fly, and one more to land. */
function shotLayers({ from, to, hit }: MarkOf<"shot">, lens: Lens, age: number): Layer[] {
  const d = line(from, between(from, to, Math.min(1, age) ** 2));
  const paint = { "stroke-opacity": hit ? 1 : 0.6 };
  const landed = hit ? Math.max(0, Math.min(1, age - 1)) : 0;
  const ring = stroke(disc(17 * (0.3 + 0.7 * landed)), RUST, 3, { "stroke-opacity": landed });
  return [
    stroke(d, CREAM, 4.5 / lens.k, paint),
    stroke(d, hit ? RUST : SOOT, 2 / lens.k, paint),
    ...upright(lens, to, baseScale(lens.k), [ring]),
  ];
}

/** Whether it is drawn over the tokens. */
export const isOnTop = (mark: Mark): boolean =>
  mark.type === "shot" || mark.type === "arrow" || mark.type === "grip";

export function markLayers(mark: Mark, lens: Lens, age = Number.POSITIVE_INFINITY): Layer[] {
  const { k } = lens;
  switch (mark.type) {
    case "ring": {
      const { tone = "act" } = mark;
      const d = oval(mark.at, mark.radius);
      if (tone !== "act") return cased(lens, d, tone, 2.4, [7, 6]);
      return [fill(d, "#e9fff6", { "fill-opacity": 0.16 }), ...cased(lens, d, tone, 2.4)];
    }
    case "area": {
      const colour = `var(--${mark.colour})`;
      const paint = { "fill-opacity": 0.18, "stroke-dasharray": "24 38" };
      return [outlined(oval(mark.at, mark.radius), colour, colour, 12, paint)];
    }
    case "zone": {
      const { tone = "act" } = mark;
      const d = merged(mark.areas, polygon);
      const wash = fill(d, tone === "threat" ? "var(--fire)" : "var(--teal-wash)", {
        "fill-opacity": mark.faint ? 0.15 : 0.4,
      });
      return [wash, ...cased(lens, d, tone, 1.6, [6, 5])];
    }
    case "squares":
      return squareLayers(mark, lens);
    case "edge":
      return edgeLayers(mark, lens);
    case "route":
      return cased(lens, line(...mark.path), mark.tone ?? "act", 3.2, [0.1, 6]);
    case "footprints":
      return footprints(mark.path, mark.faint);
    case "sight":
      return cased(lens, line(mark.from, mark.to), mark.tone ?? "threat", 1.8, [5, 5]);
    case "shot":
      return shotLayers(mark, lens, age);
    case "bond": {
      const [d, width] = [line(mark.from, mark.to), Math.max(32 / k, 134)];
      return [stroke(d, SOOT, width), stroke(d, CREAM, width - 2 / k)];
    }
    case "ghost":
      return upright(lens, mark.at, baseScale(k, mark.radius), ghostLayers(mark.glyph));
    case "item": {
      const layers = [outlined(disc(8), CREAM, SOOT, 1), ...glyphLayers(mark.glyph, 11, SOOT)];
      return upright(lens, mark.at, baseScale(k), layers);
    }
    case "sign":
      return upright(lens, mark.at, baseScale(k), SIGNS[mark.sign]);
    case "grip":
      return upright(lens, mark.at, 1 / k, GRIPS[mark.grip]);
    case "art":
      return layersOf(mark.feature, lens.turn);
    case "arrow":
      return arrowLayers(mark, lens);
    case "hatch":
    case "label":
      return [];
  }
}
