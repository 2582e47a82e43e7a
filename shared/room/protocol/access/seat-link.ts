// A personal link opens one player's seat in one game. Its secret is a token that is good for nothing else.
import { hmac } from "@noble/hashes/hmac.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";

export const seatTokenOf = (token: string, id: string): string =>
  bytesToHex(hmac(sha256, utf8ToBytes(token), utf8ToBytes(`seat/${id}`)).subarray(0, 16));

/** The secret is the fragment, which browsers do not send. */
export const seatPath = (game: string, id: string, seatToken: string): string =>
  `/seat/${game}/${id}#${seatToken}`;
