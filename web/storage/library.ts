import type { DBSchema } from "idb";
import type { State } from "#shared/engine/state.ts";
import type { ScenarioFile } from "#shared/room/files/scenario-file.ts";
import type { Entry } from "#shared/room/protocol/entry.ts";
import type { Size } from "#shared/space/point.ts";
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
  /** Of those, the chat lines, and the rest that are no moves either. */
  chat?: number;
  changes?: number;
  /** Its scenario's name and author. */
  title?: string;
  /** Its draft has been changed since its lobby was made. */
  edited?: boolean;
  /** When the last thing happened. */
  at: number;
  /** The state vector of the stored record. */
  record: number;
  length: number;
  /** Its hash, where the room is to be asked about it. */
  head?: string;
  /** How many rows have been set aside, and why the latest was. */
  aside?: { count: number; why: string };
  /** How many orders have been played from plans. */
  played?: number;
  /** The version of the rules that listed it. */
  rules?: number;
  /** For the thumbnail, with every secret left blank. */
  table?: { size: Size; state: State };
  /** The latest go of another person. */
  moved?: { name: string; at: number };
  overDays?: boolean;
  /** When the present go runs out, while play waits for a person. */
  deadline?: number;
  /** Lines of chat from others, read or not. */
  heard?: number;
  /** It was last open without its room confirming everything, so pins or lobby edits may be unsent. */
  unconfirmed?: boolean;
  /** Its store has more than this listing tells. */
  stale?: boolean;
  /** A notification came for it after it was listed. */
  pushed?: boolean;
  /** It is being played phone to phone. */
  lent?: boolean;
  /** Its room no longer exists. */
  gone?: boolean;
}

export interface SavedScenario {
  id: string;
  at: number;
  file: ScenarioFile;
}

interface LibrarySchema extends DBSchema {
  listings: { key: string; value: Listing };
  /** The ledgers of games that are refereed on this phone, by game and entry number. */
  entries: { key: [string, number]; value: Entry };
  tables: { key: string; value: Uint8Array };
  scenarios: { key: string; value: SavedScenario };
}

export const library: Database<LibrarySchema> = new Database(`${STORAGE}.library`, (database) => {
  database.createObjectStore("listings", { keyPath: "id" });
  database.createObjectStore("entries");
  database.createObjectStore("tables");
  database.createObjectStore("scenarios", { keyPath: "id" });
});

/** The channel on which the service worker says that it has changed some listings. */
export const LIBRARY_NEWS = `${STORAGE}.news`;

export const isLocal = (id: string): boolean => id.startsWith("local-");

/** The start of the id of a lobby that was made only to be edited in. */
export const DRAFT = "local-draft-";

/** Such a lobby is no game of mine until it starts. The workshop lists it, and home does not. */
export const isDraft = ({ id, phase }: Listing): boolean => id.startsWith(DRAFT) && phase === "lobby";

/** Whether this phone may hold something of a game that its room lacks. */
export const owesRoom = ({ unsent, unconfirmed, gone }: Listing): boolean =>
  !gone && (unsent > 0 || Boolean(unconfirmed));

export const entriesOf = (id: string): IDBKeyRange =>
  IDBKeyRange.bound([id, 0], [id, Number.MAX_SAFE_INTEGER]);

export const allListings = (): Promise<Listing[]> => library.use((database) => database.getAll("listings"));

export const listingOf = (id: string): Promise<Listing | undefined> =>
  library.use((database) => database.get("listings", id));

export async function saveListing(listing: Listing): Promise<void> {
  await library.use((database) => database.put("listings", listing));
}

/** Lists a game that this phone has yet to fetch. */
export function listUnread(seat: Pick<Listing, "game" | "id" | "token">, line: string): Promise<void> {
  return saveListing({
    ...seat,
    line,
    phase: "playing",
    yourGo: false,
    alone: false,
    unsent: 0,
    at: Date.now(),
    record: 0,
    length: 0,
  });
}

/** Changes part of a listing in one transaction. A game that is not listed stays unlisted. */
export async function amendListing(id: string, change: (stored: Listing) => Partial<Listing>): Promise<void> {
  await library.use(async (database) => {
    const { store, done } = database.transaction("listings", "readwrite");
    const amended = store.get(id).then((stored) => stored && store.put({ ...stored, ...change(stored) }));
    await Promise.all([done, amended]);
  });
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
