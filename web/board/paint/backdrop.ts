// What lies under the marks and the tokens: the tray, the rail and the terrain.
import { type Context, resolved } from "#web/art/canvas.ts";
import { turnedSize } from "../camera/view.ts";
import type { Baked, Eye, Picture } from "./picture.ts";
import { covers, placeOf, regionOf } from "./region.ts";

const SHADOW = "rgb(0 0 0 / 0.09)";

/** Bands round the table, from the outside in: how many CSS pixels each reaches out, and how far it is lowered. */
const RAIL: readonly (readonly [colour: string, reach: number, drop: number])[] = [
  ...[14, 11, 8, 5].map((reach) => [SHADOW, reach, 3] as const),
  ["#8a5e38", 5, 0],
  ["var(--rail)", 4, 0],
  ["#3a2412", 1, 0],
];

export function paintBaked(context: Context, { bitmap, region }: Baked, { view, ratio }: Eye): void {
  context.drawImage(bitmap, ...placeOf(region, view, ratio));
}

export function paintBackdrop(context: Context, { frame, eye, whole, near }: Picture): void {
  const { view, ratio } = eye;
  const size = turnedSize(frame.table, frame.turn);
  const pixels = (length: number): number => Math.round(length * ratio);
  const [x, y, w, h] = [pixels(view.x), pixels(view.y), pixels(size.w * view.k), pixels(size.h * view.k)];
  context.fillStyle = resolved("var(--walnut)");
  context.fillRect(0, 0, context.canvas.width, context.canvas.height);
  for (const [colour, reach, drop] of RAIL) {
    const band = pixels(reach + drop);
    const out = pixels(reach) - band / 2;
    context.strokeStyle = resolved(colour);
    context.lineWidth = band;
    context.strokeRect(x - out, y - out + pixels(drop), w + 2 * out, h + 2 * out);
  }
  const nearFills = near && covers(near.region, regionOf(frame, view, ratio, 0));
  context.fillStyle = resolved("var(--sand)");
  if (!whole) context.fillRect(x, y, w, h);
  if (whole && !nearFills) paintBaked(context, whole, eye);
  if (near) paintBaked(context, near, eye);
}
