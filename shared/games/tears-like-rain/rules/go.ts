// The sequence of a go, and of a turn.
import { best } from "#shared/engine/lists.ts";
import type { Play, Rules } from "#shared/engine/steps.ts";
import type { Tears } from "../types.ts";
import { finish, limitReached } from "./ending.ts";
import { activeSeat, gapTo, isStanding } from "./figures.ts";
import { openWindow } from "./specials/windows.ts";
import { carryOn } from "./villagers/villagers.ts";
import { deploymentZone, freeSpots } from "./zones.ts";

function countSoldiers(play: Play<Tears>): number {
  const { flankers, ghost } = play.open;
  if (flankers) return flankers.length;
  const count = play.roll({ check: "soldier-count", subject: "", dice: ghost ? 2 : 1 });
  play.emit({ type: "counted", side: "soldiers", count });
  return count;
}

/** A house rule. One of the dead is replaced, where the soldiers came in, as near the village as may be. */
function reinforce(play: Play<Tears>): void {
  const { open, scenario } = play;
  const soldier = open.soldiers.find(({ status }) => status === "dead");
  if (!soldier || open.soldiers.filter(isStanding).length >= scenario.fewestSoldiers) return;
  const spots = freeSpots(open, deploymentZone(play, "soldiers"), soldier);
  const spot = best(spots, (one) => -gapTo(one, open.villagers));
  if (spot) play.emit({ type: "reinforced", soldier: soldier.id, at: spot });
}

export const goRules: Rules<Tears, "next-go" | "begin-go" | "count-villagers" | "end-go"> = {
  "next-go": {
    run(play) {
      const { goes, order, tried } = play.open;
      if (goes % play.seats === 0) {
        for (const seat of order) if (goes > 0 && !tried.includes(seat)) play.emit({ type: "lapsed", seat });
        const ending = limitReached(play);
        if (ending) return finish(play, ending);
        play.emit({ type: "turn-began", turn: goes / play.seats + 1 });
      }
      reinforce(play);
      openWindow(play, "start");
      play.next({ kind: "begin-go" });
    },
  },

  "begin-go": {
    run(play) {
      play.beginGo(activeSeat(play.open));
      if (play.open.soldiers.some(isStanding)) {
        play.next({ kind: "soldiers", left: countSoldiers(play), moved: [], queue: [] });
      }
      openWindow(play, "villagers");
      play.next({ kind: "count-villagers" }, { kind: "offer-pause", before: "handover" }, { kind: "end-go" });
    },
  },

  "count-villagers": {
    run(play) {
      const left = play.roll({ check: "villager-count", subject: "" });
      play.emit({ type: "counted", side: "villagers", count: left });
      play.next(carryOn({ seat: activeSeat(play.open), braves: false }, left, []));
    },
  },

  "end-go": {
    run(play) {
      play.emit({ type: "go-ended" });
      play.next({ kind: "next-go" });
      play.handover();
    },
  },
};
