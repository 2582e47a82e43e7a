import * as decoding from "lib0/decoding";

/** A lib0 variable-length integer: seven bits a byte, the lowest first. */
export const varUint = (number: number): number[] =>
  number < 0x80 ? [number] : [0x80 | (number % 0x80), ...varUint(Math.floor(number / 0x80))];

export const withLength = (bytes: Uint8Array): ArrayLike<number>[] => [varUint(bytes.length), bytes];

/** lib0's encoder would take three buffers for this, and in workerd each is dear. */
export function joined(pieces: readonly ArrayLike<number>[]): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(pieces.reduce((size, { length }) => size + length, 0));
  let offset = 0;
  for (const piece of pieces) {
    bytes.set(piece, offset);
    offset += piece.length;
  }
  return bytes;
}

/** Byte strings, each after its length, behind their number: so a cut is always noticed. */
export function pack(parts: readonly Uint8Array[]): Uint8Array<ArrayBuffer> {
  const pieces: ArrayLike<number>[] = [varUint(parts.length)];
  for (const part of parts) pieces.push(...withLength(part));
  return joined(pieces);
}

export function unpack(bytes: Uint8Array): Uint8Array[] | undefined {
  const decoder = decoding.createDecoder(bytes);
  const parts: Uint8Array[] = [];
  try {
    for (let left = decoding.readVarUint(decoder); left > 0; left--) {
      const length = decoding.readVarUint(decoder);
      if (decoder.pos + length > bytes.length) return undefined;
      parts.push(decoding.readUint8Array(decoder, length));
    }
  } catch {
    return undefined;
  }
  return decoding.hasContent(decoder) ? undefined : parts;
}
