import { select } from "d3-selection";
import { type D3ZoomEvent, ZoomTransform, zoom, zoomTransform } from "d3-zoom";
import { type Accessor, batch, createEffect, createMemo, createSignal, on, onCleanup } from "solid-js";
import type { Focus } from "#shared/skirmish/scene.ts";
import type { Point } from "#shared/space/point.ts";
import { moveDuration } from "./motion.ts";
import { centredOn, constrain, type Frame, scaleToFit, showing, toTable, type View } from "./view.ts";

/** Close enough that an inch is 90 px. */
const CLOSEST = 0.9;

export interface Camera {
  /** Follows the fingers. */
  readonly view: Accessor<View>;
  /** The same, without subscribing to it. */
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
  const latest = (): View => zoomTransform(element);
  const middleOf = (old: Frame): Point => toTable(old, latest(), { x: old.pane.w / 2, y: old.pane.h / 2 });
  const closest = (): number => Math.max(CLOSEST, scaleToFit(frame()));
  let glide = 0;
  let glideEnd = view();
  // A new prompt moves the focus and then resizes the sheet, so it is shown again until the player takes over.
  let shown: { focus: Focus | undefined; least: number } | undefined = opening();

  const settle = (): void =>
    batch(() => {
      setView(latest());
      setRest(latest());
    });
  const stopGliding = (): void => {
    cancelAnimationFrame(glide);
    glide = 0;
  };
  const behaviour = zoom<HTMLElement, unknown>()
    // By default it measures the element, which forces a layout on every step of a glide.
    .extent((): [[number, number], [number, number]] => [
      [0, 0],
      [frame().pane.w, frame().pane.h],
    ])
    .filter((event: MouseEvent) => !held() && !event.button)
    .constrain((proposed) => transformOf(constrain(frame(), proposed)))
    .on("start", (event: D3ZoomEvent<HTMLElement, unknown>) => event.sourceEvent && stopGliding())
    .on("zoom", (event: D3ZoomEvent<HTMLElement, unknown>) => {
      if (event.sourceEvent) shown = undefined;
      onMove();
      setView(latest());
    })
    .on("end", () => glide === 0 && settle());
  const selection = select(element).call(behaviour).on("dblclick.zoom", null);
  const jumpTo = (target: View): void => behaviour.transform(selection, transformOf(target));

  const glideTo = (target: View): void => {
    stopGliding();
    shown = undefined;
    glideEnd = target;
    const from = latest();
    const duration = moveDuration();
    const started = performance.now();
    const advance = (): void => {
      const left = duration > 0 ? Math.max(0, 1 - (performance.now() - started) / duration) ** 3 : 0;
      const mix = (axis: keyof View): number => target[axis] + (from[axis] - target[axis]) * left;
      glide = left > 0 ? requestAnimationFrame(advance) : 0;
      jumpTo(constrain(frame(), { k: mix("k"), x: mix("x"), y: mix("y") }));
    };
    advance();
  };

  const show = (focus: Focus, least: number): void => {
    const target = showing(frame(), latest(), focus, least);
    if (target !== latest()) glideTo(target);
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
      stopGliding();
      jumpTo(carriedOver(now, old));
      if (shown?.focus && now.pane.w > 0) show(shown.focus, shown.least);
    }),
  );
  onCleanup(stopGliding);

  return {
    view,
    latest,
    rest,
    goal: () => (glide ? glideEnd : [latest()].find((now) => now === rest())),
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
