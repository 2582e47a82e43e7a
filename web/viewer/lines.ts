import { isEngineEvent, isRoll, type Rolled } from "#shared/engine/facts.ts";
import type { Game, Line } from "#shared/engine/game.ts";
import type { Seat } from "#shared/engine/types.ts";
import type { Transition } from "./timeline.ts";

/** Whose secrets may be shown: one seat's, nobody's, or everyone's once the game is over. */
export type Eyes = Seat | null | "all";

export const isSeen = ({ fact }: Transition, eyes: Eyes): boolean =>
  fact.secretTo === undefined || eyes === "all" || fact.secretTo === eyes;

/** A sentence of the log, with the dice that led to it. */
export interface LogLine extends Line {
  /** The number of its transition. */
  at: number;
  rolls: Rolled[];
  /** It opens a go. */
  heading: boolean;
  secret: boolean;
}

export function narrated(game: Game, transition: Transition, namesNow: readonly string[]): Line | null {
  const { fact, before, names = namesNow, notice } = transition;
  if (notice) return { text: notice };
  if (!isEngineEvent(fact))
    return game.narrate(fact, { scenario: before.scenario, open: before.open, names });
  if (fact.type === "$go") return { text: `${names[fact.seat]}'s go` };
  return fact.type === "$resigned" ? { text: `${names[fact.seat]} resigned.` } : null;
}

/** The last lines before some transition, oldest first. It reads backwards, so a long game costs no more. */
export function linesBefore(
  game: Game,
  transitions: readonly Transition[],
  end: number,
  { names, eyes, most }: { names: readonly string[]; eyes: Eyes; most: number },
): LogLine[] {
  const lines: LogLine[] = [];
  for (let at = end - 1; at >= 0; at--) {
    const transition = transitions[at];
    if (!transition || !isSeen(transition, eyes)) continue;
    const { fact } = transition;
    const secret = fact.secretTo !== undefined;
    const later = lines.at(-1);
    const roll = isRoll(fact) && !fact.pick ? fact : undefined;
    if (roll && later && !later.heading) {
      later.rolls.unshift(roll);
      continue;
    }
    const line = roll ? game.checks[roll.check] : narrated(game, transition, names);
    if (!line) continue;
    if (lines.length === most) break;
    lines.push({ ...line, at, rolls: roll ? [roll] : [], heading: fact.type === "$go", secret });
  }
  return lines.reverse();
}
