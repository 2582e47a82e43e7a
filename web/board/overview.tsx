import { createMemo, type JSX, onCleanup } from "solid-js";
import { same } from "#shared/engine/same.ts";
import type { Feature } from "#shared/skirmish/looks.ts";
import { type Frame, turnedSize } from "./camera/view.ts";
import { newCanvas } from "./paint/painting.ts";
import type { Repaint } from "./paint/picture.ts";
import { wholeRegion } from "./paint/region.ts";
import { keepBaked } from "./paint/terrain.ts";

const LONGER_SIDE = 72;

interface OverviewProps {
  frame: Frame;
  terrain: readonly Feature[];
  repaint: Repaint;
  atTop?: boolean;
  onPress(): void;
}

/** The whole table in small, with the part in sight outlined. */
export function Overview(props: OverviewProps): JSX.Element {
  const size = () => turnedSize(props.frame.table, props.frame.turn);
  const scale = (): number => LONGER_SIDE / Math.max(size().w, size().h);
  const wanted = createMemo(
    () => ({
      terrain: props.terrain,
      table: props.frame.table,
      turn: props.frame.turn,
      region: wholeRegion(props.frame, scale(), devicePixelRatio),
    }),
    undefined,
    { equals: same },
  );
  const canvas = newCanvas();
  props.repaint({ overview: canvas.transferControlToOffscreen() });
  onCleanup(() => props.repaint({ overview: undefined }));
  keepBaked("small", wanted, props.repaint);
  return (
    <button
      type="button"
      class="board-overview"
      classList={{ "board-overview-top": props.atTop }}
      style={{ width: `${size().w * scale()}px`, height: `${size().h * scale()}px` }}
      aria-label="Show the whole table"
      onClick={() => props.onPress()}
    >
      {canvas}
    </button>
  );
}
