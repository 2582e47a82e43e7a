// A game's log as a table, with a row for each type of event.
import type { Line } from "#shared/engine/game.ts";
import type { Seat } from "#shared/engine/types.ts";
import { capitalised } from "#shared/engine/words.ts";

type Row<Event, Context> = ((event: Event, context: Context) => Line | null) | null;

/** A row is `null` if its event is only bookkeeping. `Context` is what else the rows need, such as names. */
export type Narration<Event extends { type: string }, Context> = {
  readonly [Type in Event["type"]]: Row<Event & { type: Type }, Context>;
};

export function lineOf<Event extends { type: string }, Context>(
  narration: Narration<Event, Context>,
  event: NoInfer<Event>,
  context: NoInfer<Context>,
): Line | null {
  const type: Event["type"] = event.type;
  return narration[type]?.(event, context) ?? null;
}

/** Words with a capital and a full stop, and the section of the rulebook behind them. */
export const sentence = (words: string, rule: string): Line => ({ text: `${capitalised(words)}.`, rule });

export const playerName = (names: readonly string[], seat: Seat): string =>
  names[seat] ?? `Player ${seat + 1}`;
