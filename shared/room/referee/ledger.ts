import type { Entry, Player } from "../protocol/entry.ts";
import type { RoomState } from "../state/room-state.ts";
import type { Heads } from "./heads.ts";

/** What the referee counts about its entries, so as never to read them all. */
export interface Tally {
  entries: number;
  /** Entries that every record has an item for. */
  open: number;
  /** By player: entries that added to that player's record but not to all. */
  extra: Readonly<Record<Player, number>>;
  /** By player: rows that were not accepted orders or answers. */
  chatter: Readonly<Record<Player, number>>;
}

/** A cache of the fold. One whose stamp is not today's is ignored. */
export interface Snapshot {
  stamp: string;
  room: RoomState;
  tally: Tally;
  heads: Heads;
}

export interface Writes {
  /** The number of the first of `entries`. */
  from: number;
  entries: readonly Entry[];
  snapshot?: Snapshot;
  table?: Uint8Array;
}

/** A room's storage. It is synchronous, as a Durable Object's SQL is. */
export interface Ledger {
  /** The entries numbered from `from` up to, but not including, `to`. */
  entries(from: number, to?: number): Entry[];
  snapshot(): Snapshot | undefined;
  table(): Uint8Array | undefined;
  /** Stores all of it, or throws and stores none. */
  write(writes: Writes): void;
}

export class MemoryLedger implements Ledger {
  readonly #entries: Entry[];
  #snapshot: Snapshot | undefined;
  #table: Uint8Array | undefined;

  constructor(entries: readonly Entry[] = [], table?: Uint8Array) {
    this.#entries = [...entries];
    this.#table = table;
  }

  entries(from: number, to?: number): Entry[] {
    return this.#entries.slice(from, to);
  }

  snapshot(): Snapshot | undefined {
    return this.#snapshot;
  }

  table(): Uint8Array | undefined {
    return this.#table;
  }

  write({ entries, snapshot, table }: Writes): void {
    for (const entry of entries) this.#entries.push(entry);
    this.#snapshot = snapshot ?? this.#snapshot;
    this.#table = table ?? this.#table;
  }
}
