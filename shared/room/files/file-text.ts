import { getBOMEncoding } from "@exodus/bytes/encoding-browser.js";
import type { Parsed } from "#shared/engine/parse.ts";

export const failure = (why: string): Parsed<never> => ({ ok: false, why });

const NOT_TEXT = failure(
  "This is not a Sandtable file, or it is cut short, or it is not in UTF-8. If you edited it, save it again as UTF-8.",
);

/** A file's text: UTF-8, unless a byte order mark says otherwise. `why` is a whole sentence, for the player. */
export function fileText(bytes: Uint8Array, largest: number): Parsed<string> {
  if (bytes.length > largest) {
    const size = largest < 1024 * 1024 ? `${largest / 1024} KB` : `${largest / 1024 / 1024} MB`;
    return failure(`This file is over ${size}, which is the limit.`);
  }
  let text: string;
  try {
    text = new TextDecoder(getBOMEncoding(bytes) ?? "utf-8", { fatal: true }).decode(bytes);
  } catch {
    return NOT_TEXT;
  }
  if (text.includes("\0")) return NOT_TEXT;
  return /\S/.test(text) ? { ok: true, value: text } : failure("This file is empty.");
}
