import type { Scenario } from "../../scenario/scenario.ts";
import type { ChasePlay, Open, Runner } from "../../types.ts";
import { entryOf } from "../terrain.ts";

export const CARD_ON = 6;
export const ENTERS_ON = 1;

/** How many pursuers will come on when this move ends, cards apart. */
export function arrivals(scenario: Scenario, open: Open, runner: Runner): number {
  const certain = scenario.certainEntry && open.move === scenario.certainMove ? scenario.certainPursuers : 0;
  const wanted = certain + Number(runner.move.dice[2] === ENTERS_ON);
  return Math.min(wanted, scenario.mostPursuers - open.pursuers.length);
}

/** Places a pursuer at the entry point, unless all have come already. */
export function admit(play: ChasePlay): void {
  const id = play.open.pursuers.length;
  if (id >= play.scenario.mostPursuers) return;
  const weapon = play.roll({ check: "weapon", subject: id }) <= 3 ? "spear" : "sword";
  play.emit({ type: "entered", id, at: entryOf(play.open.size), weapon });
}
