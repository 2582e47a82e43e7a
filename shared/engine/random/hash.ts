import { sha256 } from "@noble/hashes/sha2.js";

const UTF8 = new TextEncoder();

// Making a hasher and its buffers costs several times more than hashing a short text, so these serve every call.
const [FRESH, hasher] = [sha256.create(), sha256.create()];
const digest = new Uint8Array(32);
const message = new Uint8Array(4096);

/** The SHA-256 of a text. The next call overwrites it. */
export function sha256Of(text: string): Uint8Array {
  const { read, written } = UTF8.encodeInto(text, message);
  const bytes = read === text.length ? message.subarray(0, written) : UTF8.encode(text);
  FRESH._cloneInto(hasher).update(bytes).digestInto(digest);
  return digest;
}
