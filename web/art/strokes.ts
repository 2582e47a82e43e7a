// Path data for hand-drawn shapes. Art is free to use trigonometry: no rule reads it.
import type { Point } from "#shared/space/point.ts";

export const CIRCLE = Math.PI * 2;
export const CENTRE: Point = { x: 0, y: 0 };

/** The next number between two bounds. */
export type Random = (least: number, most: number) => number;

/** The same seeds always draw the same picture, on every phone. */
export function seeded(...seeds: number[]): Random {
  let state = seeds.reduce((hash, seed) => Math.imul(hash ^ seed, 0x01000193) ^ (hash >>> 15), 0x811c9dc5);
  return (least, most) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return least + ((most - least) * state) / 2 ** 32;
  };
}

export function times<T>(count: number, make: (index: number) => T): T[] {
  return Array.from({ length: Math.max(0, Math.round(count)) }, (_, index) => make(index));
}

/** Many shapes as one path, which costs the browser one node. */
export function merged<T>(items: readonly T[], draw: (item: T, index: number) => string): string {
  return items.map(draw).join("");
}

export function repeated(count: number, draw: (index: number) => string): string {
  return times(count, draw).join("");
}

export function plus(a: Point, b: Point): Point {
  return { x: a.x + b.x, y: a.y + b.y };
}

export function polar(centre: Point, radians: number, rx: number, ry = rx): Point {
  return { x: centre.x + Math.cos(radians) * rx, y: centre.y + Math.sin(radians) * ry };
}

const tenths = (value: number): number => Math.round(value * 10) / 10;

export function xy(point: Point): string {
  return `${tenths(point.x)} ${tenths(point.y)}`;
}

export function line(...points: readonly Point[]): string {
  return points.length === 0 ? "" : `M${points.map(xy).join("L")}`;
}

export function polygon(points: readonly Point[]): string {
  return points.length === 0 ? "" : `${line(...points)}Z`;
}

/** A rectangle by its centre. */
export function box(w: number, h: number, centre: Point = CENTRE): string {
  return `M${xy(plus(centre, { x: -w / 2, y: -h / 2 }))}h${tenths(w)}v${tenths(h)}h${tenths(-w)}Z`;
}

export function oval(centre: Point, rx: number, ry = rx): string {
  const arc = `a${tenths(rx)} ${tenths(ry)} 0 0 1`;
  return `M${xy({ x: centre.x - rx, y: centre.y })}${arc} ${tenths(2 * rx)} 0${arc} ${tenths(-2 * rx)} 0Z`;
}

/** Points round an oval, each pushed in or out by up to `wobble` of its radius. */
export function around(
  random: Random,
  centre: Point,
  rx: number,
  ry: number,
  count: number,
  wobble: number,
): Point[] {
  return times(count, (index) => {
    const reach = 1 + random(-wobble, wobble);
    return polar(centre, (index / count) * CIRCLE, rx * reach, ry * reach);
  });
}

function midway(a: Point, b: Point): Point {
  return { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 };
}

/** A closed curve that rounds off every corner. */
export function rounded(points: readonly Point[]): string {
  const start = midway(points.at(-1) ?? CENTRE, points[0] ?? CENTRE);
  const bends = merged(
    points,
    (point, index) => `Q${xy(point)} ${xy(midway(point, points[(index + 1) % points.length] ?? point))}`,
  );
  return `M${xy(start)}${bends}Z`;
}

/** An open curve from the first point to the last, bending towards those between. */
export function curve(points: readonly Point[]): string {
  const [first] = points;
  const last = points.at(-1);
  if (!first || !last) return "";
  const bends = merged(
    points.slice(1, -1),
    (point, index) => `Q${xy(point)} ${xy(midway(point, points[index + 2] ?? last))}`,
  );
  return `M${xy(first)}${bends}L${xy(last)}`;
}

export function blob(random: Random, centre: Point, rx: number, ry: number, wobble = 0.14): string {
  return rounded(around(random, centre, rx, ry, 14, wobble));
}

/** A scalloped disc, like a canopy from above. */
export function lobes(random: Random, centre: Point, radius: number, count: number): string {
  const points = around(random, centre, radius, radius, count, 1.1 / count);
  const bulge = tenths((radius * 3.3) / count);
  return `M${xy(points.at(-1) ?? centre)}${merged(points, (point) => `A${bulge} ${bulge} 0 0 1 ${xy(point)}`)}Z`;
}

/** `count` points spread evenly over an oval, from the middle outwards, like a sunflower's seeds. */
export function spread(random: Random, rx: number, ry: number, count: number): Point[] {
  const start = random(0, CIRCLE);
  return times(count, (index) => {
    const reach = count === 1 ? 0 : Math.sqrt((index + 0.3) / (count - 0.7));
    return polar(CENTRE, start + index * 2.4 + random(-0.12, 0.12), rx * reach, ry * reach);
  });
}
