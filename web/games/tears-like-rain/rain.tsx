import type { JSX } from "solid-js";
import type { Size } from "#shared/space/point.ts";
import { repeated } from "#web/art/strokes.ts";

export function Rain(props: { size: Size }): JSX.Element {
  // Strides that share no factor with the table's sides scatter the streaks with no dice.
  const streaks = (): string =>
    repeated(
      140,
      (index) =>
        `M${((index * 733) % (props.size.w - 40)) + 40} ${(index * index * 97) % (props.size.h - 120)}l-36 110`,
    );
  return (
    <>
      <rect width={props.size.w} height={props.size.h} fill="var(--fig-soldier)" fill-opacity=".16" />
      <path
        d={streaks()}
        stroke="var(--cream)"
        stroke-opacity=".55"
        stroke-width="7"
        stroke-linecap="round"
      />
    </>
  );
}
