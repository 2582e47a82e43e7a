import {
  createEffect,
  createMemo,
  createSignal,
  createUniqueId,
  type JSX,
  on,
  onCleanup,
  Show,
} from "solid-js";
import { Portal } from "solid-js/web";
import { rotate } from "#shared/space/bearing.ts";
import { clampToTable, type Point, type Size } from "#shared/space/point.ts";
import { plus, xy } from "#web/art/strokes.ts";
import { createCamera } from "#web/board/camera.ts";
import { createFrame } from "#web/board/frame.ts";
import { type Drag, watchGestures } from "#web/board/gestures.ts";
import { handleKey, KEY_HELP } from "#web/board/keys.ts";
import { type Focus, type Turn, toPane, toTable, turnedOrigin, turnedSize } from "#web/board/view.ts";
import { TableTurn } from "#web/svg-board/art.tsx";
import { BoardContext, type BoardState, type Marker } from "./context.ts";
import { isAmbiguous, nearestFigure } from "./nearest-figure.ts";
import { Overview } from "./overview.tsx";
import { Upright } from "./upright.tsx";
import "#web/board/board.css";
import "./board.css";

interface BoardProps {
  size: Size;
  label: string;
  /** What does not change during play. It is painted once, on a layer of its own. */
  terrain?: JSX.Element;
  /** Degrees clockwise. */
  turn?: Turn;
  /** A further quarter turn, this way, when the table's long side lies across the screen's. */
  autoTurn?: "clockwise" | "anticlockwise";
  /** Brought into sight whenever it changes. */
  focus?: Focus;
  /** Pixels per unit to open at, and to return to for each new focus. A player may still zoom out. */
  minScale?: number;
  /** Units that the keyboard's pointer moves for each press. */
  keyStep?: number;
  /** A tap that falls between two crowded figures, either of which may be picked, zooms in instead. */
  zoomCrowds?: boolean;
  /** `reach` is how far from `point`, in units, the finger may have meant. */
  onTap?: (point: Point, reach: number) => void;
  onDrag?: (drag: Drag) => void;
  children?: JSX.Element;
}

/** From this scale up, one-inch bases are drawn at their true size and cannot overlap. */
const UNCROWDED = 0.24;

/** Half of a 44 px target, and never less than a base. */
const reachAt = (scale: number): number => Math.round(Math.max(22 / scale, 60));

/** A table in its tray. It draws what it is given and reports where it was touched; it judges nothing. */
export function Board(props: BoardProps): JSX.Element {
  const terrainId = createUniqueId();
  // Made first, because the camera and the marks inside both need them.
  const surface = (
    <div
      class="board-surface"
      // biome-ignore lint/a11y/noNoninteractiveTabindex: an application takes the focus and handles its own keys.
      tabindex="0"
      role="application"
      aria-label={props.label}
      aria-description={KEY_HELP}
    />
  ) as HTMLElement;
  const overlay = (<div class="board-overlay" />) as HTMLElement;
  const [markers, setMarkers] = createSignal<readonly Marker[]>([]);
  const [pointer, setPointer] = createSignal<Point>();
  const frame = createFrame(surface, () => props);
  const table = createMemo(() => frame().table);
  const turn = createMemo(() => frame().turn);

  const tap = (point: Point): void => props.onTap?.(clampToTable(point, table()), reachAt(camera.scale()));
  const held = watchGestures(surface, {
    pointOf(event) {
      const { left, top } = surface.getBoundingClientRect();
      return clampToTable(
        toTable(frame(), camera.view(), { x: event.clientX - left, y: event.clientY - top }),
        table(),
      );
    },
    grab(point) {
      const found = props.onDrag && nearestFigure(markers(), point, reachAt(camera.scale()));
      return found?.draggable ? found.id : undefined;
    },
    onTap(point) {
      const crowd =
        props.zoomCrowds && camera.scale() < UNCROWDED ? markers().filter((marker) => marker.active) : [];
      if (isAmbiguous(crowd, point, reachAt(camera.scale()), 5 / camera.scale()))
        camera.show(point, UNCROWDED * 1.5);
      else tap(point);
    },
    onDrag: (drag) => props.onDrag?.(drag),
  });
  const camera = createCamera(surface, {
    frame,
    held,
    opening: () => ({ focus: props.focus, least: props.minScale ?? 0 }),
  });

  const focusKey = createMemo(() =>
    JSON.stringify([props.focus?.x, props.focus?.y, props.focus?.w, props.focus?.h, props.minScale]),
  );
  createEffect(
    on(focusKey, () => props.focus && camera.show(props.focus, props.minScale ?? 0), { defer: true }),
  );

  const reveal = (point: Point): void => {
    setPointer(point);
    camera.show(point, 0);
  };
  const pointed = (): Point => pointer() ?? props.focus ?? { x: table().w >> 1, y: table().h >> 1 };
  surface.addEventListener("pointerdown", () => setPointer(undefined));
  surface.addEventListener("keydown", (event) =>
    handleKey(event, {
      camera,
      point({ x, y }) {
        const step = props.keyStep ?? 50;
        surface.focus();
        reveal(clampToTable(plus(pointed(), rotate({ x: x * step, y: y * step }, -turn())), table()));
      },
      tap: () => tap(pointed()),
    }),
  );

  const state: BoardState = {
    table,
    turn,
    scale: camera.scale,
    pane: () => frame().pane,
    overlay,
    toPane: (point) => toPane(frame(), camera.view(), point),
    tap,
    reveal,
    register(marker) {
      setMarkers((all) => [...all, marker]);
      onCleanup(() => setMarkers((all) => all.filter((other) => other !== marker)));
    },
  };
  const size = (): Size => turnedSize(table(), turn());
  const turning = (): string => `translate(${xy(turnedOrigin(frame()))}) rotate(${turn()})`;
  return (
    <TableTurn.Provider value={turn}>
      <BoardContext.Provider value={state}>
        <div class="board">
          {surface}
          <Portal mount={surface}>
            <div
              class="board-stage"
              style={{
                width: `${size().w * camera.scale()}px`,
                height: `${size().h * camera.scale()}px`,
                transform: `translate(${camera.view().x}px, ${camera.view().y}px) scale(${camera.view().k / camera.scale()})`,
              }}
            >
              <svg class="board-terrain" viewBox={`0 0 ${size().w} ${size().h}`} aria-hidden="true">
                <g transform={turning()}>
                  <g id={terrainId}>{props.terrain}</g>
                </g>
              </svg>
              <svg class="board-play" viewBox={`0 0 ${size().w} ${size().h}`} role="presentation">
                <g transform={turning()} data-table>
                  {props.children}
                  <Show when={pointer()}>
                    {(at) => (
                      <Upright at={at()} pixels>
                        <path class="svg-pointer" d="M-14 0h9M5 0h9M0-14v9M0 5v9" />
                      </Upright>
                    )}
                  </Show>
                </g>
              </svg>
            </div>
          </Portal>
          {overlay}
          <Show when={camera.zoomedIn()}>
            <Overview
              frame={frame()}
              view={camera.view()}
              turning={turning()}
              terrainId={terrainId}
              markers={markers()}
              onPress={() => camera.zoomBy(0)}
            />
          </Show>
        </div>
      </BoardContext.Provider>
    </TableTurn.Provider>
  );
}
