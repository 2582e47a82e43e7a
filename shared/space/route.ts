import { memo } from "#shared/engine/memo.ts";
import { onTable, type Point, type Size, side, squaredDistance } from "./point.ts";
import { contains, crosses, nearestOnOutline, type Shape } from "./shape.ts";

export interface RouteOptions {
  /** Obstacles that come and go, such as enemy bases. Nothing about them is cached. */
  readonly also?: readonly Shape[];
  /** How far from the table's edges a path must turn its corners. */
  readonly margin?: number;
}

/** A place to turn: an obstacle's corner with its two neighbours. */
interface Corner {
  readonly at: Point;
  readonly before: Point;
  readonly after: Point;
}

/** The visibility graph of a set of obstacles. Each pair of corners is tested when first needed. */
interface Graph {
  readonly corners: readonly Corner[];
  readonly sight: Int8Array;
}

function cornersOf(shapes: readonly Shape[]): Corner[] {
  return shapes.flatMap((shape) =>
    shape.edges.map(([at, after], index) => ({ at, after, before: shape.corners.at(index - 1) ?? at })),
  );
}

const graphOf = memo((obstacles: readonly Shape[]): Graph => {
  const corners = cornersOf(obstacles).filter(({ at }) => !obstacles.some((shape) => contains(shape, at)));
  return { corners, sight: new Int8Array(corners.length * corners.length) };
});

/** Whether the straight line from `a` to `b` passes through none of the shapes. */
export function clearLine(a: Point, b: Point, shapes: readonly Shape[]): boolean {
  for (const shape of shapes) if (crosses(shape, a, b)) return false;
  return true;
}

/**
 * The shortest path from `from` to `to` round convex obstacles, or nothing if there is no way. Keep and
 * reuse the `obstacles` array: its visibility graph is cached by identity. A start that is inside an
 * obstacle first steps out by the nearest way.
 */
export function shortestPath(
  from: Point,
  to: Point,
  obstacles: readonly Shape[],
  table: Size,
  { also = [], margin = 0 }: RouteOptions = {},
): Point[] | undefined {
  if (clearLine(from, to, obstacles) && clearLine(from, to, also)) return [from, to];
  const all = [...obstacles, ...also];
  if (all.some((shape) => contains(shape, to))) return undefined;
  const start = stepOut(from, all);
  if (!start || (start !== from && !onTable(start, table))) return undefined;

  // A passing obstacle joins the search only once a path runs into it. Most never do.
  const met: Shape[] = [];
  for (;;) {
    const path = search(start, to, obstacles, met, (point) => onTable(point, table, margin));
    if (!path) return undefined;
    const hit = also.filter((shape) => path.some((end, leg) => crosses(shape, path[leg - 1] ?? end, end)));
    if (hit.length === 0) return start === from ? path : [from, ...path];
    met.push(...hit);
  }
}

/** The point itself if it is outside every shape, or else a point close by that is. */
export function stepOut(point: Point, shapes: readonly Shape[]): Point | undefined {
  const around = shapes.filter((shape) => contains(shape, point));
  if (around.length === 0) return point;
  return around
    .flatMap((shape) => [nearestOnOutline(shape, point), ...shape.corners])
    .sort((a, b) => squaredDistance(point, a) - squaredDistance(point, b))
    .find((exit) =>
      shapes.every((shape) =>
        around.includes(shape) ? !contains(shape, exit) : !crosses(shape, point, exit),
      ),
    );
}

interface Visit {
  readonly corner: Corner;
  /** Its place in the cached graph; past the end for corners that are not in it. */
  readonly index: number;
  readonly remaining: number;
  cost: number;
  previous?: Visit;
}

/** A* over the corners. */
function search(
  from: Point,
  to: Point,
  obstacles: readonly Shape[],
  met: readonly Shape[],
  allowed: (point: Point) => boolean,
): Point[] | undefined {
  const { corners, sight } = graphOf(obstacles);
  const cached = corners.length;
  const visit = (corner: Corner, index: number): Visit => ({
    corner,
    index,
    remaining: Math.sqrt(squaredDistance(corner.at, to)),
    cost: Number.POSITIVE_INFINITY,
  });
  const sees = (a: Visit, b: Visit): boolean => {
    if (a.index >= cached || b.index >= cached) return clearLine(a.corner.at, b.corner.at, obstacles);
    const pair = a.index * cached + b.index;
    sight[pair] ||= clearLine(a.corner.at, b.corner.at, obstacles) ? 1 : -1;
    return sight[pair] === 1;
  };

  const goal = visit({ at: to, before: to, after: to }, cached);
  const open = [...corners, ...cornersOf(met)].map(visit).filter(({ corner }) => allowed(corner.at));
  open.unshift(goal);
  let current: Visit = { ...visit({ at: from, before: from, after: from }, cached), cost: 0 };
  while (current !== goal) {
    const here = current.corner;
    let best: Visit | undefined;
    for (const next of open) {
      const there = next.corner;
      if (grazes(there, here.at) && grazes(here, there.at)) {
        const cost = current.cost + Math.sqrt(squaredDistance(here.at, there.at));
        if (cost < next.cost && sees(current, next) && clearLine(here.at, there.at, met)) {
          next.cost = cost;
          next.previous = current;
        }
      }
      if (next.previous && (!best || next.cost + next.remaining < best.cost + best.remaining)) best = next;
    }
    if (!best) return undefined;
    open.splice(open.indexOf(best), 1);
    current = best;
  }
  const path: Point[] = [];
  for (let at: Visit | undefined = goal; at; at = at.previous) path.unshift(at.corner.at);
  return path;
}

/** A shortest path only ever meets a corner at a tangent, with both neighbours on one side. */
function grazes(corner: Corner, from: Point): boolean {
  return side(from, corner.at, corner.before) * side(from, corner.at, corner.after) >= 0;
}
