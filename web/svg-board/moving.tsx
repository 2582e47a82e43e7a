import { createEffect, createMemo, type JSX, on } from "solid-js";
import { type Path, pathLength } from "#shared/space/path.ts";
import { type Point, samePoint } from "#shared/space/point.ts";
import { moveDuration } from "#web/board/motion.ts";

const shift = ({ x, y }: Point): string => `translate(${x}px, ${y}px)`;

/** Carries its children to `at` whenever that changes: along `path` if it ends there, or else straight. */
export function Moving(props: { at: Point; path?: Path; children: JSX.Element }): JSX.Element {
  const at = createMemo(() => ({ x: props.at.x, y: props.at.y }), undefined, { equals: samePoint });
  const animate = (group: SVGGElement): void =>
    createEffect(
      on(at, (to, from) => {
        // One update may move it and move it back, and a way with no length cannot be timed.
        if (!from || samePoint(from, to)) return;
        const end = props.path?.at(-1);
        const way = [from, ...(props.path && end && samePoint(end, to) ? props.path : [to])];
        const length = pathLength(way);
        const frames = way.map((point, index) => ({
          transform: shift(point),
          offset: pathLength(way.slice(0, index + 1)) / length,
        }));
        group.animate(frames, { duration: moveDuration(), easing: "ease-in-out" });
      }),
    );
  return (
    <g ref={animate} style={{ transform: shift(at()) }}>
      {props.children}
    </g>
  );
}
