import * as Y from "yjs";
import type { Player } from "../protocol/entry.ts";
import { NO_UPDATE } from "../protocol/list.ts";
import { makeMessage, recordMessage, type ToRoom } from "../protocol/messages.ts";
import type { Journal } from "./journal.ts";
import { missing } from "./table-edits.ts";

/** The answer to a hello: what the phone lacks of its record and, going by its state `vector`, of the table. */
export function welcome(
  hello: ToRoom & { t: "hello" },
  vector: Uint8Array,
  reader: Player,
  journal: Journal,
  stored: Uint8Array | undefined,
  now: number,
): Uint8Array<ArrayBuffer>[] {
  const { record, length, head } = journal.statusFor(reader);
  const from = hello.record === record && hello.length <= length ? hello.length : 0;
  const [first = NO_UPDATE, ...rest] = journal.recordFrom(reader, from);
  const table = stored ?? NO_UPDATE;
  const anew = hello.length > length ? ({ anew: true } as const) : {};
  const header = { t: "welcome", n: hello.n, record, length, head, now, ...anew } as const;
  return [
    makeMessage(header, first, missing(table, vector), Y.encodeStateVectorFromUpdate(table)),
    ...rest.map(recordMessage),
  ];
}
