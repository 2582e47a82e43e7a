// A letter as QR codes. A long one takes several frames, which are shown in turn and may be read in any order.
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, concatBytes } from "@noble/hashes/utils.js";
import { base32nopad } from "@scure/base";
import { refuse } from "#shared/engine/refusal.ts";
import { LOAN_LIMITS } from "./terms.ts";

/** Bytes in a frame. In base 32 they fill a code of 97 squares a side, which a phone's screen still shows clearly. */
const FRAME = 760;
/** Capitals and digits, which a QR code holds most densely. */
const SHAPE = /^SANDTABLE:([0-9A-F]{8}):(\d{1,2})\/(\d{1,2}):([A-Z2-7]{1,1300})$/;

const nameOf = (bytes: Uint8Array): string => bytesToHex(sha256(bytes).subarray(0, 4)).toUpperCase();

export const isFrame = (text: string): boolean => SHAPE.test(text);

export function framesOf(bytes: Uint8Array): string[] {
  const count = Math.ceil(bytes.length / FRAME);
  if (count > LOAN_LIMITS.frames)
    refuse(
      "code",
      `That is too much for a code, which holds at most ${Math.floor((FRAME * LOAN_LIMITS.frames) / 1024)} KB.`,
    );
  const size = Math.ceil(bytes.length / count);
  return Array.from(
    { length: count },
    (_, n) =>
      `SANDTABLE:${nameOf(bytes)}:${n + 1}/${count}:${base32nopad.encode(bytes.subarray(n * size, (n + 1) * size))}`,
  );
}

/** Gathers the frames of one code. A frame of another starts it afresh. */
export class FrameReader {
  #name = "";
  #frames: (string | undefined)[] = [];

  /** How many frames it has, and how many there are. */
  get progress(): { read: number; of: number } {
    return { read: this.#frames.filter(Boolean).length, of: this.#frames.length };
  }

  /** The letter, once its last frame is in. */
  read(text: string): Uint8Array | undefined {
    const [, name = "", number, count, body] = SHAPE.exec(text) ?? [];
    if (!body || Number(number) < 1 || Number(number) > Number(count))
      refuse("code", "That is not a code from Sandtable's phone-to-phone play.");
    if (name !== this.#name || Number(count) !== this.#frames.length)
      [this.#name, this.#frames] = [name, Array(Number(count)).fill(undefined)];
    this.#frames[Number(number) - 1] = body;
    if (this.#frames.includes(undefined)) return undefined;
    const frames = this.#frames.splice(0) as string[];
    try {
      const bytes = concatBytes(...frames.map((frame) => base32nopad.decode(frame)));
      if (nameOf(bytes) === name) return bytes;
    } catch {
      // Base 32 that does not decode is refused below, as a wrong sum is.
    }
    refuse("code", "That code could not be read. Ask for it to be shown again.");
  }
}
