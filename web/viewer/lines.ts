import { type Fact, isEngineEvent, isRoll, type Rolled } from "#shared/engine/facts.ts";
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

/** A roll that players would see as dice: no draw of a card, and no number that seeds a layout. */
export const isThrow = (fact: Fact): fact is Fact & Rolled => isRoll(fact) && !fact.pick && fact.sides <= 100;

const facesOf = (game: Game, { check, faces }: Rolled): string =>
  `${game.checks[check]?.text ?? check}: ${faces.join(" and ")}.`;

/** The line that a roll led to, among those after it, which are listed latest first. */
function lineFor(later: readonly LogLine[], { subject }: Rolled): LogLine | undefined {
  const line = later.findLast(({ subjects }) => !subjects || subjects.includes(subject));
  return line?.heading || (line !== later.at(-1) && !line?.subjects) ? undefined : line;
}

/** The last lines before some transition, oldest first. It reads backwards, so a long game costs no more. */
export function linesBefore(
  game: Game,
  transitions: readonly Transition[],
  end: number,
  { names, eyes, most }: { names: readonly string[]; eyes: Eyes; most: number },
): LogLine[] {
  const lines: LogLine[] = [];
  /** Lines that tell of nothing but dice. */
  const bare = new Set<LogLine | undefined>();
  for (let at = end - 1; at >= 0; at--) {
    const transition = transitions[at];
    if (!transition || !isSeen(transition, eyes)) continue;
    const { fact } = transition;
    const secret = fact.secretTo !== undefined;
    const roll = isThrow(fact) ? fact : undefined;
    const later = roll && lineFor(lines, roll);
    if (roll && later) {
      later.rolls.unshift(roll);
      if (bare.has(later)) later.text = `${facesOf(game, roll)} ${later.text}`;
      continue;
    }
    const line = roll
      ? { ...game.checks[roll.check], text: facesOf(game, roll) }
      : narrated(game, transition, names);
    if (!line) continue;
    if (lines.length === most) break;
    lines.push({ ...line, at, rolls: roll ? [roll] : [], heading: fact.type === "$go", secret });
    if (roll) bare.add(lines.at(-1));
  }
  return lines.reverse();
}
