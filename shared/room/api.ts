import type { Fact } from "#shared/engine/facts.ts";
import type { Cause } from "./messages.ts";
import type { Sitter } from "./rows.ts";
import type { Settings } from "./settings.ts";

/** Every answer under /api has this header. One without it is a captive portal's, or a proxy's. */
export const OURS = "x-sandtable";

/** The content type of packed messages. */
export const PACKED = "application/vnd.sandtable";

/** The room answers this text on a socket without waking. */
export const HEARTBEAT = { ping: "ping", pong: "pong" } as const;

/** The limits of the Worker. Those of the referee are in `LIMITS`. */
export const API_LIMITS = {
  /** Bytes in a JSON request, other than a new game. */
  request: 16 * 1024,
  /** Bytes and messages in one request to `sync`. */
  syncBytes: 1024 * 1024,
  syncMessages: 64,
  /** Characters of JSON in one entry of a game that is carried on. */
  entry: 512 * 1024,
  socketsOfPlayer: 8,
  /** Spectators' sockets on one game, and as many again that have not yet said hello. */
  spectators: 400,
  /** Messages a second: from one player, on one spectator's socket, and from all of a game's spectators by HTTP. */
  playerRate: 1000,
  spectatorRate: 20,
  galleryRate: 1000,
  /** A game with no new entry for this long is deleted. */
  idleDays: 400,
} as const;

/** The body of every error. */
export interface Refused {
  cause: Cause;
  why: string;
}

export interface NewGame {
  game: string;
  sitters: Sitter[];
  scenario?: object;
  settings?: Partial<Settings>;
  start?: boolean;
  history?: Fact[][];
}

export interface Created {
  id: string;
}

export const playPath = (game: string, id: string): string => `/play/${game}/${id}`;
