import {
  type Accessor,
  type Component,
  createContext,
  createMemo,
  For,
  type JSX,
  useContext,
} from "solid-js";
import type { Piece } from "#shared/space/piece.ts";
import type { Point } from "#shared/space/point.ts";
import { type Random, seeded, xy } from "./strokes.ts";

/** How far the table is turned on screen, in degrees clockwise. */
export const TableTurn = createContext<Accessor<number>>(() => 0);

/** One path of a drawing. */
export type Layer = JSX.PathSVGAttributes<SVGPathElement>;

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

export function fill(d: string, colour: string, more?: Layer): Layer {
  return { d, fill: colour, ...more };
}

export function stroke(d: string, colour: string, width: number, more?: Layer): Layer {
  return { d, stroke: colour, "stroke-width": width, ...more };
}

export function outlined(d: string, colour: string, outline: string, width: number, more?: Layer): Layer {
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

/**
 * Makes a component from a drawing. An `upright` one ignores every turn; a `lengthwise` one is always
 * handed its longer side as `w`.
 */
export function terrain<More extends object = object>(
  draw: (site: Site, props: More & { piece: Piece }) => Layer[],
  stance?: "upright" | "lengthwise",
): Component<More & { piece: Piece }> {
  return (props) => {
    const turn = useContext(TableTurn);
    const drawing = createMemo(() => {
      const { piece } = props;
      const swapped = stance === "lengthwise" && piece.h > piece.w;
      const angle = stance === "upright" ? -turn() : piece.angle + (swapped ? 90 : 0);
      const site = siteOf(piece, swapped ? piece.h : piece.w, swapped ? piece.w : piece.h, angle + turn());
      return { transform: `translate(${xy(piece)}) rotate(${angle})`, layers: draw(site, props) };
    });
    return (
      <g transform={drawing().transform} fill="none" stroke-linecap="round" stroke-linejoin="round">
        <For each={drawing().layers}>{(layer) => <path {...layer} />}</For>
      </g>
    );
  };
}
