import { expect, test } from "vitest";
import { whoIs } from "#shared/room/protocol/access/token.ts";
import { LIMITS } from "#shared/room/protocol/limits.ts";
import { syncInBackground } from "#shared/room/replica/background-sync.ts";
import { marksIn } from "#shared/room/table/table.ts";
import { cairns } from "#test/kit/cairns.ts";
import { Table, TestPhone, tokenOf } from "#test/kit/table.ts";

/** Runs a closed game's sync as HTTP would carry it. `loseAnswer` numbers the request whose answer never comes. */
function syncClosed({ table, name, store }, { rules = cairns.version, loseAnswer = 0 } = {}) {
  let requests = 0;
  return syncInBackground({
    game: cairns.id,
    rules,
    token: tokenOf(name),
    random: table.rng.between(0, 0xffffffff),
    stored: store.stored,
    store: async (writes) => store.store(writes),
    async exchange(messages) {
      const answers = [];
      const visitor = { peer: { who: whoIs(tokenOf(name)), send: (bytes) => answers.push(bytes) } };
      table.phones.push(visitor);
      for (const message of messages) table.referee.receive(visitor.peer, message);
      table.phones.pop();
      table.settle();
      if (++requests === loseAnswer) throw new Error("No signal");
      return answers;
    },
  });
}

function apart() {
  const table = new Table(cairns, { settings: { hours: 24 } });
  const [ann, bo] = table.phones;
  return { table, ann, bo: bo.offline() };
}

const say = (phone, text) => phone.post({ type: "chat", text });
const chatOf = ({ replica }) =>
  replica.items.flatMap(({ notes = [] }) =>
    notes.flatMap((note) => (note.type === "chat" ? [note.text] : [])),
  );

test("the rows of several openings arrive once and in order, though an answer is lost", async () => {
  const { ann, bo } = apart();
  const lines = Array.from({ length: LIMITS.rowsInMessage + 20 }, (_, n) => `line ${n}`);
  for (const line of lines.slice(0, -5)) say(bo, line);
  bo.reload();
  for (const line of lines.slice(-5)) say(bo, line);

  await expect(syncClosed(bo, { loseAnswer: 2 })).rejects.toThrow("No signal");
  expect(await syncClosed(bo)).toEqual({ unsent: 0, outdated: false });
  expect(chatOf(ann)).toEqual(lines);
  expect(chatOf(bo.reload())).toEqual(lines);
  expect(bo.replica.sync.unsent).toBe(0);
});

test("marks made and removed on either side are merged", async () => {
  const { table, ann, bo } = apart();
  const pin = { seat: 0, at: { x: 1, y: 1 } };
  const keysOf = (phone) => [...marksIn(phone.replica.table).keys()];
  marksIn(ann.replica.table).set("ann's", pin);
  table.settle();
  await syncClosed(bo);
  expect(keysOf(bo.reload())).toEqual(["ann's"]);

  marksIn(bo.replica.table).delete("ann's");
  table.settle();
  await syncClosed(bo);
  expect(keysOf(ann)).toEqual([]);
});

test("an empty shelf is filled with the player's own record", async () => {
  const { table, bo } = apart();
  const moved = new TestPhone(table, "Bo");
  await syncClosed(moved);
  expect(moved.reload().replica.seats).toEqual([1]);
  expect(moved.replica.items).toEqual(bo.online().replica.items);
});

test("rows written under other rules are kept, not sent", async () => {
  const { ann, bo } = apart();
  say(bo, "hello");
  expect(await syncClosed(bo, { rules: cairns.version + 1 })).toEqual({ unsent: 1, outdated: true });
  expect(chatOf(ann)).toEqual([]);
});
