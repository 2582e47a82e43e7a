import { bySomeTypes } from "#shared/engine/by-type.ts";
import type { Measures } from "#shared/engine/game.ts";
import { at, sum } from "#shared/engine/lists.ts";
import type { State } from "#shared/engine/state.ts";
import { INCH, squaredDistance } from "#shared/space/point.ts";
import { GAIT_NAMES } from "../rules/runner/gaits.ts";
import { isAiling } from "../rules/runner/jobs.ts";
import { hunting } from "../rules/sight.ts";
import { type Chase, RUNNER } from "../types.ts";
import { outlookOf, squash, worthOf } from "./outlook.ts";

const MOVES_AHEAD = 2;
/** What each thing adds to the log of the runner's odds, from a fit to 1,200 bot games. */
const ODDS = { start: 2.8, safety: 1.6, table: -3.4, river: 0.85, move: -0.025, wound: -1.5, ailing: -0.7 };
const PURSUER_ODDS = { near: -0.75, ahead: -0.4 };
/** A pursuer this far off counts for half. */
const NEAR = 10 * INCH;

function chanceToEscape({ scenario, open, own, flow }: State<Chase>): number {
  const runner = at(own, RUNNER);
  const outlook = outlookOf({ scenario, open, own: runner }, flow.steps.at(-1)?.kind === "runner");
  const position = { at: runner.at, hidden: runner.hidden, tracks: false, passed: [] };
  const pursuit = hunting(open).map(
    (man) =>
      PURSUER_ODDS.near / (1 + squaredDistance(man.at, runner.at) / (NEAR * NEAR)) +
      (man.at.y < runner.at.y ? PURSUER_ODDS.ahead : 0),
  );
  const logOdds =
    ODDS.start +
    ODDS.safety * worthOf({ ...outlook, haste: 0 }, position) +
    ODDS.table * (runner.at.y / open.size.h) +
    (runner.at.y <= outlook.shore ? ODDS.river : 0) +
    ODDS.move * open.move +
    ODDS.wound * runner.wounds +
    (isAiling(runner) ? ODDS.ailing : 0) +
    sum(pursuit);
  return squash(logOdds / 2);
}

export const measures: Measures<Chase> = {
  events: {
    entered: "A pursuer enters",
    glimpsed: "The runner is seen moving",
    alerted: "Birds or splashing give him away",
    shouted: "A pursuer shouts",
    mourned: "A body is found",
    trailed: "Tracks are found or lost",
    discovered: "A hidden runner is found",
    threw: "Something is thrown",
    clashed: "A round is fought",
    stumbled: "A pursuer fumbles",
    wounded: "A pursuer is wounded",
    felled: "A pursuer falls",
    beasts: "The pursuers see animals",
  },

  fell: bySomeTypes({
    felled: ({ at }) => at,
    ended: ({ ending, at }) => (ending === "escaped" || ending === "nightfall" ? undefined : at),
  }),

  habit: bySomeTypes({
    went: ({ gait }) => `Chose to ${GAIT_NAMES[gait].toLowerCase()}`,
    did: ({ task }) => (task.kind === "hide" ? "Hid" : undefined),
    threw: ({ by }) => (by === "runner" ? "Threw something" : undefined),
  }),

  stepsPerOrder: 4,
  farEnough: ({ open }, start) => open.move >= start.open.move + MOVES_AHEAD,
  prospects(state, seat) {
    const chance = chanceToEscape(state);
    return seat === RUNNER ? chance : 1 - chance;
  },
};
