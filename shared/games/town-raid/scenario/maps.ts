import { type GridSize, SQUARE } from "#shared/space/grid.ts";
import type { Piece } from "#shared/space/piece.ts";

const WALL_THICKNESS = 40;

export const TERRAIN = {
  building: { name: "Building", outline: "box", w: 2 * SQUARE, h: 2 * SQUARE, turn: 90 },
  wall: { name: "Stone wall", outline: "box", w: 2 * SQUARE, h: WALL_THICKNESS, turn: 90 },
  crops: { name: "Standing crops", outline: "box", w: 2 * SQUARE, h: 2 * SQUARE, turn: 90 },
  tree: { name: "Tree", outline: "oval", w: SQUARE, h: SQUARE, turn: 0 },
  road: { name: "Track", outline: "box", w: 4 * SQUARE, h: SQUARE, turn: 90 },
} as const;

export type TerrainKind = keyof typeof TERRAIN;

/** Grid lines, counted from the north-west corner. A wall has no width or no height. */
type Plot = readonly [kind: TerrainKind, west: number, north: number, east: number, south: number];

const HOUSE_SIZE = 12;

const HOUSE_MAPS: Record<"raid" | "battle", readonly Plot[]> = {
  raid: [
    ["road", 5, 0, 6, 12],
    ["road", 0, 7, 12, 8],
    ["crops", 1, 0, 4, 2],
    ["crops", 8, 0, 11, 2],
    ["wall", 1, 2, 5, 2],
    ["wall", 6, 2, 11, 2],
    ["wall", 1, 2, 1, 4],
    ["wall", 11, 2, 11, 4],
    ["building", 3, 10, 5, 12],
    ["building", 6, 10, 8, 12],
    ["building", 9, 10, 11, 12],
    ["wall", 1, 6, 5, 6],
    ["wall", 7, 6, 11, 6],
    ["tree", 0, 0, 1, 1],
    ["tree", 11, 3, 12, 4],
    ["tree", 0, 4, 1, 5],
    ["tree", 6, 0, 7, 1],
    ["tree", 11, 8, 12, 9],
    ["tree", 1, 8, 2, 9],
  ],
  // The same from either side.
  battle: [
    ["building", 1, 5, 3, 7],
    ["building", 9, 5, 11, 7],
    ["crops", 3, 3, 5, 5],
    ["crops", 7, 7, 9, 9],
    ["wall", 6, 4, 9, 4],
    ["wall", 3, 8, 6, 8],
    ["tree", 10, 2, 11, 3],
    ["tree", 1, 9, 2, 10],
  ],
};

/** A house map in the middle of a table. A smaller table loses the pieces that no longer fit. */
export function houseMap(mission: "raid" | "battle", { columns, rows }: GridSize): Piece<TerrainKind>[] {
  const across = (columns - HOUSE_SIZE) >> 1;
  const down = (rows - HOUSE_SIZE) >> 1;
  // A track that reaches the edge of the house table reaches the edge of any.
  const shift = (line: number, by: number, last: number, stretch: boolean): number =>
    stretch && line % HOUSE_SIZE === 0 ? (line / HOUSE_SIZE) * last : line + by;
  return HOUSE_MAPS[mission].flatMap(([kind, ...lines]) => {
    const road = kind === "road";
    const [west, east] = [shift(lines[0], across, columns, road), shift(lines[2], across, columns, road)];
    const [north, south] = [shift(lines[1], down, rows, road), shift(lines[3], down, rows, road)];
    if (west < 0 || north < 0 || east > columns || south > rows) return [];
    const centre = { kind, x: ((west + east) * SQUARE) / 2, y: ((north + south) * SQUARE) / 2 };
    const [w, h] = [(east - west) * SQUARE, (south - north) * SQUARE];
    if (kind !== "wall") return [{ ...centre, w, h, angle: 0 }];
    return [{ ...centre, w: w + h, h: WALL_THICKNESS, angle: w > 0 ? 0 : 90 }];
  });
}
