import { memo } from "#shared/engine/memo.ts";
import { centreOf, onGrid, rowOf, SQUARE, type Square, squareUnder } from "#shared/space/grid.ts";
import type { Point, Size } from "#shared/space/point.ts";
import { grazing } from "../rules/zones.ts";
import { type Open, type Table, UNPLACED } from "../types.ts";

/** Where in its square something is drawn. */
interface Spot {
  at: Point;
  radius: number;
}

interface Layout {
  figures: ReadonlyMap<number, Spot>;
  cows: ReadonlyMap<number, Spot>;
}

export const BASE = 108;
/** The strip south of the board where raiders wait. */
export const MUSTER_DEPTH = 2 * SQUARE;

export const fieldSize = ({ field }: Open): Size => ({ w: field.columns * SQUARE, h: field.rows * SQUARE });

export function boardSize({ scenario, open }: Table): Size {
  const { w, h } = fieldSize(open);
  return { w, h: scenario.mission === "raid" ? h + MUSTER_DEPTH : h };
}

/** The square that a tap meant. The whole depth of the strip counts as the row just off the board. */
export function squareTapped(open: Open, { x, y }: Point): Square {
  const { w, h } = fieldSize(open);
  return squareUnder({ x: Math.min(x, w - 1), y: Math.min(y, h) });
}

const CORNERS = [
  { x: -68, y: -68 },
  { x: 68, y: 68 },
  { x: 68, y: -68 },
  { x: -68, y: 68 },
];

function inSquare(index: number, count: number): Spot {
  if (count === 1) return { at: { x: 0, y: 0 }, radius: BASE };
  return { at: CORNERS[index % CORNERS.length] ?? { x: 0, y: 0 }, radius: count === 2 ? 88 : 74 };
}

/** In single file, or in two once that is too long. */
function inQueue(index: number, count: number): Spot {
  const files = count > 3 ? 2 : 1;
  const gap = Math.min(190, (MUSTER_DEPTH - 220) / Math.max(1, Math.ceil(count / files) - 1));
  const x = files === 1 ? 0 : (index % 2) * 140 - 70;
  return { at: { x, y: Math.floor(index / files) * gap - 35 }, radius: files === 1 ? 86 : 74 };
}

export const layoutOf: (open: Open) => Layout = memo((open: Open) => {
  const layout = { figures: new Map<number, Spot>(), cows: new Map<number, Spot>() };
  // The militia take the northern corner, and the raiders the southern.
  const figures = open.figures.filter(({ at, status }) => at !== UNPLACED && status !== "killed");
  const things = [
    ...grazing(open).map(({ id, at }) => ({ id, at, spots: layout.cows })),
    ...figures.toSorted((a, b) => b.seat - a.seat).map(({ id, at }) => ({ id, at, spots: layout.figures })),
  ];
  for (const thing of things) {
    const company = things.filter(({ at }) => at === thing.at);
    const waiting = !onGrid(open.field, thing.at) && rowOf(thing.at) > open.field.rows;
    const { at, radius } = (waiting ? inQueue : inSquare)(company.indexOf(thing), company.length);
    const { x, y } = centreOf(thing.at);
    thing.spots.set(thing.id, { at: { x: x + at.x, y: y + at.y }, radius });
  }
  return layout;
});

export const figureAt = (open: Open, id: number): Point =>
  layoutOf(open).figures.get(id)?.at ?? centreOf(open.figures[id]?.at ?? UNPLACED);

export const cowAt = (open: Open, id: number): Point =>
  layoutOf(open).cows.get(id)?.at ?? centreOf(open.cows[id]?.at ?? UNPLACED);
