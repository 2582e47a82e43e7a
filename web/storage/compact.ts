import { IndexeddbPersistence, storeState } from "y-indexeddb";
import * as Y from "yjs";
import { inTime } from "./database.ts";

/** Merges the stored updates of the document in this database into one. */
export async function compact(database: string): Promise<void> {
  const persistence = new IndexeddbPersistence(database, new Y.Doc());
  try {
    await inTime(persistence.whenSynced);
    await storeState(persistence);
  } finally {
    void persistence.destroy();
  }
}
