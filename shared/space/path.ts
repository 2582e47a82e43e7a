import { distance, type Point, samePoint, squaredDistance, toward, within } from "./point.ts";
import { contains, type Shape } from "./shape.ts";

/** The corners of a move, starting with where it starts. */
export type Path = readonly Point[];

/** Whole points rarely lie exactly on a circle, so bases this close count as touching. */
export const CONTACT_SLACK = 3;

export function pathLength(path: Path): number {
  let length = 0;
  let from: Point | undefined;
  for (const to of path) {
    if (from) length += distance(from, to);
    from = to;
  }
  return length;
}

export function endOf(path: Path): Point {
  const end = path[path.length - 1];
  if (!end) throw new Error("A path needs at least one point.");
  return end;
}

/**
 * The part of a path covered by a move of `length`, which it never exceeds. Pass the obstacles that the
 * path skirts, and rounding will not leave its end just inside one.
 */
export function walk(path: Path, length: number, obstacles: readonly Shape[] = []): Point[] {
  const walked: Point[] = [];
  let left = length;
  for (const to of path) {
    const from = walked[walked.length - 1] ?? to;
    if (!within(from, to, Math.max(0, left))) {
      const end = stopShort(from, to, left, (point) => !obstacles.some((shape) => contains(shape, point)));
      if (!samePoint(from, end)) walked.push(end);
      break;
    }
    left -= distance(from, to);
    walked.push(to);
  }
  return walked;
}

/** How far a figure backs along its path before it looks again for room to stop. */
const BACK_OFF = 10;

/** The longest walk along a path that ends where a figure can stop. `least` and `most` bound its length. */
export function longestWalk(
  path: Path,
  canStop: (walked: Path) => boolean,
  { least = 1, most, obstacles }: { least?: number; most?: number; obstacles?: readonly Shape[] } = {},
): Point[] | undefined {
  const whole = pathLength(path);
  for (let length = Math.min(most ?? whole, whole); length >= least; length -= BACK_OFF) {
    const walked = walk(path, length, obstacles);
    if (canStop(walked)) return walked;
  }
  return undefined;
}

/** The farthest allowed whole point up to `length` along a leg; `from` if there is none. */
function stopShort(from: Point, to: Point, length: number, allowed: (point: Point) => boolean): Point {
  for (let reach = length; reach > 0; reach--) {
    const point = toward(from, to, reach);
    if (allowed(point)) return point;
    const nudged = NUDGES.map(({ x, y }) => ({ x: point.x + x, y: point.y + y }));
    const found = nudged.find((near) => within(from, near, length) && allowed(near));
    if (found) return found;
  }
  return from;
}

const NUDGES: readonly Point[] = [
  { x: 1, y: 0 },
  { x: -1, y: 0 },
  { x: 0, y: 1 },
  { x: 0, y: -1 },
];

/** Whether two bases whose radii add up to `radius` are in contact. */
export function touching(a: Point, b: Point, radius: number): boolean {
  return within(a, b, radius + CONTACT_SLACK);
}

/**
 * The part of a path up to where it first comes within `radius` of `centre`, or nothing if it never does.
 * For two bases, `radius` is the sum of theirs: they end `touching`, never overlapping. Leaving is no contact.
 */
export function firstContact(path: Path, centre: Point, radius: number): Point[] | undefined {
  for (let leg = 1; leg < path.length; leg++) {
    const from = path[leg - 1];
    const to = path[leg];
    const reach = from && to && lengthToCircle(from, to, centre, radius);
    if (from && to && reach !== undefined) {
      const end = stopShort(from, to, reach, (point) => squaredDistance(point, centre) >= radius * radius);
      return samePoint(from, end) ? path.slice(0, leg) : [...path.slice(0, leg), end];
    }
  }
  return undefined;
}

function lengthToCircle(from: Point, to: Point, centre: Point, radius: number): number | undefined {
  const approach = (centre.x - from.x) * (to.x - from.x) + (centre.y - from.y) * (to.y - from.y);
  if (approach <= 0) return undefined;
  const leg = Math.sqrt(squaredDistance(from, to));
  const closest = approach / leg;
  const squaredHalfChord = radius * radius - squaredDistance(from, centre) + closest * closest;
  if (squaredHalfChord < 0) return undefined;
  const reach = closest - Math.sqrt(squaredHalfChord);
  return reach > leg ? undefined : Math.max(0, Math.round(reach));
}
