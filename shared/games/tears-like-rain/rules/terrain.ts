import { memo } from "#shared/engine/memo.ts";
import { Rng } from "#shared/engine/random/rng.ts";
import { type Piece, type PieceKind, shapeOf } from "#shared/space/piece.ts";
import { type Point, type Size, within } from "#shared/space/point.ts";
import { contains, crosses, overlaps, type Shape } from "#shared/space/shape.ts";

export const GROUNDS = ["hill", "trees", "rocks", "tipi"] as const;
export type Ground = (typeof GROUNDS)[number];
export type Terrain = readonly Piece<Ground>[];

export const MOST_PIECES = 40;

export const PIECES: Readonly<Record<Ground, PieceKind>> = {
  hill: { name: "Hill", outline: "oval", w: 720, h: 560, turn: 15 },
  trees: { name: "Trees", outline: "oval", w: 600, h: 520, turn: 15 },
  rocks: { name: "Rocks", outline: "oval", w: 400, h: 320, turn: 15 },
  tipi: { name: "Tipi", outline: "oval", w: 240, h: 240, turn: 0 },
};

export const givesCover = ({ kind }: Piece<Ground>): boolean => kind === "trees" || kind === "rocks";

const shapesOf = memo((terrain: Terrain) => ({
  cover: terrain.filter(givesCover).map((piece) => shapeOf(piece, "oval")),
  hills: terrain.filter(({ kind }) => kind === "hill").map((piece) => shapeOf(piece, "oval")),
}));

const coverOf = (terrain: Terrain): readonly Shape[] => shapesOf(terrain).cover;

const NOTHING: readonly Shape[] = [];

/** Horses cannot enter cover. Nothing else stops anyone. */
export const barredTo = (terrain: Terrain, { mounted }: { mounted: boolean }): readonly Shape[] =>
  mounted ? coverOf(terrain) : NOTHING;

export const inCover = (terrain: Terrain, at: Point): boolean =>
  coverOf(terrain).some((shape) => contains(shape, at));

/** A hill blocks the line between two centres, unless either is on that hill. */
export const inSight = (terrain: Terrain, a: Point, b: Point): boolean =>
  shapesOf(terrain).hills.every((hill) => !crosses(hill, a, b) || contains(hill, a) || contains(hill, b));

/** Whether a piece leaves room for a horse between itself and every other. */
export const standsApart = (terrain: Terrain, piece: Piece<Ground>): boolean =>
  terrain.every((other) => {
    // Most pairs are told by their distance alone, with no outline drawn.
    const near = (Math.min(piece.w, piece.h) + Math.min(other.w, other.h)) / 2;
    const far = (Math.max(piece.w, piece.h) + Math.max(other.w, other.h)) / 2;
    if (!within(piece, other, far + 70)) return true;
    return (
      !within(piece, other, near * 0.9) && !overlaps(shapeOf(piece, "oval", 30), shapeOf(other, "oval", 30))
    );
  });

function scattered(kind: Ground, table: Size, rng: Rng): Piece<Ground> {
  const usual = PIECES[kind];
  const scale = kind === "tipi" ? 1 : (0.8 + rng.fraction() * 0.3) * Math.min(1.2, table.w / 2400);
  const w = Math.round(usual.w * scale);
  const h = Math.round(usual.h * scale);
  // Tipis make the village. The rest keeps off the strips along the edges, where soldiers arrive.
  const across = (span: number): number => {
    const margin = Math.round(kind === "tipi" ? span / 4 : w / 2 + 110);
    return rng.between(margin, span - margin);
  };
  return { kind, x: across(table.w), y: across(table.h), w, h, angle: usual.turn * rng.between(0, 11) };
}

/** A map of the game's own. A piece that finds no room is left out. */
export function randomTerrain(table: Size, counts: Record<Ground, number>, seed: number): Piece<Ground>[] {
  const rng = new Rng(seed);
  const terrain: Piece<Ground>[] = [];
  for (const kind of ["tipi", "hill", "trees", "rocks"] as const) {
    for (let wanted = counts[kind], tries = wanted * 25; wanted > 0 && tries > 0; tries--) {
      const piece = scattered(kind, table, rng);
      if (!standsApart(terrain, piece)) continue;
      terrain.push(piece);
      wanted--;
    }
  }
  return terrain;
}
