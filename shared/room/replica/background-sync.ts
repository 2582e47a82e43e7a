import * as Y from "yjs";
import { makeMessage, PROTOCOL, parseToPhone, type ToRoom } from "../protocol/messages.ts";
import { Outbox } from "./outbox.ts";
import { RecordList } from "./record-list.ts";
import { docFrom, type StoredGame, type StoreWrites, Unsaved } from "./store.ts";

/** One game that is not open, and the means to reach its room and its store. */
export interface SyncJob {
  game: string;
  /** The version of the rules under which its orders were given. */
  rules: number;
  token: string;
  /** A fresh random whole number below 2^32. */
  random: number;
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

/**
 * Takes a store's unsent rows and table edits to the room, and brings back what the store lacks. It runs no
 * rules, so a service worker can do it. All of it is safe to repeat, even while a replica has the game open.
 */
export async function syncInBackground({
  game,
  rules,
  token,
  random,
  stored,
  exchange,
  store,
}: SyncJob): Promise<Delivered> {
  const cursors = new Map<number, number>();
  const cursor = (list: number): number => cursors.get(list) ?? 0;
  const record = new RecordList(stored.record, {
    read({ notes = [] }) {
      for (const note of notes)
        if (note.type === "verdict") cursors.set(note.outbox, Math.max(note.row + 1, cursor(note.outbox)));
    },
    reset: () => cursors.clear(),
  });
  const outbox = new Outbox(stored.outbox, stored.staged, random);
  const table = docFrom(stored.table);
  const tableNews = new Unsaved();
  table.on("update", (update: Uint8Array) => tableNews.add(update));
  const unsent = (): number => outbox.unjudged(cursor).length + (outbox.holdsPlan ? outbox.staged.length : 0);

  /** Resolves with the state vector of the room's table, or nothing if the room wants a newer page. */
  async function trip(...cargo: Uint8Array[]): Promise<Uint8Array | undefined> {
    const { id, length } = record;
    const hello = { t: "hello", n: 1, protocol: PROTOCOL, game, rules, token, record: id, length } as const;
    let roomHas: Uint8Array | undefined;
    let rejoin: ToRoom | undefined;
    let joined = true;
    for (const bytes of await exchange([makeMessage(hello, Y.encodeStateVector(table)), ...cargo])) {
      const message = parseToPhone(bytes);
      if (!message.ok) throw new Error(`The room's answer could not be read: ${message.why}.`);
      const { header, parts } = message.value;
      const [slice, edits, vector] = parts;
      if (header.t === "welcome" && edits) {
        rejoin = record.welcome(header);
        Y.applyUpdate(table, edits);
        roomHas = vector;
      }
      if (slice && (header.t === "welcome" || header.t === "record")) joined = record.extend(slice) && joined;
    }
    const [[items, itemsStored], [edits, editsStored]] = [record.unsaved.take(), tableNews.take()];
    await store({ record: items, table: edits, stage: [], unstage: [] });
    itemsStored();
    editsStored();
    // A restored room may have forgotten this player, or have another past than the phone's.
    if (rejoin) await trip(makeMessage(rejoin));
    return rejoin || (!joined && length > 0) ? trip() : roomHas;
  }

  const roomHas = await trip();
  if (!roomHas) return { unsent: unsent(), outdated: true };
  // Edits go first, since a game starts from the room's copy of the draft. A removal shows in no state vector.
  const edits = Y.encodeStateAsUpdate(table, roomHas);
  const { structs, ds } = Y.decodeUpdate(edits);
  if (structs.length + ds.clients.size > 0) await trip(makeMessage({ t: "table", n: 1 }, edits));
  if (outbox.holdsPlan) {
    const unstage = outbox.staged.map(({ id }) => id);
    outbox.seal();
    await store({ outbox: outbox.unsaved.take()[0], stage: [], unstage });
  }
  // The room may hold rows back, as during a live window. They then wait for the next sync.
  for (let before = Number.POSITIVE_INFINITY; unsent() < before; ) {
    before = unsent();
    const rows = outbox.next(cursor, new Map());
    if (rows) await trip(makeMessage({ t: "rows" }, rows.update));
  }
  return { unsent: unsent(), outdated: false };
}
