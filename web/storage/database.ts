import { type DBSchema, type IDBPDatabase, openDB } from "idb";

/** The start of every name in a phone's storage. Its number is the version of what is stored. */
export const STORAGE = "sandtable.1";

/** A write that neither completes nor fails in this long is treated as lost. */
const PATIENCE = 20_000;

export function inTime<Value>(work: Promise<Value>): Promise<Value> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error("it stopped answering")), PATIENCE);
    work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

/** Why storage failed, in a player's words. */
export function storageWords(fault: unknown): string {
  const name = fault instanceof Error ? fault.name : "";
  return name === "QuotaExceededError"
    ? "This phone's storage is full."
    : "This phone's storage is not working.";
}

/** An IndexedDB database that opens itself again after a failure, since WebKit severs idle connections. */
export class Database<Schema extends DBSchema> {
  readonly name: string;
  readonly #create: (database: IDBPDatabase<Schema>) => void;
  #opening: Promise<IDBPDatabase<Schema>> | undefined;

  constructor(name: string, create: (database: IDBPDatabase<Schema>) => void) {
    this.name = name;
    this.#create = create;
  }

  /** `work` may run twice, so it must be safe to repeat. */
  async use<Value>(work: (database: IDBPDatabase<Schema>) => Promise<Value>): Promise<Value> {
    const once = async (): Promise<Value> => {
      this.#opening ??= openDB<Schema>(this.name, 1, { upgrade: this.#create, blocking: () => this.close() });
      try {
        return await inTime(this.#opening.then(work));
      } catch (fault) {
        this.close();
        throw fault;
      }
    };
    return once().catch(once);
  }

  close(): void {
    this.#opening?.then(
      (database) => database.close(),
      () => undefined, // It never opened, and whoever was using it has been told.
    );
    this.#opening = undefined;
  }
}
