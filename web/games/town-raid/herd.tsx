import { createEffect, createMemo, Index, type JSX, on } from "solid-js";
import { cowName } from "#shared/games/town-raid/text/names.ts";
import type { Cow as Beast, Leg, Raid } from "#shared/games/town-raid/types.ts";
import { centreOf } from "#shared/space/grid.ts";
import { type Point, samePoint } from "#shared/space/point.ts";
import { moveDuration } from "#web/board/motion.ts";
import type { Stage } from "#web/stage/stage.ts";
import { Cow } from "#web/svg-board/art.tsx";
import { cowAt, layoutOf } from "./layout.ts";

export const wavesOf = (legs: readonly Leg[]): number => (legs.at(-1)?.wave ?? 0) + 1;

const shift = ({ x, y }: Point): string => `translate(${x}px, ${y}px)`;

/** A cow stands until its wave comes, and takes one wave over each step. */
function runFrames(from: Point, to: Point, own: readonly Leg[], waves: number): Keyframe[] {
  const stops = [from, ...own.slice(0, -1).map((leg) => centreOf(leg.to)), to];
  const steps = own.flatMap(({ wave }, index) => [
    { transform: shift(stops[index] ?? from), offset: wave / waves },
    { transform: shift(stops[index + 1] ?? to), offset: (wave + 1) / waves },
  ]);
  const frames = [{ transform: shift(from), offset: 0 }, ...steps, { transform: shift(to), offset: 1 }];
  return frames.map((frame) => ({ ...frame, opacity: 1 }));
}

function Animal(props: { stage: Stage<Raid>; cow: Beast }): JSX.Element {
  const { stage } = props;
  const place = createMemo(() => cowAt(stage.open(), props.cow.id), undefined, { equals: samePoint });
  const size = createMemo(() => (layoutOf(stage.open()).cows.get(props.cow.id)?.radius ?? 108) * 2.6);
  const angle = createMemo(() => props.cow.heading * 45);
  const coat = createMemo(() => props.cow.id);
  const animate = (group: SVGGElement): void =>
    createEffect(
      on(place, (to, from) => {
        if (!from) return;
        const fact = stage.beat()?.fact;
        const legs = fact?.type === "stampede" ? fact.legs : [];
        const own = legs.filter(({ cow }) => cow === props.cow.id);
        const frames =
          own.length > 0
            ? runFrames(from, to, own, wavesOf(legs))
            : [from, to].map((at) => ({ transform: shift(at) }));
        group.animate(frames, { duration: moveDuration() * (own.length > 0 ? wavesOf(legs) : 1) });
      }),
    );
  return (
    <g
      ref={animate}
      style={{ transform: shift(place()), opacity: props.cow.fate === "grazing" ? 1 : 0 }}
      data-cow={props.cow.fate}
      role={props.cow.fate === "grazing" ? "img" : "none"}
      aria-label={props.cow.fate === "grazing" ? cowName(props.cow) : undefined}
    >
      <Cow piece={{ kind: "cow", x: 0, y: 0, w: size(), h: size(), angle: angle() }} coat={coat()} />
    </g>
  );
}

export function Herd(props: { stage: Stage<Raid> }): JSX.Element {
  return <Index each={props.stage.open().cows}>{(cow) => <Animal stage={props.stage} cow={cow()} />}</Index>;
}
