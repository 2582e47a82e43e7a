// Areas to draw, found by putting the rules' own questions along many bearings.
import { memoBy } from "#shared/engine/memo.ts";
import { along } from "#shared/space/bearing.ts";
import { endOf } from "#shared/space/path.ts";
import type { Point } from "#shared/space/point.ts";
import { pointsLeft } from "./rules/runner/gaits.ts";
import { planMove } from "./rules/runner/movement.ts";
import { inSight, onFoot } from "./rules/sight.ts";
import type { Land } from "./rules/terrain.ts";
import type { Runner, Spot } from "./types.ts";

const bearings = (step: number): number[] => Array.from({ length: 360 / step }, (_, nth) => nth * step);
const FINE = 12;

/** Along any one bearing, once sight is lost it stays lost. */
function outlineOfSight(land: Land, from: Spot): Point[] {
  const furthest = land.size.w + land.size.h;
  return bearings(1).map((bearing) => {
    const sees = (length: number): boolean => inSight(land, from, onFoot(along(from.at, bearing, length)));
    let [near, far] = [sees(furthest) ? furthest : 0, furthest];
    while (far - near > FINE) {
      const middle = (near + far) >> 1;
      if (sees(middle)) near = middle;
      else far = middle;
    }
    return along(from.at, bearing, near);
  });
}

const knownSight = memoBy((land: Land, _place: string, from: Spot) => outlineOfSight(land, from));

/** The ground in a man's sight. Most men stand where they did in the last scene. */
export const sightFrom = (land: Land, from: Spot): Point[] =>
  knownSight(land, `${from.at.x} ${from.at.y} ${from.aloft}`, from);

/** Only a walk changes speed with the ground, and so has a reach that is not round. */
export const reachOfWalk = memoBy((runner: Runner, land: Land): Point[] =>
  bearings(5).map((bearing) => {
    const to = along(runner.at, bearing, pointsLeft(runner, "walk"));
    return endOf(planMove(land, runner, "walk", to)?.path ?? [runner.at]);
  }),
);
