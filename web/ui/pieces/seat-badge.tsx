import { type JSX, Show } from "solid-js";
import { GlyphIcon } from "#web/art/glyph.tsx";
import { robot } from "#web/art/glyphs/common.ts";
import "./seat-badge.css";

/** The colour of a seat, counted from 0. */
export function seatColour(seat: number): string {
  return `var(--seat-${(seat % 6) + 1})`;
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
      <Show when={props.bot} fallback={initial()}>
        <GlyphIcon glyph={robot} />
      </Show>
    </span>
  );
}
