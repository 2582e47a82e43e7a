import type { Directory } from "./directory.ts";
import type { Room } from "./room/room.ts";

/** The bindings that wrangler.toml declares. */
export interface Env {
  ASSETS: Fetcher;
  ROOMS: DurableObjectNamespace<Room>;
  DIRECTORY: DurableObjectNamespace<Directory>;
  NEW_GAMES: RateLimit;
  NEW_CODES: RateLimit;
  GUESSES: RateLimit;
}

export const directoryOf = ({ DIRECTORY }: Env): DurableObjectStub<Directory> =>
  DIRECTORY.getByName("directory");
