import { type JSX, Show } from "solid-js";
import { box, merged } from "#web/art/strokes.ts";
import { useBoard } from "./context.ts";
import { Upright } from "./upright.tsx";

/** An edge of the table before it is turned: `top` is y = 0 and `left` is x = 0. */
export type Edge = "top" | "right" | "bottom" | "left";

/** The turn that carries the bottom edge to each of the others. */
const TURNS: Record<Edge, number> = { bottom: 0, left: 90, top: 180, right: 270 };
const DEPTH = 21;

/** A strip along an edge. Its arrows point off the table, or onto it if `inward`. Draw it under the figures. */
export function EdgeBanner(props: {
  edge: Edge;
  label?: string;
  tone?: "act" | "threat";
  inward?: boolean;
}): JSX.Element {
  const board = useBoard();
  const middle = () => {
    const { w, h } = board.table();
    return {
      top: { x: w / 2, y: 0 },
      right: { x: w, y: h / 2 },
      bottom: { x: w / 2, y: h },
      left: { x: 0, y: h / 2 },
    }[props.edge];
  };
  const length = (): number => board.table()[TURNS[props.edge] % 180 === 0 ? "w" : "h"] * board.scale();
  const onScreen = (): number => (TURNS[props.edge] + board.turn()) % 360;
  const arrows = (): string => {
    const clear = (props.label?.length ?? 0) * 6 + 14;
    const places = [22, 52, 82].map((inset) => length() / 2 - inset).filter((x) => x > clear);
    const arrow = props.inward ? "-7l6-6 6 6" : "-13l6 6 6-6";
    return merged(places, (x) => `M${x - 6} ${arrow}M${-x - 6} ${arrow}`);
  };
  return (
    <Upright at={middle()} pixels>
      <g transform={`rotate(${onScreen()})`}>
        <path
          d={box(length(), DEPTH, { x: 0, y: -DEPTH / 2 })}
          fill={props.tone === "threat" ? "var(--rust)" : "var(--teal)"}
        />
        <path
          d={`M${-length() / 2} ${-DEPTH}h${length()}`}
          stroke="var(--cream)"
          stroke-width="2"
          stroke-dasharray="7 5"
        />
        <path
          d={arrows()}
          fill="none"
          stroke="var(--cream)"
          stroke-width="2.2"
          stroke-linecap="round"
          stroke-linejoin="round"
        />
        <Show when={props.label}>
          <text
            class="display"
            transform={`translate(0 ${-DEPTH / 2}) rotate(${onScreen() === 180 ? 180 : 0})`}
            y="5"
            fill="var(--cream)"
            font-size="15"
            letter-spacing="1.6"
            text-anchor="middle"
          >
            {props.label?.toUpperCase()}
          </text>
        </Show>
      </g>
    </Upright>
  );
}
