import type { JSX } from "solid-js";
import type { Point } from "#shared/space/point.ts";
import { CENTRE, xy } from "#web/art/strokes.ts";
import { TableTurn } from "#web/svg-board/art.tsx";
import { useBoard } from "./context.ts";

interface UprightProps {
  at?: Point;
  /** A unit inside is a pixel. */
  pixels?: boolean;
  /** Otherwise, a unit inside is this many on the table. */
  scale?: number;
  children: JSX.Element;
}

/** Draws round a point, upright however the table is turned. */
export function Upright(props: UprightProps): JSX.Element {
  const board = useBoard();
  return (
    <g
      transform={`translate(${xy(props.at ?? CENTRE)}) rotate(${-board.turn()}) scale(${props.pixels ? 1 / board.scale() : (props.scale ?? 1)})`}
    >
      <TableTurn.Provider value={() => 0}>{props.children}</TableTurn.Provider>
    </g>
  );
}
