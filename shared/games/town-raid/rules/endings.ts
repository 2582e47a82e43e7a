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

/** The militia's own collapse, which the house rule may hold back. */
function collapse(open: Open): Ending | undefined {
  if (chiefDead(open, DEFENDER)) return open.pending ?? "captain";
  return open.broken.includes(DEFENDER) ? "militia-rout" : undefined;
}

/** The turn after which the game ends, unless something ends it sooner. */
export const lastTurn = ({ scenario, open }: Table): number =>
  open.pending ? Math.min(scenario.turns, scenario.raid.fightUntil) : scenario.turns;

/** What ends the game now, if anything. `turnsDone` counts a turn only once its end steps are over. */
export function endingOf(play: Play, turnsDone: number): Ending | undefined {
  const { scenario, open } = play;
  const outOfTime = turnsDone >= scenario.turns ? "turns" : undefined;
  if (scenario.mission === "battle") return battleEnding(open) ?? outOfTime;
  if (chiefDead(open, ATTACKER)) return "chief";
  if (open.broken.includes(ATTACKER)) return open.broken.length > 1 ? "both-rout" : "raiders-rout";
  const ending = collapse(open);
  if (!ending) return outOfTime;
  if (!scenario.fightOn || turnsDone >= scenario.raid.fightUntil || outOfTime) return ending;
  if (!open.pending) play.emit({ type: "fought-on", ending });
  return undefined;
}

/** However the game ends, the fires burn once more before the count. */
export function endGame(play: Play, ending: Ending): void {
  burn(play);
  const scores = scoresOf(play);
  play.finish({ winners: leaders(scores), scores, ending });
}
