const MINUTE = 60_000;
const HOUR = 60 * MINUTE;
const DAY = 24 * HOUR;

/** The hours, on a player's own clock, between which none of their deadlines runs out. */
export const NIGHT = { from: 22, to: 9 } as const;

/** A time, or the next morning if it is night then. `ahead` is how many minutes that clock is ahead of UTC. */
function morningOf(time: number, ahead: number): number {
  const sinceDusk = (((time + ahead * MINUTE - NIGHT.from * HOUR) % DAY) + DAY) % DAY;
  return time + Math.max(0, (24 - NIGHT.from + NIGHT.to) * HOUR - sinceDusk);
}

/** Puts a time off until it is day on all of some clocks. Three or more may have no day in common. */
export const afterNights = (time: number, clocks: readonly number[]): number =>
  [...clocks, ...clocks].reduce(morningOf, time);
