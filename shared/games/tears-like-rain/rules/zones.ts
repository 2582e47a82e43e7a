import type { Rng } from "#shared/engine/random/rng.ts";
import { Refusal } from "#shared/engine/refusal.ts";
import { type Point, type Size, within } from "#shared/space/point.ts";
import type { Edge, Field, Figure, Open, Side } from "../types.ts";
import { BASE, gapTo, isTaken, RADIUS } from "./figures.ts";
import { inCover } from "./terrain.ts";

/** Where the centre of a base may be put down, bounds included. */
export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export interface Zone {
  boxes: readonly Box[];
  /** Why a spot outside it will not do. */
  outside: Refusal;
}

const inset = ({ w, h }: Size, across: number, down: number): Box => ({
  left: across,
  top: down,
  right: w - across,
  bottom: h - down,
});

/** Wholly on the table, with the base no more than an inch from the edge. */
function strip(table: Size, edge: Edge): Box {
  const all = inset(table, RADIUS, RADIUS);
  const strips: Record<Edge, Partial<Box>> = {
    north: { bottom: all.top + 100 },
    south: { top: all.bottom - 100 },
    east: { left: all.right - 100 },
    west: { right: all.left + 100 },
  };
  return { ...all, ...strips[edge] };
}

export function deploymentZone({ open, scenario }: Field, side: Side): Zone {
  const { table } = open;
  if (side === "soldiers") {
    const why = `Soldiers start within an inch of the ${open.entries.join(" or ")} edge.`;
    return { boxes: open.entries.map((edge) => strip(table, edge)), outside: new Refusal("set-up", why) };
  }
  if (scenario.anywhere) {
    const outside = new Refusal("set-up", "A base must be wholly on the table.");
    return { boxes: [inset(table, RADIUS, RADIUS)], outside };
  }
  const outside = new Refusal(
    "village",
    "Villagers start in the middle of the table, inside the marked area.",
  );
  return { boxes: [inset(table, Math.ceil(table.w / 4), Math.ceil(table.h / 4))], outside };
}

/** Always along the edge that was first rolled as the exit, even once it has rained. */
export const flankZone = ({ table, exit }: Open): Zone => ({
  boxes: exit ? [strip(table, exit)] : [],
  outside: new Refusal("flank", "Flanking soldiers arrive within an inch of the escape edge."),
});

const NO_HORSES = new Refusal("terrain", "Horses cannot enter trees or rocks.");
const NO_ROOM = new Refusal("bases", "Another figure is in the way: bases never overlap.");

/** `moving` are those whose present places do not count. */
export function whyNotStand(open: Open, figure: Figure, spot: Point, moving = [figure]): Refusal | undefined {
  if (figure.mounted && inCover(open.terrain, spot)) return NO_HORSES;
  return isTaken(open, spot, moving) ? NO_ROOM : undefined;
}

export function whyNotPlace(open: Open, zone: Zone, figure: Figure, spot: Point): Refusal | undefined {
  const { x, y } = spot;
  const inside = zone.boxes.some((box) => x >= box.left && x <= box.right && y >= box.top && y <= box.bottom);
  return inside ? whyNotStand(open, figure, spot) : zone.outside;
}

/** The free spots on a lattice across a zone, each a base apart. */
export function* freeSpots(open: Open, zone: Zone, figure: Figure): Generator<Point> {
  for (const box of zone.boxes) {
    for (let y = box.top; y <= box.bottom; y += BASE) {
      for (let x = box.left; x <= box.right; x += BASE) {
        if (!whyNotPlace(open, zone, figure, { x, y })) yield { x, y };
      }
    }
  }
}

export const hasRoom = (open: Open, zone: Zone, figure: Figure): boolean =>
  !freeSpots(open, zone, figure).next().done;

const TRIES = 24;

/** A spot by chance: at first well clear of other figures and of tipis, then wherever there is room. */
export function scatteredSpot(open: Open, zone: Zone, figure: Figure, rng: Rng): Point {
  for (let left = TRIES; left > 0; left--) {
    const box = rng.pick(zone.boxes);
    const spot = { x: rng.between(box.left, box.right), y: rng.between(box.top, box.bottom) };
    const elbowRoom = BASE + left * 6;
    if (gapTo(spot, open.villagers) < elbowRoom || gapTo(spot, open.soldiers) < elbowRoom) continue;
    if (open.terrain.some((piece) => piece.kind === "tipi" && within(spot, piece, elbowRoom - 60))) continue;
    if (!whyNotPlace(open, zone, figure, spot)) return spot;
  }
  return rng.pick([...freeSpots(open, zone, figure)]);
}
