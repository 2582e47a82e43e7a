import type { GameFile } from "#shared/room/files/game-file.ts";
import type { Opening } from "#shared/room/referee/opening.ts";

/** What the page asks of the Web Worker that referees games on this phone. Each call brings its own port. */
export type LocalCall =
  | { type: "create"; id: string; game: string; token: string; opening: Omit<Opening, "host"> }
  | { type: "file"; id: string }
  /** The port then carries the room's messages both ways, until the page sends `null`. */
  | { type: "connect"; id: string };

export type LocalAnswer =
  | { type: "done"; file?: GameFile }
  | { type: "failed"; why: string }
  | { type: "message"; message: Uint8Array }
  /** Why the ledger could not be stored, or `null` once it is. */
  | { type: "storage"; failure: string | null };
