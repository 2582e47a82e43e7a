// At a real table, a report may come before any decision, which is then asked again.
import type { Decision, Rules } from "#shared/engine/steps.ts";
import type { Play, Skirmish, Step } from "../types.ts";
import { checkEnd } from "./ending.ts";
import { fighters } from "./figures.ts";
import { report } from "./real-table.ts";
import { activation } from "./turns.ts";

type Kind = "card" | "act" | "fate-act" | "turn-act";

/** Asks again, unless the report took the last figure that could have answered. */
function resume(play: Play, step: Step, seat: number): void {
  const able = fighters(play).filter((figure) => figure.seat === seat);
  const drawn = step.kind === "fate-act" ? step.unit : null;
  const { flipped } = play.open.initiative;
  if (able.some(({ id }) => drawn === null || id === drawn)) play.next(step);
  else if (step.kind === "card" || step.kind === "act") {
    if (flipped) play.emit({ type: "card-used", ...flipped });
    play.emit({ type: "chain-ended" });
    play.handover();
  }
}

function takingReports(kind: Kind): Decision<Skirmish, Step> {
  const rule = activation.steps[kind] as Decision<Skirmish, Step>;
  return {
    ...rule,
    take(play, step, order, seat) {
      if (order.type !== "report") return rule.take(play, step, order, seat);
      report(play, order.who, order.mishap);
      if (!checkEnd(play)) resume(play, step, seat);
    },
  };
}

export const reportRules: Rules<Skirmish, Kind> = {
  card: takingReports("card"),
  act: takingReports("act"),
  "fate-act": takingReports("fate-act"),
  "turn-act": takingReports("turn-act"),
};
