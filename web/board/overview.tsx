import { createEffect, createMemo, type JSX } from "solid-js";
import { same } from "#shared/engine/same.ts";
import type { Feature } from "#shared/skirmish/looks.ts";
import type { Token } from "#shared/skirmish/scene.ts";
import { contextOf, paintLayers } from "#web/art/canvas.ts";
import { outlined } from "#web/art/drawing.ts";
import { merged, oval } from "#web/art/strokes.ts";
import { type Frame, turnedSize, type View } from "./camera/view.ts";
import { drawInTableUnits, place, wholeRegion } from "./paint/region.ts";
import { TerrainLayer } from "./paint/terrain-layer.tsx";

const LONGER_SIDE = 72;

interface OverviewProps {
  frame: Frame;
  view: View;
  terrain: readonly Feature[];
  tokens: readonly Token[];
  atTop?: boolean;
  onPress(): void;
}

/** The whole table in small, with the part in sight outlined. */
export function Overview(props: OverviewProps): JSX.Element {
  const size = () => turnedSize(props.frame.table, props.frame.turn);
  const small = createMemo((): View => ({ k: LONGER_SIDE / Math.max(size().w, size().h), x: 0, y: 0 }));
  const region = createMemo(() => wholeRegion(props.frame, small().k, devicePixelRatio));
  const wanted = createMemo(() => ({ terrain: props.terrain, frame: props.frame, region: region() }));
  const shrunk = (pixels: number): string => `${(pixels / props.view.k) * small().k}px`;

  const dots = createMemo(
    () => props.tokens.flatMap(({ at, look }) => ("colour" in look ? [{ at, colour: look.colour }] : [])),
    [],
    { equals: same },
  );
  const canvas = (<canvas class="board-layer" />) as HTMLCanvasElement;
  createEffect(() => {
    const { k, w, h } = region();
    const context = contextOf(Object.assign(canvas, { width: w, height: h }));
    const spots = (colour: string): string =>
      merged(dots(), (dot) => (dot.colour === colour ? oval(dot.at, 2 / k) : ""));
    const colours = [...new Set(dots().map(({ colour }) => colour))];
    drawInTableUnits(context, props.frame, region());
    paintLayers(
      context,
      colours.map((colour) => outlined(spots(colour), `var(--${colour})`, "var(--soot)", 0.5 / k)),
    );
    place(canvas, region(), small());
  });

  return (
    <button
      type="button"
      class="board-overview"
      classList={{ "board-overview-top": props.atTop }}
      style={{ width: `${size().w * small().k}px`, height: `${size().h * small().k}px` }}
      aria-label="Show the whole table"
      onClick={() => props.onPress()}
    >
      <TerrainLayer wanted={wanted()} view={small()} />
      {canvas}
      <span
        class="board-window"
        style={{
          width: shrunk(props.frame.pane.w),
          height: shrunk(props.frame.pane.h),
          transform: `translate(${shrunk(-props.view.x)}, ${shrunk(-props.view.y)})`,
        }}
      />
    </button>
  );
}
