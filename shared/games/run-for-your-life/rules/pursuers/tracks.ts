import { memo } from "#shared/engine/memo.ts";
import { endOf, type Path } from "#shared/space/path.ts";
import { distance, type Point, samePoint, within } from "#shared/space/point.ts";
import type { Gait, Pursuer, Runner } from "../../types.ts";
import { type Ground, isPassable, type Land } from "../terrain.ts";
import { STRIDE, straightened, stridesOf } from "./strides.ts";

/** With this many wounds he bleeds wherever he goes. */
export const BLEEDING = 2;
/** How far past the end of some tracks a pursuer looks for newer ones. */
const CAST = 200;

export function leavesTracks({ wounds, shod }: Runner, gait: Gait, ground: Ground): boolean {
  if (wounds >= BLEEDING || ground === "bank") return true;
  if (gait !== "run" || ground === "water" || ground === "top") return false;
  return shod === "bare" || (ground !== "rocks" && ground !== "hut");
}

interface Print {
  at: Point;
  /** Where its stretch of tracks gives out. */
  end: Point;
}

/** Every footprint, oldest first. */
const printsOf = memo((tracks: readonly Path[]): Print[] =>
  tracks.flatMap((track) =>
    [...track.slice(0, 1), ...stridesOf(track).map(({ at }) => at)].map((at) => ({ at, end: endOf(track) })),
  ),
);

type Tracker = Pick<Pursuer, "at" | "deadEnds">;

function newestNear(land: Land, prints: readonly Print[], { at, deadEnds }: Tracker, reach: number): number {
  return prints.findLastIndex(
    (print) =>
      within(at, print.at, reach) &&
      !deadEnds.some((end) => samePoint(end, print.end)) &&
      isPassable(land, at, print.at),
  );
}

/** Whether there are tracks near a pursuer that he has not already followed to their end. */
export const tracksNear = (land: Land, tracks: readonly Path[], tracker: Tracker, reach: number): boolean =>
  newestNear(land, printsOf(tracks), tracker, reach) >= 0;

/** The way that the tracks lead from a pursuer, for at least `length` unless they give out first. */
export function trailFrom(land: Land, tracks: readonly Path[], tracker: Tracker, length: number): Path {
  const prints = printsOf(tracks);
  const points = [tracker.at];
  let index = newestNear(land, prints, tracker, STRIDE);
  if (index < 0) index = newestNear(land, prints, tracker, CAST);
  for (let gone = 0, print = prints[index]; print && gone <= length + STRIDE; print = prints[index]) {
    gone += distance(endOf(points), print.at);
    points.push(print.at);
    const here = { at: print.at, deadEnds: tracker.deadEnds };
    const next = prints[index + 1];
    const goesOn = next?.end === print.end && isPassable(land, print.at, next.at);
    const newest = newestNear(land, prints, here, goesOn ? STRIDE : CAST);
    if (newest > index) index = newest;
    else index = goesOn ? index + 1 : -1;
  }
  return straightened(points);
}
