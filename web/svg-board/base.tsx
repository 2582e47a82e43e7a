import { createMemo, type JSX, Show } from "solid-js";
import type { Point } from "#shared/space/point.ts";
import { type Glyph, GlyphShape } from "#web/art/glyph.tsx";
import { CENTRE, CIRCLE, oval, polar, polygon, times } from "#web/art/strokes.ts";

/** How one kind of figure is told from another: never by its colour alone. */
export interface Look {
  readonly colour: string;
  readonly glyph: Glyph;
  readonly rim?: "round" | "pointed" | "hex" | "square";
  /** A pale base, which needs a dark glyph. */
  readonly pale?: boolean;
}

/** The radius that a base is drawn at, before it is scaled. */
export const BASE_RADIUS = 12;

const rimsAt = (at: Point) => ({
  round: oval(at, 11.6),
  pointed: polygon(times(8, (index) => polar(at, (index / 8) * CIRCLE, index % 2 ? 10 : 16.5))),
  hex: polygon(times(6, (index) => polar(at, (index / 6) * CIRCLE, 14.6))),
  square: `M${at.x - 12.5} ${at.y - 12.5}h25v25h-25z`,
});

// Drawn in place, because each transform on the board adds to the browser's work in every frame.
const RIMS = rimsAt(CENTRE);
const EDGES = rimsAt({ x: 0, y: 1.8 });
const SHADOWS = rimsAt({ x: 1.8, y: 3.4 });

export function Base(props: { look: Look; lying?: boolean }): JSX.Element {
  const rim = createMemo(() => props.look.rim ?? "round");
  return (
    <g stroke-linejoin="round">
      <path d={SHADOWS[rim()] + SHADOWS.round} fill="var(--cast)" />
      <path d={EDGES[rim()] + EDGES.round} fill="var(--soot)" />
      <Show when={rim() !== "round"}>
        <path
          d={RIMS[rim()]}
          fill={rim() === "hex" ? "var(--fig-rim)" : "var(--cream)"}
          stroke="var(--soot)"
        />
      </Show>
      <circle
        r="11.4"
        fill={props.look.colour}
        stroke="var(--soot)"
        stroke-width={rim() === "hex" ? 0.7 : 1.2}
      />
      <Show when={rim() !== "hex"}>
        <circle r="10.2" fill="none" stroke="var(--cream)" stroke-width=".7" stroke-opacity=".55" />
      </Show>
      <g transform={props.lying ? "rotate(-80)" : undefined}>
        <GlyphShape
          glyph={props.look.glyph}
          size={16.5}
          colour={props.look.pale ? "var(--soot)" : "var(--cream)"}
        />
      </g>
    </g>
  );
}

/** A figure away from the board, beside its name. */
export function FigureIcon(props: { look: Look; size?: number }): JSX.Element {
  return (
    <svg width={props.size ?? 34} height={props.size ?? 34} viewBox="-17 -17 34 34" aria-hidden="true">
      <Base look={props.look} />
    </svg>
  );
}
