import { type Accessor, batch, createSignal, onCleanup } from "solid-js";
import { preferences } from "#web/storage/preferences.ts";
import type { Beat } from "./timeline.ts";

export interface Playback {
  /** How many beats have been shown. */
  played: Accessor<number>;
  /** The beat being dwelt on. */
  beat: Accessor<Beat | undefined>;
  /** Goes back to a beat, if it was passed, and plays on from there. */
  resume(unchanged: number): void;
  skip(): void;
}

export const SLOWNESS = { slow: 1.6, usual: 1, fast: 0.5, instant: 0 };
/** With more beats than this waiting, play quickens in proportion. */
const BACKLOG = 60;

/** Shows a growing list of beats one after another. `pace` is how long each deserves, in milliseconds. */
export function createPlayback(beats: readonly Beat[], from: number, pace: (beat: Beat) => number): Playback {
  const [played, setPlayed] = createSignal(from);
  const [beat, setBeat] = createSignal<Beat>();
  let count = from;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function advance(): void {
    clearTimeout(timer);
    const slowness = document.hidden ? 0 : SLOWNESS[preferences().speed];
    let dwell = 0;
    while (count < beats.length && dwell === 0) {
      const next = beats[count++];
      dwell = next && slowness ? (pace(next) * slowness) / Math.max(1, (beats.length - count) / BACKLOG) : 0;
    }
    timer = dwell > 0 ? setTimeout(advance, dwell) : undefined;
    batch(() => {
      setPlayed(count);
      setBeat(dwell > 0 ? beats[count - 1] : undefined);
    });
  }

  onCleanup(() => clearTimeout(timer));
  return {
    played,
    beat,
    resume(unchanged) {
      const rewound = unchanged < count;
      count = Math.min(count, unchanged);
      if (timer === undefined || rewound) advance();
    },
    skip() {
      count = beats.length;
      advance();
    },
  };
}
