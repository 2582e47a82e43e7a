import { type Component, createMemo, For, type JSX, Show } from "solid-js";
import { Dynamic } from "solid-js/web";
import type { State } from "#shared/engine/state.ts";
import { isPresent } from "#shared/games/tears-like-rain/rules/figures.ts";
import type { Tears } from "#shared/games/tears-like-rain/types.ts";
import type { Piece } from "#shared/space/piece.ts";
import { type Size, within } from "#shared/space/point.ts";
import { Base } from "#web/svg-board/base.tsx";
import { Tipi } from "#web/svg-board/art.tsx";
import { Campfire } from "#web/svg-board/art.tsx";
import { Ground } from "#web/svg-board/art.tsx";
import { Wood } from "#web/svg-board/art.tsx";
import { Hill } from "#web/svg-board/art.tsx";
import { Rocks } from "#web/svg-board/art.tsx";
import { lookOf } from "./looks.ts";

/** In the order of painting. */
const ART: Readonly<Record<string, Component<{ piece: Piece }>>> = {
  hill: Hill,
  rocks: Rocks,
  trees: Wood,
  tipi: Tipi,
};

export const PieceArt = (props: { piece: Piece }): JSX.Element => (
  <Dynamic component={ART[props.piece.kind]} piece={props.piece} />
);

/** A trail that winds the length of the table. Like the fire, it is only paint. */
const trailOn = ({ w, h }: Size) =>
  [0.56, 0.47, 0.53, 0.45, 0.5].map((across, index) => ({ x: across * w, y: (index / 4) * (h + 400) - 200 }));

export function Terrain(props: { size: Size; pieces: readonly Piece[] }): JSX.Element {
  const layered = createMemo(() =>
    Object.keys(ART).flatMap((kind) => props.pieces.filter((piece) => piece.kind === kind)),
  );
  const fire = createMemo(() => ({
    kind: "",
    x: props.size.w / 2,
    y: props.size.h / 2,
    w: 120,
    h: 120,
    angle: 0,
  }));
  const roads = createMemo(() => [trailOn(props.size)]);
  const hasHearth = (): boolean =>
    props.pieces.some(({ kind }) => kind === "tipi") &&
    !props.pieces.some((piece) => within(piece, fire(), Math.max(piece.w, piece.h) / 2 + 70));
  return (
    <>
      <Ground size={props.size} roads={roads()} roadWidth={150} />
      <Show when={hasHearth()}>
        <Campfire piece={fire()} />
      </Show>
      <For each={layered()}>{(piece) => <PieceArt piece={piece} />}</For>
    </>
  );
}

export function Miniature(props: { state: State<Tears> }): JSX.Element {
  const figures = () => [...props.state.open.villagers, ...props.state.open.soldiers].filter(isPresent);
  return (
    <>
      <Terrain size={props.state.open.table} pieces={props.state.open.terrain} />
      <For each={figures()}>
        {(figure) => (
          <g transform={`translate(${figure.at.x} ${figure.at.y}) scale(7)`}>
            <Base look={lookOf(figure)} />
          </g>
        )}
      </For>
    </>
  );
}
