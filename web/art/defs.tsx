import type { JSX } from "solid-js";
import { render } from "solid-js/web";
import { oval, repeated, seeded, xy } from "./strokes.ts";

type Paint =
  "grain" | "straw-down" | "straw-across" | "ripples" | "shingles" | "planks" | "hatch" | "glow" | "vignette";

let installed = false;

/** A shared pattern or gradient, as a fill. The first use adds them all to the page. */
export function paint(name: Paint): string {
  if (!installed) {
    installed = true;
    render(Defs, document.body.appendChild(document.createElement("div")));
  }
  return `url(#paint-${name})`;
}

function Defs(): JSX.Element {
  const random = seeded(5);
  const specks = (count: number): string =>
    repeated(count, () => oval({ x: random(6, 454), y: random(6, 429) }, random(2, 5)));
  const drifts = repeated(4, () => `M${xy({ x: random(10, 340), y: random(25, 400) })}q45-20 98 0`);
  const straw = repeated(10, (index) => `M${xy({ x: index * 15 + 7, y: random(6, 40) })}V68`);
  return (
    // A pattern inside `display: none` is not painted, so this is hidden by size instead.
    <svg class="visually-hidden" aria-hidden="true">
      <defs>
        <pattern id="paint-grain" width="460" height="435" patternUnits="userSpaceOnUse">
          <path d={specks(60)} fill="#6b4a1e" fill-opacity=".2" />
          <path d={specks(30)} fill="#fff" fill-opacity=".42" />
          <path d={drifts} fill="none" stroke="#7a5626" stroke-width="4" stroke-opacity=".14" />
        </pattern>
        <pattern id="paint-straw-down" width="150" height="72" patternUnits="userSpaceOnUse">
          <path d={straw} stroke="#54361a" stroke-width="4" stroke-opacity=".5" />
        </pattern>
        <pattern id="paint-straw-across" href="#paint-straw-down" patternTransform="rotate(90)" />
        <pattern id="paint-ripples" width="300" height="144" patternUnits="userSpaceOnUse">
          <path
            d="M20 32q26-20 52 0t52 0M176 104q20-16 40 0t40 0"
            fill="none"
            stroke="#e4f4ea"
            stroke-width="6"
            stroke-opacity=".65"
            stroke-linecap="round"
          />
        </pattern>
        <pattern id="paint-shingles" width="80" height="64" patternUnits="userSpaceOnUse">
          <path
            d="M2 0v64M42 0v64M2 8h40M42 40h40"
            stroke="var(--soot)"
            stroke-width="3.5"
            stroke-opacity=".3"
          />
        </pattern>
        <pattern id="paint-planks" width="32" height="60" patternUnits="userSpaceOnUse">
          <path d="M2 0v60" stroke="#3a2412" stroke-width="4" stroke-opacity=".42" />
        </pattern>
        <pattern
          id="paint-hatch"
          width="52"
          height="52"
          patternUnits="userSpaceOnUse"
          patternTransform="rotate(45)"
        >
          <rect width="52" height="52" fill="#c8401c" fill-opacity=".1" />
          <rect width="9" height="52" fill="var(--rust)" fill-opacity=".38" />
        </pattern>
        <radialGradient id="paint-glow">
          <stop stop-color="#ffb340" stop-opacity=".9" />
          <stop offset="1" stop-color="#ff8a20" stop-opacity="0" />
        </radialGradient>
        <radialGradient id="paint-vignette" r=".75">
          <stop offset=".6" stop-color="#5a3410" stop-opacity="0" />
          <stop offset="1" stop-color="#5a3410" stop-opacity=".26" />
        </radialGradient>
      </defs>
    </svg>
  );
}
