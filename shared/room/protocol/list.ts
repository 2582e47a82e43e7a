import * as Y from "yjs";
import { joined, varUint, withLength } from "./packing.ts";

/**
 * An append-only Yjs list with one writer. The writer's client id names the list, and each row is one
 * string, so the Yjs clock is the row number and a state vector is just a length.
 */
export interface Slice<Row = string> {
  list: number;
  from: number;
  rows: readonly Row[];
}

// Bytes of Yjs's update format.
const [ONE_CLIENT, ONE_ITEM, NO_DELETES] = [1, 1, 0];
const [ANY_CONTENT, HAS_ORIGIN, NAMED_PARENT, STRING] = [8, 0x80, 1, 119];

const UTF8 = new TextEncoder();

/**
 * The update that a `Y.Array` would make by pushing these rows. Yjs makes updates only from a whole document,
 * and the room keeps none, so this writes the item itself. It is the only place that does, and
 * test/room/documents.test.ts compares its bytes with the library's. A row may already be in UTF-8.
 */
export function makeSlice({ list, from, rows }: Slice<string | Uint8Array>): Uint8Array {
  if (rows.length === 0) return new Uint8Array([0, NO_DELETES]);
  const pieces: ArrayLike<number>[] = [[ONE_CLIENT, ONE_ITEM], varUint(list), varUint(from)];
  if (from > 0) pieces.push([ANY_CONTENT | HAS_ORIGIN], varUint(list), varUint(from - 1));
  else pieces.push([ANY_CONTENT, NAMED_PARENT], ...withLength(UTF8.encode(String(list))));
  pieces.push(varUint(rows.length));
  for (const row of rows)
    pieces.push([STRING], ...withLength(typeof row === "string" ? UTF8.encode(row) : row));
  pieces.push([NO_DELETES]);
  return joined(pieces);
}

/** Reads an untrusted update without applying it. Anything but one run of strings by one writer is refused. */
export function parseSlice(update: Uint8Array): Slice | undefined {
  let decoded: ReturnType<typeof Y.decodeUpdate>;
  try {
    // A copy, or a row that claims to be longer than it is would be read from beyond the update.
    decoded = Y.decodeUpdate(update.slice());
  } catch {
    return undefined;
  }
  const [first] = decoded.structs;
  if (!first || decoded.ds.clients.size > 0) return undefined;
  const { client: list, clock: from } = first.id;
  const rows: string[] = [];
  for (const struct of decoded.structs) {
    if (!(struct instanceof Y.Item && struct.content instanceof Y.ContentAny)) return undefined;
    if (struct.id.client !== list || struct.id.clock !== from + rows.length) return undefined;
    for (const row of struct.content.arr) {
      if (typeof row !== "string") return undefined;
      rows.push(row);
    }
  }
  return rows.length > 0 ? { list, from, rows } : undefined;
}

export const rowsOf = (doc: Y.Doc, list: number): Y.Array<string> => doc.getArray<string>(String(list));

export const listsIn = (doc: Y.Doc): number[] => [...Y.decodeStateVector(Y.encodeStateVector(doc)).keys()];

/** An update that adds nothing to any document. */
export const NO_UPDATE: Uint8Array = /* @__PURE__ */ makeSlice({ list: 0, from: 0, rows: [] });
