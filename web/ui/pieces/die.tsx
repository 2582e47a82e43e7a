import { For, type JSX, Show } from "solid-js";
import "./die.css";

/** Which cells of a three-by-three grid each face fills. */
const PIPS = [[], [4], [0, 8], [0, 4, 8], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

interface DieProps {
  value: number;
  /** 100 draws a pair of percentile dice. */
  sides?: 6 | 100;
  colour?: "cream" | "brass" | "rust" | "teal";
  /** Tumbles in when it appears or changes. A new key, such as an entry's number, tumbles it again. */
  roll?: boolean | string | number;
  small?: boolean;
}

export function Die(props: DieProps): JSX.Element {
  const tumbles = (): boolean => props.roll !== undefined && props.roll !== false;
  return (
    <Show when={`${props.value} ${props.roll}`} keyed>
      {(_roll) => (
        <span
          class={`die die-${props.colour ?? "cream"}`}
          classList={{ "die-rolling": tumbles(), "die-small": props.small }}
          role="img"
          aria-label={`Rolled ${props.value}`}
        >
          <Show when={props.sides === 100} fallback={<SixSided value={props.value} />}>
            <TenSided digit={Math.floor(props.value / 10) % 10} />
            <TenSided digit={props.value % 10} />
          </Show>
        </span>
      )}
    </Show>
  );
}

function SixSided(props: { value: number }): JSX.Element {
  return (
    <svg viewBox="0 0 38 41" aria-hidden="true">
      <rect class="die-side" x="1" y="4" width="36" height="36" rx="8" />
      <rect class="die-face" x="1" y="1" width="36" height="35.5" rx="8" />
      <For each={PIPS[props.value]}>
        {(cell) => <circle cx={10 + (cell % 3) * 9} cy={9.8 + Math.floor(cell / 3) * 9} r="3.3" />}
      </For>
    </svg>
  );
}

function TenSided(props: { digit: number }): JSX.Element {
  return (
    <svg viewBox="0 0 38 41" aria-hidden="true">
      <path class="die-side" d="M19 1l18 15v11L19 40 1 27V16z" />
      <path class="die-face" d="M19 1l14 25-14 8-14-8z" />
      <text class="display" x="19" y="27" font-size="19" text-anchor="middle">
        {props.digit}
      </text>
    </svg>
  );
}
