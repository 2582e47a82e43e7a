import type { Context } from "hono";
import { parseValue } from "#shared/engine/parse.ts";
import { whoIs } from "#shared/room/protocol/access/token.ts";
import { Token } from "#shared/room/protocol/messages.ts";
import type { Env } from "../env.ts";
import { findRoom } from "../ids.ts";
import { GONE, RequestRefused } from "../refusals.ts";
import type { Room } from "../room/room.ts";

export type App = { Bindings: Env };
type Call = Context<App>;

/** The hash of the bearer token. The token itself goes no further. */
export function whoCalls(c: Call): string {
  const [, bearer] = c.req.header("authorization")?.match(/^Bearer +(\S+)$/i) ?? [];
  const token = parseValue(Token, bearer ?? "");
  if (token.ok) return whoIs(token.value);
  throw new RequestRefused(
    { cause: "forbidden", why: `Send "Authorization: Bearer" and a token: ${token.why}.` },
    401,
  );
}

export function roomCalled(c: Call): DurableObjectStub<Room> {
  const room = findRoom(c.env, c.req.param("id") ?? "");
  if (room) return room;
  throw new RequestRefused(GONE);
}

/** One IPv6 subscriber has a whole /64 of addresses, so they count as one. */
function networkOf(address: string): string {
  if (!address.includes(":") || address.includes(".")) return address;
  const [head = [], tail = []] = address.split("::").map((half) => half.match(/\w+/g) ?? []);
  const zeros = Array.from({ length: 8 - head.length - tail.length }, () => "0");
  return [...head, ...zeros, ...tail].slice(0, 4).join(":");
}

/** Cloudflare sets the address's header, and so does the gateway of `npm start`. Neither passes on a guest's own. */
export async function limitByAddress(c: Call, limit: RateLimit, what: string): Promise<void> {
  const { success } = await limit.limit({ key: networkOf(c.req.header("cf-connecting-ip") ?? "") });
  if (!success)
    throw new RequestRefused({
      cause: "limit",
      why: `Too many ${what} from this network. Try again in a minute.`,
    });
}
