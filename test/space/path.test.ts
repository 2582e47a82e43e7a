import fc from "fast-check";
import { expect, test } from "vitest";
import { endOf, firstContact, longestWalk, pathLength, touching, walk } from "#shared/space/path.ts";
import { shapeOf } from "#shared/space/piece.ts";
import { distance, onTable, squaredDistance } from "#shared/space/point.ts";
import { clearLine, shortestPath } from "#shared/space/route.ts";
import { circleShape, contains } from "#shared/space/shape.ts";
import { anyOutline, anyPiece, anyPoint, at, piece, SEEDED, TABLE } from "./kit.ts";

const wall = (...place) => [shapeOf(piece(...place), "box")];
const anyShapes = fc.array(
  fc.tuple(anyPiece, anyOutline).map(([terrain, outline]) => shapeOf(terrain, outline)),
  { minLength: 3, maxLength: 6 },
);

test.each([
  ["goes straight when it can", wall(500, 1500, 200, 400), []],
  ["takes the shorter way round", wall(500, 550, 200, 400), [at(400, 350), at(600, 350)]],
  ["stays on the table", wall(500, 600, 200, 1400), [at(400, 1300), at(600, 1300)]],
])("a path %s", (_, obstacles, corners) => {
  expect(shortestPath(at(0, 500), at(1000, 500), obstacles, TABLE)).toEqual([
    at(0, 500),
    ...corners,
    at(1000, 500),
  ]);
});

test("there is no path into an obstacle, or past one that spans the table", () => {
  expect(shortestPath(at(0, 500), at(500, 500), wall(500, 500, 200, 200), TABLE)).toBeUndefined();
  expect(shortestPath(at(0, 500), at(900, 500), wall(500, 1200, 200, 2600), TABLE)).toBeUndefined();
});

test("a start just inside an obstacle steps out, and does not pass through", () => {
  const path = shortestPath(at(401, 500), at(1000, 500), wall(500, 550, 200, 400), TABLE);
  expect(path).toEqual([at(401, 500), at(400, 500), at(400, 350), at(600, 350), at(1000, 500)]);
});

test("a path goes round a base without touching it", () => {
  const path = shortestPath(at(0, 500), at(1000, 500), [], TABLE, { also: [circleShape(at(500, 500), 100)] });
  expect(firstContact(path, at(500, 500), 100)).toBeUndefined();
  expect(pathLength(path)).toBeLessThan(1030);
});

/** Relaxes every pair of corners until nothing improves: slow, and plainly right. */
function bruteForce(from, to, shapes) {
  const points = [
    from,
    to,
    ...shapes.flatMap((shape) => shape.corners).filter((point) => onTable(point, TABLE)),
  ];
  const costs = points.map((_, index) => (index === 0 ? 0 : Number.POSITIVE_INFINITY));
  for (let improved = true; improved; ) {
    improved = false;
    for (const [i, a] of points.entries()) {
      for (const [j, b] of points.entries()) {
        const cost = costs[i] + Math.sqrt(squaredDistance(a, b));
        if (cost < costs[j] && clearLine(a, b, shapes)) [costs[j], improved] = [cost, true];
      }
    }
  }
  return costs[1];
}

test("paths are clear and as short as brute force finds, cached or not", () => {
  let detours = 0;
  fc.assert(
    fc.property(anyPoint, anyPoint, anyShapes, fc.nat(6), (from, to, shapes, split) => {
      fc.pre(!shapes.some((shape) => contains(shape, from)));
      const path = shortestPath(from, to, shapes.slice(0, split), TABLE, { also: shapes.slice(split) });
      const best = bruteForce(from, to, shapes);
      if (!path) return best === Number.POSITIVE_INFINITY;
      if (path.length > 2) detours++;
      const clear = path.slice(1).every((end, leg) => clearLine(path[leg], end, shapes));
      return clear && Math.abs(pathLength(path) - best) <= path.length;
    }),
    SEEDED,
  );
  expect(detours).toBeGreaterThan(50);
});

test.each([
  [0, [at(0, 0)]],
  [300, [at(0, 0), at(300, 0)]],
  [450, [at(0, 0), at(300, 0), at(300, 150)]],
  [9000, [at(0, 0), at(300, 0), at(300, 400)]],
])("a walk of %i", (length, walked) =>
  expect(walk([at(0, 0), at(300, 0), at(300, 400)], length)).toEqual(walked),
);

test("a walk along a slanting wall uses its length and never ends inside", () => {
  const [shape] = wall(1000, 1000, 900, 300, 17);
  for (let length = 0; length < 300; length++) {
    const walked = walk(shape.edges[0], length, [shape]);
    expect(contains(shape, endOf(walked))).toBe(false);
    expect(length - pathLength(walked)).toBeOneOf([0, 1, 2, 3]);
  }
});

test.each([
  ["head on", at(500, 0), [at(0, 0), at(400, 0)]],
  ["passing wide", at(500, 101), undefined],
  ["stopping short", at(1101, 0), undefined],
  ["already touching", at(100, 0), [at(0, 0)]],
  ["leaving", at(-100, 0), undefined],
])("contact when %s", (_, centre, walked) =>
  expect(firstContact([at(0, 0), at(1000, 0)], centre, 100)).toEqual(walked),
);

test("a charge ends touching, never overlapping", () => {
  fc.assert(
    fc.property(anyPoint, anyPoint, (from, target) => {
      fc.pre(distance(from, target) > 100);
      const end = endOf(firstContact([from, target], target, 100));
      return touching(end, target, 100) && squaredDistance(end, target) >= 100 * 100;
    }),
    SEEDED,
  );
});

test.each([
  ["goes the whole way if it can stop there", 999, {}, 300],
  ["goes no further than its allowance", 999, { most: 120 }, 120],
  ["backs off to where it can stop", 255, {}, 250],
  ["is nothing if it would be too short", 45, { least: 50 }, undefined],
])("the longest walk %s", (_, clearTo, bounds, end) => {
  const walked = longestWalk([at(0, 0), at(300, 0)], (path) => endOf(path).x <= clearTo, bounds);
  expect(walked && endOf(walked).x).toBe(end);
});
