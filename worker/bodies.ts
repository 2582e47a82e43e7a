import type * as v from "valibot";
import { API_LIMITS } from "#shared/room/protocol/api.ts";
import { parseJson } from "#shared/room/protocol/json.ts";
import { LIMITS } from "#shared/room/protocol/limits.ts";
import { RequestRefused } from "./refusals.ts";

/** Counts the body as it arrives, since its stated length may be missing or false. */
export async function readBytes({ body }: Request, most: number): Promise<Uint8Array> {
  const chunks: Uint8Array[] = [];
  let length = 0;
  for await (const chunk of body ?? []) {
    length += chunk.length;
    // The rest is read and dropped: a sender that is cut off mid-upload never sees the refusal.
    if (length <= most) chunks.push(chunk);
  }
  if (length > most)
    throw new RequestRefused({ cause: "limit", why: `That request is over ${most / 1024} KB.` }, 413);
  return new Uint8Array(await new Blob(chunks).arrayBuffer());
}

export async function readJson<Value>(
  request: Request,
  schema: v.GenericSchema<unknown, Value>,
  most: number = API_LIMITS.request,
): Promise<Value> {
  const text = new TextDecoder().decode(await readBytes(request, most));
  const parsed = parseJson(schema, text, 2 * LIMITS.nesting);
  if (parsed.ok) return parsed.value;
  throw new RequestRefused({ cause: "unreadable", why: `That request cannot be read: ${parsed.why}.` });
}
