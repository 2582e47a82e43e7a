// The table's terrain and zones as shapes, and what they do to sight and cover.
import { at } from "#shared/engine/lists.ts";
import { memoBy } from "#shared/engine/memo.ts";
import { centreOf, SQUARE, type Square } from "#shared/space/grid.ts";
import { squaresOf } from "#shared/space/grid-terrain.ts";
import { type Piece, shapeOf } from "#shared/space/piece.ts";
import { between, INCH, type Point, type Size, squaredDistance } from "#shared/space/point.ts";
import { contains, crosses, distanceTo, type Shape } from "#shared/space/shape.ts";
import { numberOf, sizeOf } from "../ruleset/lookup.ts";
import type { Kind, Ruleset } from "../ruleset/schema.ts";
import { LOOKS, USUAL_ZONES } from "../ruleset/terrain.ts";

/** The radius of a base on a free table. */
export const BASE = INCH / 2;
/** Between figures that are placed for a player. */
const SPACING = 150;
const EDGE_DEPTH = 6 * INCH;

export interface Patch {
  kind: Kind;
  piece: Piece;
  shape: Shape;
  /** Where the centre of a base that touches it can be. */
  grown: Shape;
}

export interface Ground {
  ruleset: Ruleset;
  size: Size;
  onGrid: boolean;
  patches: readonly Patch[];
  having: Readonly<Record<"slows" | "blocks" | "hides" | "covers" | "harms", readonly Patch[]>>;
}

/** A piece as the rules see it. On a grid it fills whole squares. */
export function settled(ruleset: Ruleset, piece: Piece): Piece {
  if (ruleset.space.kind !== "grid") return piece;
  const squares: Square[] = squaresOf(piece);
  const [first, last] = [centreOf(at(squares, 0)), centreOf(at(squares, squares.length - 1))];
  const size = { w: last.x - first.x + SQUARE, h: last.y - first.y + SQUARE };
  return { kind: piece.kind, ...between(first, last, 0.5), ...size, angle: 0 };
}

const groundAfter = memoBy((ruleset: Ruleset, _key: string, altered: readonly number[]): Ground => {
  const onGrid = ruleset.space.kind === "grid";
  const patches = ruleset.terrain.flatMap((drawn): Patch[] => {
    let name = drawn.kind;
    for (const { from, to } of altered.map((trigger) => at(ruleset.triggers, trigger).do))
      if (name === from) name = to;
    const kind = ruleset.kinds[numberOf(ruleset.kinds, name)];
    if (!kind) return [];
    const [piece, outline] = [
      settled(ruleset, { ...drawn, kind: name }),
      onGrid ? "box" : LOOKS[kind.look][1],
    ];
    return [
      { kind, piece, shape: shapeOf(piece, outline), grown: shapeOf(piece, outline, onGrid ? 0 : BASE) },
    ];
  });
  const those = (flag: keyof Ground["having"]): Patch[] => patches.filter(({ kind }) => kind[flag]);
  const having = {
    slows: those("slows"),
    blocks: those("blocks"),
    hides: those("hides"),
    covers: those("covers"),
    harms: those("harms"),
  };
  return { ruleset, size: sizeOf(ruleset), onGrid, patches, having };
});

export const groundOf = ({
  scenario,
  open,
}: {
  scenario: Ruleset;
  open: { altered: readonly number[] };
}): Ground => groundAfter(scenario, open.altered.join(), open.altered);

/** An edge leaves its corners to the others, unless the table is too small for that. */
function usualZone(size: Size, kind: string, [across, down]: readonly [number, number]): Piece {
  const span = (whole: number, place: number, isEdge: boolean): [middle: number, length: number] => {
    const depth = Math.min(EDGE_DEPTH, Math.floor(whole / 3 / SQUARE) * SQUARE);
    if (place === 1) return [whole / 2, isEdge ? Math.max(depth, whole - depth) : depth];
    return [place === 0 ? depth / 2 : whole - depth / 2, depth];
  };
  const [[x, w], [y, h]] = [span(size.w, across, down !== 1), span(size.h, down, across !== 1)];
  return { kind, x, y, w, h, angle: 0 };
}

export const zoneOf = memoBy((ruleset: Ruleset, name: string): readonly Piece[] => {
  const usual = Object.hasOwn(USUAL_ZONES, name) && USUAL_ZONES[name];
  // On a grid it grows by a hair, to take in the squares whose centres lie on its rim.
  const rim = ruleset.space.kind === "grid" ? 4 : 0;
  if (!usual)
    return ruleset.terrain.filter(({ kind }) => kind === name).map((piece) => settled(ruleset, piece));
  const piece = usualZone(sizeOf(ruleset), name, usual);
  return [{ ...piece, w: piece.w + rim, h: piece.h + rim }];
});

export const isInZone = (ruleset: Ruleset, name: string, point: Point): boolean =>
  zoneOf(ruleset, name).some((piece) => contains(shapeOf(piece, "box"), point));

export const isIn = (patches: readonly Patch[], point: Point): boolean =>
  patches.some(({ shape }) => contains(shape, point));

export const hasFooting = ({ having }: Ground, point: Point): boolean =>
  !having.blocks.some(({ kind, grown }) => !kind.entered && contains(grown, point));

/** Every place where a figure may be put: those in a zone first, and each lot from its middle outwards. */
export const placesFor = memoBy((ground: Ground, zone: string): readonly Point[] => {
  const { ruleset, size, onGrid, having } = ground;
  const line = (whole: number): number[] => {
    const gap = onGrid ? SQUARE : SPACING;
    const count = Math.floor(whole / gap);
    return Array.from({ length: count }, (_, nth) => (whole - (count - 1) * gap) / 2 + nth * gap);
  };
  const middle = zoneOf(ruleset, zone)[0] ?? { x: 0, y: 0 };
  // Ties go the same way round for a zone on either side of the table, so that a symmetrical map stays so.
  const turn = (middle.y - size.h / 2 || middle.x - size.w / 2) < 0 ? -1 : 1;
  return line(size.h)
    .flatMap((y) => line(size.w).map((x) => ({ x, y })))
    .filter((point) => hasFooting(ground, point) && !isIn(having.harms, point))
    .map((point) => ({
      point,
      outside: Number(!isInZone(ruleset, zone, point)),
      gap: squaredDistance(point, middle),
    }))
    .sort(
      (a, b) =>
        a.outside - b.outside || a.gap - b.gap || turn * (a.point.y - b.point.y || a.point.x - b.point.x),
    )
    .map(({ point }) => point);
});

export function roomIn(ground: Ground, zone: string): number {
  const places = placesFor(ground, zone);
  const outside = places.findIndex((point) => !isInZone(ground.ruleset, zone, point));
  return outside < 0 ? places.length : outside;
}

/** Where a zone's objective lies: its very middle, if a figure could stand there. */
export function heartOf(ground: Ground, zone: string): Point {
  const { x = 0, y = 0 } = zoneOf(ground.ruleset, zone)[0] ?? {};
  return !ground.onGrid && hasFooting(ground, { x, y }) ? { x, y } : (placesFor(ground, zone)[0] ?? { x, y });
}

/** What hides one point from another. A figure can see into or out of terrain, but not through it. */
export const screenBetween = ({ having }: Ground, from: Point, to: Point): Patch | undefined =>
  having.hides.find(
    ({ shape }) => crosses(shape, from, to) && !contains(shape, from) && !contains(shape, to),
  );

/** In cover, or behind any that the shooter is not standing at. */
export const isCovered = ({ having, onGrid }: Ground, from: Point, to: Point): boolean =>
  having.covers.some(
    ({ shape }) =>
      contains(shape, to) || (crosses(shape, from, to) && distanceTo(shape, from) > (onGrid ? 0 : INCH)),
  );
