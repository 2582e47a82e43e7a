import { type Component, createMemo, For, type JSX, Match, Show, Switch } from "solid-js";
import { Dynamic } from "solid-js/web";
import { OPENING_WIDTH, openingsOf, roomAt, townOf } from "#shared/games/gunfight/rules/town.ts";
import type { Table } from "#shared/games/gunfight/types.ts";
import type { Piece } from "#shared/space/piece.ts";
import type { Point, Size } from "#shared/space/point.ts";
import { xy } from "#web/art/strokes.ts";
import {
  Barrels,
  Building,
  Crates,
  Fence,
  Ground,
  type Opening,
  Trough,
  Wagon,
} from "#web/svg-board/art.tsx";
import { Base } from "#web/svg-board/base.tsx";
import { seatColour } from "#web/ui/seat-badge.tsx";
import { BYSTANDER } from "./looks.ts";

const PROPS: Readonly<Partial<Record<string, Component<{ piece: Piece }>>>> = {
  wagon: Wagon,
  barrels: Barrels,
  crates: Crates,
  trough: Trough,
  fence: Fence,
};

/** What has become of the town in play. */
interface Changes {
  /** The buildings whose roofs are off, the doors that are open, and the fences that are down, by piece. */
  unroofed: readonly number[];
  opened: readonly number[];
  collapsed: readonly number[];
}

export function changesOf(table: Table): Changes {
  const { men, bystanders, opened, collapsed } = table.open;
  const town = townOf(table);
  const occupied = [...men, ...bystanders].flatMap(({ at }) => roomAt(town, at)?.index ?? []);
  return { opened, collapsed, unroofed: [...new Set([...opened, ...occupied])].sort() };
}

function House(props: { piece: Piece; interior: boolean; open: boolean }): JSX.Element {
  const openings = createMemo(() => {
    const { door, windows } = openingsOf(props.piece);
    const gap = (kind: Opening["kind"], at: Point): Opening => ({ kind, at, width: OPENING_WIDTH - 20 });
    return [...(props.open ? [gap("door", door.at)] : []), ...windows.map(({ at }) => gap("window", at))];
  });
  return <Building piece={props.piece} interior={props.interior} openings={openings()} />;
}

/** A marker that matters only until the men are on the table, drawn for the editor and for printing. */
function Mark(props: { piece: Piece; order: number }): JSX.Element {
  return (
    <g transform={`translate(${xy(props.piece)})`}>
      <Switch>
        <Match when={props.piece.kind === "bystander"}>
          <g transform="scale(4.2)">
            <Base look={BYSTANDER} />
          </g>
        </Match>
        <Match when={props.piece.kind === "start"}>
          <circle r="70" fill={seatColour(props.order)} stroke="var(--cream)" stroke-width="12" />
          <text class="display" y="32" font-size="100" text-anchor="middle" fill="var(--cream)">
            {props.order + 1}
          </text>
        </Match>
        <Match when={props.piece.kind === "prize"}>
          <circle r="60" fill="var(--brass)" stroke="var(--soot)" stroke-width="10" />
          <path
            d="M-28-28l56 56M28-28l-56 56"
            stroke="var(--soot)"
            stroke-width="14"
            stroke-linecap="round"
          />
        </Match>
      </Switch>
    </g>
  );
}

export function Town(props: { size: Size; pieces: readonly Piece[]; changes?: Changes }): JSX.Element {
  const streets = createMemo(() => {
    const { w, h } = props.size;
    const { x, y } = props.pieces.find(({ kind }) => kind === "prize") ?? { x: w / 2, y: h / 2 };
    return [[-200, h + 200].map((end) => ({ x, y: end })), [-200, w + 200].map((end) => ({ x: end, y }))];
  });
  const startOrder = (piece: Piece): number =>
    props.pieces.filter(({ kind }) => kind === "start").indexOf(piece);
  return (
    <>
      <Ground size={props.size} roads={streets()} roadWidth={440} />
      <For each={props.pieces}>
        {(piece, index) => {
          const has = (change: keyof Changes): boolean => props.changes?.[change].includes(index()) ?? false;
          const [interior, open] = [createMemo(() => has("unroofed")), createMemo(() => has("opened"))];
          const saloon = piece.kind === "saloon";
          if (saloon || piece.kind === "house") {
            return <House piece={piece} interior={saloon || interior()} open={saloon || open()} />;
          }
          return (
            <Show
              when={PROPS[piece.kind]}
              fallback={!props.changes && <Mark piece={piece} order={startOrder(piece)} />}
            >
              {(art) => (
                <g opacity={has("collapsed") ? 0.25 : 1}>
                  <Dynamic component={art()} piece={piece} />
                </g>
              )}
            </Show>
          );
        }}
      </For>
    </>
  );
}
