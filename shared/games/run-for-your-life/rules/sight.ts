import { type Point, squaredDistance, within } from "#shared/space/point.ts";
import { contains, spanInside } from "#shared/space/shape.ts";
import { FATAL, type Open, type Pursuer, type Spot } from "../types.ts";
import { ADJACENT, type Land } from "./terrain.ts";

/** How far anyone sees into forest or maize, or out of it. */
const SEE_INTO = 200;

export const onFoot = (at: Point): Spot => ({ at, aloft: null });

/** The pursuers who have not fallen. */
export const hunting = (open: Open): Pursuer[] => open.pursuers.filter(({ wounds }) => wounds < FATAL);

/** Whether there is a line of sight between two men. It is the same both ways. */
export function inSight(land: Land, a: Spot, b: Spot): boolean {
  for (const { index, kind, shape } of land.screens) {
    if (index === a.aloft || index === b.aloft) continue;
    const span = spanInside(shape, a.at, b.at);
    if (!span) continue;
    const inside = Number(contains(shape, a.at)) + Number(contains(shape, b.at));
    if (inside === 0 || kind === "crag") return false;
    if (kind === "hut") {
      if (inside === 1 && !within(a.at, b.at, ADJACENT)) return false;
      continue;
    }
    const share = span.leave - span.enter;
    if (share * share * squaredDistance(a.at, b.at) > SEE_INTO * SEE_INTO + 1) return false;
  }
  return true;
}

/** The pursuers who would see a man who stood unhidden at a spot. */
export const seersOf = (land: Land, open: Open, spot: Spot): Pursuer[] =>
  open.pursuers.filter((pursuer) => pursuer.wounds < FATAL && inSight(land, pursuer, spot));
