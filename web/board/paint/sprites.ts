// Each look of a token is painted once for each size, and then only copied.
import { LRUCache } from "lru-cache";
import type { Token } from "#shared/skirmish/scene.ts";
import { BASE_EXTENT, figureLayers, type Highlight } from "#web/art/base.ts";
import { contextOf, paintLayers } from "#web/art/canvas.ts";
import { transformed } from "#web/art/drawing.ts";
import { layersOf } from "#web/art/terrain/all.ts";
import { baseScale, type Lens } from "./marks.ts";

/** A token as the board is to show it. */
export type ShownToken = Token & Highlight & { readonly draggable?: boolean };

/** More than any table shows at one zoom. */
const MOST_SPRITES = 400;
const sprites = new LRUCache<string, ImageBitmap>({ max: MOST_SPRITES });

/** Device pixels for each unit of a token's drawing. */
export const spriteScale = ({ look, radius }: Token, k: number, ratio: number): number =>
  k * ratio * ("kind" in look ? 1 : baseScale(k, radius));

/** A square picture of a token, upright on screen, with its centre in the middle. */
export function spriteOf(token: ShownToken, { k, turn }: Lens, ratio: number): ImageBitmap {
  const { look, lying, mounted, wounds, badges, halo, selectable, selected, threatened, ghost } = token;
  const facing = token.facing === undefined ? undefined : token.facing + turn;
  const dress = { lying, mounted, wounds, badges, halo, selectable, selected, threatened, ghost, facing };
  const scale = spriteScale(token, k, ratio);
  const key = JSON.stringify([look, dress, scale.toFixed(3), turn]);
  const known = sprites.get(key);
  if (known) return known;

  const half = Math.ceil(scale * ("kind" in look ? 0.65 * Math.max(look.w, look.h) : BASE_EXTENT + 1));
  const canvas = new OffscreenCanvas(2 * half, 2 * half);
  const context = contextOf(canvas);
  context.setTransform(scale, 0, 0, scale, half, half);
  paintLayers(
    context,
    "kind" in look
      ? transformed(`rotate(${turn})`, layersOf({ ...look, x: 0, y: 0 }, turn))
      : figureLayers(look, dress),
  );
  const sprite = canvas.transferToImageBitmap();
  sprites.set(key, sprite);
  return sprite;
}
