import { describe, expect, test } from "vitest";
import { digestOf } from "#shared/engine/facts.ts";
import { checked } from "#shared/skirmish/prompt.ts";
import { cairns } from "#test/kit/cairns.ts";
import { DRAW, expectInStep, facts, forge, headers, REST, reasons, sitDown, THROW, WALK } from "./kit.ts";

describe("staged orders", () => {
  test("they stay on the phone, and undo takes back one at a time", () => {
    const { table, ann } = sitDown();
    ann.act(WALK);
    ann.act(WALK);
    ann.replica.undo();
    table.settle();
    expect(ann.replica.sync).toMatchObject({ staged: 1, unsent: 0, saved: true });
    expect(
      [ann.view().open, ann.reload().view().open, table.state.open].map(({ camps }) => camps[0].paces),
    ).toEqual([1, 1, 0]);
  });

  test.each([THROW, DRAW, REST])("%o seals them", (order) => {
    const { table, ann } = sitDown();
    ann.act(WALK);
    ann.act(order);
    expect(facts(table, "walked")).toHaveLength(1);
    expectInStep(table);
  });

  test("an illegal one is refused with its rule, and leaves nothing behind", () => {
    const { table, ann, bo } = sitDown();
    expect(ann.act({ type: "raid", target: 0 }).rule).toBe("act");
    expect(ann.act({ type: "fly" }).why).toContain("no order of this game");
    expect(bo.act(WALK).rule).toBe("turn");
    expectInStep(table);
  });
});

describe("dice", () => {
  test("reloading or clearing storage gives the same phone dice", () => {
    const { table, ann } = sitDown();
    const cleared = table.phone("Ann").offline();
    ann.offline();
    for (const phone of [ann, cleared.reload()]) for (let n = 0; n < 3; n++) phone.act(THROW);
    expect(ann.replica.shown.facts.filter(({ faces }) => faces)).toHaveLength(3);
    expect(cleared.replica.shown.facts).toEqual(ann.replica.shown.facts);
  });

  test("only the player whose go it is gets its key", () => {
    const { ann, bo } = sitDown();
    expect([ann.replica.room.key.go, bo.replica.room.key]).toEqual([1, null]);
  });

  test("with room dice nobody gets a key, and a roll waits for signal", () => {
    const { table, ann } = sitDown({ settings: { dice: "room" } });
    ann.offline().act(THROW);
    expect(ann.replica.shown).toMatchObject({ facts: [], stopped: true });
    ann.online();
    expect(ann.replica.room.key).toBeNull();
    expect(ann.view().flow.rolled).toEqual(["go/throw/0"]);
    expectInStep(table);
  });

  test("the secret is published at the end, and not before", () => {
    const { table, bo } = sitDown();
    table.playUntil(() => table.state.open.round === 3);
    expect(bo.replica.room.secret).toBeNull();
    table.playUntil();
    expect(bo.replica.room.secret).toBe(table.referee.room.secret);
  });
});

describe("deciding at once", () => {
  test("both bids count, though neither phone knew that it would be the last", () => {
    const { table, ann, bo } = sitDown({ scenario: { bidding: true } });
    ann.offline().act({ type: "bid", amount: 1 });
    bo.offline().act({ type: "bid", amount: 2 });
    ann.online();
    expect(table.state.own[0].amount).toBe(1);
    bo.online();
    expect([...reasons(ann), ...reasons(bo)]).toEqual([]);
    expect(facts(table, "gained")).toEqual([{ type: "gained", seat: 1, stones: 1 }]);
    expect(bo.replica.room.state.own[0].amount).toBe(0);
    expectInStep(table);
  });
});

describe("two devices", () => {
  test("the first order to arrive counts, and the other device's run is set aside where both can see it", () => {
    const { table, ann } = sitDown();
    const tablet = table.phone("Ann").offline();
    tablet.act(THROW);
    tablet.act(THROW);
    ann.act({ type: "raid", target: 1 });
    tablet.online();
    expect(reasons(tablet)).toEqual(Array(2).fill(expect.stringContaining("another device")));
    expect(ann.replica.setAside).toEqual(tablet.replica.setAside);
    expect(tablet.act(tablet.replica.setAside[0].row.order)).toBeUndefined();
    expectInStep(table);
  });

  test("staged orders that were overtaken get a verdict, and do not just vanish", () => {
    const { table, ann } = sitDown();
    const tablet = table.phone("Ann");
    tablet.act(WALK);
    ann.act(THROW);
    expect(tablet.replica.setAside).toMatchObject([{ row: { order: WALK } }]);
    expectInStep(table);
  });

  test("an order that two tabs both send counts once", () => {
    const { table, ann } = sitDown();
    ann.act(WALK);
    const tab = table.phone("Ann").offline();
    tab.store = ann.store;
    tab.reload().act(THROW);
    ann.offline().act(REST);
    tab.online();
    ann.online();
    expect(facts(table, "walked")).toHaveLength(1);
    expect(ann.replica.setAside).toMatchObject([{ row: { order: REST } }]);
    expectInStep(table);
  });
});

describe("a client that lies", () => {
  const draw = {
    type: "order",
    id: "x",
    after: "",
    seat: 0,
    go: 1,
    breaks: 0,
    digest: digestOf([]),
    order: DRAW,
  };

  test("the forged row below is sound until one thing in it is changed", () => {
    const { table, ann } = sitDown();
    forge(ann, [draw]);
    expect(table.state.own[0].runes).toHaveLength(2);
  });

  test.each([
    ["wrong dice", 0, { order: THROW, digest: 1 }, "different result"],
    ["an illegal order", 0, { order: { type: "topple" }, together: true }, "cannot do that"],
    ["an order of no game", 0, { order: { type: "fly" } }, "no order of this game"],
    ["another's seat", 1, {}, "not yours"],
    ["a seat that is not there", 0, { seat: 9 }, "not yours"],
    ["an order out of turn", 1, { seat: 1 }, "not your turn"],
    ["another go", 0, { go: 0 }, "go was over"],
    ["a false predecessor", 0, { after: "y" }, "follows an order"],
    ["a row of no kind", 0, { type: "win" }, "could not read"],
  ])("%s is set aside", (_what, sender, change, why) => {
    const { table } = sitDown();
    const { state } = table;
    forge(table.phones[sender], [{ ...draw, ...change }]);
    expect(reasons(table.phones[sender])).toEqual([expect.stringContaining(why)]);
    expect(table.state).toBe(state);
  });

  test("an order that does not fit the schema gets one reason from the sheet, the phone and the referee", () => {
    const { ann } = sitDown();
    const order = { type: "raid", target: "north" };
    const { why } = checked({ game: cairns }, { order });
    expect(why).toMatch(/target: .*number/);
    expect(ann.act(order).why).toBe(why);
    forge(ann, [{ ...draw, order }]);
    expect(reasons(ann)).toEqual([expect.stringContaining(why)]);
  });

  test("judging the same rows again changes nothing, and an order sent again in another row counts once", () => {
    const { table, ann } = sitDown();
    forge(ann, [draw]);
    const rows = [...table.ledger.rows];
    forge(ann, [draw]);
    expect(table.ledger.rows).toEqual(rows);
    forge(ann, [draw], { from: 1 });
    expect(table.state.own[0].runes).toHaveLength(2);
  });

  test("a spectator can write nothing, and is sent no secret", () => {
    const { table } = sitDown();
    const watcher = table.phone("Watcher");
    const count = table.ledger.rows.length;
    forge(watcher, [draw]);
    expect(watcher.replica.post({ type: "chat", text: "Hi" }).rule).toBe("seats");
    expect(headers(watcher, "refused")).toMatchObject([{ cause: "forbidden" }]);
    expect(table.ledger.rows).toHaveLength(count);
    expect(Buffer.concat(watcher.heard).toString()).not.toMatch(/secretTo|"key"|"secret"/);
  });
});

describe("chat", () => {
  test.each([
    "مرحبا بالعالم",
    "你好",
    "👩‍👩‍👧 🏳️‍🌈",
    "<img src=x onerror=alert(1)>",
    "'; DROP TABLE entries; --",
    "a\u0000b\nc",
    "half \ud83d",
  ])("%j is written offline, and reaches everyone as it was", (text) => {
    const { table, bo } = sitDown({ names: ["Ann", "Бо 🐎"] });
    bo.offline().post({ type: "chat", text });
    bo.reload().online();
    table.restart();
    const { items } = table.phone("Watcher").replica;
    expect(items.at(-1).notes).toEqual([{ type: "chat", player: 2, name: "Бо 🐎", text }]);
  });
});
