// The whole table in small, with a dot for each figure and the part in sight outlined.
import { contextOf, paintLayers, resolved } from "#web/art/canvas.ts";
import { outlined } from "#web/art/drawing.ts";
import { merged, oval } from "#web/art/strokes.ts";
import type { Frame } from "../camera/view.ts";
import type { Baked, Picture } from "./picture.ts";
import { drawInTableUnits } from "./region.ts";

/** Kept until the tokens or the terrain change, so that a pan only moves the outline. */
const dottings = new WeakMap<Baked, { tokens: Picture["tokens"]; canvas: OffscreenCanvas }>();

function dotted(tokens: Picture["tokens"], small: Baked, frame: Frame): OffscreenCanvas {
  const known = dottings.get(small);
  if (known?.tokens === tokens) return known.canvas;
  const { region, bitmap } = small;
  const { k, w, h } = region;
  const canvas = new OffscreenCanvas(w, h);
  const context = contextOf(canvas);
  context.drawImage(bitmap, 0, 0);
  const dots = tokens.flatMap(({ at, look }) => ("colour" in look ? [{ at, colour: look.colour }] : []));
  drawInTableUnits(context, frame, region);
  for (const colour of new Set(dots.map((dot) => dot.colour))) {
    const spots = merged(dots, (dot) => (dot.colour === colour ? oval(dot.at, 2 / k) : ""));
    paintLayers(context, [outlined(spots, `var(--${colour})`, "var(--soot)", 0.5 / k)]);
  }
  dottings.set(small, { tokens, canvas });
  return canvas;
}

export function paintOverview({ overview, small, frame, eye, tokens }: Picture): void {
  if (!overview || !small) return;
  const { k, ratio, w, h } = small.region;
  if (overview.width !== w || overview.height !== h) Object.assign(overview, { width: w, height: h });
  const context = contextOf(overview);
  context.drawImage(dotted(tokens, small, frame), 0, 0);
  const shrunk = (pixels: number): number => (pixels / eye.view.k) * k * ratio;
  const seen = [
    shrunk(-eye.view.x),
    shrunk(-eye.view.y),
    shrunk(frame.pane.w),
    shrunk(frame.pane.h),
  ] as const;
  const unseen = new Path2D();
  unseen.rect(0, 0, w, h);
  unseen.rect(...seen);
  context.fillStyle = "rgb(42 28 19 / 0.45)";
  context.fill(unseen, "evenodd");
  context.strokeStyle = resolved("var(--cream)");
  context.lineWidth = 1.5 * ratio;
  context.strokeRect(...seen);
}
