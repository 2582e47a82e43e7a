import { type DBSchema, deleteDB } from "idb";
import type { Addition, Staged, StoredGame, StoreWrites, WriteStore } from "#shared/room/replica/store.ts";
import { Database, inTime, STORAGE, storageWords } from "./database.ts";

/** y-indexeddb's own layout. No other file knows it, and test/browser/game-store.test.ts guards it. */
interface DocumentSchema extends DBSchema {
  updates: { key: number; value: Uint8Array };
  custom: { key: string; value: unknown };
}

const DOCUMENTS = ["record", "outbox", "table"] as const;
type DocumentName = (typeof DOCUMENTS)[number];

/** A document with more stored updates than this is merged into one as it loads. */
const UNTIDY = 50;

const nameOf = (id: string, document: DocumentName): string => `${STORAGE}.${id}.${document}`;

/**
 * One game's three documents and staged orders on this phone. They are in y-indexeddb's stores, and it compacts
 * them. It never says whether a write completed, and its load decodes and encodes a record twice more than
 * needed, so the reads and writes are ours.
 */
export class GameStore {
  readonly #databases: Record<DocumentName, Database<DocumentSchema>>;

  constructor(id: string) {
    const open = (document: DocumentName): Database<DocumentSchema> =>
      new Database<DocumentSchema>(nameOf(id, document), (database) => {
        database.createObjectStore("updates", { autoIncrement: true });
        database.createObjectStore("custom");
      });
    this.#databases = { record: open("record"), outbox: open("outbox"), table: open("table") };
  }

  async load(): Promise<StoredGame> {
    const [record, outbox, table, staged, loans] = await Promise.all([
      this.#read("record"),
      this.#read("outbox"),
      this.#read("table"),
      this.#databases.outbox.use((database) => database.getAll("custom") as Promise<Staged[]>),
      this.#databases.record.use((database) => database.count("custom", "loan")),
    ]);
    return { record, outbox, table, staged, lent: loans > 0 };
  }

  /** What phone-to-phone play has stored beside the record. */
  kept<Value>(name: "loan" | "record"): Promise<Value | undefined> {
    return this.#databases.record.use(
      (database) => database.get("custom", name) as Promise<Value | undefined>,
    );
  }

  async keep(name: "loan" | "record", value: object | undefined): Promise<void> {
    await this.#databases.record.use((database) => {
      const { store, done } = database.transaction("custom", "readwrite", { durability: "strict" });
      return Promise.all([done, value ? store.put(value, name) : store.delete(name)]);
    });
  }

  readonly write: WriteStore = (writes, done) => {
    Promise.all([
      this.#write("record", writes.record),
      this.#write("outbox", writes.outbox, writes),
      this.#write("table", writes.table),
    ]).then(
      () => done(),
      (fault: unknown) => done(storageWords(fault)),
    );
  };

  close(): void {
    for (const database of Object.values(this.#databases)) database.close();
  }

  async #read(document: DocumentName): Promise<Uint8Array[]> {
    const database = this.#databases[document];
    const updates = await database.use((opened) => opened.getAll("updates"));
    // Awaited, or a write that replaces the document could be undone by it.
    if (updates.length > UNTIDY) {
      await inTime(import("./compact.ts"))
        .then(({ compact }) => compact(database.name))
        .catch((fault: unknown) => console.warn("Not compacted.", fault));
    }
    return updates;
  }

  async #write(
    document: DocumentName,
    addition: Addition | undefined,
    { stage, unstage }: StoreWrites = { stage: [], unstage: [] },
  ): Promise<void> {
    if (!addition && stage.length + unstage.length === 0) return;
    await this.#databases[document].use(async (database) => {
      const durability = document === "outbox" ? "strict" : "default";
      const transaction = database.transaction(["updates", "custom"], "readwrite", { durability });
      const [updates, custom] = [transaction.objectStore("updates"), transaction.objectStore("custom")];
      await Promise.all([
        transaction.done,
        addition?.replace && updates.clear(),
        addition && updates.add(addition.update),
        ...stage.map((order) => custom.put(order, order.id)),
        ...unstage.map((id) => custom.delete(id)),
      ]);
    });
  }
}

export async function clearStore(id: string): Promise<void> {
  await Promise.all(DOCUMENTS.map((document) => inTime(deleteDB(nameOf(id, document)))));
}
