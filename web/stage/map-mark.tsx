import { type JSX, Show } from "solid-js";
import type { Mark } from "#shared/room/table/table.ts";
import type { Point } from "#shared/space/point.ts";
import { xy } from "#web/art/strokes.ts";
import { useBoard } from "#web/svg-board/context.ts";
import { Pill } from "#web/svg-board/pill.tsx";
import { Upright } from "#web/svg-board/upright.tsx";
import { seatColour } from "#web/ui/seat-badge.tsx";

/** In pixels, at any zoom. */
const HEAD = 16;

function Arrow(props: { from: Point; to: Point }): JSX.Element {
  const board = useBoard();
  const [dx, dy] = [props.to.x - props.from.x, props.to.y - props.from.y];
  const neck = (): number => Math.max(0, Math.hypot(dx, dy) * board.scale() - HEAD);
  return (
    <path
      transform={`translate(${xy(props.from)}) rotate(${(Math.atan2(dy, dx) * 180) / Math.PI}) scale(${1 / board.scale()})`}
      d={
        dx || dy
          ? `M0-2.5L${neck()}-4v-6l${HEAD} 10l${-HEAD} 10v-6L0 2.5a2.5 2.5 0 0 1 0-5z`
          : "M-6 0a6 6 0 0 0 12 0a6 6 0 0 0-12 0z"
      }
    />
  );
}

/** A pin or an arrow in its maker's colour. An arrow of no length is the start of one being drawn. */
export function MapMark(props: { mark: Mark; by: string }): JSX.Element {
  const { seat, at, to, text } = props.mark;
  return (
    // biome-ignore lint/a11y/noInteractiveElementToNoninteractiveRole: an SVG group is not interactive.
    <g
      role="img"
      aria-label={`${props.by}'s ${to ? "arrow" : "pin"}${text ? `: ${text}` : ""}`}
      data-mark={to ? "arrow" : "pin"}
      fill={seatColour(seat)}
      stroke="var(--cream)"
      stroke-width="1.5"
      stroke-linejoin="round"
    >
      <Show when={!to} fallback={to && <Arrow from={at} to={to} />}>
        <Upright at={at} pixels>
          <ellipse cx="3" rx="7" ry="2.5" fill="var(--cast)" stroke="none" />
          <path d="M0 0C-4-7-10-12-10-19a10 10 0 0 1 20 0C10-12 4-7 0 0z" />
          <text
            y="-14.5"
            fill="var(--cream)"
            stroke="none"
            font-size="12"
            font-weight="700"
            text-anchor="middle"
          >
            {[...props.by][0]?.toUpperCase()}
          </text>
        </Upright>
      </Show>
      <Show when={text}>
        <Pill at={at} side="below">
          <bdi>{text}</bdi>
        </Pill>
      </Show>
    </g>
  );
}
