import * as Y from "yjs";

/**
 * An append-only Yjs list with one writer. The writer's client id names the list, and each row is one
 * string, so the Yjs clock is the row number and a state vector is just a length.
 */
export interface Slice {
  list: number;
  from: number;
  rows: readonly string[];
}

const NO_DELETES = 0;

/**
 * The update that a `Y.Array` would make by pushing these rows. Yjs makes updates only from a whole document,
 * and the room keeps none, so this builds the item itself. It is the only place that does, and
 * test/room/documents.test.ts compares its bytes with the library's.
 */
export function makeSlice({ list, from, rows }: Slice): Uint8Array {
  if (rows.length === 0) return new Uint8Array([0, NO_DELETES]);
  const origin = from > 0 ? Y.createID(list, from - 1) : null;
  // Until an item is integrated, Yjs holds the name of its root type where the type will be.
  const parent = String(list) as unknown as Y.ID;
  const item = new Y.Item(
    Y.createID(list, from),
    null,
    origin,
    null,
    null,
    parent,
    null,
    new Y.ContentAny([...rows]),
  );
  const encoder = new Y.UpdateEncoderV1();
  const [oneClient, oneItem] = [1, 1];
  for (const number of [oneClient, oneItem, list, from]) encoder.writeLen(number);
  item.write(encoder, 0);
  encoder.writeLen(NO_DELETES);
  return encoder.toUint8Array();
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
