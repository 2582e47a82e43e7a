import { keysOf } from "#shared/engine/lists.ts";
import { memoBy } from "#shared/engine/memo.ts";
import type { Path } from "#shared/space/path.ts";
import { type Piece, type PieceKind, shapeOf } from "#shared/space/piece.ts";
import { clampToTable, onTable, type Point, type Size } from "#shared/space/point.ts";
import { clearLine, shortestPath, stepOut } from "#shared/space/route.ts";
import { contains, isNear, type Shape } from "#shared/space/shape.ts";

export const KINDS = {
  forest: { name: "Forest", outline: "oval", w: 900, h: 700, turn: 15 },
  maize: { name: "Maize", outline: "box", w: 800, h: 450, turn: 15 },
  rocks: { name: "Rocky ground", outline: "oval", w: 600, h: 450, turn: 15 },
  hut: { name: "Hut", outline: "oval", w: 280, h: 280, turn: 0 },
  well: { name: "Well", outline: "oval", w: 130, h: 130, turn: 0 },
  pool: { name: "Pool", outline: "oval", w: 500, h: 380, turn: 15 },
  tree: { name: "Tree", outline: "oval", w: 200, h: 200, turn: 0 },
  crag: { name: "Rock face", outline: "box", w: 550, h: 200, turn: 15 },
  gully: { name: "Gully", outline: "box", w: 800, h: 200, turn: 15 },
  river: { name: "River", outline: "box", w: 3800, h: 600, turn: 15 },
} as const satisfies Record<string, PieceKind>;

export type Kind = keyof typeof KINDS;
export const KIND_IDS: Kind[] = keysOf(KINDS);

/** What is underfoot. "top" is a roof, a rock face or the branches of a tree. */
export type Ground = "open" | "forest" | "maize" | "rocks" | "hut" | "bank" | "water" | "top";

export const ADJACENT = 100;
/** The far bank is the strip this deep along the top edge. */
export const FAR_BANK = 200;
/** The depth of riverside and poolside. */
export const BANK = 100;
/** Routes keep this clear of what they skirt, so that rounding never takes them into it. */
export const CLEARANCE = 20;

export interface Area {
  index: number;
  kind: Kind;
  piece: Piece<Kind>;
  shape: Shape;
}

/** A map, sorted for the questions that rules ask of it. */
export interface Land {
  size: Size;
  areas: readonly Area[];
  /** In order of precedence. */
  grounds: readonly { ground: Ground; shape: Shape }[];
  waters: readonly Area[];
  /** What hinders sight. */
  screens: readonly Area[];
  /** What nobody walks through. */
  walls: readonly Shape[];
  skirted: readonly Shape[];
  /** Huts and pools: a route goes round them unless it starts or ends there. */
  detours: readonly { kind: Kind; shape: Shape }[];
}

export const outlineOf = (piece: Piece<Kind>, margin = 0): Shape =>
  shapeOf(piece, KINDS[piece.kind].outline, margin);

const survey = memoBy((pieces: readonly Piece<Kind>[], _sizeKey: number, size: Size): Land => {
  const areas = pieces.map((piece, index) => ({ index, kind: piece.kind, piece, shape: outlineOf(piece) }));
  const of = (...kinds: Kind[]): Area[] => areas.filter(({ kind }) => kinds.includes(kind));
  const waters = of("river", "pool");
  const solid = of("crag", "gully", "well");
  return {
    size,
    areas,
    waters,
    grounds: [
      ...waters.map(({ shape }) => ({ ground: "water" as const, shape })),
      ...of("hut").map(({ shape }) => ({ ground: "hut" as const, shape })),
      ...waters.map(({ piece }) => ({ ground: "bank" as const, shape: outlineOf(piece, BANK) })),
      ...(["forest", "maize", "rocks"] as const).flatMap((ground) =>
        of(ground).map(({ shape }) => ({ ground, shape })),
      ),
    ],
    screens: of("forest", "maize", "hut", "crag"),
    walls: solid.map(({ shape }) => shape),
    skirted: solid.map(({ piece }) => outlineOf(piece, CLEARANCE)),
    detours: of("hut", "pool").map(({ kind, piece }) => ({ kind, shape: outlineOf(piece, CLEARANCE) })),
  };
});

export const landOf = ({ pieces, size }: { pieces: readonly Piece<Kind>[]; size: Size }): Land =>
  survey(pieces, size.w * 100_000 + size.h, size);

export const entryOf = ({ w, h }: Size): Point => ({ x: w >> 1, y: h - 50 });
export const isAcross = ({ y }: Point): boolean => y <= FAR_BANK;

export function groundAt(land: Land, at: Point, aloft: number | null = null): Ground {
  if (aloft !== null) return "top";
  for (const { ground, shape } of land.grounds) if (contains(shape, at)) return ground;
  return "open";
}

export const isWater = (land: Land, at: Point): boolean =>
  land.waters.some(({ shape }) => contains(shape, at));

/** The pieces of some kinds that a point is in, or within `reach` of. */
export function areasNear(land: Land, at: Point, kinds: readonly Kind[], reach = ADJACENT): Area[] {
  return land.areas.filter(({ kind, shape }) => kinds.includes(kind) && isNear(shape, at, reach));
}

/** Whether a man on the ground can go straight from one point to another. A hut is entered, not crossed. */
export function isPassable(land: Land, from: Point, to: Point, ends: readonly Point[] = [from, to]): boolean {
  if (!onTable(to, land.size) || !clearLine(from, to, land.walls)) return false;
  return land.screens.every(
    ({ kind, piece, shape }) =>
      kind !== "hut" ||
      clearLine(from, to, [shape]) ||
      ends.some((end) => contains(outlineOf(piece, CLEARANCE), end)),
  );
}

/** The shortest way on foot to a point, or to the nearest place to it where a man can stand. */
export function routeTo(land: Land, from: Point, wanted: Point): Path | undefined {
  const to = stepOut(clampToTable(wanted, land.size, CLEARANCE), land.skirted);
  if (!to || !onTable(to, land.size)) return undefined;
  const detours = land.detours.filter(({ shape }) => !contains(shape, from) && !contains(shape, to));
  const round = (some: typeof detours): Path | undefined =>
    shortestPath(from, to, land.skirted, land.size, { also: some.map(({ shape }) => shape) });
  return round(detours) ?? round(detours.filter(({ kind }) => kind === "hut"));
}
