import type { Game } from "#shared/engine/game.ts";
import { BLANK_BOOKS, type Books, enter } from "../books.ts";
import { chattererIn, type Item, type Player, SPECTATOR } from "../entry.ts";
import { listsIn, makeStretch, parseStretch, rowsOf } from "../list.ts";
import { readerOf } from "../messages.ts";
import type { Row } from "../rows.ts";
import { docFrom, Unsaved } from "./shelf.ts";

/** A row that the referee did not apply. */
export interface SetAside {
  /** Unique in the game, for remembering that it was dismissed. */
  id: string;
  rule: string;
  why: string;
  row: Row | undefined;
}

/** A phone's copy of its record, and the fold of it. */
export class RecordCopy {
  readonly unsaved = new Unsaved();
  /** The Yjs client id of the record, or 0 before there is one. */
  id = 0;
  books: Books = BLANK_BOOKS;
  /** It only ever grows, until the record is replaced and this is a new array. */
  items: Item[] = [];
  setAside: readonly SetAside[] = [];
  /** The ids of the orders that have a verdict. */
  readonly judged = new Set<string>();
  /** This player's rows that count towards the limit on chatter. */
  chatter = 0;
  readonly #game: Game;

  constructor(game: Game, stored: readonly Uint8Array[]) {
    this.#game = game;
    const doc = docFrom(stored);
    this.id = Math.max(0, ...listsIn(doc));
    this.#read(rowsOf(doc, this.id).toArray());
  }

  get player(): Player {
    return this.id === 0 ? SPECTATOR : readerOf(this.id);
  }

  /** Starts again with another record, such as a spectator's own once they have sat down. */
  replace(id: number): void {
    this.id = id;
    this.books = BLANK_BOOKS;
    this.items = [];
    this.setAside = [];
    this.judged.clear();
    this.chatter = 0;
    this.unsaved.replaceWith(makeStretch({ list: id, from: 0, rows: [] }));
  }

  /** False if the update does not join on to this record, so that something was missed. */
  extend(update: Uint8Array): boolean {
    const stretch = parseStretch(update);
    if (stretch?.list !== this.id || stretch.from > this.items.length) return false;
    if (stretch.from + stretch.rows.length <= this.items.length) return true;
    this.unsaved.add(update);
    this.#read(stretch.rows.slice(this.items.length - stretch.from));
    return true;
  }

  #read(rows: readonly string[]): void {
    for (const text of rows) {
      const item = JSON.parse(text) as Item;
      this.items.push(item);
      this.books = enter(this.#game, this.books, item);
      if (chattererIn(item)) this.chatter++;
      for (const note of item.notes ?? []) {
        if (note.type !== "verdict") continue;
        if (note.took) this.judged.add(note.took.id);
        if (!note.aside) continue;
        const row = note.aside.row as Row | undefined;
        // Two tabs can both send an order that was staged before they opened. It counts once.
        if (row?.type === "order" && this.judged.has(row.id)) continue;
        if (row?.type === "order") this.judged.add(row.id);
        this.setAside = [...this.setAside, { ...note.aside, id: `${note.outbox}/${note.row}`, row }];
      }
    }
  }
}
