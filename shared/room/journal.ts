import type { Game } from "#shared/engine/game.ts";
import { BLANK_BOOKS, type Books, enter } from "./books.ts";
import { type Entry, itemFor, type Player } from "./entry.ts";
import type { Ledger, Tally } from "./ledger.ts";
import { makeStretch } from "./list.ts";
import { recordOf } from "./messages.ts";
import { BLANK_TALLY, lengthFor, type Sitting, tallied } from "./sitting.ts";

/** Raise it whenever `Books`, `Tally` or the engine's state change shape. */
const BOOKS_VERSION = 1;
/** The longest tail of entries that waking has to fold. */
const SNAPSHOT_EVERY = 25;
const STRETCH_CHARACTERS = 200_000;

/** The id of the game that a ledger holds, if it holds one. */
export function gameIn(ledger: Ledger): string | undefined {
  return ledger.entries(0, 1)[0]?.notes?.find((note) => note.type === "opened")?.game;
}

export const rowsFor = (entries: readonly Entry[], reader: Player): string[] =>
  entries.flatMap((entry) => {
    const item = itemFor(entry, reader);
    return item ? [JSON.stringify(item)] : [];
  });

/** Some rows of a record as Yjs updates, none too large for one message. */
export function stretchesOf(reader: Player, from: number, rows: readonly string[]): Uint8Array[] {
  const stretches: Uint8Array[] = [];
  let first = 0;
  let size = 0;
  rows.forEach((row, index) => {
    size += row.length;
    if (size < STRETCH_CHARACTERS && index < rows.length - 1) return;
    stretches.push(
      makeStretch({ list: recordOf(reader), from: from + first, rows: rows.slice(first, index + 1) }),
    );
    [first, size] = [index + 1, 0];
  });
  return stretches;
}

/** A ledger and its fold, kept in step. There is one way of waking: a snapshot, and the entries since. */
export class Journal {
  books: Books = BLANK_BOOKS;
  tally: Tally = BLANK_TALLY;
  readonly #ledger: Ledger;
  readonly #stamp: string;
  #snapshotAt = 0;

  constructor(game: Game, ledger: Ledger) {
    this.#ledger = ledger;
    this.#stamp = `${BOOKS_VERSION}/${game.version}`;
    const snapshot = ledger.snapshot();
    if (snapshot?.stamp === this.#stamp) ({ books: this.books, tally: this.tally } = snapshot);
    this.#snapshotAt = this.tally.entries;
    for (const entry of ledger.entries(this.tally.entries)) {
      this.books = enter(game, this.books, entry);
      this.tally = tallied(this.tally, entry);
    }
  }

  /** Stores a sitting's entries, and only then adopts its books. */
  commit({ entries, books, tally }: Sitting, table?: Uint8Array): void {
    if (entries.length === 0 && !table) return;
    const due = tally.entries - this.#snapshotAt >= SNAPSHOT_EVERY && books.broken === null;
    const snapshot = due ? { stamp: this.#stamp, books, tally } : undefined;
    this.#ledger.write({ from: this.tally.entries, entries, snapshot, table });
    this.books = books;
    this.tally = tally;
    if (due) this.#snapshotAt = tally.entries;
  }

  /** A reader's record from some row on. It reads back from the end, so it costs only what was missed. */
  recordFrom(reader: Player, from: number): Uint8Array[] {
    const wanted = lengthFor(this.tally, reader) - from;
    let rows: string[] = [];
    for (let to = this.tally.entries; rows.length < wanted && to > 0; ) {
      const first = Math.max(0, to - Math.max(8, wanted - rows.length));
      rows = rowsFor(this.#ledger.entries(first, to), reader).concat(rows);
      to = first;
    }
    return stretchesOf(reader, from, rows.slice(rows.length - wanted));
  }
}
