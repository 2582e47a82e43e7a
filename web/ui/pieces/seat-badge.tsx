import { createSignal, type JSX, Show } from "solid-js";
import type { Glyph } from "#web/art/glyph.tsx";
import "./seat-badge.css";

/** The colour of a seat, counted from 0. */
export function seatColour(seat: number): string {
  return `var(--seat-${(seat % 6) + 1})`;
}

const [robot, setRobot] = createSignal<Glyph>();

/** A lobby can do without the picture: until it comes, a bot has its initial like anyone else. */
function robotGlyph(): Glyph | undefined {
  if (!robot()) import("#web/art/glyphs/common.ts").then((glyphs) => setRobot(glyphs.robot), console.warn);
  return robot();
}

/** A seat's colour and initial. It goes beside the name, so screen readers skip it. */
export function SeatBadge(props: {
  seat: number;
  name: string;
  bot?: boolean;
  small?: boolean;
}): JSX.Element {
  const initial = (): string =>
    props.name.match(/[\p{L}\p{N}\p{So}]/u)?.[0].toUpperCase() ?? String(props.seat + 1);
  return (
    <span
      class="seat-badge"
      classList={{ "seat-badge-small": props.small }}
      style={{ background: seatColour(props.seat) }}
      aria-hidden="true"
    >
      <Show when={props.bot && robotGlyph()} fallback={initial()}>
        {(glyph) => (
          <svg class="icon" viewBox={`0 0 ${glyph().box} ${glyph().box}`} aria-hidden="true">
            <path d={glyph().solid} fill="currentColor" stroke-width="11" />
          </svg>
        )}
      </Show>
    </span>
  );
}
