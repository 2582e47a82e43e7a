import { isEngineEvent, isRoll, type Rolled } from "#shared/engine/facts.ts";
import type { Game, Line } from "#shared/engine/game.ts";
import type { Seat } from "#shared/engine/types.ts";
import type { Beat } from "./timeline.ts";

/** Whose secrets may be shown: one seat's, nobody's, or everyone's once the game is over. */
export type Eyes = Seat | null | "all";

export const isSeen = ({ fact }: Beat, eyes: Eyes): boolean =>
  fact.secretTo === undefined || eyes === "all" || fact.secretTo === eyes;

/** A sentence of the log, with the dice that led to it. */
export interface LogLine extends Line {
  /** The number of its beat. */
  at: number;
  rolls: Rolled[];
  /** It opens a go. */
  heading: boolean;
  secret: boolean;
}

export function narrated(game: Game, beat: Beat, namesNow: readonly string[]): Line | null {
  const { fact, before, names = namesNow, notice } = beat;
  if (notice) return { text: notice };
  if (!isEngineEvent(fact))
    return game.narrate(fact, { scenario: before.scenario, open: before.open, names });
  if (fact.type === "$go") return { text: `${names[fact.seat]}'s go` };
  return fact.type === "$resigned" ? { text: `${names[fact.seat]} resigned.` } : null;
}

/** The last lines before some beat, oldest first. It reads backwards, so a long game costs no more. */
export function linesBefore(
  game: Game,
  beats: readonly Beat[],
  end: number,
  { names, eyes, most }: { names: readonly string[]; eyes: Eyes; most: number },
): LogLine[] {
  const lines: LogLine[] = [];
  for (let at = end - 1; at >= 0; at--) {
    const beat = beats[at];
    if (!beat || !isSeen(beat, eyes)) continue;
    const { fact } = beat;
    const secret = fact.secretTo !== undefined;
    const later = lines.at(-1);
    const roll = isRoll(fact) && !fact.pick ? fact : undefined;
    if (roll && later && !later.heading) {
      later.rolls.unshift(roll);
      continue;
    }
    const line = roll ? game.checks[roll.check] : narrated(game, beat, names);
    if (!line) continue;
    if (lines.length === most) break;
    lines.push({ ...line, at, rolls: roll ? [roll] : [], heading: fact.type === "$go", secret });
  }
  return lines.reverse();
}
