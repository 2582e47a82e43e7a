import { leaders, type Seat } from "#shared/engine/types.ts";
import { ATTACKER, DEFENDER, type Ending, type Open, type Play, SEATS, type Table } from "../types.ts";
import { burn } from "./plunder/fire.ts";
import { scoresOf } from "./scoring.ts";

export const ENDINGS: Record<Ending, string> = {
  turns: "The last turn ended",
  chief: "The raiders' chief was killed",
  captain: "The militia's captain was killed",
  "raiders-rout": "The raiders lost their nerve",
  "militia-rout": "The militia lost their nerve",
  "both-rout": "Both sides lost their nerve",
  "wiped-out": "One side was wiped out",
};

const chiefDead = (open: Open, side: Seat): boolean =>
  open.figures.some(({ seat, chief, status }) => chief && seat === side && status === "killed");

function battleEnding({ broken, figures }: Open): Ending | undefined {
  if (broken.length > 1) return "both-rout";
  if (broken.length > 0) return broken.includes(ATTACKER) ? "raiders-rout" : "militia-rout";
  const wipedOut = SEATS.some((side) =>
    figures.every(({ seat, status }) => seat !== side || status === "killed"),
  );
  return wipedOut ? "wiped-out" : undefined;
}

/** By a house rule, militia who rout leave the town to the raiders. */
export const hasFled = ({ scenario, open }: Table, seat: Seat): boolean =>
  scenario.routGoesOn && open.broken.includes(seat);

/** The militia's own collapse, which the house rule may hold back. */
function collapse({ scenario, open }: Table): Ending | undefined {
  if (hasFled({ scenario, open }, DEFENDER)) return undefined;
  if (chiefDead(open, DEFENDER)) return open.pending === "militia-rout" ? open.pending : "captain";
  return open.broken.includes(DEFENDER) ? "militia-rout" : undefined;
}

/** The turn after which the game ends, unless something ends it sooner. */
export const lastTurn = ({ scenario, open }: Table): number =>
  open.pending && (chiefDead(open, ATTACKER) || !hasFled({ scenario, open }, DEFENDER))
    ? Math.min(scenario.turns, scenario.raid.fightUntil)
    : scenario.turns;

/** What ends the game now, if anything. `turnsDone` counts a turn only once its end steps are over. */
export function endingOf(play: Play, turnsDone: number): Ending | undefined {
  const { scenario, open } = play;
  const outOfTime = turnsDone >= scenario.turns ? "turns" : undefined;
  if (scenario.mission === "battle") return battleEnding(open) ?? outOfTime;
  const leaderless = chiefDead(open, ATTACKER);
  if (leaderless && !scenario.raidOn) return "chief";
  if (open.broken.includes(ATTACKER)) return open.broken.length > 1 ? "both-rout" : "raiders-rout";
  const collapsed = collapse(play);
  const ending = collapsed ?? (leaderless ? "chief" : undefined);
  if (!ending) return outOfTime;
  if ((collapsed && !scenario.fightOn) || turnsDone >= scenario.raid.fightUntil || outOfTime) return ending;
  if (!open.pending) play.emit({ type: "fought-on", ending });
  return undefined;
}

/** However the game ends, the fires burn once more before the count. */
export function endGame(play: Play, ending: Ending): void {
  burn(play);
  const scores = scoresOf(play);
  play.finish({ winners: leaders(scores), scores, ending });
}
