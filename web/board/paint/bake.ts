import { LRUCache } from "lru-cache";
import type { Feature } from "#shared/skirmish/looks.ts";
import { contextOf, paintLayers } from "#web/art/canvas.ts";
import { layersOf } from "#web/art/terrain/all.ts";
import type { TurnedTable } from "../camera/view.ts";
import { drawInTableUnits, type Region } from "./region.ts";

/** It leaves out the pane, whose size can change without the bitmap's. */
export interface Bake extends TurnedTable {
  terrain: readonly Feature[];
  region: Region;
}

function paint({ terrain, table, turn, region }: Bake): ImageBitmap {
  const canvas = new OffscreenCanvas(region.w, region.h);
  const context = contextOf(canvas);
  drawInTableUnits(context, { table, turn }, region);
  for (const feature of terrain) paintLayers(context, layersOf(feature, turn));
  return canvas.transferToImageBitmap();
}

/** 32 MB: a few zooms of a table, between which a game's camera goes to and fro. */
const MOST_PIXELS = 8_000_000;

const kept = new LRUCache<string, ImageBitmap, Bake>({
  maxSize: MOST_PIXELS,
  sizeCalculation: ({ width, height }) => width * height,
  memoMethod: (_key, _old, { context }) => paint(context),
  dispose: (bitmap) => bitmap.close(),
});

/** The bitmap stays here, so it must be copied and not handed over. */
export const bake = (wanted: Bake): ImageBitmap => kept.memo(JSON.stringify(wanted), { context: wanted });
