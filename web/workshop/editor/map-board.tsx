import { For, type JSX, Show } from "solid-js";
import type { Problem } from "#shared/engine/game.ts";
import { best } from "#shared/engine/lists.ts";
import { type Piece, pointOn, shapeOf } from "#shared/space/piece.ts";
import type { Point } from "#shared/space/point.ts";
import { distanceTo } from "#shared/space/shape.ts";
import type { Drag } from "#web/board/gestures.ts";
import type { GameScreens } from "#web/games/screens.ts";
import { Board } from "#web/svg-board/board.tsx";
import { useBoard } from "#web/svg-board/context.ts";
import { Pill } from "#web/svg-board/pill.tsx";
import { Upright } from "#web/svg-board/upright.tsx";
import type { Mapping } from "./mapping.ts";
import { dragged, type Grip } from "./shaping.ts";

const GRIP_ICONS: Record<Grip, string> = {
  move: "M0-8V8M-8 0H8M-3-5l3-3 3 3M-3 5l3 3 3-3M-5-3l-3 3 3 3M5-3l3 3-3 3",
  resize: "M-6-6L6 6M-6-1v-5h5M6 1v5H1",
  turn: "M6-2A6.3 6.3 0 1 0 5 4M6.500-7v5h-5",
};

/** Pixels between a piece and its outer grips, so that a finger can tell them from the middle one. */
const GRIP_GAP = 22;

function Handle(props: { grip: Grip; at: Point }): JSX.Element {
  useBoard().register({
    id: props.grip,
    get at() {
      return props.at;
    },
    colour: "var(--brass)",
    active: true,
    draggable: true,
  });
  return (
    <Upright at={props.at} pixels>
      <g class="grip" data-grip={props.grip}>
        <circle r="14" />
        <path d={GRIP_ICONS[props.grip]} />
      </g>
    </Upright>
  );
}

function Outline(props: { piece: Piece; class: string }): JSX.Element {
  return (
    <rect
      class={props.class}
      x={-props.piece.w / 2}
      y={-props.piece.h / 2}
      width={props.piece.w}
      height={props.piece.h}
      transform={`translate(${props.piece.x} ${props.piece.y}) rotate(${props.piece.angle})`}
    />
  );
}

/** The map under the finger: tap a piece, then drag its grips to move, resize or turn it. */
export function MapBoard(props: {
  mapping: Mapping;
  screens: GameScreens;
  problems: readonly Problem[];
}): JSX.Element {
  const { mapping } = props;
  let margin = (): number => 0;
  const outlineOf = ({ kind }: Piece) => mapping.shaping().kinds[kind]?.outline ?? "box";

  /** The smallest piece under a tap, so that a tree on a hill can be picked. */
  function pick(point: Point, reach: number): void {
    const gaps = mapping
      .pieces()
      .map((piece, index) => ({ piece, index, gap: distanceTo(shapeOf(piece, outlineOf(piece)), point) }));
    const near = gaps.filter(({ gap }) => gap <= reach / 2);
    mapping.select(best(near, ({ piece, gap }) => -(piece.w + gap) * (piece.h + gap))?.index ?? -1);
  }

  function drag({ id, to, phase }: Drag): void {
    const piece = mapping.selected();
    const changed = piece && dragged(mapping.shaping(), piece, id as Grip, to, margin());
    if (changed && phase === "drop") mapping.change(changed);
    mapping.preview(phase === "move" || phase === "start" ? changed : undefined);
  }

  function Grips(grips: { piece: Piece }): JSX.Element {
    const board = useBoard();
    margin = () => Math.round(GRIP_GAP / board.scale());
    const out = (length: number): number => Math.round(length / 2) + margin();
    return (
      <>
        <Outline piece={grips.piece} class="piece-selected" />
        <Handle grip="resize" at={pointOn(grips.piece, { x: out(grips.piece.w), y: out(grips.piece.h) })} />
        <Show when={mapping.shaping().kinds[grips.piece.kind]?.turn}>
          <Handle grip="turn" at={pointOn(grips.piece, { x: 0, y: -out(grips.piece.h) - margin() })} />
        </Show>
        <Handle grip="move" at={grips.piece} />
      </>
    );
  }

  const faulty = (): Piece[] =>
    props.problems.flatMap(
      ({ path: [field, index] }) => (field === "terrain" && mapping.pieces()[Number(index)]) || [],
    );
  return (
    <Board
      label="The map"
      size={mapping.shaping().size}
      terrain={<props.screens.Terrain size={mapping.shaping().size} pieces={mapping.pieces()} />}
      onTap={pick}
      onDrag={drag}
    >
      <For each={faulty()}>
        {(piece) => (
          <>
            <Outline piece={piece} class="piece-faulty" />
            <Pill at={piece} tone="threat" side="below" icon="warning">
              Problem
            </Pill>
          </>
        )}
      </For>
      <Show when={mapping.pieces()[mapping.index()]}>{(piece) => <Grips piece={piece()} />}</Show>
    </Board>
  );
}
