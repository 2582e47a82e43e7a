import type { Feature } from "#shared/skirmish/looks.ts";
import { contextOf, paintLayers } from "#web/art/canvas.ts";
import { layersOf } from "#web/art/terrain/all.ts";
import type { Frame } from "../camera/view.ts";
import { drawInTableUnits, type Region } from "./region.ts";

export interface Bake {
  terrain: readonly Feature[];
  frame: Frame;
  region: Region;
}

export function bake({ terrain, frame, region }: Bake): ImageBitmap {
  const canvas = new OffscreenCanvas(region.w, region.h);
  const context = contextOf(canvas);
  drawInTableUnits(context, frame, region);
  for (const feature of terrain) paintLayers(context, layersOf(feature, frame.turn));
  return canvas.transferToImageBitmap();
}
