import { openDB } from "idb";
import { IndexeddbPersistence, storeState } from "y-indexeddb";
import * as Y from "yjs";
import { docFrom } from "#shared/room/replica/store.ts";
import { STORAGE } from "#web/storage/database.ts";
import { GameStore } from "#web/storage/game-store.ts";

const nameOf = (id) => `${STORAGE}.${id}.table`;

async function layoutOf(id) {
  const database = await openDB(nameOf(id));
  const stores = [...database.objectStoreNames].map((name) => {
    const { keyPath, autoIncrement, indexNames } = database.transaction(name).store;
    return { name, keyPath, autoIncrement, indexes: [...indexNames] };
  });
  return { version: database.version, stores };
}

/** Runs in the page: stores a list a row at a time, and loads it twice. */
export async function loadLongList(length) {
  const [store, doc] = [new GameStore("long"), new Y.Doc()];
  const updates = [];
  doc.on("update", (update) => updates.push(update));
  for (let row = 0; row < length; row++) doc.getArray().push([row]);
  for (const update of updates)
    await new Promise((done) =>
      store.write({ record: { update, replace: false }, stage: [], unstage: [] }, done),
    );
  return [await store.load(), await store.load()].map(({ record }) => ({
    updates: record.length,
    rows: docFrom(record).getArray().toArray(),
  }));
}

/** Runs in the page: writes one document with our code and one with the library, and reads each with the other. */
export async function compareStores() {
  const [written, loaded, saved, read] = [0, 1, 2, 3].map(() => new Y.Doc());
  written.getMap().set("by", "us");
  const table = { update: Y.encodeStateAsUpdate(written), replace: false };
  await new Promise((done) => new GameStore("ours").write({ table, stage: [], unstage: [] }, done));
  await new IndexeddbPersistence(nameOf("ours"), loaded).whenSynced;

  const persistence = await new IndexeddbPersistence(nameOf("theirs"), saved).whenSynced;
  saved.getMap().set("by", "the library");
  await storeState(persistence);
  for (const update of (await new GameStore("theirs").load()).table) Y.applyUpdate(read, update);
  return {
    ours: { layout: await layoutOf("ours"), read: loaded.getMap().toJSON() },
    theirs: { layout: await layoutOf("theirs"), read: read.getMap().toJSON() },
  };
}
