import type { Scene } from "#shared/skirmish/scene.ts";
import { contextOf, paintLayers, resolved } from "#web/art/canvas.ts";
import { layersOfStill } from "#web/art/picture.tsx";

const WIDTH = 1080;
const MARGIN = 40;
const LINE = 54;

/** The table as it ended, under a title and a few lines, as a PNG. */
export function pictureOf(scene: Scene, title: string, lines: readonly string[]): Promise<Blob> {
  const scale = (WIDTH - 2 * MARGIN) / scene.size.w;
  const top = 2 * MARGIN + 70 + lines.length * LINE;
  const canvas = new OffscreenCanvas(WIDTH, Math.ceil(top + scene.size.h * scale + MARGIN));
  const context = contextOf(canvas);
  context.fillStyle = resolved("var(--walnut)");
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.fillStyle = resolved("var(--cream)");
  context.font = `800 68px ${resolved("var(--font-display)")}`;
  context.fillText(title, MARGIN, MARGIN + 60, WIDTH - 2 * MARGIN);
  context.font = `36px ${resolved("var(--font-body)")}`;
  for (const [nth, line] of lines.entries())
    context.fillText(line, MARGIN, MARGIN + 70 + (nth + 1) * LINE, WIDTH - 2 * MARGIN);
  context.setTransform(scale, 0, 0, scale, MARGIN, top);
  context.rect(0, 0, scene.size.w, scene.size.h);
  context.clip();
  paintLayers(context, layersOfStill({ ...scene, radius: 22 / scale }));
  return canvas.convertToBlob();
}
