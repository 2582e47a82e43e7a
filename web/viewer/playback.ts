import { type Accessor, batch, createSignal, onCleanup } from "solid-js";
import { preferences } from "#web/storage/preferences.ts";
import type { Transition } from "./timeline.ts";

export interface Playback {
  /** How many transitions have been shown. */
  played: Accessor<number>;
  /** The transition being dwelt on. */
  transition: Accessor<Transition | undefined>;
  /** Goes back to a transition, if it was passed, and plays on from there. */
  resume(unchanged: number): void;
  /** Leaves out whatever has yet to be shown before a transition. */
  skipTo(first: number): void;
  skip(): void;
}

export const SLOWNESS = { slow: 1.6, usual: 1, fast: 0.5, instant: 0 };
/** With more transitions than this waiting, play quickens in proportion. */
const BACKLOG = 60;

/** Shows a growing list of transitions one after another. `pace` is how long each deserves, in milliseconds. */
export function createPlayback(
  transitions: readonly Transition[],
  from: number,
  pace: (transition: Transition) => number,
): Playback {
  const [played, setPlayed] = createSignal(from);
  const [transition, setTransition] = createSignal<Transition>();
  let count = from;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function advance(): void {
    clearTimeout(timer);
    const slowness = document.hidden ? 0 : SLOWNESS[preferences().speed];
    let dwell = 0;
    while (count < transitions.length && dwell === 0) {
      const next = transitions[count++];
      dwell =
        next && slowness ? (pace(next) * slowness) / Math.max(1, (transitions.length - count) / BACKLOG) : 0;
    }
    timer = dwell > 0 ? setTimeout(advance, dwell) : undefined;
    batch(() => {
      setPlayed(count);
      setTransition(dwell > 0 ? transitions[count - 1] : undefined);
    });
  }

  onCleanup(() => clearTimeout(timer));
  return {
    played,
    transition,
    resume(unchanged) {
      const rewound = unchanged < count;
      count = Math.min(count, unchanged);
      if (timer === undefined || rewound) advance();
    },
    skipTo(first) {
      if (first <= count) return;
      count = first;
      advance();
    },
    skip() {
      count = transitions.length;
      advance();
    },
  };
}
