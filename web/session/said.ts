import * as v from "valibot";
import type { Item } from "#shared/room/protocol/entry.ts";
import { kept } from "#web/storage/kept.ts";

export interface Said {
  /** Absent where the table itself speaks, as of a change of seats. */
  name?: string;
  text: string;
  /** I said it, or did it. */
  mine: boolean;
  unsent?: boolean;
}

export function saidIn({ notes = [] }: Item): Said[] {
  // A record holds only its own reader's verdicts.
  const mine = notes.some(({ type }) => type === "verdict");
  return notes.flatMap((note): Said[] => {
    if (note.type === "chat") return [{ name: note.name, text: note.text, mine }];
    return note.type === "seating" && note.why ? [{ text: note.why, mine }] : [];
  });
}

export const fromOthers = (said: readonly Said[]): Said[] => said.filter(({ mine }) => !mine);

/** How many lines from others I have read in a game's chat. */
export const keptRead = (id: string): ReturnType<typeof kept<number>> => kept(`read.${id}`, v.number(), 0);
