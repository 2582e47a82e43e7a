// Flank Maneuver: soldiers are put down along the escape edge.
import { at, best } from "#shared/engine/lists.ts";
import { enforce, refuse } from "#shared/engine/refusal.ts";
import type { Play, Rules } from "#shared/engine/steps.ts";
import type { Choice, Seat } from "#shared/engine/types.ts";
import { counted } from "#shared/engine/words.ts";
import type { Point } from "#shared/space/point.ts";
import { nameOf, quarterOf } from "../../text/names.ts";
import type { Open, Soldier, Tears } from "../../types.ts";
import { gapTo, isStanding } from "../figures.ts";
import { flankZone, freeSpots, hasRoom, whyNotPlace } from "../zones.ts";

/** Who may come next: any of the dead, or else whoever is farthest from his nearest villager. */
export function nextFlankers(open: Open): Soldier[] {
  const zone = flankZone(open);
  const able = open.soldiers.filter(
    (soldier) =>
      soldier.status !== "unplaced" && !open.flankers?.includes(soldier.id) && hasRoom(open, zone, soldier),
  );
  if (!able.every(isStanding)) return able.filter((soldier) => !isStanding(soldier));
  const gaps = able.map((soldier) => gapTo(soldier.at, open.villagers));
  const farthest = Math.max(...gaps);
  return able.filter((_, index) => gaps[index] === farthest);
}

export function continueFlank(play: Play<Tears>, seat: Seat, left: number): void {
  if (left > 0 && nextFlankers(play.open).length > 0) play.next({ kind: "flank", seat, left });
}

/** Across the villagers' path, but not bunched up. */
function blockingSpot(open: Open, soldier: Soldier): Point | undefined {
  const others = open.soldiers.filter((other) => other !== soldier);
  const score = (spot: Point): number => 2 * Math.min(200, gapTo(spot, others)) - gapTo(spot, open.villagers);
  return best(freeSpots(open, flankZone(open), soldier), score);
}

export const flankRules: Rules<Tears, "flank"> = {
  flank: {
    who: (_open, { seat }) => [seat],
    ask: (_view, { left }) => `Place ${counted(left, "soldier")} at the escape edge`,
    choices({ open }) {
      const singly = nextFlankers(open).flatMap((soldier) => {
        const spots = [...freeSpots(open, flankZone(open), soldier)].sort((a, b) => a.x - b.x);
        return [0, spots.length >> 1, spots.length - 1].map(
          (index): Choice<Tears> => ({
            label: `Place ${nameOf(soldier)} ${quarterOf(open, at(spots, index))}`,
            order: { type: "place", figure: soldier.id, at: at(spots, index) },
          }),
        );
      });
      return [{ label: "Place the rest in the villagers' way", order: { type: "place-rest" } }, ...singly];
    },
    take(play, { left }, order, seat) {
      if (order.type === "place-rest") {
        for (let placed = 0; placed < left; placed++) {
          const [soldier] = nextFlankers(play.open);
          const spot = soldier && blockingSpot(play.open, soldier);
          if (soldier && spot) play.emit({ type: "flanked", soldier: soldier.id, at: spot });
        }
        return;
      }
      if (order.type !== "place") refuse("flank", "Place the flanking soldiers first.");
      const soldier = nextFlankers(play.open).find(({ id }) => id === order.figure);
      if (!soldier) refuse("flank", "The dead come back first, then those farthest from any villager.");
      enforce(whyNotPlace(play.open, flankZone(play.open), soldier, order.at));
      play.emit({ type: "flanked", soldier: soldier.id, at: order.at });
      continueFlank(play, seat, left - 1);
    },
  },
};
