import * as Plot from "@observablehq/plot";
import { For, type JSX } from "solid-js";
import { sum } from "#shared/engine/lists.ts";
import { percent } from "#shared/engine/words.ts";
import { intervalOf } from "#shared/lab/statistics.ts";

const WIDTH = 340;

/** Plot puts a style sheet in each chart, which the Content-Security-Policy forbids. lab.css stands in for it. */
function drawn(options: Plot.PlotOptions): Element {
  const chart = Plot.plot({ width: WIDTH, className: "chart", ...options });
  chart.querySelector("style")?.remove();
  // Plot names its groups of marks, which have no role to carry a name. The figure speaks for them.
  for (const group of chart.querySelectorAll("[aria-label]")) group.removeAttribute("aria-label");
  chart.setAttribute("aria-hidden", "true");
  return chart;
}

export interface Share {
  name: string;
  hits: number;
}

/** Shares of a total as bars, each with its 95% interval drawn and written. */
export function Shares(props: { shares: readonly Share[]; of: number; fair?: number }): JSX.Element {
  const rows = props.shares.map(({ name, hits }) => {
    const [low, high] = intervalOf(hits, props.of);
    return { name, share: hits / props.of, low, high };
  });
  const bar = (row: (typeof rows)[number]): Element =>
    drawn({
      height: 18,
      margin: 1,
      x: { domain: [0, 1], axis: null },
      marks: [
        Plot.barX([1], { fill: "var(--paper-lo)", rx: 3 }),
        Plot.barX([row.share], { fill: "var(--act)", rx: 3 }),
        Plot.ruleX(props.fair ? [props.fair] : [], {
          stroke: "var(--threat)",
          strokeWidth: 2,
          strokeDasharray: "3 2",
        }),
        Plot.ruleY([row], {
          x1: "low",
          x2: "high",
          y: null,
          stroke: "var(--brass)",
          strokeWidth: 5,
        }),
      ],
    });
  return (
    <ul class="shares">
      <For each={rows}>
        {(row) => (
          <li>
            <span>{row.name}</span>
            <span>
              <b>{percent(row.share)}</b>{" "}
              <span class="hint">
                ({percent(row.low)} to {percent(row.high)})
              </span>
            </span>
            {bar(row)}
          </li>
        )}
      </For>
    </ul>
  );
}

export function Histogram(props: { values: readonly number[]; unit: string }): JSX.Element {
  const sorted = props.values.toSorted((a, b) => a - b);
  const quantile = (part: number): number => sorted[Math.floor(part * (sorted.length - 1))] ?? 0;
  // Whole-number bins, or some would hold two values and their neighbours one.
  const interval = Math.max(1, Math.ceil((quantile(1) - quantile(0)) / 24));
  return (
    <figure class="histogram">
      {drawn({
        height: 140,
        marginTop: 24,
        marginBottom: 36,
        x: { label: props.unit, ticks: 6, tickFormat: "d" },
        y: {
          label: "Games",
          grid: true,
          ticks: 3,
          tickFormat: (games: number) => (games % 1 ? "" : `${games}`),
        },
        marks: [
          Plot.rectY(sorted, { ...Plot.binX({ y: "count" }, { interval }), fill: "var(--act)" }),
          Plot.ruleY([0]),
        ],
      })}
      <figcaption class="hint">
        {(sum(sorted) / sorted.length).toFixed(1)} on average. Nine games in ten lie between {quantile(0.05)}{" "}
        and {quantile(0.95)}.
      </figcaption>
    </figure>
  );
}
