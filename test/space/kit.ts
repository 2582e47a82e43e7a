import fc from "fast-check";

export const TABLE = { w: 3600, h: 2400 };
export const SEEDED = { seed: 1876, numRuns: 300 };

export const at = (x, y) => ({ x, y });
export const piece = (x, y, w, h, angle = 0) => ({ kind: "rocks", x, y, w, h, angle });

// Unbiased, or most points would crowd into the table's corners.
const between = (min, max) => fc.noBias(fc.integer({ min, max }));
export const anyPoint = fc.tuple(between(0, TABLE.w), between(0, TABLE.h)).map(([x, y]) => at(x, y));
export const anyPiece = fc
  .tuple(anyPoint, between(20, 900), between(20, 900), between(0, 359))
  .map(([{ x, y }, w, h, angle]) => piece(x, y, w, h, angle));
export const anyOutline = fc.constantFrom("oval", "box");
