/** A place on the table in 1/100 inch. The origin is the top left corner, and y runs down. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Size {
  readonly w: number;
  readonly h: number;
}

export const INCH = 100;

export function inches(count: number): number {
  return Math.round(count * INCH);
}

/** A length to the nearest tenth of an inch, as a player reads it: `3″`, `4.5″`. */
export function formatInches(length: number): string {
  return `${Math.round(length / 10) / 10}″`;
}

export function samePoint(a: Point, b: Point): boolean {
  return a.x === b.x && a.y === b.y;
}

export function squaredDistance(a: Point, b: Point): number {
  const dx = b.x - a.x;
  const dy = b.y - a.y;
  return dx * dx + dy * dy;
}

/** Rounded up, so that `distance(a, b) <= range` always agrees with `within(a, b, range)`. */
export function distance(a: Point, b: Point): number {
  return Math.ceil(Math.sqrt(squaredDistance(a, b)));
}

export function within(a: Point, b: Point, range: number): boolean {
  return range >= 0 && squaredDistance(a, b) <= range * range;
}

/** The whole point nearest to `from + (dx, dy)` that is still within `limit` of `from`. */
export function step(from: Point, dx: number, dy: number, limit: number): Point {
  const rounded = { x: from.x + Math.round(dx), y: from.y + Math.round(dy) };
  return within(from, rounded, limit) ? rounded : { x: from.x + Math.trunc(dx), y: from.y + Math.trunc(dy) };
}

/** Goes `length` from `from` straight at `to`, stopping there. Rounding never lengthens the move. */
export function toward(from: Point, to: Point, length: number): Point {
  // Always a bare point, though either end may be a figure or a piece.
  if (length <= 0) return { x: from.x, y: from.y };
  if (within(from, to, length)) return { x: to.x, y: to.y };
  const whole = Math.sqrt(squaredDistance(from, to));
  return step(from, ((to.x - from.x) * length) / whole, ((to.y - from.y) * length) / whole, length);
}

/** The whole point nearest to a fraction of the way from `a` to `b`. */
export function between(a: Point, b: Point, fraction: number): Point {
  return { x: a.x + Math.round((b.x - a.x) * fraction), y: a.y + Math.round((b.y - a.y) * fraction) };
}

/** Every item that ties for nearest, in the order given. */
export function nearest<T>(from: Point, items: Iterable<T>, placeOf: (item: T) => Point): T[] {
  let best = Number.POSITIVE_INFINITY;
  let found: T[] = [];
  for (const item of items) {
    const squared = squaredDistance(from, placeOf(item));
    if (squared < best) {
      best = squared;
      found = [item];
    } else if (squared === best) found.push(item);
  }
  return found;
}

/** Whether a point is on the table and at least `margin` from every edge. */
export function onTable(point: Point, table: Size, margin = 0): boolean {
  return point.x >= margin && point.y >= margin && point.x <= table.w - margin && point.y <= table.h - margin;
}

export function clampToTable(point: Point, table: Size, margin = 0): Point {
  return {
    x: Math.max(margin, Math.min(table.w - margin, point.x)),
    y: Math.max(margin, Math.min(table.h - margin, point.y)),
  };
}

/** The squared distance from a point to the nearest part of the segment `a`-`b`. It may be fractional. */
export function squaredDistanceToSegment(point: Point, a: Point, b: Point): number {
  const whole = squaredDistance(a, b);
  const ahead = (point.x - a.x) * (b.x - a.x) + (point.y - a.y) * (b.y - a.y);
  if (ahead <= 0) return squaredDistance(point, a);
  if (ahead >= whole) return squaredDistance(point, b);
  const aside = side(a, b, point);
  return (aside * aside) / whole;
}

/** Positive when `point` is to the right of someone walking from `a` to `b`, and zero on their line. */
export function side(a: Point, b: Point, point: Point): number {
  return (b.x - a.x) * (point.y - a.y) - (b.y - a.y) * (point.x - a.x);
}
