import { type JSX, Show } from "solid-js";
import { type Glyph, GlyphShape } from "./glyph.tsx";
import { CENTRE, CIRCLE, oval, polar, polygon, times } from "./strokes.ts";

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

const RIMS = {
  round: oval(CENTRE, 11.6),
  pointed: polygon(times(8, (index) => polar(CENTRE, (index / 8) * CIRCLE, index % 2 ? 10 : 16.5))),
  hex: polygon(times(6, (index) => polar(CENTRE, (index / 6) * CIRCLE, 14.6))),
  square: "M-12.5-12.5h25v25h-25z",
};

export function Base(props: { look: Look; lying?: boolean }): JSX.Element {
  const rim = (): keyof typeof RIMS => props.look.rim ?? "round";
  const footprint = (): string => RIMS[rim()] + RIMS.round;
  return (
    <g stroke-linejoin="round">
      <path d={footprint()} fill="var(--cast)" transform="translate(1.8 3.4)" />
      <path d={footprint()} fill="var(--soot)" transform="translate(0 1.8)" />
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
