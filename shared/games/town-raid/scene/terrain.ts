// The rules snap terrain to the grid, so the drawings do.
import { at } from "#shared/engine/lists.ts";
import type { ArtName, Feature } from "#shared/skirmish/looks.ts";
import type { Mark } from "#shared/skirmish/marks.ts";
import { covering, feature } from "#shared/skirmish/scene.ts";
import { centreOf, neighbour, SOUTH, SQUARE, type Square } from "#shared/space/grid.ts";
import { type Edge, edgesOf, squaresOf } from "#shared/space/grid-terrain.ts";
import type { Piece } from "#shared/space/piece.ts";
import { between, type Point, type Size } from "#shared/space/point.ts";
import { edgesOfBarricade, groundOf } from "../rules/ground.ts";
import { conditionOf } from "../rules/plunder/fire.ts";
import type { Barricade, Building, Open, Table } from "../types.ts";

/** Covers a block of squares, less a margin. */
function over(kind: ArtName, squares: readonly Square[], inset = 18): Feature {
  const [first, last] = [centreOf(at(squares, 0)), centreOf(at(squares, squares.length - 1))];
  const span = (axis: keyof Point): number => last[axis] - first[axis] + SQUARE - 2 * inset;
  return feature(kind, between(first, last, 0.5), span("x"), span("y"));
}

function along(kind: ArtName, edges: readonly Edge[], thickness: number): Feature {
  const [[first, side], [last]] = [at(edges, 0), at(edges, edges.length - 1)];
  const centre = between(centreOf(first), centreOf(neighbour(last, side)), 0.5);
  return feature(kind, centre, edges.length * SQUARE, thickness, side === SOUTH ? 0 : 90);
}

export const barricadeArt = (barricade: Barricade): Feature =>
  along("barricade", edgesOfBarricade(barricade), 100);

export const roofOf = ({ field }: Open, building: number): Feature =>
  over("roof", at(groundOf(field).sites, building).squares);

/** Down the middle of its squares, wandering a little. */
function trackOf(piece: Piece): Point[] {
  const { x, y, w, h } = over("ground", squaresOf(piece), 0);
  const bends = Math.max(2, Math.round(Math.max(w, h) / 900));
  return Array.from({ length: bends + 1 }, (_, bend) => {
    const [ahead, aside] = [bend / bends - 0.5, bend % 2 ? 22 : -22];
    return w >= h ? { x: x + ahead * w, y: y + aside } : { x: x + aside, y: y + ahead * h };
  });
}

export function terrain(size: Size, pieces: readonly Piece[]): Feature[] {
  const all = (kind: string): Piece[] => pieces.filter((piece) => piece.kind === kind);
  return [
    covering("ground", size, { surface: "grass", roads: all("road").map(trackOf), roadWidth: 230 }),
    ...all("crops").map((piece) => over("maize", squaresOf(piece))),
    covering("grid", size, { lettered: true }),
    ...all("tree").map((piece): Feature => ({ ...piece, kind: "tree" })),
    ...all("wall").map((piece) => along("wall", edgesOf(piece), 64)),
    ...all("building").map((piece) => over("roof", squaresOf(piece))),
  ];
}

/** What fire has done to a building. The blaze grows with the number of fires. */
export function fireArt({ scenario, open }: Table, building: Building): Feature[] {
  const roof = roofOf(open, building.id);
  const blaze = Math.min(roof.w, roof.h) * Math.min(0.95, 0.5 + building.fires * 0.14);
  const art: Record<ReturnType<typeof conditionOf>, Feature[]> = {
    untouched: [],
    damaged: [{ ...roof, kind: "scorch" }],
    burning: [feature("flame", roof, blaze)],
    destroyed: [{ ...roof, burnt: true }],
  };
  return art[conditionOf(scenario, building)];
}

export function fireLabel({ scenario, open }: Table, building: Building): Mark[] {
  const { id, fires, damage } = building;
  const { x, y, h } = roofOf(open, id);
  const harm = `${damage}/${scenario.raid.structure}`;
  const text = {
    untouched: "",
    damaged: `Damage ${harm}`,
    burning: (fires > 1 ? `${fires} fires` : "On fire") + (damage > 0 ? `, ${harm}` : ""),
    destroyed: "Destroyed",
  }[conditionOf(scenario, building)];
  const tone = fires > 0 ? "threat" : "plain";
  // Any smaller, and the labels would bury the houses.
  return text ? [{ type: "label", at: { x, y: y + h / 2 - 70 }, text, tone, minScale: 0.1 }] : [];
}
