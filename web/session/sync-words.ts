import { counted } from "#shared/engine/words.ts";
import type { Cause } from "#shared/room/protocol/messages.ts";
import type { Sync } from "#shared/room/replica/sync.ts";

export interface SyncWords {
  icon: "check" | "cloud" | "offline" | "warning" | "clock" | "scan";
  text: string;
}

const NOT_THE_SIGNAL: Partial<Record<Cause, string>> = { outdated: "Update needed", fault: "Server fault" };

/** What the bar says of my moves. It never says "saved" or "sent" before that is known to be so. */
export function syncWords(sync: Sync, local: boolean, settled: string): SyncWords {
  const { link, unsent, staged, saved, storageFailure, refused } = sync;
  const mine = unsent + staged;
  const moves = counted(mine, "move");
  if (refused?.cause === "gone") return { icon: "warning", text: "This game is gone" };
  if (local && storageFailure) return { icon: "warning", text: "Not saved: keep this page open" };
  if (local)
    return saved ? { icon: "check", text: "Saved on this phone" } : { icon: "clock", text: "Saving…" };
  if (link !== "synced") {
    const why = (refused && NOT_THE_SIGNAL[refused.cause]) ?? "Offline";
    if (mine === 0) return { icon: "offline", text: why };
    if (storageFailure) return { icon: "warning", text: `${why} - ${moves} not saved` };
    return {
      icon: "offline",
      text: saved ? `${why} - ${moves} saved on this phone` : `${why} - saving ${moves}…`,
    };
  }
  if (sync.awaitsOthers) return { icon: "clock", text: "Waiting for the other phones" };
  if (unsent > 0 || sync.tableUnsent) return { icon: "cloud", text: "Sending…" };
  if (staged === 0) return { icon: "check", text: settled };
  if (storageFailure) return { icon: "warning", text: `${moves} not saved or sent yet` };
  return saved ? { icon: "check", text: `${moves} saved, open to undo` } : { icon: "clock", text: "Saving…" };
}
