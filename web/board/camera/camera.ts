import { select } from "d3-selection";
import { type D3ZoomEvent, ZoomTransform, zoom, zoomTransform } from "d3-zoom";
import {
  type Accessor,
  batch,
  createEffect,
  createMemo,
  createSignal,
  on,
  onCleanup,
  untrack,
} from "solid-js";
import type { Focus } from "#shared/skirmish/scene.ts";
import type { Point } from "#shared/space/point.ts";
import { type Glide, sharedNow, viewDuring } from "./glide.ts";
import { moveDuration } from "./motion.ts";
import { centredOn, constrain, type Frame, scaleToFit, showing, toTable, type View } from "./view.ts";

/** Close enough that an inch is 90 px. */
const CLOSEST = 0.9;

export interface Camera {
  /** Follows the fingers, and is at the end of a glide from its start. */
  readonly view: Accessor<View>;
  readonly glide: Accessor<Glide | undefined>;
  /** What is on screen at this instant. It subscribes to nothing. */
  latest(): View;
  /** Where the view last came to rest. */
  readonly rest: Accessor<View>;
  /** Where the view is at rest or is gliding to. Undefined while fingers move it. */
  goal(): View | undefined;
  readonly scale: Accessor<number>;
  readonly zoomedIn: Accessor<boolean>;
  show(focus: Focus, least: number): void;
  zoomBy(factor: number): void;
  panBy(pixels: Point): void;
}

interface CameraOptions {
  frame: Accessor<Frame>;
  /** Where the view starts, and at what least scale. */
  opening: () => { focus: Focus | undefined; least: number };
  /** While true, a press is not the start of a pan. */
  held: () => boolean;
  onMove: () => void;
}

export function createCamera(element: HTMLElement, { frame, opening, held, onMove }: CameraOptions): Camera {
  const [view, setView] = createSignal<View>({ k: 0.1, x: 0, y: 0 });
  const [rest, setRest] = createSignal(view());
  const transformOf = ({ k, x, y }: View): ZoomTransform => new ZoomTransform(k, x, y);
  const [glide, setGlide] = createSignal<Glide>();
  const latest = (): View =>
    untrack(() => {
      const under = glide();
      return under ? viewDuring(frame(), under) : zoomTransform(element);
    });
  const middleOf = (old: Frame): Point => toTable(old, latest(), { x: old.pane.w / 2, y: old.pane.h / 2 });
  const closest = (): number => Math.max(CLOSEST, scaleToFit(frame()));
  let arrival: ReturnType<typeof setTimeout> | undefined;
  // A new prompt moves the focus and then resizes the sheet, so it is shown again until the player takes over.
  let shown: { focus: Focus | undefined; least: number } | undefined = opening();

  const settle = (): void =>
    batch(() => {
      setView(latest());
      setRest(latest());
    });
  const behaviour = zoom<HTMLElement, unknown>()
    // By default it measures the element, which forces a layout on every step of a pan.
    .extent((): [[number, number], [number, number]] => [
      [0, 0],
      [frame().pane.w, frame().pane.h],
    ])
    .filter((event: MouseEvent) => !held() && !event.button)
    .constrain((proposed) => transformOf(constrain(frame(), proposed)))
    .on("zoom", (event: D3ZoomEvent<HTMLElement, unknown>) => {
      if (event.sourceEvent) shown = undefined;
      onMove();
      setView(latest());
    })
    .on("end", () => glide() || settle());
  const selection = select(element).call(behaviour).on("dblclick.zoom", null);
  const jumpTo = (target: View): void =>
    batch(() => {
      clearTimeout(arrival);
      setGlide(undefined);
      behaviour.transform(selection, transformOf(target));
    });
  // These come before the events that start a pan or a pinch, which must start from what is on screen.
  for (const type of ["pointerdown", "wheel"])
    element.addEventListener(type, () => glide() && jumpTo(latest()), { capture: true, passive: true });

  const glideTo = (target: View): void => {
    shown = undefined;
    const [from, to, duration] = [latest(), constrain(frame(), target), moveDuration()];
    if (duration === 0) {
      jumpTo(to);
      return;
    }
    clearTimeout(arrival);
    arrival = setTimeout(() => jumpTo(to), duration);
    batch(() => {
      setGlide({ from, to, duration, started: sharedNow() });
      setView(to);
    });
    onMove();
  };

  const show = (focus: Focus, least: number): void => {
    const now = latest();
    const target = showing(frame(), now, focus, least);
    if (target !== now) glideTo(target);
    shown = { focus, least };
  };

  /** The view that carries on from this one when the sheet grows or the phone is turned. */
  const carriedOver = (now: Frame, old: Frame | undefined): View => {
    const fit = scaleToFit(now);
    const { focus, least } = opening();
    const middle = { x: now.table.w / 2, y: now.table.h / 2 };
    if (!old || old.pane.w === 0 || old.table !== now.table)
      return centredOn(now, focus ?? middle, Math.max(fit, least));
    const { k, x, y } = latest();
    if (k <= scaleToFit(old) * 1.01)
      return centredOn(now, focus ?? middle, k >= least ? Math.max(fit, least) : fit);
    if (old.turn !== now.turn || old.pane.w !== now.pane.w)
      return centredOn(now, middleOf(old), Math.max(fit, k));
    return constrain(now, { k: Math.max(fit, k), x, y });
  };
  createEffect(
    on(frame, (now, old) => {
      behaviour.scaleExtent([scaleToFit(now), closest()]);
      jumpTo(carriedOver(now, old));
      if (shown?.focus && now.pane.w > 0) show(shown.focus, shown.least);
    }),
  );
  onCleanup(() => clearTimeout(arrival));

  return {
    view,
    glide,
    latest,
    rest,
    goal: () => glide()?.to ?? [latest()].find((now) => now === rest()),
    scale: createMemo(() => rest().k),
    zoomedIn: createMemo(() => view().k > scaleToFit(frame()) * 1.05),
    show,
    zoomBy(factor) {
      const k = Math.max(scaleToFit(frame()), Math.min(closest(), latest().k * factor));
      glideTo(centredOn(frame(), middleOf(frame()), k));
    },
    panBy({ x, y }) {
      glideTo(constrain(frame(), { k: latest().k, x: latest().x - x, y: latest().y - y }));
    },
  };
}
