import { type Component, type ComponentProps, createContext, type JSX, useContext } from "solid-js";
import { Dynamic } from "solid-js/web";
import type { Mark } from "#shared/skirmish/marks.ts";
import type { Point } from "#shared/space/point.ts";
import { Board } from "#web/svg-board/board.tsx";

/** What the screen round a game lays over its board, such as pins and arrows. */
export interface Overlay {
  Marks?: Component;
  marks?(): readonly Mark[];
  /** True if it took the tap for itself. */
  tap?(point: Point, reach: number): boolean;
}

export const OverlayContext = createContext<Overlay>({});

/** The `Board` that games draw on. */
export function StageBoard(props: ComponentProps<typeof Board>): JSX.Element {
  const overlay = useContext(OverlayContext);
  return (
    <Board {...props} onTap={(point, reach) => overlay.tap?.(point, reach) || props.onTap?.(point, reach)}>
      {props.children}
      <Dynamic component={overlay.Marks} />
    </Board>
  );
}
