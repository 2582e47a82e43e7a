import fc from "fast-check";
import { expect, test } from "vitest";
import { along, angleDifference, bearingOf, rotate } from "#shared/space/bearing.ts";
import {
  clampToTable,
  distance,
  formatInches,
  inches,
  nearest,
  onTable,
  toward,
  within,
} from "#shared/space/point.ts";
import { anyPoint, at, SEEDED, TABLE } from "./kit.ts";

test.each([
  [300, "3″"],
  [450, "4.5″"],
  [296, "3″"],
  [0, "0″"],
])("a length of %i reads as %s", (length, text) => expect(formatInches(length)).toBe(text));

test("inches are whole hundredths", () => expect(inches(1.1)).toBe(110));

test("distance and within agree at the limit", () => {
  fc.assert(
    fc.property(
      anyPoint,
      anyPoint,
      (a, b) => within(a, b, distance(a, b)) && !within(a, b, distance(a, b) - 1),
    ),
    SEEDED,
  );
});

test("toward never overshoots, and loses at most a hundredth", () => {
  fc.assert(
    fc.property(anyPoint, anyPoint, fc.nat(2000), (from, to, length) => {
      const moved = distance(from, toward(from, to, length));
      return moved <= length && moved >= Math.min(length, distance(from, to)) - 1;
    }),
    SEEDED,
  );
});

test("nearest returns every tie, in order", () => {
  const places = [at(9, 9), at(3, 4), at(5, 0), at(0, 6)];
  expect(nearest(at(0, 0), places, (place) => place)).toEqual([at(3, 4), at(5, 0)]);
  expect(nearest(at(0, 0), [], (place) => place)).toEqual([]);
});

test("a point is clamped inside the margin", () => {
  expect(clampToTable(at(-20, 9000), TABLE, 50)).toEqual(at(50, 2350));
  expect([onTable(at(50, 2350), TABLE, 50), onTable(at(49, 100), TABLE, 50)]).toEqual([true, false]);
});

test("every bearing agrees with trigonometry, and can be read back", () => {
  for (let bearing = 0; bearing < 360; bearing++) {
    const end = along(at(0, 0), bearing, 10_000);
    const radians = (bearing * Math.PI) / 180;
    expect(Math.hypot(end.x - 10_000 * Math.cos(radians), end.y - 10_000 * Math.sin(radians))).toBeLessThan(
      1.5,
    );
    expect(distance(at(0, 0), end)).toBeLessThanOrEqual(10_000);
    expect(bearingOf(at(0, 0), end)).toBe(bearing);
  }
});

test("rotation is clockwise on screen", () => {
  expect(rotate(at(200, 100), 90, at(100, 100))).toEqual(at(100, 200));
});

test.each([
  [350, 10, 20],
  [10, 350, -20],
  [0, 180, 180],
  [-45, 315, 0],
])("the turn from %i to %i is %i", (from, to, turn) => expect(angleDifference(from, to)).toBe(turn));
