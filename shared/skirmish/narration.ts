// A game's log as a table, with a row for each type of event.
import { type ByType, byType } from "#shared/engine/by-type.ts";
import type { Line } from "#shared/engine/game.ts";
import type { Seat } from "#shared/engine/types.ts";
import { capitalised } from "#shared/engine/words.ts";

/** A row is `null` if its event is only bookkeeping. `Context` is what else the rows need, such as names. */
export const narration = <Event extends { type: string }, Context>(
  rows: ByType<Event, [Context], Line | null>,
): ((event: Event, context: Context) => Line | null) => byType<Event, [Context], Line | null>(rows);

/** Words with a capital and a full stop, and the section of the rulebook behind them. */
export const sentence = (words: string, rule: string): Line => ({ text: `${capitalised(words)}.`, rule });

export const playerName = (names: readonly string[], seat: Seat): string =>
  names[seat] ?? `Player ${seat + 1}`;
