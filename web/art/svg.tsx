// Shows layers as SVG, for pictures that stand still and for paper.
import { For, type JSX } from "solid-js";
import { render } from "solid-js/web";
import type { Layer } from "./drawing.ts";
import { PAINTS_BY_FILL } from "./paints.ts";

function Paints(): JSX.Element {
  return (
    // A pattern inside `display: none` is not painted, so this is hidden by size instead.
    <svg class="visually-hidden" aria-hidden="true">
      <For each={[...PAINTS_BY_FILL.values()]}>
        {(paint) =>
          "stops" in paint ? (
            <radialGradient id={paint.id} r={paint.radius / 100}>
              <For each={paint.stops}>
                {([offset, colour]) => <stop offset={offset} stop-color={colour} />}
              </For>
            </radialGradient>
          ) : (
            <pattern
              id={paint.id}
              width={paint.w}
              height={paint.h}
              patternUnits="userSpaceOnUse"
              patternTransform={`rotate(${paint.turn ?? 0})`}
            >
              <Layers of={paint.layers} />
            </pattern>
          )
        }
      </For>
    </svg>
  );
}

export function Layers(props: { of: readonly Layer[] }): JSX.Element {
  return (
    <g fill="none" stroke-linecap="round" stroke-linejoin="round">
      <For each={props.of}>
        {({ text, d, ...paint }) =>
          text ? (
            <text
              {...paint}
              y={text.size * 0.35}
              font-size={`${text.size}`}
              font-weight="700"
              text-anchor="middle"
            >
              {text.words}
            </text>
          ) : (
            <path d={d} {...paint} />
          )
        }
      </For>
    </g>
  );
}

render(Paints, document.body.appendChild(document.createElement("div")));
