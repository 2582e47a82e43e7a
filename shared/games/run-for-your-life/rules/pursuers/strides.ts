import { endOf, type Path } from "#shared/space/path.ts";
import { distance, type Point, samePoint, squaredDistanceToSegment, toward } from "#shared/space/point.ts";

/** Ground, tracks and sight are looked at this often along a path. */
export const STRIDE = 50;

export interface Stride {
  at: Point;
  /** The length of path behind it. */
  gone: number;
  /** How many of the path's corners lie behind it. */
  corners: number;
}

/** Points along a path, at most a stride apart, with every corner but the start among them. */
export function stridesOf(path: Path): Stride[] {
  const strides: Stride[] = [];
  let before = 0;
  path.forEach((to, corners) => {
    const from = path[corners - 1];
    if (!from || samePoint(from, to)) return;
    const length = distance(from, to);
    for (let part = STRIDE; part < length; part += STRIDE) {
      strides.push({ at: toward(from, to, part), gone: before + part, corners });
    }
    before += length;
    strides.push({ at: to, gone: before, corners });
  });
  return strides;
}

export const pathTo = (path: Path, { at, corners }: Stride): Path => [...path.slice(0, corners), at];

/** The same line with only its corners, to keep events small. */
export function straightened(points: Path): Path {
  const kept = points.slice(0, 1);
  for (let index = 1; index < points.length; index++) {
    const [point, next] = [points[index], points[index + 1]];
    if (point && (!next || squaredDistanceToSegment(point, endOf(kept), next) > 9)) kept.push(point);
  }
  return kept;
}

/** The stretches of a walk whose strides pass a test, each from the point before its first. */
export function stretchesWhere(
  start: Point,
  strides: readonly Stride[],
  holds: (stride: Stride, index: number) => boolean,
): Path[] {
  const stretches: Point[][] = [];
  let current: Point[] | undefined;
  strides.forEach((stride, index) => {
    if (!holds(stride, index)) current = undefined;
    else if (current) current.push(stride.at);
    else {
      current = [strides[index - 1]?.at ?? start, stride.at];
      stretches.push(current);
    }
  });
  return stretches.map(straightened);
}
