// Areas to draw, found by putting the rules' own questions along many bearings.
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

const sights = new WeakMap<Land, Map<string, Point[]>>();

/** The ground in a man's sight. Most men stand where they did in the last scene. */
export function sightFrom(land: Land, from: Spot): Point[] {
  const known = sights.get(land) ?? new Map<string, Point[]>();
  const key = `${from.at.x} ${from.at.y} ${from.aloft}`;
  const outline = known.get(key) ?? outlineOfSight(land, from);
  sights.set(land, known.set(key, outline));
  return outline;
}

const walks = new WeakMap<Runner, Point[]>();

/** Only a walk changes speed with the ground, and so has a reach that is not round. */
export function reachOfWalk(land: Land, runner: Runner): Point[] {
  const towards = (bearing: number): Point =>
    endOf(
      planMove(land, runner, "walk", along(runner.at, bearing, pointsLeft(runner, "walk")))?.path ?? [
        runner.at,
      ],
    );
  const outline = walks.get(runner) ?? bearings(5).map(towards);
  walks.set(runner, outline);
  return outline;
}
