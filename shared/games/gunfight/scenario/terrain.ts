// The kinds of terrain, and the house town.
import { keysOf } from "#shared/engine/lists.ts";
import type { Piece, PieceKind } from "#shared/space/piece.ts";
import type { Size } from "#shared/space/point.ts";

export type Cover = "none" | "low" | "high";

interface TerrainKind extends PieceKind {
  /** Whatever gives cover also stands in the way. The rest only mark a place. */
  cover: Cover;
  blocksSight?: true;
  /** A building's door is in the middle of the side that its own +y points to. */
  door?: "shut" | "swinging";
}

const BUILDING = { outline: "box", w: 480, h: 480, turn: 15, cover: "high", blocksSight: true } as const;
const MARK = { outline: "oval", w: 100, h: 100, turn: 0, cover: "none" } as const;

const TABLE = {
  house: { name: "House", ...BUILDING, door: "shut" },
  saloon: { name: "Saloon", ...BUILDING, door: "swinging" },
  wagon: { name: "Wagon", outline: "box", w: 260, h: 130, turn: 5, cover: "high", blocksSight: true },
  barrels: { name: "Barrels", outline: "box", w: 120, h: 120, turn: 15, cover: "low" },
  crates: { name: "Crates", outline: "box", w: 120, h: 100, turn: 15, cover: "low" },
  trough: { name: "Trough", outline: "box", w: 180, h: 60, turn: 15, cover: "low" },
  fence: { name: "Fence", outline: "box", w: 260, h: 16, turn: 15, cover: "low" },
  bystander: { name: "Bystander", ...MARK },
  start: { name: "A posse's start", ...MARK },
  prize: { name: "Prize", ...MARK },
} satisfies Record<string, TerrainKind>;

export type Kind = keyof typeof TABLE;
export type TownPiece = Piece<Kind>;
export const TERRAIN: Readonly<Record<Kind, TerrainKind>> = TABLE;
export const KINDS: readonly Kind[] = keysOf(TABLE);

export const TOWN_SIZE: Size = { w: 2400, h: 3600 };

type Placement = readonly [kind: Kind, x: number, y: number, angle?: number];

/** Half of the town, measured from the crossroads. The other half is the same, turned about. */
const HALF: readonly Placement[] = [
  ["start", 0, 1500],
  ["start", -1080, -470],
  ["house", -720, -1080, 270],
  ["saloon", -720, -470, 270],
  ["house", -720, 470, 270],
  ["house", -720, 1080, 270],
  ["wagon", 170, -720, 100],
  ["barrels", -300, -950],
  ["trough", -330, 620, 90],
  ["crates", -190, -220],
  ["fence", 250, -230],
  ["fence", -1080, 770],
  ["bystander", -820, -400],
  ["bystander", -400, 1000],
];

const towns = new Map<string, readonly TownPiece[]>();

/** The house town, in the middle of a table. */
export function houseTown({ w, h }: Size): readonly TownPiece[] {
  const place = ([kind, x, y, angle = 0]: Placement): TownPiece => {
    const usual = TERRAIN[kind];
    return { kind, x: (w >> 1) + x, y: (h >> 1) + y, w: usual.w, h: usual.h, angle };
  };
  const turned = ([kind, x, y, angle = 0]: Placement): Placement => [kind, -x, -y, (angle + 180) % 360];
  const key = `${w}/${h}`;
  const town =
    towns.get(key) ?? [...HALF.flatMap((plot) => [plot, turned(plot)]), ["prize", 0, 0] as const].map(place);
  towns.set(key, town);
  return town;
}
