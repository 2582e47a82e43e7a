import { distance, nearest, type Point, within } from "#shared/space/point.ts";

/** The figure that a tap meant: the nearest one within the `reach` that `onTap` gave. */
export function nearestFigure<T extends { readonly at: Point }>(
  figures: Iterable<T>,
  point: Point,
  reach: number,
): T | undefined {
  const [found] = nearest(point, figures, (figure) => figure.at);
  return found && within(point, found.at, reach) ? found : undefined;
}

/** Whether two figures within reach of a tap are as near to it as each other, give or take `doubt`. */
export function isAmbiguous(
  figures: readonly { readonly at: Point }[],
  point: Point,
  reach: number,
  doubt: number,
): boolean {
  const [first, second] = figures.map((figure) => distance(point, figure.at)).sort((a, b) => a - b);
  return first !== undefined && second !== undefined && second <= reach && second - first < doubt;
}
