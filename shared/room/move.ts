import { hkdf } from "@noble/hashes/hkdf.js";
import { hmac } from "@noble/hashes/hmac.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { shake256 } from "@noble/hashes/sha3.js";
import { bytesToHex, concatBytes, utf8ToBytes } from "@noble/hashes/utils.js";
import { equalFlat } from "lib0/array";
import * as v from "valibot";
import type { GameAddress } from "./api.ts";
import { makeMoveCode } from "./codes.ts";
import { type Parsed, parseJson } from "./json.ts";
import { Token } from "./messages.ts";

/** All that another device needs to be this player. */
export interface Mover {
  token: string;
  name: string;
  /** A game that was moved here from a third device has a token of its own. */
  games: (GameAddress & { token?: string })[];
}

const MoverSchema: v.GenericSchema<unknown, Mover> = v.object({
  token: Token,
  name: v.string(),
  games: v.array(v.object({ game: v.string(), id: v.string(), token: v.optional(Token) })),
});

const TAG = 32;

const derive = (code: string, purpose: string): Uint8Array =>
  hkdf(sha256, utf8ToBytes(code), undefined, utf8ToBytes(`sandtable/move/${purpose}`), 32);

// Plain http has no crypto.subtle. A code seals one message only, so a keystream and a MAC need no nonce.
function masked(code: string, bytes: Uint8Array): Uint8Array {
  const stream = shake256(derive(code, "mask"), { dkLen: bytes.length });
  return stream.map((byte, index) => byte ^ (bytes[index] ?? 0));
}

const tagOf = (code: string, ciphertext: Uint8Array): Uint8Array =>
  hmac(sha256, derive(code, "tag"), ciphertext);

/** What the server files a move under. It says nothing of the keys. */
export const locatorOf = (code: string): string => bytesToHex(derive(code, "locator"));

/** Encrypts a player under a fresh code. */
export function sealMove(mover: Mover): { code: string; sealed: Uint8Array<ArrayBuffer> } {
  const code = makeMoveCode();
  const ciphertext = masked(code, utf8ToBytes(JSON.stringify(mover)));
  return { code, sealed: new Uint8Array(concatBytes(tagOf(code, ciphertext), ciphertext)) };
}

export function openMove(code: string, sealed: Uint8Array): Parsed<Mover> {
  const ciphertext = sealed.subarray(TAG);
  if (!equalFlat(sealed.subarray(0, TAG), tagOf(code, ciphertext))) {
    return { ok: false, why: "it was damaged on the way, or belongs to another code" };
  }
  return parseJson(MoverSchema, new TextDecoder().decode(masked(code, ciphertext)));
}
