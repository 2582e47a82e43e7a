import { INCH, type Point } from "#shared/space/point.ts";
import type { Scenario } from "../../scenario/scenario.ts";
import type { ChasePlay, Open, Runner } from "../../types.ts";
import { restingPlace } from "../figures.ts";
import { entryOf, FAR_BANK, landOf } from "../terrain.ts";

export const CARD_ON = 6;
export const ENTERS_ON = 1;

/** How many pursuers will come on when this move ends, cards apart. */
export function arrivals(scenario: Scenario, open: Open, runner: Runner): number {
  const certain = scenario.certainEntry && open.move === scenario.certainMove ? scenario.certainPursuers : 0;
  const wanted = certain + Number(runner.move.dice[2] === ENTERS_ON);
  return Math.min(wanted, scenario.mostPursuers - open.pursuers.length);
}

/** The hunt comes no nearer than this to the river. */
const SHORT_OF_RIVER = 12 * INCH;

/** Where pursuers come on in this move. It follows the clock, and so tells nothing of where the runner is. */
export function entryNow({ huntGains, certainMove, river }: Scenario, open: Open): Point {
  const { x, y } = entryOf(open.size);
  const gained = Math.min(huntGains * (open.move - certainMove), y - FAR_BANK - river - SHORT_OF_RIVER);
  return gained > 0 ? restingPlace(landOf(open), { x, y: y - gained }) : { x, y };
}

/** Places a pursuer at the entry point, unless all have come already. */
export function admit(play: ChasePlay): void {
  const id = play.open.pursuers.length;
  if (id >= play.scenario.mostPursuers) return;
  const weapon = play.roll({ check: "weapon", subject: id }) <= 3 ? "spear" : "sword";
  play.emit({ type: "entered", id, at: entryNow(play.scenario, play.open), weapon });
}
