import * as Y from "yjs";
import type { Item } from "../protocol/entry.ts";
import { listsIn, makeSlice, parseSlice, rowsOf } from "../protocol/list.ts";
import { makeMessage, PROTOCOL, parseToPhone } from "../protocol/messages.ts";
import { Outbox } from "./outbox.ts";
import { docFrom, type StoredGame, type StoreWrites, Unsaved } from "./store.ts";

/** One game that is not open, and the means to reach its room and its shelf. */
export interface SyncJob {
  game: string;
  /** The version of the rules under which its orders were given. */
  rules: number;
  token: string;
  stored: StoredGame;
  /** Sends some messages, and resolves with all that the room sent back. */
  exchange(messages: Uint8Array[]): Promise<Uint8Array[]>;
  store(writes: StoreWrites): Promise<void>;
}

export interface Delivered {
  /** Rows that still have no verdict. */
  unsent: number;
  /** The room wants a newer page, and has taken nothing. */
  outdated: boolean;
}

/** As much of a record as can be read without the rules: its length, and which rows have a verdict. */
class Tail {
  readonly unsaved = new Unsaved();
  id: number;
  length = 0;
  readonly #cursors = new Map<number, number>();

  constructor(stored: readonly Uint8Array[]) {
    const doc = docFrom(stored);
    this.id = Math.max(0, ...listsIn(doc));
    this.#read(rowsOf(doc, this.id).toArray());
  }

  readonly cursor = (outbox: number): number => this.#cursors.get(outbox) ?? 0;

  replace(id: number): void {
    this.id = id;
    this.length = 0;
    this.#cursors.clear();
    this.unsaved.replaceWith(makeSlice({ list: id, from: 0, rows: [] }));
  }

  extend(update: Uint8Array): void {
    const slice = parseSlice(update);
    if (slice?.list !== this.id || slice.from > this.length) return;
    this.unsaved.add(update);
    this.#read(slice.rows.slice(this.length - slice.from));
  }

  #read(rows: readonly string[]): void {
    this.length += rows.length;
    for (const note of rows.flatMap((row) => (JSON.parse(row) as Item).notes ?? [])) {
      if (note.type === "verdict") this.#cursors.set(note.outbox, note.row + 1);
    }
  }
}

/**
 * Takes a shelf's unsent rows and table edits to the room, and brings back what the shelf lacks. It runs no
 * rules, so a service worker can do it. All of it is safe to repeat, even while a replica has the game open.
 */
export async function syncInBackground({
  game,
  rules,
  token,
  stored,
  exchange,
  store,
}: SyncJob): Promise<Delivered> {
  const record = new Tail(stored.record);
  const outbox = new Outbox(stored.outbox, [], 0);
  const table = docFrom(stored.table);
  const tableNews = new Unsaved();
  table.on("update", (update: Uint8Array) => tableNews.add(update));
  const unsent = (): number => outbox.unjudged(record.cursor).length;

  /** Resolves with the state vector of the room's table, or nothing if the room wants a newer page. */
  async function trip(...cargo: Uint8Array[]): Promise<Uint8Array | undefined> {
    const { id, length } = record;
    const hello = { t: "hello", n: 1, protocol: PROTOCOL, game, rules, token, record: id, length } as const;
    let roomHas: Uint8Array | undefined;
    for (const bytes of await exchange([makeMessage(hello, Y.encodeStateVector(table)), ...cargo])) {
      const message = parseToPhone(bytes);
      if (!message.ok) throw new Error(`The room's answer could not be read: ${message.why}.`);
      const { header, parts } = message.value;
      const [slice, edits, vector] = parts;
      if (header.t === "welcome" && edits) {
        if (header.record !== record.id || header.anew) record.replace(header.record);
        Y.applyUpdate(table, edits);
        roomHas = vector;
      }
      if (slice && (header.t === "welcome" || header.t === "record")) record.extend(slice);
    }
    const [[items, itemsStored], [edits, editsStored]] = [record.unsaved.take(), tableNews.take()];
    await store({ record: items, table: edits, stage: [], unstage: [] });
    itemsStored();
    editsStored();
    return roomHas;
  }

  const roomHas = await trip();
  if (!roomHas) return { unsent: unsent(), outdated: true };
  // Edits go first, since a game starts from the room's copy of the draft. A removal shows in no state vector.
  const edits = Y.encodeStateAsUpdate(table, roomHas);
  const { structs, ds } = Y.decodeUpdate(edits);
  if (structs.length + ds.clients.size > 0) await trip(makeMessage({ t: "table", n: 1 }, edits));
  // The room may hold rows back, as during a live window. They then wait for the next errand.
  for (let before = Number.POSITIVE_INFINITY; unsent() < before; ) {
    before = unsent();
    const rows = outbox.next(record.cursor, new Map());
    if (rows) await trip(makeMessage({ t: "rows" }, rows.update));
  }
  return { unsent: unsent(), outdated: false };
}
