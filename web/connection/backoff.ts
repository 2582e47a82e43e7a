const FIRST = 500;
const LONGEST = 15_000;

/** How long to wait after some failures in a row. The jitter keeps a hall of phones from returning as one. */
export const backoff = (failures: number, random: number = Math.random()): number =>
  Math.min(LONGEST, FIRST * 2 ** failures) * (0.5 + random / 2);
