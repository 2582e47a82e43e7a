import type { Entry } from "#shared/room/protocol/entry.ts";
import type { Ledger, Snapshot, Writes } from "#shared/room/referee/ledger.ts";

/** A room's schema version is how many of these it has run. Add to the end; never edit one. */
const MIGRATIONS = [
  `CREATE TABLE entries (number INTEGER PRIMARY KEY, entry TEXT NOT NULL);
   CREATE TABLE cells (name TEXT PRIMARY KEY, value NOT NULL) WITHOUT ROWID`,
];

/** A row holds 2 MB, and a character takes up to three bytes. A snapshot is only a cache, so it can be skipped. */
const LARGEST_SNAPSHOT = 640_000;

interface Cells {
  schema: number;
  snapshot: string;
  table: ArrayBuffer;
  bell: string;
}

/** One row for each entry, and a few named cells. Until its first write it has no tables at all. */
export class SqlLedger implements Ledger {
  readonly #storage: DurableObjectStorage;
  #schema = 0;

  constructor(storage: DurableObjectStorage) {
    this.#storage = storage;
    if (storage.sql.exec("SELECT 1 FROM sqlite_master WHERE name = 'cells'").next().done) return;
    this.#schema = 1;
    this.#schema = this.cell("schema") ?? 0;
    if (this.#schema > MIGRATIONS.length) throw new Error("This game was stored by a newer Sandtable.");
    if (this.#schema < MIGRATIONS.length) this.write({ from: 0, entries: [] });
  }

  entries(from: number, to: number = Number.MAX_SAFE_INTEGER): Entry[] {
    if (this.#schema === 0) return [];
    const query = "SELECT entry FROM entries WHERE number >= ? AND number < ? ORDER BY number";
    return Array.from(this.#storage.sql.exec<{ entry: string }>(query, from, to), ({ entry }) =>
      JSON.parse(entry),
    );
  }

  lastEntry(): Entry | undefined {
    if (this.#schema === 0) return undefined;
    const query = "SELECT entry FROM entries ORDER BY number DESC LIMIT 1";
    const [last] = this.#storage.sql.exec<{ entry: string }>(query).toArray();
    return last && JSON.parse(last.entry);
  }

  snapshot(): Snapshot | undefined {
    const text = this.cell("snapshot");
    return text === undefined ? undefined : JSON.parse(text);
  }

  table(): Uint8Array | undefined {
    const bytes = this.cell("table");
    return bytes && new Uint8Array(bytes);
  }

  write({ from, entries, snapshot, table }: Writes): void {
    const { sql } = this.#storage;
    const store = (): void => {
      for (const migration of MIGRATIONS.slice(this.#schema)) sql.exec(migration);
      if (this.#schema < MIGRATIONS.length) this.setCell("schema", MIGRATIONS.length);
      entries.forEach((entry, offset) => {
        sql.exec("INSERT INTO entries VALUES (?, ?)", from + offset, JSON.stringify(entry));
      });
      const text = snapshot && JSON.stringify(snapshot);
      if (text && text.length <= LARGEST_SNAPSHOT) this.setCell("snapshot", text);
      if (table) this.setCell("table", table.slice().buffer);
    };
    // Most writes are one statement, which is atomic by itself, and a transaction would double its cost.
    if (entries.length === 1 && !snapshot && !table && this.#schema === MIGRATIONS.length) store();
    else this.#storage.transactionSync(store);
    this.#schema = MIGRATIONS.length;
  }

  cell<Name extends keyof Cells>(name: Name): Cells[Name] | undefined {
    if (this.#schema === 0) return undefined;
    const query = "SELECT value FROM cells WHERE name = ?";
    return this.#storage.sql.exec<{ value: Cells[Name] }>(query, name).toArray()[0]?.value;
  }

  setCell<Name extends keyof Cells>(name: Name, value: Cells[Name]): void {
    const query = "INSERT INTO cells VALUES (?, ?) ON CONFLICT (name) DO UPDATE SET value = excluded.value";
    this.#storage.sql.exec(query, name, value);
  }
}
