import type { Context } from "hono";
import type * as v from "valibot";
import { API_LIMITS } from "#shared/room/protocol/api.ts";
import { parseJson, parseValue } from "#shared/room/protocol/json.ts";
import { LIMITS } from "#shared/room/protocol/limits.ts";
import { Token } from "#shared/room/protocol/messages.ts";
import { whoIs } from "#shared/room/referee/opening.ts";
import type { Env } from "./env.ts";
import { findRoom } from "./ids.ts";
import { GONE, Rebuff } from "./refusals.ts";
import type { Room } from "./room.ts";

export type App = { Bindings: Env };
type Call = Context<App>;

/** The hash of the bearer token. The token itself goes no further. */
export function whoCalls(c: Call): string {
  const [, bearer] = c.req.header("authorization")?.match(/^Bearer +(\S+)$/i) ?? [];
  const token = parseValue(Token, bearer ?? "");
  if (token.ok) return whoIs(token.value);
  throw new Rebuff(
    { cause: "forbidden", why: `Send "Authorization: Bearer" and a token: ${token.why}.` },
    401,
  );
}

export function roomCalled(c: Call): DurableObjectStub<Room> {
  const room = findRoom(c.env, c.req.param("id") ?? "");
  if (room) return room;
  throw new Rebuff(GONE);
}

export async function limitByAddress(c: Call, limit: RateLimit, what: string): Promise<void> {
  const { success } = await limit.limit({ key: c.req.header("cf-connecting-ip") ?? "" });
  if (!success)
    throw new Rebuff({ cause: "limit", why: `Too many ${what} from this network. Try again in a minute.` });
}

/** Counts the body as it arrives, since its stated length may be missing or false. */
export async function readBytes(c: Call, most: number): Promise<Uint8Array> {
  const chunks: Uint8Array[] = [];
  let length = 0;
  for await (const chunk of c.req.raw.body ?? []) {
    length += chunk.length;
    // The rest is read and dropped: a sender that is cut off mid-upload never sees the refusal.
    if (length <= most) chunks.push(chunk);
  }
  if (length > most)
    throw new Rebuff({ cause: "limit", why: `That request is over ${most / 1024} KB.` }, 413);
  return new Uint8Array(await new Blob(chunks).arrayBuffer());
}

export async function readJson<Value>(
  c: Call,
  schema: v.GenericSchema<unknown, Value>,
  most: number = API_LIMITS.request,
): Promise<Value> {
  const parsed = parseJson(schema, new TextDecoder().decode(await readBytes(c, most)), 2 * LIMITS.nesting);
  if (parsed.ok) return parsed.value;
  throw new Rebuff({ cause: "unreadable", why: `That request cannot be read: ${parsed.why}.` });
}
