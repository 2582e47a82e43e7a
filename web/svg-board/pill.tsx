import { createMemo, type JSX, Show } from "solid-js";
import { Portal } from "solid-js/web";
import type { Point } from "#shared/space/point.ts";
import { Icon, type IconName } from "#web/ui/icon.tsx";
import { useBoard } from "./context.ts";

export type Tone = "plain" | "act" | "threat";

interface PillProps {
  at: Point;
  tone?: Tone;
  /** On screen. `above` and `below` clear a figure standing at the point. */
  side?: "on" | "above" | "below";
  icon?: IconName;
  children: JSX.Element;
}

/** A label at a point: upright, the same size at any zoom, and kept inside the board. */
export function Pill(props: PillProps): JSX.Element {
  const board = useBoard();
  const anchor = createMemo(() => board.toPane(props.at));
  const inSight = (): boolean => {
    const { x, y } = anchor();
    return x > -24 && y > -24 && x < board.pane().w + 24 && y < board.pane().h + 24;
  };
  // Percentages in `translate` are of the pill's own size, so it is kept inside without being measured.
  const position = (): string => {
    const { x, y } = anchor();
    const clearance = Math.max(20, board.scale() * 80);
    const top = { on: `${y}px - 50%`, above: `${y - clearance}px - 100%`, below: `${y + clearance}px` }[
      props.side ?? "on"
    ];
    return `clamp(6px, ${x}px - 50%, ${board.pane().w - 6}px - 100%) clamp(6px, ${top}, ${board.pane().h - 6}px - 100%)`;
  };
  return (
    <Portal mount={board.overlay}>
      <span
        class={`pill pill-${props.tone ?? "plain"}`}
        style={{ translate: position(), visibility: inSight() ? "visible" : "hidden" }}
      >
        <Show when={props.icon}>{(icon) => <Icon name={icon()} />}</Show>
        {props.children}
      </span>
    </Portal>
  );
}
