// Each layer of the board is a canvas that holds one region of the table. Between paintings, CSS moves it.
import type { Context } from "#web/art/canvas.ts";
import { type Frame, turnedOrigin, turnedSize, type View } from "../camera/view.ts";

/** A rectangle of the turned table, in device pixels from its top left corner. */
export interface Region {
  /** CSS pixels per unit, and device pixels per CSS pixel. */
  readonly k: number;
  readonly ratio: number;
  readonly left: number;
  readonly top: number;
  readonly w: number;
  readonly h: number;
}

/** What a view shows and `margin` more, as far as `overhang` beyond the table. Both are in CSS pixels. */
export function regionOf(frame: Frame, view: View, ratio: number, margin: number, overhang = 0): Region {
  const size = turnedSize(frame.table, frame.turn);
  const span = (offset: number, pane: number, length: number): [start: number, length: number] => {
    const [least, most] = [Math.round(-overhang * ratio), Math.round((length * view.k + overhang) * ratio)];
    // Its size does not depend on the offset, since a canvas that keeps its size keeps its memory.
    const wanted = Math.max(1, Math.min(most - least, Math.ceil((pane + 2 * margin) * ratio) + 1));
    return [Math.max(least, Math.min(most - wanted, Math.floor((-offset - margin) * ratio))), wanted];
  };
  const [[left, w], [top, h]] = [span(view.x, frame.pane.w, size.w), span(view.y, frame.pane.h, size.h)];
  return { k: view.k, ratio, left, top, w, h };
}

/** Whether a region holds all that another does, at whatever scale. */
export function covers(outer: Region, inner: Region): boolean {
  const scale = (inner.k * inner.ratio) / (outer.k * outer.ratio);
  const holds = (start: number, length: number, from: number, wanted: number): boolean =>
    start * scale <= from + 1 && (start + length) * scale >= from + wanted - 1;
  return holds(outer.left, outer.w, inner.left, inner.w) && holds(outer.top, outer.h, inner.top, inner.h);
}

/** Puts a region's canvas where a view shows it: at its own scale, on whole device pixels. */
export function place({ style }: HTMLElement, { k, ratio, left, top }: Region, view: View): void {
  const scale = view.k / k;
  const offset = (origin: number, start: number): number =>
    (Math.round(origin * ratio) + start * scale) / ratio;
  style.transform = `translate(${offset(view.x, left)}px, ${offset(view.y, top)}px) scale(${scale / ratio})`;
}

/** Lets a region's canvas be drawn on in table units. */
export function drawInTableUnits(context: Context, frame: Frame, { k, ratio, left, top }: Region): void {
  const { x, y } = turnedOrigin(frame);
  context.setTransform(k * ratio, 0, 0, k * ratio, x * k * ratio - left, y * k * ratio - top);
  context.rotate((frame.turn * Math.PI) / 180);
}

export const wholeRegion = (frame: Frame, k: number, ratio: number): Region =>
  regionOf(frame, { k, x: 0, y: 0 }, ratio, Number.MAX_SAFE_INTEGER);

/** A square of device pixels, by its middle. */
export interface Spot {
  readonly x: number;
  readonly y: number;
  readonly side: number;
}

/** Device pixels. A canvas whose size moves in such steps is seldom resized. */
const SIZE_STEP = 128;

/** The part of a region that holds some spots, if any of them is in it. */
export function regionAround(spots: readonly Spot[], whole: Region): Region | undefined {
  const span = (axis: "x" | "y", least: number, length: number): [start: number, length: number] => {
    const start = Math.max(least, Math.floor(Math.min(...spots.map((spot) => spot[axis] - spot.side / 2))));
    const end = Math.min(least + length, Math.max(...spots.map((spot) => spot[axis] + spot.side / 2)) + 1);
    return [start, Math.ceil((end - start) / SIZE_STEP) * SIZE_STEP];
  };
  const [[left, w], [top, h]] = [span("x", whole.left, whole.w), span("y", whole.top, whole.h)];
  return w > 0 && h > 0 ? { ...whole, left, top, w, h } : undefined;
}
