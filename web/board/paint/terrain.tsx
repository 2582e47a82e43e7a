import { createMemo, type JSX } from "solid-js";
import { same } from "#shared/engine/same.ts";
import type { Feature } from "#shared/skirmish/looks.ts";
import { type Frame, scaleToFit, turnedSize, type View } from "../camera/view.ts";
import { covers, regionOf, wholeRegion } from "./region.ts";
import { TerrainLayer } from "./terrain-layer.tsx";
import type { Bake } from "./terrain-worker.ts";

/** CSS pixels baked beyond the pane, so that a short pan needs no more. */
const MARGIN = 260;

/** The table's rail and terrain: the whole of it, and over that the part in sight at the zoom it rests at. */
export function Terrain(props: {
  terrain: readonly Feature[];
  frame: Frame;
  view: View;
  rest: View;
}): JSX.Element {
  const fit = createMemo(() => scaleToFit(props.frame));
  const whole = createMemo(
    (): Bake | undefined => {
      const { terrain, frame } = props;
      return frame.pane.w > 0
        ? { terrain, frame, region: wholeRegion(frame, fit(), devicePixelRatio) }
        : undefined;
    },
    undefined,
    { equals: same },
  );
  const near = createMemo((last: Bake | undefined): Bake | undefined => {
    const { terrain, frame, rest } = props;
    if (frame.pane.w === 0 || rest.k <= fit()) return undefined;
    const seen = regionOf(frame, rest, devicePixelRatio, 0);
    const alike = last?.terrain === terrain && last.frame === frame && last.region.k === rest.k;
    if (alike && covers(last.region, seen)) return last;
    return { terrain, frame, region: regionOf(frame, rest, devicePixelRatio, MARGIN) };
  });
  const size = () => turnedSize(props.frame.table, props.frame.turn);
  return (
    <>
      <div
        class="board-rail"
        style={{
          width: `${size().w * props.rest.k}px`,
          height: `${size().h * props.rest.k}px`,
          transform: `translate(${props.view.x}px, ${props.view.y}px) scale(${props.view.k / props.rest.k})`,
        }}
      />
      <TerrainLayer wanted={whole()} view={props.view} />
      <TerrainLayer wanted={near()} view={props.view} />
    </>
  );
}
