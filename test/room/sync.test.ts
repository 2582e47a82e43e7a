import { describe, expect, test, vi } from "vitest";
import * as Y from "yjs";
import { parseToPhone } from "#shared/room/protocol/messages.ts";
import { marksIn, tableFrom } from "#shared/room/table/table.ts";
import { cairns } from "#test/kit/cairns.ts";
import { TextLedger } from "#test/kit/table.ts";
import { arm, expectInStep, facts, headers, listen, reasons, sitDown, THROW, WALK } from "./kit.ts";

const PIN = { seat: 0, at: { x: 1, y: 2 } };
const pinsIn = (table) => marksIn(tableFrom(table.ledger.table())).toJSON();

/** Loses the next message of this kind on its way to a phone. */
function lose({ replica }, t) {
  const receive = replica.receive.bind(replica);
  replica.receive = (bytes) => {
    if (parseToPhone(bytes).value.header.t === t) replica.receive = receive;
    else receive(bytes);
  };
}

function waitAMinute(table) {
  for (let n = 0; n < 4; n++) table.wait(15_000);
}

describe("lost messages", () => {
  test("a lost welcome is asked for again", () => {
    const { table, ann } = sitDown();
    ann.offline().act(THROW);
    lose(ann, "welcome");
    expect(ann.online().replica.sync).toMatchObject({ link: "greeting", unsent: 1 });
    waitAMinute(table);
    expectInStep(table);
  });

  test("a lost verdict is fetched, and the order counts once", () => {
    const { table, ann } = sitDown();
    lose(ann, "record");
    ann.act(THROW);
    expect(ann.replica.sync.unsent).toBe(1);
    waitAMinute(table);
    expect(table.state.flow.rolled).toHaveLength(1);
    expectInStep(table);
  });

  test("a lost `kept` does not hold up the start for ever", () => {
    const { table, ann } = sitDown({ start: false });
    lose(ann, "kept");
    marksIn(ann.replica.table).set("a", PIN);
    ann.post({ type: "start" });
    expect(table.state).toBeNull();
    waitAMinute(table);
    expectInStep(table);
  });

  test("a lost `later` does not strand the orders behind a window", () => {
    const { table, ann, bo } = sitDown();
    listen(bo);
    ann.act(THROW);
    ann.offline().act(THROW);
    lose(ann, "later");
    ann.online();
    waitAMinute(table);
    expect(table.state.flow.rolled).toHaveLength(2);
    expectInStep(table);
  });

  test.each(["record", "table"])("a gap in the %s is noticed at the next message", (t) => {
    const { table, ann, bo } = sitDown();
    lose(bo, t);
    for (const key of ["a", "b"]) {
      marksIn(ann.replica.table).set(key, PIN);
      ann.act(THROW);
    }
    expect(marksIn(bo.replica.table).size).toBe(2);
    expectInStep(table);
  });

  test("a welcome still counts when another hello has gone since", () => {
    const { table, ann } = sitDown();
    ann.offline();
    lose(ann, "welcome");
    ann.online().replica.hello();
    vi.spyOn(ann, "send").mockImplementationOnce(() => {});
    ann.replica.hello();
    table.settle();
    expect(ann.replica.sync.link).toBe("synced");
  });

  test("a phone that is owed nothing sends nothing", () => {
    const { table, ann } = sitDown();
    ann.act(THROW);
    const send = vi.spyOn(ann, "send");
    waitAMinute(table);
    expect([send.mock.calls, table.timers]).toEqual([[], []]);
  });

  test("a reconnect costs what was missed, however long the game", () => {
    const { table, ann, bo } = sitDown({ scenario: { rounds: 30 } });
    table.playUntil(() => table.state.open.round === 30);
    bo.offline();
    ann.act(THROW);
    bo.heard = [];
    bo.reload().online();
    expect(Buffer.concat(bo.heard).length).toBeLessThan(700);
    expectInStep(table);
  });
});

describe("a phone's storage", () => {
  test("while it fails nothing is called saved, and online play goes on", () => {
    const { table, ann } = sitDown();
    ann.storageFailure = "It is full";
    ann.act(THROW);
    ann.act(WALK);
    expect(ann.replica.sync).toMatchObject({ saved: false, storageFailure: "It is full", unsent: 0 });
    ann.storageFailure = undefined;
    ann.replica.save();
    table.settle();
    expect(ann.replica.sync).toMatchObject({ saved: true, storageFailure: null });
    expect(ann.reload().view().open.camps[0].paces).toBe(1);
  });

  test("rows that were sent but never stored are not confused with the next opening's", () => {
    const { table, ann } = sitDown();
    ann.storageFailure = "It is full";
    ann.act(THROW);
    ann.storageFailure = undefined;
    ann.reload().online().act(THROW);
    expect([table.state.flow.rolled.length, reasons(ann)]).toEqual([2, []]);
  });

  test("a stored edit of the table that builds on a lost one does not block later edits", () => {
    const { table, ann } = sitDown();
    const doc = new Y.Doc();
    marksIn(doc).set("lost", PIN);
    const vector = Y.encodeStateVector(doc);
    marksIn(doc).set("stranded", PIN);
    ann.store.docs.table.push(Y.encodeStateAsUpdate(doc, vector));
    marksIn(ann.reload().replica.table).set("new", PIN);
    ann.online();
    expect(pinsIn(table)).toEqual({ new: PIN });
    expectInStep(table);
  });

  test("a clock that is a day wrong is corrected from the room's", () => {
    const { table, ann } = sitDown();
    ann.skew = 86_400_000;
    expect(ann.reload().online().replica.now).toBe(table.now);
  });
});

describe("the room's storage", () => {
  test("nobody is shown what could not be stored, and it is sent again", () => {
    const { table, ann, bo } = sitDown();
    const { state } = table;
    table.ledger.failing = true;
    ann.act(THROW);
    marksIn(ann.replica.table).set("a", PIN);
    table.settle();
    expect([table.state, bo.replica.room.state.flow, marksIn(bo.replica.table).size]).toEqual([
      state,
      state.flow,
      0,
    ]);
    expect(ann.replica.sync).toMatchObject({ unsent: 1, refused: { cause: "fault" } });
    expect(table.faults.splice(0)).toMatchObject([{ message: TextLedger.FAILURE }]);
    table.ledger.failing = false;
    table.wait(2000);
    expect([pinsIn(table), ann.replica.sync.refused]).toEqual([{ a: PIN }, null]);
    expectInStep(table);
  });

  test("a room restored from a backup is given the phone's orders again", () => {
    const { table, ann, bo } = sitDown();
    const { length } = table.ledger.rows;
    ann.act(THROW);
    for (const phone of [ann, bo]) phone.offline();
    table.ledger.rows.length = length;
    table.restart();
    for (const phone of [bo, ann]) phone.online();
    expect(table.state.flow.rolled).toHaveLength(1);
    expectInStep(table);
  });
});

describe("waking", () => {
  const stored = (referee) => {
    const { room, tally } = referee;
    const records = [0, 1, 2].map((reader) => referee.statusFor(reader));
    return JSON.parse(JSON.stringify({ room, tally, records }));
  };

  test.each([true, false])(
    "a cold room equals the warm one after every order (snapshots: %s)",
    (snapshots) => {
      const { table, ann, bo } = sitDown({ bots: ["random"], scenario: { bidding: true, rounds: 4 } });
      listen(bo);
      arm(ann, "jinx", { repeat: true });
      table.playUntil(() => {
        const warm = stored(table.referee);
        if (!snapshots) table.ledger.forgetSnapshot();
        table.restart();
        expect(stored(table.referee)).toEqual(warm);
      });
      expect(facts(table, "charmed").length).toBeGreaterThan(0);
      expectInStep(table);
    },
  );

  test("it reads only a short tail, unless the snapshot is of other rules", () => {
    const { table } = sitDown({ scenario: { rounds: 20 } });
    table.playUntil();
    const entries = vi.spyOn(table.ledger, "entries");
    table.restart();
    table.restart({ ...cairns, version: 2 });
    const [tail, all] = entries.mock.results.map(({ value }) => value.length);
    expect(tail).toBeLessThan(25);
    expect(all).toBe(table.ledger.rows.length);
  });

  test("an outdated page is asked to update, and keeps its orders until it has", () => {
    const { table, ann } = sitDown();
    ann.offline().act(THROW);
    const newer = { ...cairns, version: 2 };
    table.restart(newer);
    ann.online();
    expect([ann.replica.sync.unsent, headers(ann, "refused")]).toMatchObject([1, [{ cause: "outdated" }]]);
    table.game = newer;
    ann.reload().online();
    expect(table.state.flow.rolled).toHaveLength(1);
  });
});
