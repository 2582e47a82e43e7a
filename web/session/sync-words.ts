import { counted } from "#shared/engine/words.ts";
import type { Cause } from "#shared/room/protocol/messages.ts";
import type { Sync } from "#shared/room/replica/sync.ts";

export interface SyncWords {
  icon: "check" | "cloud" | "offline" | "warning" | "clock" | "scan";
  text: string;
}

const NOT_THE_SIGNAL: Partial<Record<Cause, string>> = { outdated: "Update needed", fault: "Server fault" };

/** The most pressing kind of thing that has not been sent: "2 moves", "1 chat line", "changes". */
export function unsentWords(
  { unsent, chat = 0, changes = 0 }: { unsent: number; chat?: number; changes?: number },
  edits = false,
): string | undefined {
  if (unsent > chat + changes) return counted(unsent - chat - changes, "move");
  if (changes > 0 || edits) return chat > 0 ? "chat and changes" : "changes";
  return chat > 0 ? counted(chat, "chat line") : undefined;
}

/** What the bar says of my moves. It never says "saved" or "sent" before that is known to be so. */
export function syncWords(sync: Sync, local: boolean, settled: string): SyncWords {
  const { link, unsent, staged, saved, storageFailure, refused } = sync;
  const moves = counted(staged, "move");
  if (refused?.cause === "gone") return { icon: "warning", text: "This game is gone" };
  if (local && storageFailure) return { icon: "warning", text: "Not saved: keep this page open" };
  if (local)
    return saved ? { icon: "check", text: "Saved on this phone" } : { icon: "clock", text: "Saving…" };
  if (link !== "synced") {
    const why = (refused && NOT_THE_SIGNAL[refused.cause]) ?? "Offline";
    const held = unsentWords({ ...sync, unsent: unsent + staged }, sync.tableUnsent);
    if (!held) return { icon: "offline", text: why };
    if (storageFailure) return { icon: "warning", text: `${why} - ${held} not saved` };
    return {
      icon: "offline",
      text: saved ? `${why} - ${held} saved on this phone` : `${why} - saving ${held}…`,
    };
  }
  if (sync.awaitsOthers) return { icon: "clock", text: "Waiting for the other phones" };
  if (unsent > 0 || sync.tableUnsent) return { icon: "cloud", text: "Sending…" };
  if (staged === 0) return { icon: "check", text: settled };
  if (storageFailure) return { icon: "warning", text: `${moves} not saved or sent yet` };
  return saved ? { icon: "check", text: `${moves} saved, open to undo` } : { icon: "clock", text: "Saving…" };
}
