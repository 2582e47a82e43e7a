import type { Game } from "#shared/engine/game.ts";
import { best } from "#shared/engine/lists.ts";
import type { Result, Seat } from "#shared/engine/types.ts";
import type { Statistics } from "./statistics.ts";
import type { Trial } from "./trial.ts";

export type Finished = Trial & { result: Result };

export const finishedOf = (trials: readonly Trial[]): Finished[] =>
  trials.filter((trial): trial is Finished => trial.result !== null).sort((a, b) => a.number - b.number);

/** A seat's part of one game's win. */
export const shareOf = ({ result: { winners } }: Finished, seat: Seat | undefined): number =>
  seat !== undefined && winners.includes(seat) ? 1 / winners.length : 0;

/** From the highest score to the lowest. Alone at the table, it is the score itself. */
export const spreadOf = ({ result: { scores } }: Finished): number =>
  Math.max(...scores) - (scores.length > 1 ? Math.min(...scores) : 0);

/** What to call each place in the order of play. */
export function placeName(game: Game, place: number, seats: number): string {
  const side = game.sides?.[place];
  if (side) return seats > 1 ? `Seat ${place + 1}, ${side}` : side;
  return game.measures.orderOfPlay
    ? `Goes ${["1st", "2nd", "3rd"][place] ?? `${place + 1}th`}`
    : `Seat ${place + 1}`;
}

/** The games most unlike the rest, each with why. */
export function outliersOf(game: Game, trials: readonly Finished[]): { why: string; trial: Finished }[] {
  const endings = new Set(trials.map(({ result }) => result.ending));
  const alike = [...endings].map((ending) => trials.filter(({ result }) => result.ending === ending));
  const rarest = alike.length > 1 ? best(alike, (some) => -some.length)?.[0] : undefined;
  const extremes: [Finished | undefined, (trial: Finished) => string][] = [
    [best(trials, ({ orders }) => orders), ({ orders }) => `The longest: ${orders} orders`],
    [best(trials, ({ orders }) => -orders), ({ orders }) => `The shortest: ${orders} orders`],
    [best(trials, spreadOf), ({ result }) => `The most one-sided: ${result.scores.join(" to ")}`],
    [rarest, ({ result }) => `The rarest ending: ${game.endings[result.ending]}`],
  ];
  return extremes.flatMap(([trial, why]) => (trial ? [{ why: why(trial), trial }] : []));
}

/** The events, checks and endings that no game met. */
export function neverMet(
  game: Game,
  { events, checks, endings }: Statistics,
  rolled: ReadonlySet<string>,
): string[] {
  const unmet = (names: object, met: (key: string) => unknown): [string, unknown][] =>
    Object.entries(names).filter(([key]) => !met(key));
  return [
    ...unmet(game.measures.events, (type) => events[type]).map(([, name]) => String(name)),
    ...unmet(game.checks, (check) => checks[check] || rolled.has(check)).map(
      ([check]) => game.checks[check]?.text ?? check,
    ),
    ...unmet(game.endings, (ending) => endings[ending]).map(([, name]) => `Ending: ${name}`),
  ];
}
