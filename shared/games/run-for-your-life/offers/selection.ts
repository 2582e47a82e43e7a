import type { Offers, Selection } from "#shared/skirmish/offers.ts";
import type { Point } from "#shared/space/point.ts";
import type { Aim } from "../rules/orders.ts";
import type { Chase, Gait, Pace } from "../types.ts";

/** Whatever the player has not picked is the suggestion's. */
export interface Picked extends Selection<Chase> {
  gait?: Gait;
  to?: Point;
  /** He is going at an enemy. Carried to the next decision, it makes the attack the next thing offered. */
  charging?: boolean;
  /** The list of things to do other than move is open. */
  listing?: boolean;
  /**
   * The points that he had spent before a fight or a fast swim. The rules leave the move open after those, so
   * that the pursuers cannot tell it from any other, and the player is spared the tap that ends it.
   */
  finishing?: number;
  pace?: Pace;
  aim?: Aim;
}

export type ChaseOffers = Offers<Chase, Picked>;
