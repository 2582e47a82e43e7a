// A record is hash-chained, so that two copies of one length can tell whether they have the same past.
import { bytesToHex } from "@noble/hashes/utils.js";
import { sha256Of } from "#shared/engine/random/hash.ts";
import { type Item, itemFor, SPECTATOR } from "./entry.ts";

/** The ends of a record's two chains: of what everyone was told, and of the items that held more than that. */
export interface Head {
  open: string;
  own: string;
}

export const NO_HEAD: Head = { open: "", own: "" };

/** The end of a chain after one more item. */
export const chained = (end: string, item: object): string =>
  bytesToHex(sha256Of(end + JSON.stringify(item)).subarray(0, 15));

export const isPrivate = ({ notes, facts }: Item): boolean =>
  Boolean(notes?.some(({ to }) => to !== undefined) || facts?.some(({ secretTo }) => secretTo !== undefined));

export function headAfter({ open, own }: Head, item: Item): Head {
  const seen = itemFor(item, SPECTATOR);
  return { open: seen ? chained(open, seen) : open, own: isPrivate(item) ? chained(own, item) : own };
}

/** A head as it is sent. */
export const showHead = ({ open, own }: Head): string => `${open}.${own}`;
