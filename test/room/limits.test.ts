import { afterEach, expect, test } from "vitest";
import { LIMITS } from "#shared/room/protocol/limits.ts";
import { makeMessage } from "#shared/room/protocol/messages.ts";
import { draftIn, tableFrom } from "#shared/room/table/table.ts";
import { expectInStep, forge, headers, REST, reasons, sitDown, THROW } from "./kit.ts";

const USUAL = { ...LIMITS };
afterEach(() => Object.assign(LIMITS, USUAL));

const chat = (text = "Hello") => ({ type: "chat", text });
const reaction = { when: { on: "jinx" }, handMe: false, repeat: false };
const nested = (depth) => JSON.parse(`${"[".repeat(depth)}${"]".repeat(depth)}`);
const refused = (phone) => phone.replica.sync.refused?.why;

test.each([
  ["a chat line", (over) => chat("é".repeat(LIMITS.chat + over)), "at most 1000 characters"],
  [
    "a name",
    (over) => ({ type: "setSeat", seat: 0, sitter: { kind: "mine", name: "x".repeat(LIMITS.name + over) } }),
    "at most 40 characters",
  ],
  [
    "armed reactions",
    (over) => ({ type: "arm", seat: 0, reactions: Array(LIMITS.reactions + over).fill(reaction) }),
    "at most 16",
  ],
  ["nesting", (over) => ({ ...chat(), more: nested(LIMITS.nesting - 1 + over) }), "nested more than 16 deep"],
  ["a row", (over) => JSON.stringify(chat()).padEnd(LIMITS.row + over), "over 16 KB"],
])("%s may reach its limit, and is set aside past it", (_what, rowOf, why) => {
  const { table, ann } = sitDown();
  forge(ann, [rowOf(0), rowOf(1), chat()]);
  const verdicts = ann.replica.items.flatMap(({ notes = [] }) => notes).filter(({ outbox }) => outbox === 7);
  expect(verdicts.map(({ aside }) => aside?.why)).toEqual([
    undefined,
    expect.stringContaining(why),
    undefined,
  ]);
  expect(ann.replica.setAside).toHaveLength(1);
  expectInStep(table);
});

test("a phone refuses at once what the room would", () => {
  const { ann } = sitDown();
  expect(ann.post(chat(" ")).why).toContain("cannot be empty");
  expect(ann.post({ type: "policy", seat: 0, policy: "x".repeat(LIMITS.row) }).why).toContain("too large");
});

test("a message that is too large, or has too many rows, is refused whole", () => {
  const { table, ann } = sitDown();
  const { length } = table.ledger.rows;
  ann.send(makeMessage({ t: "rows" }, new Uint8Array(LIMITS.message)));
  forge(ann, Array(LIMITS.rowsInMessage + 1).fill(chat()));
  expect(headers(ann, "refused").map(({ why }) => why)).toEqual(
    ["over 256 KB", "at most 100 rows"].map((words) => expect.stringContaining(words)),
  );
  expect(table.ledger.rows).toHaveLength(length);
});

test("a long outbox arrives whole and in order, at the rate allowed, without slowing another player", () => {
  const { table, ann, bo } = sitDown();
  table.wait(1000);
  const lines = Array.from({ length: 400 }, (_, n) => `${n}${"語".repeat(n < 120 ? 990 : 0)}`);
  bo.offline();
  for (const text of lines) bo.post(chat(text));
  expect(bo.online().replica.sync.unsent).toBe(400 - LIMITS.rowsPerSecond);
  ann.act(THROW);
  expect(ann.replica.sync.unsent).toBe(0);
  table.wait(1000);
  const { items } = table.phone("Watcher").replica;
  expect(items.flatMap(({ notes = [] }) => notes.flatMap(({ text }) => text ?? []))).toEqual(lines);
  expectInStep(table);
});

test("an edit that makes the table too large is undone, with the reason", () => {
  const { table, ann } = sitDown({ start: false });
  draftIn(ann.replica.table).set("rounds", "x".repeat(LIMITS.table));
  table.settle();
  expect(refused(ann)).toContain("over 192 KB");
  expect(draftIn(ann.reload().online().replica.table).size).toBe(0);
  draftIn(ann.replica.table).set("rounds", 2);
  table.settle();
  expect(draftIn(tableFrom(table.ledger.table())).toJSON()).toEqual({ rounds: 2 });
});

test("past the limit on chatter a player is told, and can still play", () => {
  const { table, ann } = sitDown();
  const tablet = table.phone("Ann").offline();
  LIMITS.chatter = 3;
  tablet.post(chat());
  tablet.act(THROW);
  expect([1, 2, 3].map(() => ann.post(chat())?.why)).toEqual([
    undefined,
    undefined,
    expect.stringContaining("limit"),
  ]);
  tablet.online();
  expect(reasons(tablet)).toEqual([expect.stringContaining("limit")]);
  expect(table.state.flow.rolled).toHaveLength(1);
  expectInStep(table);
});

test("past the limit on refusals nothing more is stored for a player but a resignation", () => {
  const { table, ann, bo } = sitDown();
  LIMITS.refusals = 5;
  const { length } = table.ledger.rows;
  forge(bo, Array(20).fill("junk"));
  forge(bo, ["junk", { type: "resign", seat: 0 }], { list: 8 });
  expect([table.ledger.rows.length - length, refused(bo)]).toEqual([5, expect.stringContaining("limit")]);
  ann.act(REST);
  expect(bo.replica.deciding).toEqual([1]);
  bo.post(chat());
  bo.post({ type: "resign", seat: 1 });
  table.wait(1000);
  expect(table.state.flow.result.winners).toEqual([0]);
});

test("a full game takes no more orders or players, but can be resigned from behind a waiting order", () => {
  const { table, ann } = sitDown({ names: ["Ann", "Bo"], bots: ["advise"] });
  LIMITS.entries = table.ledger.rows.length;
  ann.act(THROW);
  expect([refused(ann), refused(table.phone("Cy").join())]).toEqual(
    Array(2).fill(expect.stringContaining("resigned or exported")),
  );
  expect(table.ledger.rows).toHaveLength(LIMITS.entries);
  ann.post({ type: "resign", seat: 0 });
  table.wait(1000);
  expect(table.state.flow.result.ending).toBe("resigned");
});

test("only so many people can ever sit at one table", () => {
  const { table } = sitDown({ start: false });
  LIMITS.players = 2;
  expect(refused(table.phone("Cy").join())).toContain("More than 2 people");
});
