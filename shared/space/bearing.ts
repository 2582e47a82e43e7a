// A bearing is a whole number of degrees. 0 is +x and 90 is +y: clockwise on screen, like SVG's rotate().
import { type Point, step } from "./point.ts";

const SCALE = 1_000_000;

// Engines may differ in Math.sin's last bit, but never in + * and /, so the table comes from a series.
const SINES = Int32Array.from({ length: 91 }, (_, degrees) => {
  const radians = (degrees * Math.PI) / 180;
  let term = radians;
  let sum = 0;
  for (let power = 1; power < 24; power += 2) {
    sum += term;
    term *= -(radians * radians) / ((power + 1) * (power + 2));
  }
  return Math.round(sum * SCALE);
});

/** The same direction, from 0 to 359. */
export function normalBearing(degrees: number): number {
  return ((Math.round(degrees) % 360) + 360) % 360;
}

function sine(degrees: number): number {
  const bearing = normalBearing(degrees);
  const half = bearing % 180;
  const size = SINES[half > 90 ? 180 - half : half] ?? 0;
  return bearing < 180 ? size : -size;
}

function cosine(degrees: number): number {
  return sine(degrees + 90);
}

/** The whole bearing nearest to the direction from `from` to `to`; 0 when they are the same point. */
export function bearingOf(from: Point, to: Point): number {
  const dx = Math.abs(to.x - from.x);
  const dy = Math.abs(to.y - from.y);
  const shortfall = (degrees: number): number => dy * cosine(degrees) - dx * sine(degrees);
  let low = 0;
  let high = 90;
  while (high - low > 1) {
    const middle = (low + high) >> 1;
    if (shortfall(middle) > 0) low = middle;
    else high = middle;
  }
  const acute = shortfall(low) <= -shortfall(high) ? low : high;
  const downward = to.x < from.x ? 180 - acute : acute;
  return normalBearing(to.y < from.y ? -downward : downward);
}

/** Goes `length` on a bearing. Rounding never lengthens the move. */
export function along(from: Point, bearing: number, length: number): Point {
  return step(from, (length * cosine(bearing)) / SCALE, (length * sine(bearing)) / SCALE, Math.abs(length));
}

const ORIGIN: Point = { x: 0, y: 0 };

/** Turns a point clockwise about a centre, to the nearest whole point. */
export function rotate(point: Point, degrees: number, centre: Point = ORIGIN): Point {
  const dx = point.x - centre.x;
  const dy = point.y - centre.y;
  const cos = cosine(degrees);
  const sin = sine(degrees);
  return {
    x: centre.x + Math.round((dx * cos - dy * sin) / SCALE),
    y: centre.y + Math.round((dx * sin + dy * cos) / SCALE),
  };
}

/** The shorter turn from one bearing to another: -179 to 180, positive clockwise. */
export function angleDifference(from: number, to: number): number {
  const turn = normalBearing(to - from);
  return turn > 180 ? turn - 360 : turn;
}

/** Clockwise from a bearing of 0. */
export const COMPASS: readonly string[] = [
  "east",
  "south-east",
  "south",
  "south-west",
  "west",
  "north-west",
  "north",
  "north-east",
];

/** The nearest of the eight points of the compass. North is the top of the table. */
export function directionOf(from: Point, to: Point): string {
  return COMPASS[Math.round(bearingOf(from, to) / 45)] ?? "east";
}
