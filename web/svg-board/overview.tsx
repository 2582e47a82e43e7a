import { For, type JSX } from "solid-js";
import { type Frame, turnedSize, type View } from "#web/board/view.ts";
import type { Marker } from "./context.ts";

const LONGER_SIDE = 72;

interface OverviewProps {
  frame: Frame;
  view: View;
  /** The SVG transform that turns the table. */
  turning: string;
  terrainId: string;
  markers: readonly Marker[];
  onPress: () => void;
}

/** The whole table in small, with the part in sight outlined. */
export function Overview(props: OverviewProps): JSX.Element {
  const size = () => turnedSize(props.frame.table, props.frame.turn);
  const scale = (): number => LONGER_SIDE / Math.max(size().w, size().h);
  const shrunk = (pixels: number): string => `${(pixels / props.view.k) * scale()}px`;
  return (
    <button
      type="button"
      class="board-overview"
      aria-label="Show the whole table"
      onClick={() => props.onPress()}
    >
      <svg
        width={size().w * scale()}
        height={size().h * scale()}
        viewBox={`0 0 ${size().w} ${size().h}`}
        aria-hidden="true"
      >
        <g transform={props.turning}>
          <use href={`#${props.terrainId}`} />
          <For each={props.markers}>
            {(marker) => (
              <circle
                cx={marker.at.x}
                cy={marker.at.y}
                r={2 / scale()}
                fill={marker.colour}
                stroke="var(--soot)"
                stroke-width={0.5 / scale()}
              />
            )}
          </For>
        </g>
      </svg>
      <span
        class="board-window"
        style={{
          width: shrunk(props.frame.pane.w),
          height: shrunk(props.frame.pane.h),
          transform: `translate(${shrunk(-props.view.x)}, ${shrunk(-props.view.y)})`,
        }}
      />
    </button>
  );
}
