import { createMemo, type JSX } from "solid-js";
import { same } from "#shared/engine/same.ts";
import type { Look } from "#shared/skirmish/looks.ts";
import type { Scene, Token } from "#shared/skirmish/scene.ts";
import { BASE_RADIUS, baseLayers } from "./base.ts";
import { type Layer, transformed } from "./drawing.ts";
import { xy } from "./strokes.ts";
import { Layers } from "./svg.tsx";
import { layersOf } from "./terrain/all.ts";

/** The part of a scene that a picture shows. Bases are drawn at `radius`, which is larger than life. */
export interface Still extends Pick<Scene, "size" | "terrain"> {
  readonly tokens?: readonly Pick<Token, "at" | "look" | "lying">[];
  readonly radius?: number;
  /** Drawn between the terrain and the tokens. */
  readonly extras?: readonly Layer[];
}

export function layersOfStill({ terrain, tokens = [], radius = 100, extras = [] }: Still): Layer[] {
  const figures = tokens.flatMap(({ at, look, lying }) =>
    "kind" in look
      ? layersOf({ ...look, ...at })
      : transformed(`translate(${xy(at)}) scale(${radius / BASE_RADIUS})`, baseLayers(look, lying)),
  );
  return [...terrain.flatMap((feature) => layersOf(feature)), ...extras, ...figures];
}

/** For use inside an SVG that is measured in table units. */
export const StillLayers = (props: Still): JSX.Element => <Layers of={layersOfStill(props)} />;

/** A table that stands still, filling its parent. */
export function Picture(props: Still): JSX.Element {
  return (
    <svg
      viewBox={`0 0 ${props.size.w} ${props.size.h}`}
      preserveAspectRatio="xMidYMid slice"
      aria-hidden="true"
    >
      <Layers of={layersOfStill(props)} />
    </svg>
  );
}

/** A figure away from the board, beside its name. */
export function FigureIcon(props: { look: Look; size?: number }): JSX.Element {
  const look = createMemo(() => props.look, undefined, { equals: same });
  return (
    <svg width={props.size ?? 34} height={props.size ?? 34} viewBox="-17 -17 34 34" aria-hidden="true">
      <Layers of={baseLayers(look())} />
    </svg>
  );
}
