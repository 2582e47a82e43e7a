import * as v from "valibot";
import type { Parsed } from "#shared/engine/parse.ts";
import type { Player } from "./entry.ts";
import { parseJson } from "./json.ts";
import { LIMITS } from "./limits.ts";
import { pack, unpack } from "./packing.ts";
import { Count, Name, SeatNumber } from "./rows.ts";

export const PROTOCOL = 2;

/** Raise it to make every phone fetch its record afresh. */
const RECORD_EPOCH = 1;

/** The Yjs client id of a reader's record. */
export const recordOf = (reader: Player): number => RECORD_EPOCH * 1000 + reader;
export const readerOf = (record: number): Player => record % 1000;

export type ToRoom =
  /** Part: the state vector of the table. `record` and `length` are the state vector of the record. */
  | {
      t: "hello";
      n: number;
      protocol: number;
      game: string;
      rules: number;
      token: string;
      record: number;
      length: number;
    }
  /** Takes a seat: this one, or the first that is free. `dice` are those that the invitation named. */
  | { t: "join"; name: string; seat?: number; dice?: "phone" | "room" }
  /** Part: a slice of an outbox. */
  | { t: "rows" }
  /** Part: an update of the table. */
  | { t: "table"; n: number };

export type Cause = "outdated" | "gone" | "limit" | "forbidden" | "unreadable" | "seat" | "fault";

export type ToPhone =
  /**
   * Parts: the first slice of the record that the phone lacks, the table's update, and its state vector.
   * `anew`: the phone's record is longer than the room's, as after a restore from backup, and must go.
   * So must one that has the room's `length`, but not its `head`.
   */
  | { t: "welcome"; n: number; record: number; length: number; head: string; now: number; anew?: true }
  /** Part: a slice of the record. */
  | { t: "record" }
  /** Part: an update of the table, or the whole of it to `replace` the phone's. */
  | { t: "table"; replace?: true }
  /** The table's update `n` is stored. Part: the table's state vector. */
  | { t: "kept"; n: number }
  | { t: "present"; players: Player[] }
  /** Some rows were not judged: send them again at the next change of the record, or after `wait` ms.
   * `restored`: they are from further on than the room has got, and wait for other phones. */
  | { t: "later"; wait: number; restored?: true }
  /** Say hello again. */
  | { t: "again" }
  | { t: "refused"; cause: Cause; why: string };

export interface Message<Header> {
  header: Header;
  parts: Uint8Array[];
}

export const Token: v.GenericSchema<string> = v.pipe(
  v.string("a token must be text"),
  v.regex(/^[\w-]{22,128}$/, "a token is 22 to 128 letters, digits, - or _"),
);

const ToRoomSchema: v.GenericSchema<unknown, ToRoom> = v.variant("t", [
  // The commonest first: valibot words a complaint about each kind that it passes over.
  v.object({ t: v.literal("rows") }),
  v.object({
    t: v.literal("hello"),
    n: Count,
    protocol: Count,
    game: v.string(),
    rules: Count,
    token: Token,
    record: Count,
    length: Count,
  }),
  v.object({
    t: v.literal("join"),
    name: Name,
    seat: v.optional(SeatNumber),
    dice: v.optional(v.picklist(["phone", "room"])),
  }),
  v.object({ t: v.literal("table"), n: Count }),
]);

const utf8 = { encoder: new TextEncoder(), decoder: new TextDecoder() };

/** A message is a JSON header and some binary parts, packed. */
export const makeMessage = (header: ToRoom | ToPhone, ...parts: Uint8Array[]): Uint8Array<ArrayBuffer> =>
  pack([utf8.encoder.encode(JSON.stringify(header)), ...parts]);

const RECORD = /* @__PURE__ */ utf8.encoder.encode(JSON.stringify({ t: "record" } satisfies ToPhone));

/** The commonest message, which the room makes for every reader of every entry. */
export const recordMessage = (slice: Uint8Array): Uint8Array<ArrayBuffer> => pack([RECORD, slice]);

function parseMessage<Header>(
  schema: v.GenericSchema<unknown, Header>,
  bytes: Uint8Array,
): Parsed<Message<Header>> {
  const [head, ...parts] = unpack(bytes) ?? [];
  if (!head) return { ok: false, why: "it is cut short, or is not a Sandtable message" };
  const parsed = parseJson(schema, utf8.decoder.decode(head));
  return parsed.ok ? { ok: true, value: { header: parsed.value, parts } } : parsed;
}

export function parseToRoom(bytes: Uint8Array): Parsed<Message<ToRoom>> {
  if (bytes.length > LIMITS.message) return { ok: false, why: `it is over ${LIMITS.message / 1024} KB` };
  return parseMessage(ToRoomSchema, bytes);
}

// The room is trusted, and a later one may send headers that this page has to ignore.
const ToPhoneSchema = v.looseObject({ t: v.string() }) as unknown as v.GenericSchema<unknown, ToPhone>;

export const parseToPhone = (bytes: Uint8Array): Parsed<Message<ToPhone>> =>
  parseMessage(ToPhoneSchema, bytes);
