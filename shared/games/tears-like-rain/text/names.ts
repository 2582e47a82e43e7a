import { best } from "#shared/engine/lists.ts";
import { shapeOf } from "#shared/space/piece.ts";
import type { Point } from "#shared/space/point.ts";
import { distanceTo } from "#shared/space/shape.ts";
import type { Ground } from "../rules/terrain.ts";
import type { Figure, Open } from "../types.ts";

export const groupName = (group: number): string => "ABC".charAt(group);

/** "mounted brave 13", "rifleman 2". The number tells like figures apart. */
export function nameOf(figure: Figure): string {
  const horse = figure.mounted ? "mounted " : "";
  if ("weapon" in figure) return `${horse}${figure.weapon} soldier ${figure.id + 1}`;
  return `${horse}${figure.kind ?? `group ${groupName(figure.group)} villager`} ${figure.id + 1}`;
}

const PLACES: Readonly<Record<Ground, readonly [inside: string, beside: string]>> = {
  hill: ["on a hill", "by a hill"],
  trees: ["in the trees", "by the trees"],
  rocks: ["among the rocks", "by the rocks"],
  tipi: ["by a tipi", "by a tipi"],
};

/** "by the rocks", "in the open". */
export function placeOf({ terrain }: Pick<Open, "terrain">, spot: Point): string {
  const gaps = terrain.map((piece) => ({ piece, gap: distanceTo(shapeOf(piece, "oval"), spot) }));
  const nearest = best(gaps, ({ gap }) => -gap);
  if (!nearest || nearest.gap > 150) return "in the open";
  return PLACES[nearest.piece.kind][nearest.gap === 0 ? 0 : 1];
}

/** "in the north-west", "in the middle". */
export function quarterOf({ table }: Open, { x, y }: Point): string {
  const down = ["north", "", "south"][Math.min(2, Math.floor((3 * y) / table.h))];
  const across = ["west", "", "east"][Math.min(2, Math.floor((3 * x) / table.w))];
  return `in the ${[down, across].filter(Boolean).join("-") || "middle"}`;
}

export const describe = (open: Pick<Open, "terrain">, figure: Figure): string =>
  `${nameOf(figure)} ${placeOf(open, figure.at)}`;
