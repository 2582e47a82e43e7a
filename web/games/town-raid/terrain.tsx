import { createMemo, For, type JSX, Show } from "solid-js";
import { at } from "#shared/engine/lists.ts";
import { edgesOfBarricade } from "#shared/games/town-raid/rules/ground.ts";
import type { Barricade as Barrier } from "#shared/games/town-raid/types.ts";
import { centreOf, neighbour, SOUTH, SQUARE, type Square } from "#shared/space/grid.ts";
import { type Edge, edgesOf, squaresOf } from "#shared/space/grid-terrain.ts";
import type { Piece } from "#shared/space/piece.ts";
import { between, type Point, type Size } from "#shared/space/point.ts";
import { repeated } from "#web/art/strokes.ts";
import { Barricade, Ground, Maize, Roof, Tree, Wall } from "#web/svg-board/art.tsx";

/** The piece that covers a block of squares, less a margin. The rules snap terrain, so the drawing does. */
export function pieceOver(squares: readonly Square[], inset = 18): Piece {
  const [first, last] = [centreOf(at(squares, 0)), centreOf(at(squares, squares.length - 1))];
  const [w, h] = [last.x - first.x + SQUARE - 2 * inset, last.y - first.y + SQUARE - 2 * inset];
  return { kind: "block", ...between(first, last, 0.5), w, h, angle: 0 };
}

function pieceAlong(edges: readonly Edge[], thickness: number): Piece {
  const [[first, side], [last]] = [at(edges, 0), at(edges, edges.length - 1)];
  const centre = between(centreOf(first), centreOf(neighbour(last, side)), 0.5);
  return { kind: "edge", ...centre, w: edges.length * SQUARE, h: thickness, angle: side === SOUTH ? 0 : 90 };
}

export const barricadePiece = (barricade: Barrier): Piece => pieceAlong(edgesOfBarricade(barricade), 100);

/** Down the middle of its squares, wandering a little. */
function trackOf(piece: Piece): Point[] {
  const { x, y, w, h } = pieceOver(squaresOf(piece), 0);
  const bends = Math.max(2, Math.round(Math.max(w, h) / 900));
  return Array.from({ length: bends + 1 }, (_, bend) => {
    const [along, aside] = [bend / bends - 0.5, bend % 2 ? 22 : -22];
    return w >= h ? { x: x + along * w, y: y + aside } : { x: x + aside, y: y + along * h };
  });
}

export function Terrain(props: { size: Size; pieces: readonly Piece[] }): JSX.Element {
  const all = (kind: string): Piece[] => props.pieces.filter((piece) => piece.kind === kind);
  const tracks = createMemo(() => all("road").map(trackOf));
  const lines = (): string =>
    repeated(props.size.w / SQUARE - 1, (line) => `M${(line + 1) * SQUARE} 0V${props.size.h}`) +
    repeated(props.size.h / SQUARE - 1, (line) => `M0 ${(line + 1) * SQUARE}H${props.size.w}`);
  return (
    <svg width={props.size.w} height={props.size.h} aria-hidden="true">
      <Ground size={props.size} surface="grass" roads={tracks()} roadWidth={230} />
      <For each={all("crops")}>{(piece) => <Maize piece={pieceOver(squaresOf(piece))} />}</For>
      <path d={lines()} stroke="var(--leaf-line)" stroke-opacity=".2" stroke-width="6" />
      <For each={all("tree")}>{(piece) => <Tree piece={piece} />}</For>
      <For each={all("wall")}>{(piece) => <Wall piece={pieceAlong(edgesOf(piece), 64)} />}</For>
      <For each={all("building")}>{(piece) => <Roof piece={pieceOver(squaresOf(piece))} />}</For>
    </svg>
  );
}

export function BarricadeArt(props: { barricade: Barrier | null | undefined }): JSX.Element {
  return (
    <Show when={props.barricade} keyed>
      {(barricade) => <Barricade piece={barricadePiece(barricade)} />}
    </Show>
  );
}
