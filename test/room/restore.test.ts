import { expect, test } from "vitest";
import { GAMES } from "#shared/games/list.ts";
import { draftIn } from "#shared/room/table/table.ts";
import { seatsFor } from "#test/kit/seats.ts";
import { Table } from "#test/kit/table.ts";
import { expectInStep, facts, REST, reasons, sitDown, THROW, WALK } from "./kit.ts";

const story = (table) =>
  table.ledger.entries(0).flatMap((entry) => (entry.facts ?? []).filter(({ type }) => type !== "$steps"));
const confirmed = (table) => table.ledger.rows.filter((row) => row.includes('"took"')).length;

/** Lets the countdowns run out that the orders meet again. */
function catchUp(table) {
  for (
    let waits = 0;
    waits < 500 && (table.referee.room.window || table.phones.some(({ replica }) => replica.sync.unsent > 0));
    waits++
  )
    table.wait(10_000);
}

const CASES = GAMES.flatMap((game) => [
  [game.name, "room", 0, game],
  [game.name, "room", 24, game],
  [game.name, "phone", 24, game],
]);

test.each(CASES)(
  "%s with %s dice and %i hours loses no order, whichever phone is back first",
  (_name, dice, hours, game) => {
    const bots = seatsFor(game).max > 2 ? ["easy"] : [];
    const table = new Table(game, { bots, settings: { dice, hours }, seed: 3 });
    table.playUntil(() => confirmed(table) >= 4);
    const backup = table.ledger.backup();
    table.playUntil(() => confirmed(table) >= 40 && !table.referee.room.window);
    for (const { replica } of table.phones) replica.seal();
    table.phones[1].post({ type: "chat", text: "Still here" });
    const [before, orders] = [story(table), confirmed(table)];
    expect(orders).toBeGreaterThan(10);

    table.restore(backup);
    for (const phone of hours ? table.phones : table.phones.toReversed()) {
      phone.online().reload().online();
      table.wait(20_000);
    }
    catchUp(table);
    expect(table.phones.flatMap(reasons)).toEqual([]);
    expect([story(table), confirmed(table)]).toEqual([before, orders]);
    expect(table.ledger.rows.join()).toContain("Still here");
    expectInStep(table);
  },
);

test("an order comes back too if its page died with the verdict stored, but not the outbox", () => {
  const { table, ann } = sitDown({ settings: { hours: 24 } });
  const backup = table.ledger.backup();
  ann.act(WALK);
  const { outbox, staged } = ann.store.stored;
  ann.replica.seal();
  table.settle();
  const before = story(table);
  ann.store.docs.outbox = outbox;
  ann.store.store({ stage: staged });
  ann.reload().online();
  expect([story(table), reasons(ann)]).toEqual([before, []]);

  table.restore(backup);
  expect(story(table)).not.toEqual(before);
  for (const phone of table.phones) phone.online();
  catchUp(table);
  expect([story(table), reasons(ann)]).toEqual([before, []]);
});

test("a phone that comes back after the record has grown past its own gets the room's", () => {
  const { table, ann, bo } = sitDown({ settings: { hours: 24 } });
  const watcher = table.phone("Watcher");
  const backup = table.ledger.backup();
  ann.act(THROW);
  table.restore(backup);
  const tablet = table.phone("Ann");
  for (const order of [WALK, WALK, WALK]) tablet.act(order);
  for (const text of ["a", "b", "c"]) tablet.post({ type: "chat", text });
  for (const phone of [bo, watcher]) phone.online().reload().online();
  expect([facts(table, "$roll").some(({ check }) => check === "throw"), bo.replica.deciding]).toEqual([
    false,
    [1],
  ]);
  expectInStep(table);
});

test("orders wait for a phone that stays away until its deadline, and then the stand-in plays for it", () => {
  const { table, ann, bo } = sitDown({ settings: { hours: 24, dice: "room" } });
  const backup = table.ledger.backup();
  ann.act(REST);
  for (const order of [THROW, WALK]) bo.act(order);
  bo.replica.seal();
  table.settle();
  table.restore(backup);
  table.now += 48 * 3_600_000;
  bo.online();
  table.wait(23 * 3_600_000);
  expect(bo.replica.sync).toMatchObject({ unsent: 2, awaitsOthers: true });
  table.wait(3_600_000);
  expect([bo.replica.sync.unsent, reasons(bo), table.state.open.camps[1].paces]).toEqual([0, [], 1]);
});

test("the automatic stand-in does not play for those whom the room kept waiting", () => {
  const { table, ann } = sitDown({ settings: { hours: 24, autoStandIn: true } });
  const backup = table.ledger.backup();
  ann.act(THROW);
  table.now += 1000;
  for (const phone of table.phones) phone.offline();
  table.now += 72 * 3_600_000;
  table.ledger = backup;
  table.restart();
  table.settle();
  ann.online();
  expect([reasons(ann), ann.replica.deciding]).toEqual([[], [0]]);
  table.wait(24 * 3_600_000);
  expect(table.state.flow.go.seat).toBe(1);
});

test("from a backup of the lobby, guests sit down again, and the same game starts", () => {
  const { table, ann } = sitDown({
    names: ["Ann"],
    bots: ["advise"],
    start: false,
    settings: { dice: "room" },
  });
  const backup = table.ledger.backup();
  const bo = table.phone("Bo").join();
  draftIn(ann.replica.table).set("rounds", 7);
  ann.post({ type: "start" });
  ann.act(REST);
  bo.act(THROW);
  const before = story(table);
  table.restore(backup);
  ann.online();
  bo.online();
  catchUp(table);
  expect([story(table), table.state.scenario.rounds, bo.replica.seats]).toEqual([before, 7, [1]]);
});
