// A record is a hash chain, so that two copies of one length can tell whether they have the same past.
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex } from "@noble/hashes/utils.js";

const UTF8 = new TextEncoder();

/** The head of an empty record. */
export const NO_HEAD = "";

/** The head of a record after one more row. */
export const chained = (head: string, row: string): string =>
  bytesToHex(sha256(UTF8.encode(head + row)).subarray(0, 15));
