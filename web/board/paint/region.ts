// Terrain and marks are baked into bitmaps, each of which holds one region of the table.
import type { Context } from "#web/art/canvas.ts";
import { type Frame, type TurnedTable, turnedOrigin, turnedSize, type View } from "../camera/view.ts";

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

/** What a view shows of the table, and `margin` CSS pixels more. */
export function regionOf(frame: Frame, view: View, ratio: number, margin: number): Region {
  const size = turnedSize(frame.table, frame.turn);
  const span = (offset: number, pane: number, length: number): [start: number, length: number] => {
    const most = Math.round(length * view.k * ratio);
    const wanted = Math.max(1, Math.min(most, Math.ceil((pane + 2 * margin) * ratio) + 1));
    return [Math.max(0, Math.min(most - wanted, Math.floor((-offset - margin) * ratio))), wanted];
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

/** Where a view shows a region, in device pixels. At its own scale it lies on whole pixels, one for one. */
export function placeOf(
  region: Region,
  view: View,
  ratio: number,
): [x: number, y: number, w: number, h: number] {
  const scale = (view.k * ratio) / (region.k * region.ratio);
  const offset = (origin: number, start: number): number => Math.round(origin * ratio) + start * scale;
  return [offset(view.x, region.left), offset(view.y, region.top), region.w * scale, region.h * scale];
}

/** The pane itself, as a region. */
export const paneRegion = ({ pane }: Frame, { k, x, y }: View, ratio: number): Region => ({
  k,
  ratio,
  left: -Math.round(x * ratio),
  top: -Math.round(y * ratio),
  w: Math.ceil(pane.w * ratio),
  h: Math.ceil(pane.h * ratio),
});

/** Lets a region's canvas be drawn on in table units. */
export function drawInTableUnits(
  context: Context,
  frame: TurnedTable,
  { k, ratio, left, top }: Region,
): void {
  const { x, y } = turnedOrigin(frame);
  context.setTransform(k * ratio, 0, 0, k * ratio, x * k * ratio - left, y * k * ratio - top);
  context.rotate((frame.turn * Math.PI) / 180);
}

export const wholeRegion = (frame: Frame, k: number, ratio: number): Region =>
  regionOf(frame, { k, x: 0, y: 0 }, ratio, Number.MAX_SAFE_INTEGER);
