import { createMemo, createSignal, type JSX } from "solid-js";
import type { Problem } from "#shared/engine/game.ts";
import { best } from "#shared/engine/lists.ts";
import { type Mark, marksIn } from "#shared/skirmish/marks.ts";
import type { Tap } from "#shared/skirmish/offers.ts";
import { type Piece, pointOn, shapeOf } from "#shared/space/piece.ts";
import { distanceTo } from "#shared/space/shape.ts";
import { Board } from "#web/board/board.tsx";
import type { Drag } from "#web/board/camera/gestures.ts";
import type { GameScreens } from "#web/play/contract.ts";
import type { Mapping } from "./mapping.ts";
import { dragged, type Grip } from "./shaping.ts";

/** Pixels between a piece and its outer grips, so that a finger can tell them from the middle one. */
const GRIP_GAP = 22;

const outlineOf = (piece: Piece, tone: "act" | "threat"): Mark => ({
  type: "zone",
  areas: [shapeOf(piece, "box").corners],
  tone,
  faint: true,
});

/** The map under the finger: tap a piece, then drag its grips to move, resize or turn it. */
export function MapBoard(props: {
  mapping: Mapping;
  screens: GameScreens;
  problems: readonly Problem[];
}): JSX.Element {
  const { mapping } = props;
  const [scale, setScale] = createSignal(1);
  const margin = (): number => Math.round(GRIP_GAP / scale());

  /** The smallest piece under a tap, so that a tree on a hill can be picked. */
  function pick({ point, reach }: Tap): void {
    const gaps = mapping.pieces().map((piece, index) => {
      const shape = shapeOf(piece, mapping.shaping().kinds[piece.kind]?.outline ?? "box");
      return { piece, index, gap: distanceTo(shape, point) };
    });
    const near = gaps.filter(({ gap }) => gap <= reach / 2);
    mapping.select(best(near, ({ piece, gap }) => -(piece.w + gap) * (piece.h + gap))?.index ?? -1);
  }

  function drag({ id, to, phase }: Drag): void {
    const piece = mapping.selected();
    const changed = piece && dragged(mapping.shaping(), piece, id as Grip, to, margin());
    if (changed && phase === "drop") mapping.change(changed);
    mapping.preview(phase === "move" || phase === "start" ? changed : undefined);
  }

  function gripsOf(piece: Piece): Mark[] {
    const out = (length: number): number => Math.round(length / 2) + margin();
    const turns = Boolean(mapping.shaping().kinds[piece.kind]?.turn);
    return marksIn([
      outlineOf(piece, "act"),
      { type: "grip", grip: "resize", at: pointOn(piece, { x: out(piece.w), y: out(piece.h) }) },
      turns && { type: "grip", grip: "turn", at: pointOn(piece, { x: 0, y: -out(piece.h) - margin() }) },
      { type: "grip", grip: "move", at: { x: piece.x, y: piece.y } },
    ]);
  }

  const marks = (): Mark[] => {
    const selected = mapping.pieces()[mapping.index()];
    const faults = props.problems.flatMap(({ path: [field, index] }): Mark[] => {
      const piece = field === "terrain" ? mapping.pieces()[Number(index)] : undefined;
      if (!piece) return [];
      const label = { at: piece, text: "Problem", tone: "threat", side: "below", icon: "warning" } as const;
      return [outlineOf(piece, "threat"), { type: "label", ...label }];
    });
    const zones = terrain().flatMap(({ kind, label = "", x, y, h }): Mark[] =>
      kind === "zone" ? [{ type: "label", at: { x, y: Math.max(0, y - h / 2) }, text: label }] : [],
    );
    return [...zones, ...faults, ...(selected ? gripsOf(selected) : [])];
  };
  const terrain = createMemo(() =>
    props.screens.terrain(mapping.shaping().size, mapping.pieces(), mapping.scenario()),
  );
  return (
    <Board
      scene={{
        label: "The map",
        size: mapping.shaping().size,
        terrain: terrain(),
        tokens: [],
        marks: marks(),
      }}
      onTap={pick}
      onDrag={drag}
      onScale={setScale}
    />
  );
}
