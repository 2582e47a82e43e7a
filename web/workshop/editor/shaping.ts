import type { MapRules } from "#shared/engine/game.ts";
import type { Types } from "#shared/engine/types.ts";
import { bearingOf, normalBearing, rotate } from "#shared/space/bearing.ts";
import type { Piece } from "#shared/space/piece.ts";
import { clampToTable, type Point, type Size } from "#shared/space/point.ts";

/** Where a game rolls its map, everyone is shown the same sample to start from. */
export const MAP_SEED = 1;

export type Grip = "move" | "resize" | "turn";

export interface Shaping {
  snap: number;
  size: Size;
  kinds: MapRules<Types>["kinds"];
}

const SMALLEST = 10;

const nearestMultiple = (value: number, step: number): number => Math.round(value / step) * step;

/** Puts a piece on the table and its edges on the grid. A side thinner than the grid, as a wall's, lies on a line. */
export function snapped({ snap, size, kinds }: Shaping, piece: Piece): Piece {
  const usual = kinds[piece.kind] ?? { ...piece, turn: 0 };
  const longest = Math.max(size.w, size.h);
  const side = (wanted: number, usually: number): number =>
    usually < snap ? usually : Math.max(snap, SMALLEST, nearestMultiple(Math.min(wanted, longest), snap));
  const [w, h] = [side(piece.w, usual.w), side(piece.h, usual.h)];
  const angle = usual.turn ? normalBearing(nearestMultiple(piece.angle, usual.turn)) : piece.angle;
  const [across, down] = angle % 180 === 90 ? [h, w] : [w, h];
  const centre = (wanted: number, extent: number): number => {
    const half = extent < snap ? 0 : extent / 2;
    return Math.round(nearestMultiple(wanted - half, snap) + half);
  };
  const wanted = clampToTable(piece, size);
  const { x, y } = clampToTable({ x: centre(wanted.x, across), y: centre(wanted.y, down) }, size);
  return { kind: piece.kind, x, y, w, h, angle };
}

/** A piece with one of its grips dragged to a point. `margin` is how far outside it the resizing grip sits. */
export function dragged(shaping: Shaping, piece: Piece, grip: Grip, to: Point, margin: number): Piece {
  if (grip === "move") return snapped(shaping, { ...piece, x: to.x, y: to.y });
  if (grip === "turn") return snapped(shaping, { ...piece, angle: bearingOf(piece, to) + 90 });
  // The opposite corner stays where it is.
  const corner = rotate({ x: to.x - piece.x, y: to.y - piece.y }, -piece.angle);
  const { w, h } = snapped(shaping, {
    ...piece,
    w: corner.x - margin + piece.w / 2,
    h: corner.y - margin + piece.h / 2,
  });
  const shift = rotate({ x: Math.round((w - piece.w) / 2), y: Math.round((h - piece.h) / 2) }, piece.angle);
  return snapped(shaping, { ...piece, w, h, x: piece.x + shift.x, y: piece.y + shift.y });
}
