import type { Staged, Unsaved, WriteStore } from "./store.ts";

export interface Documents {
  record: Unsaved;
  outbox: Unsaved;
  table: Unsaved;
  staged(): readonly Staged[];
}

/** Writes a phone's changes one batch at a time, and knows truly whether they are stored. */
export class StoreWriter {
  /** Why the latest write failed. */
  failure: string | null = null;
  readonly #write: WriteStore;
  readonly #documents: Documents;
  readonly #changed: () => void;
  /** The staged orders known to be stored, and the ids of those that may be. */
  #stored: ReadonlySet<Staged>;
  #maybeStored: ReadonlySet<string>;
  #writing = false;

  constructor(write: WriteStore, documents: Documents, stored: readonly Staged[], changed: () => void) {
    this.#write = write;
    this.#documents = documents;
    this.#changed = changed;
    this.#stored = new Set(stored);
    this.#maybeStored = new Set(stored.map(({ id }) => id));
  }

  /** Everything that the player has done would survive a reload. */
  get saved(): boolean {
    const { record, outbox, table, staged } = this.#documents;
    const orders = staged();
    const same = orders.length === this.#maybeStored.size && orders.every((order) => this.#stored.has(order));
    return same && record.empty && outbox.empty && table.empty;
  }

  /** After a failure, the next call tries everything again. */
  flush(): void {
    if (this.#writing || this.saved) return;
    const [record, recordStored] = this.#documents.record.take();
    const [outbox, outboxStored] = this.#documents.outbox.take();
    const [table, tableStored] = this.#documents.table.take();
    const staged = this.#documents.staged();
    const ids = new Set(staged.map(({ id }) => id));
    const stage = staged.filter((order) => !this.#stored.has(order));
    const unstage = [...this.#maybeStored].filter((id) => !ids.has(id));
    this.#maybeStored = new Set([...this.#maybeStored, ...ids]);
    this.#writing = true;
    this.#write({ record, outbox, table, stage, unstage }, (failure) => {
      this.#writing = false;
      this.failure = failure ?? null;
      if (failure === undefined) {
        for (const stored of [recordStored, outboxStored, tableStored]) stored();
        this.#stored = new Set(staged);
        this.#maybeStored = ids;
        this.flush();
      }
      this.#changed();
    });
  }
}
