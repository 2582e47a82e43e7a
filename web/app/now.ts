import { type Accessor, createSignal, onCleanup } from "solid-js";
import { counted } from "#shared/engine/words.ts";

/** A clock's time, as a signal that moves on every second. */
export function createNow(clock: () => number = Date.now): Accessor<number> {
  const [beat, setBeat] = createSignal(0);
  const timer = setInterval(() => setBeat(beat() + 1), 1000);
  onCleanup(() => clearInterval(timer));
  return () => {
    beat();
    return clock();
  };
}

const UNITS = [
  ["day", 86_400_000],
  ["hour", 3_600_000],
  ["minute", 60_000],
] as const;

/** "3 hours", to the nearest of the largest unit that fits. */
export function spanOf(milliseconds: number): string {
  const [unit, size] = UNITS.find(([, least]) => milliseconds >= least) ?? ["second", 1000];
  // Not Intl.NumberFormat, whose first use holds up the opening of a game.
  return counted(Math.round(milliseconds / size), unit);
}

/** "an hour ago", "just now". */
export function agoOf(milliseconds: number): string {
  if (milliseconds < 60_000) return "just now";
  return `${spanOf(milliseconds).replace(/^1 h/, "an h").replace(/^1 /, "a ")} ago`;
}
