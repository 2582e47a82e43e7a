import { type Accessor, createContext, useContext } from "solid-js";
import type { Point, Size } from "#shared/space/point.ts";
import type { Turn } from "#web/board/view.ts";

/** What the board knows of a figure. The fields are live. */
export interface Marker {
  readonly id: string;
  readonly at: Point;
  readonly colour: string;
  /** It may be picked. */
  readonly active: boolean;
  readonly draggable: boolean;
}

export interface BoardState {
  readonly table: Accessor<Size>;
  readonly turn: Accessor<Turn>;
  /** Pixels per unit. It changes when a pinch ends, not during it. */
  readonly scale: Accessor<number>;
  readonly pane: Accessor<Size>;
  /** The HTML layer over the board. */
  readonly overlay: HTMLElement;
  /** Where a table point is in the pane, frame by frame. */
  toPane(point: Point): Point;
  tap(point: Point): void;
  /** Brings a point into sight. */
  reveal(point: Point): void;
  /** Lists a figure until its component goes. */
  register(marker: Marker): void;
}

export const BoardContext = createContext<BoardState>();

export function useBoard(): BoardState {
  const board = useContext(BoardContext);
  if (!board) throw new Error("Board marks must be drawn inside a <Board>.");
  return board;
}
