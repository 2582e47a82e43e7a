import { along } from "./bearing.ts";
import { between, type Point, side, squaredDistance, squaredDistanceToSegment } from "./point.ts";

/** A convex polygon, clockwise on screen, with its bounding box. */
export interface Shape {
  readonly corners: readonly Point[];
  readonly edges: readonly (readonly [Point, Point])[];
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

/** The smallest convex shape round some points, which must not all lie on one line. */
export function hull(points: readonly Point[]): Shape {
  const sorted = points.toSorted((a, b) => a.x - b.x || a.y - b.y);
  const corners = [...halfHull(sorted), ...halfHull(sorted.toReversed())];
  const xs = corners.map((corner) => corner.x);
  const ys = corners.map((corner) => corner.y);
  return {
    corners,
    edges: corners.map((corner, index) => [corner, corners[(index + 1) % corners.length] ?? corner]),
    left: Math.min(...xs),
    top: Math.min(...ys),
    right: Math.max(...xs),
    bottom: Math.max(...ys),
  };
}

function halfHull(sorted: readonly Point[]): Point[] {
  const chain: Point[] = [];
  for (const point of sorted) {
    for (;;) {
      const a = chain[chain.length - 2];
      const b = chain[chain.length - 1];
      if (!a || !b || side(a, b, point) > 0) break;
      chain.pop();
    }
    chain.push(point);
  }
  chain.pop();
  return chain;
}

const octagons = new Map<number, Shape>();

/** An octagon just enclosing a circle: a base as an obstacle. Its corners stand out by 8%. */
export function circleShape(centre: Point, radius: number): Shape {
  let octagon = octagons.get(radius);
  if (!octagon) {
    const reach = Math.ceil(radius * 1.083) + 2;
    octagon = hull([0, 45, 90, 135, 180, 225, 270, 315].map((turn) => along({ x: 0, y: 0 }, turn, reach)));
    octagons.set(radius, octagon);
  }
  const moved = (point: Point): Point => ({ x: point.x + centre.x, y: point.y + centre.y });
  const edges = octagon.edges.map(([a, b]) => [moved(a), moved(b)] as const);
  return {
    corners: edges.map(([corner]) => corner),
    edges,
    left: octagon.left + centre.x,
    top: octagon.top + centre.y,
    right: octagon.right + centre.x,
    bottom: octagon.bottom + centre.y,
  };
}

/** Whether a point is strictly inside. The outline itself is outside, so a path may run along it. */
export function contains(shape: Shape, point: Point): boolean {
  if (point.x <= shape.left || point.x >= shape.right || point.y <= shape.top || point.y >= shape.bottom) {
    return false;
  }
  for (const edge of shape.edges) if (side(edge[0], edge[1], point) <= 0) return false;
  return true;
}

/** The part of the segment `a`-`b` that is inside, as fractions of the way along it. */
export function spanInside(shape: Shape, a: Point, b: Point): { enter: number; leave: number } | undefined {
  if (
    (a.x <= shape.left && b.x <= shape.left) ||
    (a.x >= shape.right && b.x >= shape.right) ||
    (a.y <= shape.top && b.y <= shape.top) ||
    (a.y >= shape.bottom && b.y >= shape.bottom)
  ) {
    return undefined;
  }
  let enter = 0;
  let leave = 1;
  for (const edge of shape.edges) {
    const start = side(edge[0], edge[1], a);
    const end = side(edge[0], edge[1], b);
    if (start <= 0 && end <= 0) return undefined;
    if (start < 0) enter = Math.max(enter, start / (start - end));
    else if (end < 0) leave = Math.min(leave, start / (start - end));
    if (enter >= leave) return undefined;
  }
  return { enter, leave };
}

/** Whether any part of a segment is inside. Grazing a corner or an edge does not count. */
export function crosses(shape: Shape, a: Point, b: Point): boolean {
  return spanInside(shape, a, b) !== undefined;
}

/** Where a segment first enters, or `a` if it starts inside. Rounding may put it on either side. */
export function entryPoint(shape: Shape, a: Point, b: Point): Point | undefined {
  const span = spanInside(shape, a, b);
  return span && between(a, b, span.enter);
}

/** The distance to the outline, rounded up; 0 from inside. */
export function distanceTo(shape: Shape, point: Point): number {
  if (contains(shape, point)) return 0;
  const [a, b] = nearestEdge(shape, point);
  return Math.ceil(Math.sqrt(squaredDistanceToSegment(point, a, b)));
}

/** Whether a point is inside, or within `reach` of the outline. The bounding box rules most points out cheaply. */
export function isNear(shape: Shape, point: Point, reach: number): boolean {
  if (point.x < shape.left - reach || point.x > shape.right + reach) return false;
  if (point.y < shape.top - reach || point.y > shape.bottom + reach) return false;
  return distanceTo(shape, point) <= reach;
}

/** The nearest point of the outline, rounded so that it is never inside. */
export function nearestOnOutline(shape: Shape, point: Point): Point {
  const [a, b] = nearestEdge(shape, point);
  const ahead = ((point.x - a.x) * (b.x - a.x) + (point.y - a.y) * (b.y - a.y)) / squaredDistance(a, b);
  const foot = between(a, b, Math.max(0, Math.min(1, ahead)));
  if (!contains(shape, foot)) return foot;
  return { x: foot.x + Math.sign(b.y - a.y), y: foot.y - Math.sign(b.x - a.x) };
}

function nearestEdge(shape: Shape, point: Point): readonly [Point, Point] {
  let best = Number.POSITIVE_INFINITY;
  let found: readonly [Point, Point] = [point, point];
  for (const edge of shape.edges) {
    const squared = squaredDistanceToSegment(point, edge[0], edge[1]);
    if (squared < best) {
      best = squared;
      found = edge;
    }
  }
  return found;
}

/** Whether two shapes share any area. Touching is not overlapping. */
export function overlaps(a: Shape, b: Shape): boolean {
  if (a.right <= b.left || b.right <= a.left || a.bottom <= b.top || b.bottom <= a.top) return false;
  return !separates(a, b) && !separates(b, a);
}

function separates(shape: Shape, other: Shape): boolean {
  return shape.edges.some(([a, b]) => other.corners.every((corner) => side(a, b, corner) <= 0));
}
