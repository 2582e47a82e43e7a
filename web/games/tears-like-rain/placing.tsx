// Putting things on the table: terrain and figures at set-up, and soldiers on the flank.
import { createMemo, createSignal, For, Show } from "solid-js";
import { at } from "#shared/engine/lists.ts";
import { capitalised } from "#shared/engine/words.ts";
import { whyNotLay } from "#shared/games/tears-like-rain/rules/laying.ts";
import { GROUNDS, type Ground, PIECES } from "#shared/games/tears-like-rain/rules/terrain.ts";
import { type Box, type Zone as Room, whyNotPlace } from "#shared/games/tears-like-rain/rules/zones.ts";
import { groupName } from "#shared/games/tears-like-rain/text/names.ts";
import type { Figure } from "#shared/games/tears-like-rain/types.ts";
import { type Piece, shapeOf } from "#shared/space/piece.ts";
import { nearest, type Point, within } from "#shared/space/point.ts";
import { Ghost, Zone } from "#web/svg-board/marks.tsx";
import { closeUpOf } from "#web/board/view.ts";
import { Button } from "#web/ui/button.tsx";
import { type Control, type Desk, giving } from "./control.ts";
import { lookOf } from "./looks.ts";
import { PieceArt } from "./terrain.tsx";

const placeRest = (desk: Desk) => giving(desk, "Place the rest for me", { type: "place-rest" });

export function terrainControl(desk: Desk): Control {
  const [kind, setKind] = createSignal<Ground>("trees");
  const [spot, setSpot] = createSignal<Point>();
  const [angle, setAngle] = createSignal(0);
  const pieceAt = ({ x, y }: Point): Piece<Ground> => {
    const { w, h } = PIECES[kind()];
    return { kind: kind(), x, y, w, h, angle: angle() };
  };
  const piece = createMemo(() => {
    const where = spot();
    return where && pieceAt(where);
  });
  return {
    title: () => "Put out some terrain",
    hint: () => "Choose a piece, then tap the table.",
    main() {
      const laid = piece();
      return laid ? giving(desk, "Put it here", { type: "lay", piece: laid }) : placeRest(desk);
    },
    others: () =>
      piece()
        ? [
            { label: "Clear", icon: "close", run: () => setSpot(undefined) },
            { label: "Turn", icon: "again", run: () => setAngle((angle() + 45) % 180) },
          ]
        : [giving(desk, "Enough", { type: "done" }, "check")],
    Body: () => (
      <div class="tears-strip">
        <For each={GROUNDS}>
          {(ground) => (
            <Button aria-pressed={kind() === ground} onClick={() => setKind(ground)}>
              <b>{PIECES[ground].name}</b>
              <span>{{ hill: "hides", trees: "cover", rocks: "cover", tipi: "scenery" }[ground]}</span>
            </Button>
          )}
        </For>
      </div>
    ),
    Marks: () => (
      <Show when={piece()}>
        {(laid) => (
          <>
            <Zone areas={[shapeOf(laid(), "oval", 30).corners]} />
            <PieceArt piece={laid()} />
          </>
        )}
      </Show>
    ),
    tap(point) {
      const refusal = whyNotLay(desk.view, pieceAt(point));
      if (refusal) desk.stage.explain(refusal);
      else setSpot(point);
    },
  };
}

const cornersOf = ({ left, top, right, bottom }: Box): Point[] => [
  { x: left - 50, y: top - 50 },
  { x: right + 50, y: top - 50 },
  { x: right + 50, y: bottom + 50 },
  { x: left - 50, y: bottom + 50 },
];

/** The strips along the edges are narrower than a finger, so a near miss is drawn in. */
function snapped({ boxes }: Room, point: Point, reach: number): Point {
  const inside = boxes.map(({ left, top, right, bottom }) => ({
    x: Math.max(left, Math.min(right, point.x)),
    y: Math.max(top, Math.min(bottom, point.y)),
  }));
  return nearest(point, inside, (spot) => spot).find((spot) => within(point, spot, reach)) ?? point;
}

const sortOf = (figure: Figure): string => ("weapon" in figure ? figure.weapon : groupName(figure.group));

export function placeControl(desk: Desk, title: string, room: Room, figures: readonly Figure[]): Control {
  const sorts = figures
    .filter(
      (figure, index) =>
        figures.findIndex((other) => sortOf(other) === sortOf(figure) && other.mounted === figure.mounted) ===
        index,
    )
    .sort((a, b) => sortOf(a).localeCompare(sortOf(b)));
  const [figure, setFigure] = createSignal(at(sorts, 0));
  const [spot, setSpot] = createSignal<Point>();
  return {
    title: () => title,
    hint: () =>
      sorts.length > 1
        ? `Choose a ${"weapon" in figure() ? "weapon" : "group"}, then tap the marked area.`
        : "Tap the marked area.",
    focus: closeUpOf(room.boxes.flatMap(cornersOf), 150),
    main() {
      const where = spot();
      return where
        ? giving(desk, "Place it here", { type: "place", figure: figure().id, at: where })
        : placeRest(desk);
    },
    others: () => (spot() ? [{ label: "Clear", icon: "close", run: () => setSpot(undefined) }] : []),
    Body: () => (
      <div class="tears-strip">
        <For each={sorts}>
          {(one) => (
            <Button aria-pressed={figure() === one} onClick={() => setFigure(one)}>
              <b>{capitalised(sortOf(one))}</b>
              <span>{one.mounted ? "riding" : "on foot"}</span>
            </Button>
          )}
        </For>
      </div>
    ),
    Marks: () => (
      <>
        <Zone areas={room.boxes.map(cornersOf)} />
        <Show when={spot()}>{(where) => <Ghost at={where()} glyph={lookOf(figure()).glyph} />}</Show>
      </>
    ),
    mood: (other) => ({
      selected:
        other.status === "standing" && "weapon" in figure() && "weapon" in other && other.id === figure().id,
    }),
    tap(point, reach) {
      const where = snapped(room, point, reach);
      const refusal = whyNotPlace(desk.view.open, room, figure(), where);
      if (refusal) desk.stage.explain(refusal);
      else setSpot(where);
    },
  };
}
