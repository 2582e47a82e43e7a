import type { Fact } from "#shared/engine/facts.ts";
import type { Cause } from "./messages.ts";
import type { Founder } from "./rows.ts";
import type { Settings } from "./settings.ts";

/** Every answer under /api has this header. One without it is a captive portal's, or a proxy's. */
export const OURS = "x-sandtable";

/** The content type of packed messages. */
export const PACKED = "application/vnd.sandtable";

/**
 * Texts on a socket. The room answers `ping` without waking, and a page sends one at least `every` so many
 * milliseconds. `check` wakes the room to see who has stopped.
 */
export const HEARTBEAT = { ping: "ping", pong: "pong", check: "check", every: 20_000 } as const;

/** The limits of the Worker. Those of the referee are in `LIMITS`. */
export const API_LIMITS = {
  /** Bytes in a JSON request, other than a new game. */
  request: 16 * 1024,
  /** Bytes and messages in one request to `sync`. */
  syncBytes: 1024 * 1024,
  syncMessages: 64,
  socketsOfPlayer: 8,
  /** Spectators' sockets on one game, and as many again that have not yet said hello. */
  spectators: 400,
  /** Messages a second: from one player, on one spectator's socket, and from all of a game's spectators by HTTP. */
  playerRate: 1000,
  spectatorRate: 20,
  allSpectatorsRate: 1000,
  /** Games in one request for their status. */
  statusGames: 100,
  /** Push subscriptions of one player in one game. The oldest makes way. */
  subscriptions: 5,
  codeMinutes: 180,
  /** Codes looked up in a second, from all addresses together. */
  codeRate: 1000,
  moveMinutes: 10,
  /** Bytes in a sealed move. */
  move: 64 * 1024,
  /** A game with no new entry for this long is deleted. */
  idleDays: 400,
} as const;

/** The body of every error. */
export interface Refused {
  cause: Cause;
  why: string;
}

/** The loan that a new game goes on from. `from` is the game that did not take it back, and `why`. */
export interface Origin {
  loan: string;
  from?: string;
  why?: string;
  chat: { name: string; text: string }[];
}

export interface NewGame {
  game: string;
  sitters: Founder[];
  origin?: Origin;
  scenario?: object;
  settings?: Partial<Settings>;
  start?: boolean;
  history?: Fact[][];
  /** The history may run to the end of its game: the new one is then only to be watched. */
  finished?: boolean;
}

export interface Created {
  id: string;
}

/** `POST /api/games/status`. */
export interface StatusRequest {
  ids: string[];
}

/** The caller's record. A phone whose own has this id, length and hash is up to date. */
export interface RecordStatus {
  record: number;
  length: number;
  head: string;
}

export interface Statuses {
  /** By id. A game whose room could not answer just now is left out. */
  games: Record<string, RecordStatus | "gone">;
}

/** `POST /api/games/:id/code`. */
export interface GameCode {
  code: string;
  /** In seconds, since a phone's clock may be wrong. */
  expiresIn: number;
}

/** `GET /api/codes/:code`. */
export interface GameAddress {
  game: string;
  id: string;
}

/** `PUT /api/moves/:locator`. */
export interface MoveKept {
  expiresIn: number;
}

/** `GET /api/push/key`: the `applicationServerKey`, in base64url. */
export interface PushKey {
  key: string;
}

/** `PUT /api/games/:id/push` takes a `PushSubscription` as JSON. `DELETE` needs only its endpoint. */
export interface PushTarget {
  endpoint: string;
  keys: { p256dh: string; auth: string };
}

/** What the service worker is pushed. `url` is a path. */
export interface Notice extends GameAddress {
  title: string;
  body: string;
  url: string;
}

export const playPath = (game: string, id: string): string => `/play/${game}/${id}`;
