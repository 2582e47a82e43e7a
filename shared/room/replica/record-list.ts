import { at } from "#shared/engine/lists.ts";
import { type Head, headAfter, NO_HEAD, showHead } from "../protocol/chain.ts";
import { type Item, type Player, SPECTATOR } from "../protocol/entry.ts";
import { listsIn, makeSlice, parseSlice, rowsOf } from "../protocol/list.ts";
import { readerOf, type ToPhone, type ToRoom } from "../protocol/messages.ts";
import { docFrom, Unsaved } from "./store.ts";

/** Whoever makes sense of a record's items. */
export interface RecordReader {
  read(item: Item): void;
  /** The record starts again, empty. */
  reset(): void;
}

/** Rows that wait to be checked against the room's hash, with the updates that brought them. */
interface Check {
  length: number;
  head: string;
  rows: Item[];
  updates: Uint8Array[];
}

const parseItem = (row: string): Item => JSON.parse(row) as Item;

/** A phone's record as a list of items. It runs no rules, and joins nothing to a past that the room does not share. */
export class RecordList {
  readonly unsaved = new Unsaved();
  /** The Yjs client id of the record, or 0 before there is one. */
  id: number;
  readonly #reader: RecordReader;
  #items: Item[] = [];
  /** The head after each number of rows. Hashed only when asked for, so that a game opens quickly offline. */
  #heads = [NO_HEAD];
  #check: Check | undefined;
  #seat: ToRoom | undefined;

  constructor(stored: readonly Uint8Array[], reader: RecordReader, id = 0) {
    const doc = docFrom(stored);
    this.#reader = reader;
    this.id = Math.max(id, ...listsIn(doc));
    this.#read(rowsOf(doc, this.id).toArray().map(parseItem));
  }

  get length(): number {
    return this.#items.length;
  }

  get player(): Player {
    return this.id === 0 ? SPECTATOR : readerOf(this.id);
  }

  headAt(length: number): Head {
    for (let n = this.#heads.length - 1; n < length; n++)
      this.#heads.push(headAfter(at(this.#heads, n), at(this.#items, n)));
    return at(this.#heads, length);
  }

  /** Takes the room's word for the record. If the room has forgotten this player, it returns how to sit down again. */
  welcome({ record, length, head, anew }: ToPhone & { t: "welcome" }): ToRoom | undefined {
    const rejoin = readerOf(record) === SPECTATOR && this.player !== SPECTATOR ? this.#seat : undefined;
    if (record !== this.id || anew) this.#replace(record);
    this.#check = this.length > 0 ? { length, head, rows: [], updates: [] } : undefined;
    return rejoin;
  }

  /** False if the room must be asked again: something was missed, or the record had another past and is gone. */
  extend(update: Uint8Array): boolean {
    const slice = parseSlice(update);
    const check = this.#check;
    const held = this.length + (check?.rows.length ?? 0);
    if (slice && (slice.list !== this.id || slice.from > held)) return false;
    const rows = slice?.rows.slice(held - slice.from).map(parseItem) ?? [];
    if (!check) return this.#append(rows, [update]);

    check.rows.push(...rows);
    check.updates.push(update);
    if (held + rows.length < check.length) return true;
    this.#check = undefined;
    const shared = Math.min(this.length, check.length);
    if (
      showHead(check.rows.slice(0, check.length - shared).reduce(headAfter, this.headAt(shared))) ===
      check.head
    ) {
      return this.#append(check.rows, check.updates);
    }
    this.#replace(this.id);
    return false;
  }

  #append(rows: readonly Item[], updates: readonly Uint8Array[]): true {
    for (const update of rows.length > 0 ? updates : []) this.unsaved.add(update);
    this.#read(rows);
    return true;
  }

  #replace(id: number): void {
    this.id = id;
    this.#items = [];
    this.#heads = [NO_HEAD];
    this.#seat = undefined;
    this.unsaved.replaceWith(makeSlice({ list: id, from: 0, rows: [] }));
    this.#reader.reset();
  }

  #read(items: readonly Item[]): void {
    for (const item of items) {
      this.#items.push(item);
      for (const note of item.notes ?? []) {
        if (note.type !== "seating") continue;
        const seat = note.places.findIndex(({ player }) => player === this.player);
        this.#seat =
          seat < 0 ? undefined : { t: "join", name: at(note.places, seat).name, seat, dice: "room" };
      }
      this.#reader.read(item);
    }
  }
}
