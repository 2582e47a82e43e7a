import { at } from "../lists.ts";
import type { Seat } from "../types.ts";

/** How far a seat is ahead of its best rival. */
export const leadOf = (scores: readonly number[], seat: Seat): number =>
  at(scores, seat) - Math.max(...scores.filter((_, other) => other !== seat));

/** A lead as `prospects`, from 0 to 1. A lead as large as the `doubt` wins three games in four. */
export const prospectsOf = (lead: number, doubt: number): number =>
  0.5 + lead / (2 * (Math.abs(lead) + doubt));
