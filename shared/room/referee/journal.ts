import type { Game } from "#shared/engine/game.ts";
import type { RecordStatus } from "../protocol/api.ts";
import type { Entry, Player } from "../protocol/entry.ts";
import { recordOf } from "../protocol/messages.ts";
import { enter } from "../state/fold.ts";
import { BLANK_ROOM, type RoomState } from "../state/room-state.ts";
import { type Heads, headIn, headsAfter } from "./heads.ts";
import type { Ledger, Snapshot, Tally } from "./ledger.ts";
import { rowsFor, slicesOf } from "./records.ts";
import { BLANK_TALLY, lengthFor, type Transaction, tallied } from "./transaction.ts";

/** Raise it whenever `RoomState`, `Tally`, `Heads` or the engine's state change shape. */
const SNAPSHOT_VERSION = 3;
/** The longest tail of entries that waking has to fold. */
const SNAPSHOT_EVERY = 25;

const stampOf = (game: Game): string => `${SNAPSHOT_VERSION}/${game.version}`;

/** `heads` are those from before the transaction. */
export const snapshotOf = ({ game, room, tally, entries }: Transaction, heads: Heads = {}): Snapshot => ({
  stamp: stampOf(game),
  room,
  tally,
  heads: headsAfter(heads, entries),
});

/** The id of the game that a ledger holds, if it holds one. */
export function gameIn(ledger: Ledger): string | undefined {
  return ledger.entries(0, 1)[0]?.notes?.find((note) => note.type === "opened")?.game;
}

/** A ledger and its fold, kept in step. There is one way of waking: a snapshot, and the entries since. */
export class Journal {
  room: RoomState = BLANK_ROOM;
  tally: Tally = BLANK_TALLY;
  readonly #ledger: Ledger;
  #snapshotAt = 0;
  #heads: Heads = {};
  /** Entries are hashed only for a status or a snapshot, so that most orders do not wait for it. */
  #unhashed: Entry[];

  constructor(game: Game, ledger: Ledger) {
    this.#ledger = ledger;
    const snapshot = ledger.snapshot();
    if (snapshot?.stamp === stampOf(game))
      ({ room: this.room, tally: this.tally, heads: this.#heads } = snapshot);
    this.#snapshotAt = this.tally.entries;
    this.#unhashed = ledger.entries(this.tally.entries);
    for (const entry of this.#unhashed) {
      this.room = enter(game, this.room, entry);
      this.tally = tallied(this.tally, entry);
    }
  }

  /** Stores a transaction's entries, and only then adopts its state. */
  commit(tx: Transaction, table?: Uint8Array): void {
    const { entries, room, tally } = tx;
    if (entries.length === 0 && !table) return;
    const due = tally.entries - this.#snapshotAt >= SNAPSHOT_EVERY && room.broken === null;
    const snapshot = due ? snapshotOf(tx, this.#hashed()) : undefined;
    this.#ledger.write({ from: this.tally.entries, entries, snapshot, table });
    this.room = room;
    this.tally = tally;
    if (snapshot) [this.#snapshotAt, this.#heads] = [tally.entries, snapshot.heads];
    else for (const entry of entries) this.#unhashed.push(entry);
  }

  /** How far a reader's record has got. */
  statusFor(reader: Player): RecordStatus {
    const head = headIn(this.#hashed(), reader);
    return { record: recordOf(reader), length: lengthFor(this.tally, reader), head };
  }

  /** A reader's record from some row on. It reads back from the end, so it costs only what was missed. */
  recordFrom(reader: Player, from: number): Uint8Array[] {
    const wanted = lengthFor(this.tally, reader) - from;
    let rows: Uint8Array[] = [];
    for (let to = this.tally.entries; rows.length < wanted && to > 0; ) {
      const first = Math.max(0, to - Math.max(8, wanted - rows.length));
      rows = rowsFor(this.#ledger.entries(first, to), reader).concat(rows);
      to = first;
    }
    return slicesOf(reader, from, rows.slice(rows.length - wanted));
  }

  #hashed(): Heads {
    this.#heads = headsAfter(this.#heads, this.#unhashed);
    this.#unhashed = [];
    return this.#heads;
  }
}
