// A move of the view that nobody's fingers are making. The painter draws it, so the page's thread stays free for taps.
import { constrain, type Frame, type View } from "./view.ts";

export interface Glide {
  readonly from: View;
  readonly to: View;
  /** By `sharedNow`. */
  readonly started: number;
  /** Milliseconds. */
  readonly duration: number;
}

/** A clock that the page and its workers agree on. */
export const sharedNow = (): number => performance.timeOrigin + performance.now();

export const hasEnded = ({ started, duration }: Glide): boolean => sharedNow() >= started + duration;

/** Where a glide has got to. The labels follow the same curve, in board.css. */
export function viewDuring(frame: Frame, { from, to, started, duration }: Glide): View {
  const left = Math.min(1, Math.max(0, 1 - (sharedNow() - started) / duration)) ** 3;
  const mix = (axis: keyof View): number => to[axis] + (from[axis] - to[axis]) * left;
  const passing = mix("k");
  // A touch stops a glide where it is. So near its end, the terrain that was baked for the end will do.
  const k = Math.abs(passing / to.k - 1) < 0.002 ? to.k : passing;
  return constrain(frame, { k, x: mix("x"), y: mix("y") });
}
