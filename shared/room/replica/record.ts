import type { Game } from "#shared/engine/game.ts";
import { chattererIn, type Item, type Player, SPECTATOR } from "../protocol/entry.ts";
import { listsIn, makeSlice, parseSlice, rowsOf } from "../protocol/list.ts";
import { readerOf } from "../protocol/messages.ts";
import type { Row } from "../protocol/rows.ts";
import { BLANK_ROOM, enter, type RoomState } from "../state/room-state.ts";
import { docFrom, Unsaved } from "./store.ts";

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
  room: RoomState = BLANK_ROOM;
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
    this.room = BLANK_ROOM;
    this.items = [];
    this.setAside = [];
    this.judged.clear();
    this.chatter = 0;
    this.unsaved.replaceWith(makeSlice({ list: id, from: 0, rows: [] }));
  }

  /** False if the update does not join on to this record, so that something was missed. */
  extend(update: Uint8Array): boolean {
    const slice = parseSlice(update);
    if (slice?.list !== this.id || slice.from > this.items.length) return false;
    if (slice.from + slice.rows.length <= this.items.length) return true;
    this.unsaved.add(update);
    this.#read(slice.rows.slice(this.items.length - slice.from));
    return true;
  }

  #read(rows: readonly string[]): void {
    for (const text of rows) {
      const item = JSON.parse(text) as Item;
      this.items.push(item);
      this.room = enter(this.#game, this.room, item);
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
