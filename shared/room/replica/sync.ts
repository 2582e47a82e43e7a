import type { Row } from "../protocol/rows.ts";
import type { Connection } from "./connection.ts";
import type { Outbox } from "./outbox.ts";
import type { StoreWriter } from "./store-writer.ts";
import type { TableCopy } from "./table-copy.ts";

/** What the sync indicator says. */
export interface Sync {
  link: Connection["link"];
  /** Rows that are for the room and have no verdict yet, a staged plan among them. */
  unsent: number;
  /** Of those, the chat lines, and the rest that are no moves either. */
  chat: number;
  changes: number;
  /** Orders that stay on this phone for now, open to undo. */
  staged: number;
  /** The room was restored from a backup, and the unsent rows wait for other phones'. */
  awaitsOthers: boolean;
  tableUnsent: boolean;
  /** Every change is known to be in this phone's storage. */
  saved: boolean;
  storageFailure: string | null;
  refused: Connection["refused"];
}

const SAID_OR_PLAYED: readonly Row["type"][] = ["chat", "order", "answer"];

export function syncOf(
  { link, refused, awaitsOthers }: Connection,
  outbox: Outbox,
  unjudged: readonly Row[],
  table: TableCopy,
  writer: StoreWriter,
): Sync {
  const leaving = outbox.holdsPlan ? outbox.staged.length : 0;
  return {
    link,
    unsent: unjudged.length + leaving,
    chat: unjudged.filter(({ type }) => type === "chat").length,
    changes: unjudged.filter(({ type }) => !SAID_OR_PLAYED.includes(type)).length,
    staged: outbox.staged.length - leaving,
    awaitsOthers: awaitsOthers && unjudged.length > 0,
    tableUnsent: table.unsent,
    saved: writer.saved,
    storageFailure: writer.failure,
    refused,
  };
}
