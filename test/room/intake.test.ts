import { describe, expect, test } from "vitest";
import * as Y from "yjs";
import { Rng } from "#shared/engine/random/rng.ts";
import { makeSlice } from "#shared/room/protocol/list.ts";
import { makeMessage, PROTOCOL, parseToRoom } from "#shared/room/protocol/messages.ts";
import { pack, unpack } from "#shared/room/protocol/packing.ts";
import { readDraft, writeDraft } from "#shared/room/table/draft.ts";
import {
  draftIn,
  marksIn,
  mergeTable,
  readSettings,
  settingsIn,
  tableFrom,
} from "#shared/room/table/table.ts";
import { tokenOf } from "#test/kit/table.ts";
import { expectInStep, headers, sitDown, THROW } from "./kit.ts";

const ROUNDS = 1000;
const PIN = { seat: 1, at: { x: 1, y: 2 } };

/** The same bytes with a few changed, added, dropped or cut off. Some become huge lengths. */
function corrupted(bytes, rng) {
  const copy = [...bytes];
  for (let left = rng.between(1, 3); left > 0; left--) {
    const at = rng.between(0, copy.length);
    const [count, added] = rng.pick([
      [1, [rng.between(0, 255)]],
      [1, [rng.between(0, 10)]],
      [0, [rng.between(0, 255)]],
      [1, []],
      [1, [0xff, 0xff, 0xff, 0xff, 0x0f]],
      [rng.pick([0, 0, copy.length]), []],
    ]);
    copy.splice(at, count, ...added);
  }
  return new Uint8Array(copy);
}

function edit(stored, change, clientID = 5) {
  const doc = tableFrom(stored);
  doc.clientID = clientID;
  const vector = Y.encodeStateVector(doc);
  change(doc);
  return Y.encodeStateAsUpdate(doc, vector);
}

describe("the message decoder", () => {
  const hello = {
    t: "hello",
    n: 1,
    protocol: PROTOCOL,
    game: "cairns",
    rules: 1,
    token: tokenOf("Eve"),
    record: 0,
    length: 0,
  };
  const SOUND = [
    makeMessage(hello, new Uint8Array([1, 0, 4])),
    makeMessage({ t: "rows" }, makeSlice({ list: 9, from: 0, rows: ['{"type":"chat","text":"Hi"}'] })),
    makeMessage({ t: "table", n: 1 }, new Uint8Array([0, 0])),
  ];

  test("a message cut anywhere, or with bytes after it, is noticed", () => {
    for (const message of SOUND) {
      expect(parseToRoom(message).ok).toBe(true);
      expect(unpack(pack([message, message]))).toEqual([message, message]);
      expect(parseToRoom(new Uint8Array([...message, 0])).ok).toBe(false);
      for (let length = 0; length < message.length; length++)
        expect(parseToRoom(message.subarray(0, length)).ok).toBe(false);
    }
  });

  test("a captive portal's page is not a message", () => {
    expect(parseToRoom(Buffer.from("<!doctype html><title>Log in</title>")).why).toContain(
      "not a Sandtable message",
    );
  });

  test("a stranger's corrupt messages are each answered, and store nothing", () => {
    const { table } = sitDown();
    const rng = new Rng("decoder");
    const before = [[...table.ledger.rows], table.ledger.table()];
    let answers = 0;
    const peer = { who: undefined, send: () => answers++ };
    for (let n = 0; n < ROUNDS; n++) {
      answers = 0;
      table.referee.receive(peer, corrupted(rng.pick(SOUND), rng));
      expect(answers).toBeGreaterThan(0);
    }
    expect([table.ledger.rows, table.ledger.table()]).toEqual(before);
    expectInStep(table);
  });
});

test("a corrupt outbox harms neither the record nor another player", () => {
  const { table, ann, bo } = sitDown();
  const rng = new Rng("outbox");
  const { state } = table;
  const rows = [
    { type: "listen", seat: 0, on: true },
    { type: "resign", seat: 3 },
  ].map((row) => JSON.stringify(row));
  for (let n = 0; n < ROUNDS; n++) {
    bo.send(makeMessage({ t: "rows" }, corrupted(makeSlice({ list: 1000 + n, from: 0, rows }), rng)));
    table.wait(20);
  }
  expect(bo.replica.setAside.length).toBeGreaterThan(100);
  expect(headers(bo, "refused").length).toBeGreaterThan(100);
  expect(table.state).toBe(state);
  table.restart();
  ann.act(THROW);
  expect([ann.replica.setAside, table.state.flow.rolled.length]).toEqual([[], 1]);
  expectInStep(table);
});

describe("the table document", () => {
  test.each([
    ["a nested type", (doc) => draftIn(doc).set("a", new Y.Map())],
    ["bytes", (doc) => draftIn(doc).set("a", new Uint8Array(2))],
    ["a number that JSON lacks", (doc) => draftIn(doc).set("a", Number.NaN)],
    [
      "a value nested too deep",
      (doc) => draftIn(doc).set("a", JSON.parse(`${"[".repeat(40)}${"]".repeat(40)}`)),
    ],
    ["a key nested too deep", (doc) => draftIn(doc).set("a/".repeat(40), 1)],
    ["a setting out of range", (doc) => settingsIn(doc).set("countdown", 1e9)],
    ["a setting behind the prototype", (doc) => settingsIn(doc).set("__proto__", { hours: "many" })],
    ["a mark that is not one", (doc) => marksIn(doc).set("a", { seat: "me" })],
    ["a mark under a key that schemas skip", (doc) => marksIn(doc).set("constructor", 5)],
    ["a fourth map", (doc) => doc.getMap("record").set("a", 1)],
  ])("an edit that holds %s is undone for its author, and reaches nobody else", (_what, change) => {
    const { table, ann, bo } = sitDown({ start: false });
    const [stored, heard] = [table.ledger.table(), ann.heard.length];
    change(bo.replica.table);
    table.settle();
    expect(bo.replica.sync).toMatchObject({ tableUnsent: false, refused: { cause: "unreadable" } });
    expect([table.ledger.table(), ann.heard.length]).toEqual([stored, heard]);
    expect(bo.replica.table.toJSON()).toEqual(ann.replica.table.toJSON());
  });

  test("a spectator's edit is undone", () => {
    const { table } = sitDown();
    const { replica } = table.phone("Watcher");
    marksIn(replica.table).set("a", PIN);
    table.settle();
    expect([replica.sync.refused.cause, marksIn(replica.table).size]).toEqual(["forbidden", 0]);
  });

  test("whatever corrupt update is accepted, another phone can apply it, read it and edit on", () => {
    const { table } = sitDown({ start: false, scenario: { rounds: 4, charms: 1 } });
    const stored = table.ledger.table();
    const rng = new Rng("table");
    const sound = [
      edit(stored, (doc) => writeDraft(draftIn(doc), "", { terrain: [{ x: 1 }], rounds: 2 })),
      edit(stored, (doc) => [
        marksIn(doc).set("a", PIN),
        marksIn(doc).delete("a"),
        marksIn(doc).set("b", PIN),
      ]),
      edit(stored, (doc) => settingsIn(doc).set("hours", 2)),
    ];
    let accepted = 0;
    for (let n = 0; n < ROUNDS; n++) {
      const merged = mergeTable(stored, corrupted(rng.pick(sound), rng));
      if (!merged.ok) continue;
      accepted++;
      const phone = tableFrom(stored, Y.diffUpdate(merged.value, Y.encodeStateVectorFromUpdate(stored)));
      const read = (doc) => [readDraft(draftIn(doc)), readSettings(doc), marksIn(doc).toJSON()];
      expect(read(phone)).toEqual(read(tableFrom(merged.value)));
      phone.clientID = 2 ** 31;
      writeDraft(draftIn(phone), "", { rounds: 9 });
      const again = mergeTable(
        merged.value,
        Y.encodeStateAsUpdate(phone, Y.encodeStateVectorFromUpdate(merged.value)),
      );
      expect(again.why).toBeUndefined();
      expect(readDraft(draftIn(tableFrom(again.value)))).toEqual({ rounds: 9 });
    }
    expect(accepted).toBeGreaterThan(ROUNDS / 50);
    expect(accepted).toBeLessThan(ROUNDS / 2);
  });
});
