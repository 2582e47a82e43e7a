import type { JSX } from "solid-js";
import { type Path, pathLength, walk } from "#shared/space/path.ts";
import { line, polar, repeated } from "#web/art/strokes.ts";

const STRIDE = 100;

export function Footprints(props: { path: Path; faint?: boolean }): JSX.Element {
  const print = (step: number, from: number, to: number): string => {
    const [behind, at] = walk(props.path, (step + 0.5) * STRIDE).slice(-2);
    if (!behind || !at) return "";
    const heading = Math.atan2(at.y - behind.y, at.x - behind.x);
    const foot = polar(at, heading + Math.PI / 2, step % 2 ? 26 : -26);
    return line(polar(foot, heading, from), polar(foot, heading, to));
  };
  const prints = (from: number, to: number): string =>
    repeated(pathLength(props.path) / STRIDE, (step) => print(step, from, to));
  return (
    <g stroke="var(--soot)" stroke-opacity={props.faint ? 0.35 : 0.85} stroke-linecap="round">
      <path d={prints(4, 22)} stroke-width="30" />
      <path d={prints(-27, -26)} stroke-width="22" />
    </g>
  );
}
