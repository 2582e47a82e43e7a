import type { Room } from "./room.ts";

/** The bindings that wrangler.toml declares. */
export interface Env {
  ASSETS: Fetcher;
  ROOMS: DurableObjectNamespace<Room>;
  NEW_GAMES: RateLimit;
}
