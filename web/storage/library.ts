import type { DBSchema } from "idb";
import type { Entry } from "#shared/room/entry.ts";
import { Database, STORAGE } from "./database.ts";

/** What the home page knows of one of my games, without opening it. */
export interface Listing {
  id: string;
  game: string;
  /** The player that I am in this game. */
  token: string;
  phase: "lobby" | "playing" | "over";
  yourGo: boolean;
  /** Who is playing, whom it waits for, or who won. */
  line: string;
  /** Nobody else has sat down. */
  alone: boolean;
  /** Orders and other rows that the room does not have yet. */
  unsent: number;
  /** When the last thing happened. */
  at: number;
  /** The state vector of the stored record. */
  record: number;
  length: number;
}

interface LibrarySchema extends DBSchema {
  listings: { key: string; value: Listing };
  /** The ledgers of games that are refereed on this phone, by game and entry number. */
  entries: { key: [string, number]; value: Entry };
  tables: { key: string; value: Uint8Array };
}

export const library: Database<LibrarySchema> = new Database(`${STORAGE}.library`, (database) => {
  database.createObjectStore("listings", { keyPath: "id" });
  database.createObjectStore("entries");
  database.createObjectStore("tables");
});

export const isLocal = (id: string): boolean => id.startsWith("local-");

export const entriesOf = (id: string): IDBKeyRange =>
  IDBKeyRange.bound([id, 0], [id, Number.MAX_SAFE_INTEGER]);

export const allListings = (): Promise<Listing[]> => library.use((database) => database.getAll("listings"));

export const listingOf = (id: string): Promise<Listing | undefined> =>
  library.use((database) => database.get("listings", id));

export async function saveListing(listing: Listing): Promise<void> {
  await library.use((database) => database.put("listings", listing));
}

export async function unlist(id: string): Promise<void> {
  await library.use((database) =>
    Promise.all([
      database.delete("listings", id),
      database.delete("entries", entriesOf(id)),
      database.delete("tables", id),
    ]),
  );
}
