import { columnOf, type Direction, directionTo, rowOf, type Square, squareAt } from "./grid.ts";
import { type Grid, solidCorners, wallAcross } from "./grid-terrain.ts";

export interface Sight {
  /** A wall lies on the edge by which the line enters the far square. */
  readonly wallAtTarget: boolean;
  /** The line crosses a wall that touches neither end. */
  readonly wallBetween: boolean;
}

/** The steps of the straight line between two centres. It steps diagonally only through an exact corner. */
function trace(from: Square, to: Square): { from: Square; to: Square; direction: Direction }[] {
  const across = columnOf(to) - columnOf(from);
  const down = rowOf(to) - rowOf(from);
  const steps = [];
  let [square, x, y] = [from, 0, 0];
  while (square !== to) {
    const lead = (1 + 2 * x) * Math.abs(down) - (1 + 2 * y) * Math.abs(across);
    if (lead <= 0) x++;
    if (lead >= 0) y++;
    const next = squareAt(columnOf(from) + x * Math.sign(across), rowOf(from) + y * Math.sign(down));
    steps.push({ from: square, to: next, direction: directionTo(square, next) ?? 0 });
    square = next;
  }
  return steps;
}

/** What lies between two centres, or nothing if solid squares hide one from the other. Grazing is no bar. */
export function sight(grid: Grid, from: Square, to: Square): Sight | undefined {
  let wallAtTarget = false;
  let wallBetween = false;
  for (const step of trace(from, to)) {
    if (grid.solid.has(step.to) || solidCorners(grid, step.from, step.direction) === 2) return undefined;
    if (!wallAcross(grid, step.from, step.direction)) continue;
    if (step.to === to) wallAtTarget = true;
    else if (step.from !== from) wallBetween = true;
  }
  return { wallAtTarget, wallBetween };
}
