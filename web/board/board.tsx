import { createEffect, createMemo, createSignal, type JSX, on, Show } from "solid-js";
import { insert } from "solid-js/web";
import { same } from "#shared/engine/same.ts";
import type { Tap } from "#shared/skirmish/offers.ts";
import { nearestWithin } from "#shared/skirmish/prompt.ts";
import type { Scene } from "#shared/skirmish/scene.ts";
import { rotate } from "#shared/space/bearing.ts";
import { clampToTable, type Point } from "#shared/space/point.ts";
import { plus } from "#web/art/strokes.ts";
import { createCamera } from "./camera/camera.ts";
import { createFrame } from "./camera/frame.ts";
import { type Drag, watchGestures } from "./camera/gestures.ts";
import { handleKey, KEY_HELP } from "./camera/keys.ts";
import { moveDuration } from "./camera/motion.ts";
import { isAmbiguous, reachAt, toPane, toTable } from "./camera/view.ts";
import { Labels, labelsOf } from "./labels.tsx";
import { Overview } from "./overview.tsx";
import { createPainting, newCanvas } from "./paint/painting.ts";
import type { ShownToken } from "./paint/sprites.ts";
import { keepTerrainBaked } from "./paint/terrain.ts";
import { spreadOut } from "./paint/travel.ts";
import { isActive, TokenList } from "./token-list.tsx";
import { createTouchRing } from "./touch-ring.tsx";
import "./board.css";

export interface ShownScene extends Scene {
  readonly tokens: readonly ShownToken[];
}

interface BoardProps {
  scene: ShownScene;
  /** `token` is set when the keyboard picked one. `drawn` has the tokens where they are drawn. */
  onTap?(tap: Tap, drawn: readonly ShownToken[]): void;
  /** Of a draggable token by its id, or of a grip by its name. */
  onDrag?(drag: Drag): void;
  /** Told the pixels per unit, whenever the view comes to rest at a new zoom. */
  onScale?(scale: number): void;
  /** Laid over the board. */
  children?: JSX.Element;
}

/** From this scale up, one-inch bases are drawn at their true size and cannot overlap. */
const UNCROWDED = 0.24;

/** A table in its tray. It draws the scene that it is given and reports where it was touched; it judges nothing. */
export function Board(props: BoardProps): JSX.Element {
  const scene = createMemo(() => props.scene);
  const surface = (
    <div
      class="board-surface"
      // biome-ignore lint/a11y/noNoninteractiveTabindex: an application takes the focus and handles its own keys.
      tabindex="0"
      role="application"
      aria-label={scene().label ?? "The table"}
      aria-description={KEY_HELP}
    />
  ) as HTMLElement;
  const frame = createFrame(surface, scene);
  const [pointer, setPointer] = createSignal<Point>();

  const tap = (point: Point, token?: string): void =>
    props.onTap?.(
      { point: clampToTable(point, frame().table), reach: reachAt(camera.scale()), token },
      tokens(),
    );
  const touch = createTouchRing();
  const held = watchGestures(surface, {
    pointOf({ clientX, clientY }) {
      const { left, top } = surface.getBoundingClientRect();
      const point = toTable(frame(), camera.latest(), { x: clientX - left, y: clientY - top });
      return clampToTable(point, frame().table);
    },
    grab(point) {
      const grips = (scene().marks ?? []).flatMap((mark) =>
        mark.type === "grip" ? [{ id: mark.grip, at: mark.at, draggable: true }] : [],
      );
      const found = nearestWithin([...grips, ...tokens()], point, reachAt(camera.scale()));
      return found?.draggable ? found.id : undefined;
    },
    onTap(point) {
      const crowded = scene().zoomCrowds && camera.scale() < UNCROWDED;
      if (crowded && isAmbiguous(tokens().filter(isActive), point, camera.scale()))
        camera.show(point, UNCROWDED * 1.5);
      else touch.answer(toPane(frame(), camera.latest(), point), () => tap(point));
    },
    onDrag: (drag) => props.onDrag?.(drag),
  });
  const camera = createCamera(surface, {
    frame,
    held,
    opening: () => ({ focus: scene().focus, least: scene().minScale ?? 0 }),
    onMove: () => look(),
  });
  const aim = createMemo(() => ({ focus: scene().focus, least: scene().minScale ?? 0 }), undefined, {
    equals: same,
  });
  createEffect(on(aim, ({ focus, least }) => focus && camera.show(focus, least), { defer: true }));
  createEffect(() => props.onScale?.(camera.scale()));

  const moving = createMemo(() => camera.view() !== camera.rest());
  const terrain = createMemo(() => scene().terrain, [], { equals: same });
  const tokens = createMemo(() => spreadOut(scene().tokens, camera.scale()));
  const labels = createMemo(() => labelsOf(scene().marks ?? [], { ...frame(), k: camera.scale() }));
  const canvas = newCanvas("board-canvas");
  const repaint = createPainting(canvas);
  function look(): void {
    const [{ k, x, y }, ratio] = [camera.latest(), devicePixelRatio];
    repaint({
      eye: { ratio, view: { k, x, y }, rest: camera.rest(), goal: camera.goal() },
      glide: camera.glide(),
    });
  }
  const painted = () => (scene().marks ?? []).filter(({ type }) => type !== "label");
  createEffect(() => repaint({ tokens: tokens(), marks: painted(), moveDuration: moveDuration() }));
  createEffect(() => {
    repaint({ frame: frame() });
    canvas.style.scale = `${1 / devicePixelRatio}`;
  });
  createEffect(on([frame, camera.rest], look));
  keepTerrainBaked({ terrain, frame, view: () => camera.glide()?.to ?? camera.rest(), repaint });

  const reveal = (point: Point): void => {
    setPointer(point);
    camera.show(point, 0);
  };
  const pointed = (): Point => {
    const { x, y } = pointer() ?? scene().focus ?? { x: frame().table.w / 2, y: frame().table.h / 2 };
    return { x: Math.round(x), y: Math.round(y) };
  };
  surface.addEventListener("pointerdown", () => setPointer(undefined));
  const onKey = (event: KeyboardEvent): void =>
    handleKey(event, {
      camera,
      point({ x, y }) {
        const step = scene().keyStep ?? 50;
        surface.focus();
        reveal(
          clampToTable(plus(pointed(), rotate({ x: x * step, y: y * step }, -frame().turn)), frame().table),
        );
      },
      tap: event.target === surface ? () => tap(pointed()) : undefined,
    });
  surface.addEventListener("keydown", onKey);

  /** The matrix from table units to the pane's pixels, by which tests and tools find a point. */
  const matrix = (): string => {
    const pixel = (x: number, y: number): Point => toPane(frame(), camera.view(), { x, y });
    const [origin, across, down] = [pixel(0, 0), pixel(1, 0), pixel(0, 1)];
    return `matrix(${[across.x - origin.x, across.y - origin.y, down.x - origin.x, down.y - origin.y, origin.x, origin.y]})`;
  };
  insert(surface, [
    <div class="board-layers" data-table={matrix()} aria-hidden="true">
      {canvas}
    </div>,
    <TokenList
      tokens={tokens()}
      marks={scene().marks ?? []}
      onFocus={({ at }) => reveal(at)}
      onPick={({ at, id }) => tap(at, id)}
    />,
    <Show when={pointer()}>
      {(at) => {
        const pixel = (): Point => toPane(frame(), camera.view(), at());
        return <span class="board-pointer" style={{ translate: `${pixel().x}px ${pixel().y}px` }} />;
      }}
    </Show>,
  ]);
  return (
    <div class="board" data-gliding={camera.glide() && ""} data-moving={moving() ? "" : undefined}>
      {surface}
      <touch.Ring />
      <Show when={camera.zoomedIn()}>
        <Overview
          frame={frame()}
          terrain={terrain()}
          repaint={repaint}
          atTop={props.scene.overviewAtTop}
          onPress={() => camera.zoomBy(0)}
        />
      </Show>
      <Labels labels={labels()} frame={frame()} view={camera.view()} />
      {props.children}
    </div>
  );
}
