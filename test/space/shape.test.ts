import fc from "fast-check";
import * as v from "valibot";
import { expect, test } from "vitest";
import { offsetOn, pieceSchema, pointOn, shapeOf } from "#shared/space/piece.ts";
import { distance, squaredDistanceToSegment } from "#shared/space/point.ts";
import {
  circleShape,
  contains,
  crosses,
  distanceTo,
  entryPoint,
  isNear,
  nearestOnOutline,
  overlaps,
  spanInside,
} from "#shared/space/shape.ts";
import { anyOutline, anyPiece, anyPoint, at, piece, SEEDED } from "./kit.ts";

const hut = piece(500, 500, 400, 200);
const box = shapeOf(hut, "box");

test("a shape follows its piece's turn, outline and margin", () => {
  expect(box).toMatchObject({ left: 300, right: 700, top: 400, bottom: 600 });
  expect(shapeOf({ ...hut, angle: 90 }, "box", 50)).toMatchObject({
    left: 350,
    right: 650,
    top: 250,
    bottom: 750,
  });
  expect([contains(box, at(690, 590)), contains(shapeOf(hut, "oval"), at(690, 590))]).toEqual([true, false]);
  expect(shapeOf(hut, "box")).toBe(box);
});

test.each([
  ["straight through", at(0, 500), at(1000, 500), 400, at(300, 500)],
  ["ending inside", at(500, 0), at(500, 450), 50, at(500, 400)],
  ["wholly inside", at(400, 500), at(450, 500), 50, at(400, 500)],
  ["along an edge", at(0, 400), at(1000, 400), 0, undefined],
  ["grazing a corner", at(200, 500), at(400, 300), 0, undefined],
  ["stopping at the outline", at(0, 500), at(300, 500), 0, undefined],
])("a line %s", (_, a, b, length, entry) => {
  const { enter, leave } = spanInside(box, a, b) ?? { enter: 0, leave: 0 };
  expect(Math.round((leave - enter) * Math.hypot(b.x - a.x, b.y - a.y))).toBe(length);
  expect(entryPoint(box, a, b)).toEqual(entry);
  expect(crosses(box, a, b)).toBe(length > 0);
});

test.each([
  [at(500, 500), 0],
  [at(500, 300), 100],
  [at(730, 640), 50],
])("from %o the box is %i away", (point, length) => expect(distanceTo(box, point)).toBe(length));

test.each([
  ["inside", piece(500, 500, 20, 20), true],
  ["across, with no corner inside", piece(500, 500, 20, 900), true],
  ["touching", piece(800, 500, 200, 200), false],
  ["turned clear of a corner", piece(780, 680, 200, 200, 45), false],
])("overlap with a piece %s", (_, other, expected) =>
  expect(overlaps(box, shapeOf(other, "box"))).toBe(expected),
);

test("sight is the same from both ends", () => {
  fc.assert(
    fc.property(anyPiece, anyOutline, anyPoint, anyPoint, (terrain, outline, a, b) => {
      const shape = shapeOf(terrain, outline);
      return crosses(shape, a, b) === crosses(shape, b, a);
    }),
    SEEDED,
  );
});

test("the nearest point of an outline is never inside it", () => {
  fc.assert(
    fc.property(anyPiece, anyOutline, anyPoint, (terrain, outline, point) => {
      const shape = shapeOf(terrain, outline);
      const found = nearestOnOutline(shape, point);
      expect(contains(shape, found)).toBe(false);
      expect(distanceTo(shape, found)).toBeLessThanOrEqual(3);
      if (!contains(shape, point))
        expect(distance(point, found)).toBeLessThanOrEqual(distanceTo(shape, point) + 3);
    }),
    SEEDED,
  );
});

test.each([10, 50, 100, 333])("a circle of radius %i fits inside its shape", (radius) => {
  for (const [a, b] of circleShape(at(700, 900), radius).edges) {
    expect(squaredDistanceToSegment(at(700, 900), a, b)).toBeGreaterThanOrEqual(radius * radius);
  }
});

test.each([
  [{ kind: "lava" }, "must be one of rocks"],
  [{ x: 1.5 }, "integer"],
  [{ rotation: 45 }, "rotation"],
  [{ w: 0 }, 'must be from 0.04" to 200"'],
  [{ h: 1e9 }, 'must be from 0.04" to 200"'],
])("a piece with %o is refused", (change, reason) => {
  expect(v.parse(pieceSchema(["rocks"]), hut)).toEqual(hut);
  expect(() => v.parse(pieceSchema(["rocks"]), { ...hut, ...change })).toThrow(reason);
});

test("a point is near a shape from exactly its distance on", () => {
  const property = fc.property(anyPiece, anyOutline, anyPoint, (terrain, outline, point) => {
    const shape = shapeOf(terrain, outline);
    const gap = distanceTo(shape, point);
    expect([isNear(shape, point, gap - 1), isNear(shape, point, gap)]).toEqual([false, true]);
  });
  fc.assert(property, SEEDED);
});

test("an offset on a turned piece comes back from its table point", () => {
  const fence = piece(500, 500, 400, 20, 90);
  expect(offsetOn(fence, pointOn(fence, at(150, -30)))).toEqual(at(150, -30));
});
