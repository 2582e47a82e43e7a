import type { JSX } from "solid-js";
import type { Point } from "#shared/space/point.ts";
import { CENTRE, xy } from "#web/art/strokes.ts";
import { TableTurn } from "#web/art/terrain.tsx";
import { useBoard } from "./context.ts";

/** Draws round a point, upright however the table is turned. With `pixels`, a unit inside is a pixel. */
export function Upright(props: { at?: Point; pixels?: boolean; children: JSX.Element }): JSX.Element {
  const board = useBoard();
  return (
    <g
      transform={`translate(${xy(props.at ?? CENTRE)}) rotate(${-board.turn()}) scale(${props.pixels ? 1 / board.scale() : 1})`}
    >
      <TableTurn.Provider value={() => 0}>{props.children}</TableTurn.Provider>
    </g>
  );
}
