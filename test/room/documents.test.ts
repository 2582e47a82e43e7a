import fc from "fast-check";
import { describe, expect, test } from "vitest";
import * as Y from "yjs";
import { listsIn, makeSlice, parseSlice, rowsOf } from "#shared/room/protocol/list.ts";
import { appendToDraft, clearDraft, keyOf, readDraft, writeDraft } from "#shared/room/table/draft.ts";
import { dropPending, hasPending } from "#shared/room/table/pending.ts";
import { draftIn, tableFrom } from "#shared/room/table/table.ts";

describe("a list with one writer", () => {
  const rows = fc.array(fc.string({ unit: "grapheme" }), { minLength: 1, maxLength: 4 });
  const lists = fc.constantFrom(0, 1001, 2 ** 32 + 5, 2 ** 45);

  test("a slice is the very update that a Y.Array makes, and reads back", () => {
    const property = fc.property(lists, fc.array(rows, { maxLength: 5 }), (list, pushes) => {
      const doc = new Y.Doc();
      doc.clientID = list;
      const updates = [];
      doc.on("update", (update) => updates.push(update));
      for (const pushed of pushes) {
        const slice = { list, from: rowsOf(doc, list).length, rows: pushed };
        rowsOf(doc, list).push(pushed);
        expect(makeSlice(slice)).toEqual(updates.at(-1));
        expect(parseSlice(updates.at(-1))).toEqual(slice);
      }
      if (pushes.length > 0) expect(parseSlice(Y.mergeUpdates(updates)).rows).toEqual(pushes.flat());
    });
    fc.assert(property, { seed: 1, numRuns: 50 });
  });

  test("slices that overlap and come in any order make the same Y.Array", () => {
    const all = [..."abcdef"];
    const doc = new Y.Doc();
    for (const [from, to] of [
      [4, 6],
      [0, 2],
      [1, 5],
      [0, 3],
    ]) {
      Y.applyUpdate(doc, makeSlice({ list: 7, from, rows: all.slice(from, to) }));
    }
    expect([listsIn(doc), rowsOf(doc, 7).toArray()]).toEqual([[7], all]);
    expect(parseSlice(Y.encodeStateAsUpdate(doc, Y.encodeStateVector(new Map([[7, 4]]))))).toEqual({
      list: 7,
      from: 4,
      rows: ["e", "f"],
    });
  });

  test.each([
    ["nothing", () => {}],
    ["a number", (array) => array.push([1])],
    ["a nested type", (array) => array.push([new Y.Map()])],
    ["a delete", (array) => [array.push(["a", "b"]), array.delete(0)]],
    [
      "two writers",
      (array) => [array.push(["a"]), Object.assign(array.doc, { clientID: 1 }), array.push(["b"])],
    ],
  ])("an update holding %s is refused", (_what, change) => {
    const doc = new Y.Doc();
    change(rowsOf(doc, 7));
    expect(parseSlice(Y.encodeStateAsUpdate(doc))).toBeUndefined();
  });
});

test.each([
  ["an edit", (map) => map.set("b", 2)],
  ["a removal", (map) => map.delete("a")],
])("%s that builds on a missed update is seen to wait, and can be dropped", (_what, change) => {
  const [author, reader] = [new Y.Doc(), new Y.Doc()];
  const updates = [];
  author.on("update", (update) => updates.push(update));
  author.getMap().set("a", 1);
  change(author.getMap());
  expect(hasPending(reader)).toBe(false);
  Y.applyUpdate(reader, updates[1]);
  expect(hasPending(reader)).toBe(true);
  dropPending(reader);
  Y.applyUpdate(reader, updates[0]);
  expect([hasPending(reader), reader.getMap().toJSON()]).toEqual([false, { a: 1 }]);
});

describe("the draft", () => {
  const [hill, wood, rock] = ["hill", "wood", "rock"].map((kind, x) => ({ kind, x }));
  const START = { rounds: 3, forces: { size: 5, horses: 1 }, sizes: [1, 2], terrain: [hill, wood] };

  /** Two phones edit apart, and then merge. */
  function merged(...edits) {
    const origin = tableFrom();
    writeDraft(draftIn(origin), "", START);
    const updates = edits.map((edit) => {
      const doc = tableFrom(Y.encodeStateAsUpdate(origin));
      edit(draftIn(doc));
      return Y.encodeStateAsUpdate(doc);
    });
    const [one, other] = [updates, updates.toReversed()].map((order) =>
      readDraft(draftIn(tableFrom(...order))),
    );
    expect(one).toEqual(other);
    return one;
  }
  const set = (path, value) => (draft) => writeDraft(draft, keyOf(draft, path), value);
  const remove = (path) => (draft) => clearDraft(draft, keyOf(draft, path));
  const add = (id, item) => (draft) => appendToDraft(draft, ["terrain"], id, item);

  test.each([START, { terrain: null }, { terrain: [] }, { posses: [{ men: [{ name: "a/#b" }, {}] }] }])(
    "%j reads back",
    (value) => {
      expect(merged(set([], value))).toEqual(value);
    },
  );

  test.each([
    [
      "two fields of a group",
      set(["forces", "size"], 9),
      set(["forces", "horses"], 0),
      { forces: { size: 9, horses: 0 } },
    ],
    [
      "two fields of an item",
      set(["terrain", 0, "x"], 8),
      set(["terrain", 0, "kind"], "pond"),
      { terrain: [{ kind: "pond", x: 8 }, wood] },
    ],
    [
      "a delete and an edit of a later item",
      remove(["terrain", 0]),
      set(["terrain", 1, "x"], 8),
      { terrain: [{ ...wood, x: 8 }] },
    ],
    [
      "a delete and an edit of the same item",
      remove(["terrain", 0]),
      set(["terrain", 0, "x"], 8),
      { terrain: [wood] },
    ],
    ["two new items", add("b", rock), add("a", hill), { terrain: [hill, wood, hill, rock] }],
    ["the same list laid out twice", set(["terrain"], [rock]), set(["terrain"], [rock]), { terrain: [rock] }],
    ["a list dropped and added to", set(["terrain"], null), add("a", rock), { terrain: null }],
  ])("%s merge", (_what, mine, yours, change) => {
    expect(merged(mine, yours)).toEqual({ ...START, ...change });
  });

  test("a draft that release 0.1.0 stored reads the same, and can be edited further", () => {
    const draft = draftIn(tableFrom());
    const stored = {
      terrain: [hill, wood, rock],
      "terrain/#0": false,
      "terrain/#2/x": 9,
      "terrain/#nk3": 3,
      "terrain/#nk3/kind": "pond",
      "terrain/#nk3/x": 4,
    };
    for (const [key, value] of Object.entries(stored)) draft.set(key, value);
    expect(readDraft(draft).terrain).toEqual([wood, { ...rock, x: 9 }, { kind: "pond", x: 4 }]);
    for (const edit of [set(["terrain", 2, "x"], 5), remove(["terrain", 0]), add("a", hill)]) edit(draft);
    expect(readDraft(draft).terrain).toEqual([{ ...rock, x: 9 }, { kind: "pond", x: 5 }, hill]);

    set(["terrain"], [wood, hill])(draft);
    draft.set("terrain/#1/x", 77);
    expect(readDraft(draft).terrain, "a late edit from 0.1.0 is not of this layout").toEqual([wood, hill]);
  });

  test("a key cannot reach the prototype", () => {
    const draft = merged((map) => map.set("__proto__/polluted", true));
    expect([draft.polluted, {}.polluted]).toEqual([undefined, undefined]);
  });
});
