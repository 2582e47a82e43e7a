import { type Accessor, createMemo, createSignal, onCleanup, onMount } from "solid-js";
import type { Scene, Turn } from "#shared/skirmish/scene.ts";
import type { Size } from "#shared/space/point.ts";
import type { Frame } from "./view.ts";

type Layout = Pick<Scene, "size" | "turn" | "autoTurn">;

const QUARTERS: Record<Turn, { clockwise: Turn; anticlockwise: Turn }> = {
  0: { clockwise: 90, anticlockwise: 270 },
  90: { clockwise: 180, anticlockwise: 0 },
  180: { clockwise: 270, anticlockwise: 90 },
  270: { clockwise: 0, anticlockwise: 180 },
};

const sameSize = (a: Size, b: Size): boolean => a.w === b.w && a.h === b.h;

/** How a table lies in an element, as the element and the screen change shape. */
export function createFrame(element: HTMLElement, layout: Accessor<Layout>): Accessor<Frame> {
  const [pane, setPane] = createSignal<Size>({ w: 0, h: 0 }, { equals: sameSize });
  // The screen decides the turn, not the pane: a growing sheet must never spin the table.
  const [portrait, setPortrait] = createSignal(innerHeight >= innerWidth);
  const measure = (): void => {
    setPortrait(innerHeight >= innerWidth);
    setPane({ w: element.clientWidth, h: element.clientHeight });
  };
  const observer = new ResizeObserver(measure);
  onMount(() => {
    measure();
    observer.observe(element);
  });
  onCleanup(() => observer.disconnect());

  const table = createMemo(() => ({ w: layout().size.w, h: layout().size.h }), undefined, {
    equals: sameSize,
  });
  const turn = createMemo(() => {
    const { turn: given = 0, autoTurn } = layout();
    const tallness = (table().h - table().w) * (given % 180 === 0 ? 1 : -1);
    const across = portrait() ? tallness < 0 : tallness > 0;
    return autoTurn && across ? QUARTERS[given][autoTurn] : given;
  });
  return createMemo(() => ({ table: table(), turn: turn(), pane: pane() }));
}
