import { type Path, pathLength, walk } from "#shared/space/path.ts";
import { type Layer, stroke } from "./drawing.ts";
import { line, polar, repeated } from "./strokes.ts";

const STRIDE = 100;

export function footprints(path: Path, faint?: boolean): Layer[] {
  const print = (step: number, from: number, to: number): string => {
    const [behind, at] = walk(path, (step + 0.5) * STRIDE).slice(-2);
    if (!behind || !at) return "";
    const heading = Math.atan2(at.y - behind.y, at.x - behind.x);
    const foot = polar(at, heading + Math.PI / 2, step % 2 ? 26 : -26);
    return line(polar(foot, heading, from), polar(foot, heading, to));
  };
  const prints = (from: number, to: number, width: number): Layer =>
    stroke(
      repeated(pathLength(path) / STRIDE, (step) => print(step, from, to)),
      "var(--soot)",
      width,
      { "stroke-opacity": faint ? 0.35 : 0.85 },
    );
  return [prints(4, 22, 30), prints(-27, -26, 22)];
}
