// A drawing is a list of paths, which a canvas paints for the board and SVG shows for still pictures.
import type { Feature } from "#shared/skirmish/looks.ts";
import type { Piece } from "#shared/space/piece.ts";
import type { Point } from "#shared/space/point.ts";
import { type Random, seeded, xy } from "./strokes.ts";

/** One path of a drawing, in SVG's terms. Its ends and corners are round. */
export interface Layer {
  readonly d: string;
  readonly fill?: string;
  readonly stroke?: string;
  readonly "stroke-width"?: number;
  readonly "fill-opacity"?: number;
  readonly "stroke-opacity"?: number;
  readonly "stroke-dasharray"?: string;
  readonly "stroke-linejoin"?: "miter";
  /** Any of `translate`, `rotate` and `scale`. */
  readonly transform?: string;
  /** Words in the fill's colour, centred on the origin, in place of a path. */
  readonly text?: { readonly words: string; readonly size: number; readonly display?: boolean };
}

/** What a drawing knows of its piece. It draws round the origin, along the piece's own axes. */
export interface Site {
  readonly w: number;
  readonly h: number;
  /** Half the shorter side. */
  readonly radius: number;
  readonly random: Random;
  /** An offset on screen, in the drawing's axes. */
  screen(x: number, y: number): Point;
  /** An offset away from the light; towards it when negative. */
  shade(length: number): Point;
  /** How much a slope that faces this way is turned from the light, from -1 to 1. */
  darkness(facing: Point): number;
  shadow(d: string, height: number): Layer;
}

export function fill(d: string, colour: string, more?: Partial<Layer>): Layer {
  return { d, fill: colour, ...more };
}

export function stroke(d: string, colour: string, width: number, more?: Partial<Layer>): Layer {
  return { d, stroke: colour, "stroke-width": width, ...more };
}

export function outlined(
  d: string,
  colour: string,
  outline: string,
  width: number,
  more?: Partial<Layer>,
): Layer {
  return stroke(d, outline, width, { fill: colour, ...more });
}

/** The dotted patch that marks cover. */
export function cover(d: string, colour: string, outline: string): Layer {
  return outlined(d, colour, outline, 8, {
    "fill-opacity": 0.48,
    "stroke-opacity": 0.75,
    "stroke-dasharray": "6 22",
  });
}

function siteOf(piece: Piece, w: number, h: number, angleOnScreen: number): Site {
  const radians = (-angleOnScreen * Math.PI) / 180;
  const [cos, sin] = [Math.cos(radians), Math.sin(radians)];
  const screen = (x: number, y: number): Point => ({ x: x * cos - y * sin, y: x * sin + y * cos });
  const shade = (length: number): Point => screen(length * 0.6, length * 0.8);
  return {
    w,
    h,
    radius: Math.min(w, h) / 2,
    random: seeded(piece.x, piece.y, piece.w, piece.h),
    screen,
    shade,
    darkness: ({ x, y }) => (x * shade(1).x + y * shade(1).y) / (Math.hypot(x, y) || 1),
    shadow: (d, height) => fill(d, "var(--cast)", { transform: `translate(${xy(shade(height))})` }),
  };
}

export const written = (
  words: string,
  at: Point,
  size: number,
  colour: string,
  more?: Partial<Layer>,
): Layer => fill("", colour, { text: { words, size }, transform: `translate(${xy(at)})`, ...more });

export const transformed = (transform: string, layers: readonly Layer[]): Layer[] =>
  layers.map((layer) => ({ ...layer, transform: `${transform} ${layer.transform ?? ""}` }));

/** Gives a feature's layers in table units. `turn` is how far the table is turned on screen. */
export type Drawing = (feature: Feature, turn: number) => Layer[];

/** An `upright` drawing ignores every turn; a `lengthwise` one is always handed its longer side as `w`. */
export function drawing(
  draw: (site: Site, feature: Feature) => Layer[],
  stance?: "upright" | "lengthwise",
): Drawing {
  return (feature, turn) => {
    const { w, h, opacity = 1 } = feature;
    const swapped = stance === "lengthwise" && h > w;
    const angle = stance === "upright" ? -turn : feature.angle + (swapped ? 90 : 0);
    const layers = draw(siteOf(feature, swapped ? h : w, swapped ? w : h, angle + turn), feature);
    const faded = (layer: Layer): Layer => ({
      ...layer,
      "fill-opacity": (layer["fill-opacity"] ?? 1) * opacity,
      "stroke-opacity": (layer["stroke-opacity"] ?? 1) * opacity,
    });
    return transformed(
      `translate(${xy(feature)}) rotate(${angle})`,
      opacity < 1 ? layers.map(faded) : layers,
    );
  };
}
