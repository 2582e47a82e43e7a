// What the rules need to know of a map, worked out once.
import { memo, memoBy } from "#shared/engine/memo.ts";
import { type Piece, pointOn, shapeOf } from "#shared/space/piece.ts";
import { onTable, type Point, type Size } from "#shared/space/point.ts";
import { contains, type Shape } from "#shared/space/shape.ts";
import type { Scenario } from "../scenario/scenario.ts";
import { type Cover, houseTown, TERRAIN, type TownPiece } from "../scenario/terrain.ts";
import type { Table } from "../types.ts";

/** The radius of a base. */
export const BASE = 50;
/** How far from a wall a man stands to be at it. */
const AT_WALL = BASE + 10;
/** A line of fire that passes this near to something is partly hidden by it. */
const GRAZE = 40;
export const OPENING_WIDTH = 130;
const TWO_WINDOW_FRONT = 440;

export interface Opening {
  at: Point;
  inner: Point;
  outer: Point;
}

interface Solid {
  /** Its place among the map's pieces. */
  index: number;
  piece: TownPiece;
  cover: Cover;
  shape: Shape;
  grazed: Shape;
}

export interface Room extends Solid {
  /** Where a base's centre may be. */
  floor: Shape;
  door: Opening;
  windows: readonly Opening[];
}

export interface Town {
  size: Size;
  solids: readonly Solid[];
  rooms: readonly Room[];
  sightBlockers: readonly Shape[];
  /** What the centre of a base stays out of, out of doors. */
  obstacles: readonly Shape[];
  /** The places where a man is in cover. */
  shelters: readonly Point[];
  starts: readonly Point[];
  prize: Point;
}

export const piecesOf = (scenario: Scenario): readonly TownPiece[] =>
  scenario.terrain ?? houseTown(scenario.table);

/** A place on one side of a piece. `out` points away from it, and `along` slides along that side. */
function openingOf(piece: Piece, out: Point, along = 0): Opening {
  const point = (depth: number): Point =>
    pointOn(piece, {
      x: out.x * (piece.w / 2 + depth) + out.y * along,
      y: out.y * (piece.h / 2 + depth) + out.x * along,
    });
  return { at: point(0), inner: point(-AT_WALL), outer: point(AT_WALL) };
}

const FRONT = { x: 0, y: 1 };
const OTHER_SIDES = [
  { x: 1, y: 0 },
  { x: -1, y: 0 },
  { x: 0, y: -1 },
];

export function openingsOf(piece: Piece): Pick<Room, "door" | "windows"> {
  const front = piece.w >= TWO_WINDOW_FRONT ? [-piece.w / 3, piece.w / 3] : [];
  const windows = [
    ...front.map((along) => openingOf(piece, FRONT, along)),
    ...OTHER_SIDES.map((out) => openingOf(piece, out)),
  ];
  return { door: openingOf(piece, FRONT), windows };
}

const roomOf = (solid: Solid): Room => ({
  ...solid,
  ...openingsOf(solid.piece),
  floor: shapeOf(solid.piece, "box", -BASE),
});

/** Against the middle of each side of something low; just behind each corner of something high. */
function sheltersBy({ piece, cover }: Solid): Point[] {
  return [FRONT, ...OTHER_SIDES].flatMap((out) => {
    const half = (out.x === 0 ? piece.w : piece.h) / 2;
    const ends = cover === "high" ? [-half - 10, half + 10] : half > 100 ? [-half / 2, half / 2] : [0];
    return ends.map((along) => openingOf(piece, out, along).outer);
  });
}

function buildTown(pieces: readonly TownPiece[], size: Size, collapsed: readonly number[]): Town {
  const solids = pieces.flatMap((piece, index): Solid[] => {
    const { cover } = TERRAIN[piece.kind];
    if (cover === "none" || collapsed.includes(index)) return [];
    return [{ index, piece, cover, shape: shapeOf(piece, "box"), grazed: shapeOf(piece, "box", GRAZE) }];
  });
  const rooms = solids.filter(({ piece }) => TERRAIN[piece.kind].door).map(roomOf);
  const marks = (kind: TownPiece["kind"]): Point[] =>
    pieces.filter((piece) => piece.kind === kind).map(({ x, y }) => ({ x, y }));
  const town: Town = {
    size,
    solids,
    rooms,
    sightBlockers: solids.filter(({ piece }) => TERRAIN[piece.kind].blocksSight).map(({ shape }) => shape),
    obstacles: solids.map(({ piece }) => shapeOf(piece, "box", BASE)),
    shelters: [],
    starts: marks("start"),
    prize: marks("prize")[0] ?? { x: size.w >> 1, y: size.h >> 1 },
  };
  const atWindows = rooms.flatMap(({ windows }) => windows.map(({ inner }) => inner));
  const shelters = [...solids.flatMap(sheltersBy), ...atWindows];
  return { ...town, shelters: shelters.filter((point) => hasFooting(town, point)) };
}

/** Scenarios that share a map share its town. The key stands for the other arguments. */
const knownTown = memoBy(
  (pieces: readonly TownPiece[], _key: string, size: Size, collapsed: readonly number[]) =>
    buildTown(pieces, size, collapsed),
);

const townWith = (scenario: Scenario, collapsed: readonly number[]): Town =>
  knownTown(
    piecesOf(scenario),
    `${scenario.table.w}/${scenario.table.h}/${collapsed}`,
    scenario.table,
    collapsed,
  );

/** The town before the fight. */
export const townAtStart: (scenario: Scenario) => Town = memo((scenario) => townWith(scenario, []));

export const townOf = ({ scenario, open }: Table): Town =>
  open.collapsed.length === 0 ? townAtStart(scenario) : townWith(scenario, open.collapsed);

export function roomAt({ rooms }: Town, point: Point): Room | undefined {
  for (const room of rooms) if (contains(room.shape, point)) return room;
  return undefined;
}

/** Whether the terrain leaves room for a base. */
export function hasFooting(town: Town, point: Point): boolean {
  if (!onTable(point, town.size, BASE)) return false;
  const room = roomAt(town, point);
  return room ? contains(room.floor, point) : !town.obstacles.some((shape) => contains(shape, point));
}

export const isOpen = ({ open }: Table, { piece, index }: Room): boolean =>
  TERRAIN[piece.kind].door === "swinging" || open.opened.includes(index);
