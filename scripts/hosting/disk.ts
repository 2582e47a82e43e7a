import { accessSync, constants, statfsSync } from "node:fs";
import { messageOf } from "#shared/room/protocol/json.ts";

/** Storing stops with this much left, which is room for any write in hand, and for deleting a game. */
const RESERVE = 32 * 1024 * 1024;

export const DISK_FULL =
  "The server's disk is full, so it cannot store anything. Play goes on once its host frees some space.";

/** Why games cannot be stored in a folder just now, in a player's words. */
export function diskFault(folder: string): string | undefined {
  try {
    accessSync(folder, constants.W_OK);
    const { bavail, blocks, bsize } = statfsSync(folder);
    // Some network disks give no size at all.
    return blocks > 0 && bavail * bsize < RESERVE ? DISK_FULL : undefined;
  } catch (thrown) {
    const cause = (thrown as NodeJS.ErrnoException).code ?? messageOf(thrown);
    return `The server cannot write to its disk (${cause}). Play goes on once its host has seen to that.`;
  }
}
