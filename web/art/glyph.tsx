import { For, type JSX } from "solid-js";
import type { Point } from "#shared/space/point.ts";
import "#web/styles/icon.css";

/** A silhouette in a square box whose corner is at the origin. */
export interface Glyph {
  readonly box: number;
  readonly solid: string;
  /** Round-ended strokes, each with its width. */
  readonly lines?: readonly (readonly [d: string, width: number])[];
}

/** A glyph centred on a point, or the origin, for use inside an SVG. */
export function GlyphShape(props: { glyph: Glyph; size: number; at?: Point; colour?: string }): JSX.Element {
  const corner = (axis: keyof Point): number => (props.at?.[axis] ?? 0) - props.size / 2;
  return (
    <g
      transform={`translate(${corner("x")} ${corner("y")}) scale(${props.size / props.glyph.box})`}
      fill={props.colour ?? "currentColor"}
      stroke={props.colour ?? "currentColor"}
      stroke-linecap="round"
      stroke-linejoin="round"
    >
      {/* The outline thickens details that would vanish at 16 px. */}
      <path d={props.glyph.solid} stroke-width={props.glyph.box / 45} />
      <For each={props.glyph.lines}>{([d, width]) => <path d={d} fill="none" stroke-width={width} />}</For>
    </g>
  );
}

/** A glyph among text, sized like an icon. */
export function GlyphIcon(props: { glyph: Glyph }): JSX.Element {
  return (
    <svg class="icon" viewBox="-12 -12 24 24" aria-hidden="true">
      <GlyphShape glyph={props.glyph} size={23} />
    </svg>
  );
}
