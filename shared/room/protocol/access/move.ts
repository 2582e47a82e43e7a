import { xchacha20poly1305 } from "@noble/ciphers/chacha.js";
import { managedNonce } from "@noble/ciphers/utils.js";
import { hkdf } from "@noble/hashes/hkdf.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import * as v from "valibot";
import type { Parsed } from "#shared/engine/parse.ts";
import { listOf } from "#shared/engine/scenario/fields.ts";
import type { GameAddress } from "../api.ts";
import { parseJson } from "../json.ts";
import { Token } from "../messages.ts";
import { makeMoveCode } from "./codes.ts";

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
  games: listOf(v.object({ game: v.string(), id: v.string(), token: v.optional(Token) }), 5000, "games"),
});

const derive = (code: string, purpose: string): Uint8Array =>
  hkdf(sha256, utf8ToBytes(code), undefined, utf8ToBytes(`sandtable/move/${purpose}`), 32);

// Plain http has no crypto.subtle.
const cipherOf = (code: string) => managedNonce(xchacha20poly1305)(derive(code, "key"));

/** What the server files a move under. It says nothing of the key. */
export const locatorOf = (code: string): string => bytesToHex(derive(code, "locator"));

/** Encrypts a player under a fresh code. */
export function sealMove(mover: Mover): { code: string; sealed: Uint8Array<ArrayBuffer> } {
  const code = makeMoveCode();
  return { code, sealed: new Uint8Array(cipherOf(code).encrypt(utf8ToBytes(JSON.stringify(mover)))) };
}

export function openMove(code: string, sealed: Uint8Array): Parsed<Mover> {
  let opened: Uint8Array;
  try {
    opened = cipherOf(code).decrypt(sealed);
  } catch {
    return { ok: false, why: "it was damaged on the way, or belongs to another code" };
  }
  return parseJson(MoverSchema, new TextDecoder().decode(opened));
}
