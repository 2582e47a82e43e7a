import { For, type JSX } from "solid-js";
import "#web/styles/icon.css";

/** A silhouette in a square box whose corner is at the origin. */
export interface Glyph {
  readonly box: number;
  readonly solid: string;
  /** Round-ended strokes, each with its width. */
  readonly lines?: readonly (readonly [d: string, width: number])[];
}

/** A glyph among text, sized like an icon. */
export function GlyphIcon(props: { glyph: Glyph }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <g
        transform={`translate(0.5 0.5) scale(${23 / props.glyph.box})`}
        fill="currentColor"
        stroke="currentColor"
        stroke-linecap="round"
        stroke-linejoin="round"
      >
        {/* The outline thickens details that would vanish at 16 px. */}
        <path d={props.glyph.solid} stroke-width={props.glyph.box / 45} />
        <For each={props.glyph.lines}>{([d, width]) => <path d={d} fill="none" stroke-width={width} />}</For>
      </g>
    </svg>
  );
}
