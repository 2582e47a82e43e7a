// The arithmetic of looking at a table: table units are turned, then scaled and shifted into pixels.
import type { Focus, Turn } from "#shared/skirmish/scene.ts";
import { rotate } from "#shared/space/bearing.ts";
import { distance, type Point, type Size } from "#shared/space/point.ts";

export interface TurnedTable {
  readonly table: Size;
  readonly turn: Turn;
}

/** A table as it lies in a pane of the page. */
export interface Frame extends TurnedTable {
  /** In pixels. */
  readonly pane: Size;
}

/** `k` is pixels per unit; `x` and `y` place the turned table's top left corner in the pane. */
export interface View {
  readonly k: number;
  readonly x: number;
  readonly y: number;
}

/** Under this scale a base is drawn at twice its size or more, and neighbours bury each other. */
const CRAMPED = 0.125;
const CLOSE_UP = 0.22;

/** Pixels left round the table for its rail. */
const RIM = 8;
/** Extra pan at the bottom left, so that nothing is stuck under the overview. */
const OVERVIEW_ROOM = 84;

export function turnedSize(size: Size, turn: Turn): Size {
  return turn % 180 === 0 ? size : { w: size.h, h: size.w };
}

/** Where the table's origin lies once it is turned. */
export function turnedOrigin({ table, turn }: TurnedTable): Point {
  const { w, h } = turnedSize(table, turn);
  return { x: turn === 90 || turn === 180 ? w : 0, y: turn >= 180 ? h : 0 };
}

export function toPane(frame: Frame, view: View, point: Point): Point {
  const origin = turnedOrigin(frame);
  const turned = rotate(point, frame.turn);
  return { x: view.x + (origin.x + turned.x) * view.k, y: view.y + (origin.y + turned.y) * view.k };
}

/** The whole table point under a pixel. It may be off the table. */
export function toTable(frame: Frame, view: View, pixel: Point): Point {
  const origin = turnedOrigin(frame);
  return rotate(
    { x: (pixel.x - view.x) / view.k - origin.x, y: (pixel.y - view.y) / view.k - origin.y },
    -frame.turn,
  );
}

/** The scale at which an area of the table just fills the pane. */
export function scaleToFit(frame: Frame, area: Size = frame.table): number {
  const { w, h } = turnedSize(area, frame.turn);
  return Math.max(0.001, Math.min((frame.pane.w - 2 * RIM) / w, (frame.pane.h - 2 * RIM) / h));
}

/** Centres the table along an axis where it fits, and otherwise keeps the pane covered. */
export function constrain(frame: Frame, view: View): View {
  const { w, h } = turnedSize(frame.table, frame.turn);
  const place = (offset: number, length: number, pane: number, before: number, after: number): number => {
    const spare = pane - length * view.k;
    const excess = 2 * RIM - spare;
    if (excess <= 0) return spare / 2;
    return Math.max(spare - RIM - Math.min(after, excess), Math.min(RIM + Math.min(before, excess), offset));
  };
  return {
    k: view.k,
    x: place(view.x, w, frame.pane.w, OVERVIEW_ROOM, 0),
    y: place(view.y, h, frame.pane.h, 0, OVERVIEW_ROOM),
  };
}

/** The view at scale `k` with a point as near the middle as the table's edges allow. */
export function centredOn(frame: Frame, point: Point, k: number): View {
  const { w, h } = turnedSize(frame.table, frame.turn);
  const at = toPane(frame, { k, x: 0, y: 0 }, point);
  const place = (offset: number, length: number, pane: number): number =>
    Math.min(RIM, Math.max(pane - length * k - RIM, pane / 2 - offset));
  return constrain(frame, { k, x: place(at.x, w, frame.pane.w), y: place(at.y, h, frame.pane.h) });
}

/** The view that shows a focus at `least` scale or more. If this one already does, nothing moves. */
export function showing(frame: Frame, view: View, focus: Focus, least: number): View {
  const area = { w: focus.w ?? 0, h: focus.h ?? 0 };
  const wanted = focus.close && scaleToFit(frame) < CRAMPED ? Math.max(view.k, CLOSE_UP) : view.k;
  const k = Math.max(least, scaleToFit(frame), Math.min(wanted, scaleToFit(frame, area)));
  const at = toPane(frame, view, focus);
  const { w, h } = turnedSize(area, frame.turn);
  const inSight = (middle: number, length: number, pane: number): boolean =>
    Math.abs(middle - pane / 2) + Math.max(40, (length * k) / 2) <= pane / 2;
  const seen = k === scaleToFit(frame) || (inSight(at.x, w, frame.pane.w) && inSight(at.y, h, frame.pane.h));
  return k === view.k && seen ? view : centredOn(frame, focus, k);
}

/** Half of a 44 px target, and never less than a base. */
export const reachAt = (scale: number): number => Math.round(Math.max(22 / scale, 60));

/** Whether two tokens within reach of a tap are as near to it as each other, give or take five pixels. */
export function isAmbiguous(tokens: readonly { at: Point }[], point: Point, scale: number): boolean {
  const [first, second] = tokens.map(({ at }) => distance(point, at)).sort((a, b) => a - b);
  return (
    first !== undefined && second !== undefined && second <= reachAt(scale) && second - first < 5 / scale
  );
}
