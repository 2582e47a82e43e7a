// The town, as drawings.
import type { ArtName, Feature, Opening } from "#shared/skirmish/looks.ts";
import { covering } from "#shared/skirmish/scene.ts";
import type { Piece } from "#shared/space/piece.ts";
import type { Point, Size } from "#shared/space/point.ts";
import { OPENING_WIDTH, openingsOf, piecesOf, roomAt, townOf } from "../rules/town.ts";
import type { Table } from "../types.ts";

/** These matter only until the men are on the table. */
const MARKERS = ["start", "prize", "bystander"];

function streets(size: Size, pieces: readonly Piece[]): Feature {
  const { w, h } = size;
  const { x, y } = pieces.find(({ kind }) => kind === "prize") ?? { x: w / 2, y: h / 2 };
  const roads = [
    [-200, h + 200].map((end) => ({ x, y: end })),
    [-200, w + 200].map((end) => ({ x: end, y })),
  ];
  return covering("ground", size, { roads, roadWidth: 440 });
}

function featureOf(piece: Piece, interior = false, opened = false): Feature {
  const saloon = piece.kind === "saloon";
  if (!saloon && piece.kind !== "house") return { ...piece, kind: piece.kind as ArtName };
  const { door, windows } = openingsOf(piece);
  const gap = (kind: Opening["kind"], at: Point): Opening => ({ kind, at, width: OPENING_WIDTH - 20 });
  const openings = [
    ...(saloon || opened ? [gap("door", door.at)] : []),
    ...windows.map(({ at }) => gap("window", at)),
  ];
  return { ...piece, kind: "building", interior: saloon || interior, openings };
}

/** For the editor and for printing. */
export function terrain(size: Size, pieces: readonly Piece[]): Feature[] {
  const starts = pieces.filter(({ kind }) => kind === "start");
  const draw = (piece: Piece): Feature =>
    piece.kind === "start" ? { ...featureOf(piece), variant: starts.indexOf(piece) } : featureOf(piece);
  return [streets(size, pieces), ...pieces.map(draw)];
}

/** A roof comes off once its door is open or someone is inside. */
export function terrainInPlay(table: Table): Feature[] {
  const { men, bystanders, opened, collapsed } = table.open;
  const [pieces, town] = [piecesOf(table.scenario), townOf(table)];
  const unroofed = [...opened, ...[...men, ...bystanders].map(({ at }) => roomAt(town, at)?.index)];
  const standing = pieces.flatMap((piece, index): Feature[] => {
    if (MARKERS.includes(piece.kind)) return [];
    const drawn = featureOf(piece, unroofed.includes(index), opened.includes(index));
    return [collapsed.includes(index) ? { ...drawn, opacity: 0.25 } : drawn];
  });
  return [streets(table.scenario.table, pieces), ...standing];
}
