// A player's signing key for one game. It comes from their token, so it moves with them, and betrays nothing of it.
import { ed25519, x25519 } from "@noble/curves/ed25519.js";
import { hkdf } from "@noble/hashes/hkdf.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { utf8ToBytes } from "@noble/hashes/utils.js";
import { base64 } from "@scure/base";

export class Signer {
  /** The public key, in base64. */
  readonly key: string;
  readonly #secret: Uint8Array;

  /** A game is known by the seal of its dice. */
  constructor(token: string, seal: string) {
    this.#secret = hkdf(sha256, utf8ToBytes(token), undefined, utf8ToBytes(`sandtable/sign/${seal}`), 32);
    this.key = base64.encode(ed25519.getPublicKey(this.#secret));
  }

  sign(statement: string): string {
    return base64.encode(ed25519.sign(utf8ToBytes(statement), this.#secret));
  }

  /** A secret that only this signer and the holder of another key can work out. */
  secretWith(key: string, purpose: string): Uint8Array {
    const { toMontgomery, toMontgomerySecret } = ed25519.utils;
    const shared = x25519.getSharedSecret(toMontgomerySecret(this.#secret), toMontgomery(base64.decode(key)));
    return hkdf(sha256, shared, undefined, utf8ToBytes(purpose), 32);
  }
}

/** Strict, and in one spelling only: dice are made from signatures, so a second form of one would be a second roll. */
export function isSignedBy(key: string, statement: string, signature: string): boolean {
  try {
    return ed25519.verify(base64.decode(signature), utf8ToBytes(statement), base64.decode(key), {
      zip215: false,
    });
  } catch {
    // The libraries throw for a key or a signature that is misspelt or of the wrong length, which is as false as any other.
    return false;
  }
}
