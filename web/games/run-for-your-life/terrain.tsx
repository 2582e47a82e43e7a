import { type Component, For, type JSX } from "solid-js";
import { Dynamic } from "solid-js/web";
import type { Kind } from "#shared/games/run-for-your-life/rules/terrain.ts";
import type { Piece } from "#shared/space/piece.ts";
import type { Size } from "#shared/space/point.ts";
import {
  Ground,
  Gully,
  Hut,
  Maize,
  Pool,
  River,
  RockFace,
  Rocks,
  Tree,
  Well,
  Wood,
} from "#web/svg-board/art.tsx";

/** It stands in a clearing, so that one in a forest can be told from the rest. */
function TallTree(props: { piece: Piece }): JSX.Element {
  return (
    <>
      <circle
        cx={props.piece.x}
        cy={props.piece.y}
        r={Math.max(props.piece.w, props.piece.h) * 0.72}
        fill="var(--sand)"
        fill-opacity=".8"
      />
      <Tree piece={props.piece} />
    </>
  );
}

/** In the order in which they are painted. */
const ART: Readonly<Record<Kind, Component<{ piece: Piece }>>> = {
  maize: Maize,
  rocks: Rocks,
  gully: Gully,
  river: River,
  pool: Pool,
  forest: Wood,
  crag: RockFace,
  well: Well,
  hut: Hut,
  tree: TallTree,
};

export function Terrain(props: { size: Size; pieces: readonly Piece[] }): JSX.Element {
  return (
    <>
      <Ground size={props.size} />
      <For each={Object.entries(ART)}>
        {([kind, art]) => (
          <For each={props.pieces.filter((piece) => piece.kind === kind)}>
            {(piece) => <Dynamic component={art} piece={piece} />}
          </For>
        )}
      </For>
    </>
  );
}
