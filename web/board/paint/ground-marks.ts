// The marks that lie under the tokens. They are slow to paint, so a pan only moves their bitmap.
import type { Mark } from "#shared/skirmish/marks.ts";
import { type Context, contextOf, paintLayers } from "#web/art/canvas.ts";
import type { Frame } from "../camera/view.ts";
import { hatchOf, markLayers } from "./marks.ts";
import type { Baked, Eye } from "./picture.ts";
import { covers, drawInTableUnits, type Region, regionOf } from "./region.ts";

/** CSS pixels painted beyond the pane while the view moves. */
const PAN_MARGIN = 150;

/** Stripes on whole device pixels. A pattern that is turned or scaled takes several times as long to fill. */
function paintHatch(context: Context, d: string, { k, ratio }: Region): void {
  const side = Math.max(8, Math.round(74 * k * ratio));
  const tile = new OffscreenCanvas(side, side);
  paintLayers(contextOf(tile), [
    { d: `M0 0H${side}V${side}H0z`, fill: "#c8401c", "fill-opacity": 0.1 },
    {
      d: `M${-side} ${side}L${side} ${-side}M0 ${side}L${side} 0M0 ${2 * side}L${2 * side} 0`,
      stroke: "var(--rust)",
      "stroke-width": side / 8,
      "stroke-opacity": 0.38,
    },
  ]);
  const area = new Path2D();
  area.addPath(new Path2D(d), context.getTransform());
  context.save();
  context.resetTransform();
  context.imageSmoothingEnabled = false;
  context.fillStyle = context.createPattern(tile, "repeat") ?? "transparent";
  context.fill(area);
  context.restore();
}

/** The old region for as long as it will do. A glide is painted once, for where it will end. */
function regionFor(old: Region | undefined, frame: Frame, { ratio, view, goal }: Eye): Region {
  const seen = regionOf(frame, goal ?? view, ratio, 0);
  const isSharp = old?.k === seen.k && old.ratio === ratio;
  if (old && covers(old, seen) && (isSharp || !goal)) return old;
  const isStill = (goal || !old) && covers(seen, regionOf(frame, view, ratio, 0));
  return isStill ? seen : regionOf(frame, goal ?? view, ratio, PAN_MARGIN);
}

/** Returns `old`, if it holds what is in sight. */
export function bakeMarks(marks: readonly Mark[], frame: Frame, eye: Eye, old: Baked | undefined): Baked {
  const region = regionFor(old?.region, frame, eye);
  if (region === old?.region) return old;
  old?.bitmap.close();
  const canvas = new OffscreenCanvas(region.w, region.h);
  const context = contextOf(canvas);
  drawInTableUnits(context, frame, region);
  for (const mark of marks) {
    paintLayers(context, markLayers(mark, { ...frame, k: region.k }));
    const hatched = hatchOf(mark);
    if (hatched) paintHatch(context, hatched, region);
  }
  return { region, bitmap: canvas.transferToImageBitmap() };
}
