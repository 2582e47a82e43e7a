// Each reader's part of some entries, as it is sent.
import { addresseesOf, type Entry, itemFor, type Player, SPECTATOR } from "../protocol/entry.ts";
import { makeSlice } from "../protocol/list.ts";
import { recordMessage, recordOf } from "../protocol/messages.ts";
import type { Tally } from "./ledger.ts";
import { lengthFor } from "./transaction.ts";

const SLICE_BYTES = 200_000;
const UTF8 = new TextEncoder();

export function rowsFor(entries: readonly Entry[], reader: Player): Uint8Array[] {
  const items = entries.map((entry) => itemFor(entry, reader)).filter(Boolean);
  return items.map((item) => UTF8.encode(JSON.stringify(item)));
}

/** Some rows of a record as Yjs updates, none too large for one message. */
export function slicesOf(reader: Player, from: number, rows: readonly Uint8Array[]): Uint8Array[] {
  const slices: Uint8Array[] = [];
  let first = 0;
  let size = 0;
  rows.forEach((row, index) => {
    size += row.length;
    if (size < SLICE_BYTES && index < rows.length - 1) return;
    slices.push(
      makeSlice({ list: recordOf(reader), from: from + first, rows: rows.slice(first, index + 1) }),
    );
    [first, size] = [index + 1, 0];
  });
  return slices;
}

/** Gives each reader's messages for the entries that follow a tally. Most readers get just the public rows. */
export function newsOf(
  before: Tally,
  entries: readonly Entry[],
): (reader: Player) => Uint8Array<ArrayBuffer>[] {
  const addressees = addresseesOf(entries);
  let publicRows: Uint8Array[] | undefined;
  const made = new Map<Player, Uint8Array<ArrayBuffer>[]>();
  return (reader) => {
    let messages = made.get(reader);
    if (!messages) {
      publicRows ??= rowsFor(entries, SPECTATOR);
      const rows = addressees.has(reader) ? rowsFor(entries, reader) : publicRows;
      messages = slicesOf(reader, lengthFor(before, reader), rows).map(recordMessage);
      made.set(reader, messages);
    }
    return messages;
  };
}
