// Areas to draw, found by putting the rules' own questions along many bearings.
import { pointsLeft } from "#shared/games/run-for-your-life/rules/runner/gaits.ts";
import { planMove } from "#shared/games/run-for-your-life/rules/runner/movement.ts";
import { inSight, onFoot } from "#shared/games/run-for-your-life/rules/sight.ts";
import type { Land } from "#shared/games/run-for-your-life/rules/terrain.ts";
import type { Gait, Runner, Spot } from "#shared/games/run-for-your-life/types.ts";
import { along } from "#shared/space/bearing.ts";
import { endOf } from "#shared/space/path.ts";
import type { Point } from "#shared/space/point.ts";

const bearings = (step: number): number[] => Array.from({ length: 360 / step }, (_, nth) => nth * step);
const FINE = 12;

/** The ground in a man's sight. Along any one bearing, once it is lost it stays lost. */
export function sightFrom(land: Land, from: Spot): Point[] {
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

export function reachOf(land: Land, runner: Runner, gait: Gait): Point[] {
  const left = pointsLeft(runner, gait);
  return bearings(5).map((bearing) =>
    endOf(planMove(land, runner, gait, along(runner.at, bearing, left))?.path ?? [runner.at]),
  );
}
