import { createMemo } from "solid-js";
import * as v from "valibot";
import type { Item } from "#shared/room/protocol/entry.ts";
import { persisted } from "#web/storage/persisted.ts";
import type { Session } from "./session.ts";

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
    if (note.type === "notice") return [{ text: note.text, mine }];
    return note.type === "seating" && note.why ? [{ text: note.why, mine }] : [];
  });
}

export const fromOthers = (said: readonly Said[]): Said[] => said.filter(({ mine }) => !mine);

/** How many lines from others I have read in a game's chat. */
export const keptRead = (id: string): ReturnType<typeof persisted<number>> =>
  persisted(`read.${id}`, v.number(), 0);

/** All that has been said at a table, with my unsent lines last. */
export function createSaid(session: Session): () => readonly Said[] {
  const length = createMemo(() => session.replica().items.length);
  let read = 0;
  let source: unknown;
  const settled = createMemo((earlier: readonly Said[]) => {
    const { items } = session.replica();
    const known = items === source ? earlier : [];
    const fresh = items.slice(items === source ? read : 0, length()).flatMap(saidIn);
    [source, read] = [items, length()];
    return fresh.length > 0 ? [...known, ...fresh] : known;
  }, []);
  return () => [
    ...settled(),
    ...session
      .replica()
      .unjudged.flatMap((row) =>
        row.type === "chat" ? [{ name: "You", text: row.text, mine: true, unsent: true }] : [],
      ),
  ];
}
