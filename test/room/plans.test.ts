import { describe, expect, test } from "vitest";
import { isRoll } from "#shared/engine/facts.ts";
import { LIMITS } from "#shared/room/protocol/limits.ts";
import { arm, DRAW, expectInStep, facts, forge, listen, REST, reasons, sitDown, THROW, WALK } from "./kit.ts";

const fair = (options) => sitDown({ ...options, settings: { dice: "room", ...options?.settings } });
const orders = (phone) => phone.plan.steps.map(({ step }) => step.order);
const throws = (table) => facts(table, "$roll").filter(({ check }) => check === "throw").length;
const give = (phone, ...all) => {
  for (const order of all) expect(phone.give(order)).toBeUndefined();
};

describe("with no signal", () => {
  test("a whole go is planned, survives a reload, and is rolled by the room", () => {
    const { table, ann, bo } = fair();
    give(ann.offline(), THROW, WALK, THROW);
    expect([ann.replica.shown.facts, ann.plan.open, ann.plan.state.open.camps[0].paces]).toEqual([
      [],
      false,
      1,
    ]);
    expect(orders(ann.reload())).toEqual([THROW, WALK, THROW]);
    expect(ann.replica.sync).toMatchObject({ unsent: 3, saved: true });
    ann.online();
    expect([throws(table), reasons(ann), bo.replica.deciding]).toEqual([2, [], [1]]);
    expect(ann.replica.played.map(({ row }) => row.order)).toEqual([THROW, WALK, THROW]);
    expectInStep(table);
  });

  test("any of its orders can be taken out, and that survives a reload too", () => {
    const { table, ann } = fair();
    give(ann.offline(), THROW, WALK, DRAW);
    ann.replica.unplan(ann.plan.steps[0].step);
    table.settle();
    give(ann.reload(), REST);
    expect(orders(ann)).toEqual([WALK, DRAW, REST]);
    ann.online();
    expect([throws(table), reasons(ann), table.state.flow.go.seat]).toEqual([0, [], 1]);
  });

  test("an order that was sent down a dead link can still be taken back", () => {
    const { table, ann } = fair();
    ann.peer = undefined;
    give(ann, DRAW, THROW, WALK);
    ann.replica.unplan(ann.plan.steps[1].step);
    ann.offline().online();
    expect([throws(table), facts(table, "walked").length, reasons(ann)]).toEqual([0, 1, []]);
  });

  test("an illegal order is refused as it is planned", () => {
    const { ann } = fair();
    give(ann.offline(), THROW);
    expect([ann.give({ type: "topple" }).why, orders(ann)]).toEqual(["You cannot do that now.", [THROW]]);
  });

  test.each([
    [false, 0],
    [true, 1],
  ])("where it runs out, with the stand-in %s, it is seat %i's go", (standIn, seat) => {
    const { table, ann } = fair();
    ann.offline().planner.setStandIn(0, standIn);
    give(ann, DRAW);
    ann.online();
    expect([table.state.own[0].runes.length >= 2, table.state.flow.go.seat, reasons(ann)]).toEqual([
      true,
      seat,
      [],
    ]);
    expect(table.referee.room.seatStates[0]).toMatchObject({ plan: [], missed: false });
  });

  test("with dice on trust, a plan begins where a secret stops the phone", () => {
    const { table, ann } = sitDown();
    give(ann.offline(), THROW, DRAW, WALK);
    expect([ann.replica.shown.facts.filter(isRoll).length, orders(ann)]).toEqual([1, [DRAW, WALK]]);
    ann.online();
    expect(table.state.flow.go.seat).toBe(1);
  });

  test("a plan that comes after the stand-in is set aside, and the plan for the next go still counts", () => {
    const { table, ann, bo } = fair();
    give(ann.offline(), THROW);
    ann.replica.plan(0, DRAW, "act", true);
    table.wait(180_000);
    bo.post({ type: "standIn", seat: 0 });
    ann.online();
    expect(ann.replica.setAside).toMatchObject([{ rule: "stand-in", row: { order: THROW } }]);
    bo.act(REST);
    expect(ann.replica.played).toMatchObject([{ row: { order: DRAW } }]);
  });

  test("of two devices' plans, the first to arrive counts", () => {
    const { table, ann } = fair();
    const tablet = table.phone("Ann").offline();
    give(tablet, THROW, THROW);
    give(ann.offline(), WALK);
    ann.online();
    tablet.online();
    expect([throws(table), reasons(tablet)]).toEqual([
      0,
      Array(2).fill(expect.stringContaining("another device")),
    ]);
  });
});

describe("windows", () => {
  test("a plan waits at each countdown", () => {
    const { table, ann, bo } = fair();
    listen(bo);
    give(ann.offline(), THROW, THROW, WALK);
    ann.online();
    expect([throws(table), table.referee.room.window.listeners, ann.replica.sync.unsent]).toEqual([
      1,
      [1],
      0,
    ]);
    bo.post({ type: "answer", seat: 1, window: 1, order: { type: "jinx" } });
    bo.act({ type: "pilfer" });
    expect([throws(table), table.referee.room.windows]).toEqual([2, 2]);
    table.wait(10_000);
    expect([facts(table, "walked").length, reasons(ann)]).toEqual([1, []]);
  });

  test("a client that claims to have been offline dodges no countdown, and no reaction", () => {
    const { table, ann, bo } = fair();
    listen(bo);
    ann.offline().act({ type: "raid", target: 1 });
    ann.online();
    expect(table.referee.room.windows).toBe(1);

    const days = fair({ settings: { hours: 24 } });
    give(days.ann.offline(), THROW);
    arm(days.bo, "jinx");
    days.ann.online();
    expect(facts(days.table, "charmed")).toHaveLength(1);
  });
});

describe("during a rival's go", () => {
  test("the next go is planned, unseen, and played when it comes", () => {
    const { table, ann, bo } = fair();
    const heard = ann.heard.length;
    give(bo, THROW, WALK, REST);
    expect([bo.plan.next, ann.heard.length, throws(table)]).toEqual([true, heard, 0]);
    bo.offline();
    ann.act(REST);
    expect([throws(table), ann.replica.deciding]).toEqual([1, [0]]);
    expect(table.referee.room.seatStates[1].report).toMatchObject({ next: true, played: 3, aside: 0 });
    expect(Buffer.concat(ann.heard).toString()).not.toContain("planned");
    expect(bo.online().replica.played).toHaveLength(3);
  });

  test("it can be changed after it has reached the room", () => {
    const { table, ann, bo } = fair();
    give(bo, THROW, WALK);
    bo.replica.unplan(bo.plan.steps[0].step);
    table.settle();
    ann.act(REST);
    expect([throws(table), facts(table, "walked").length, bo.replica.deciding]).toEqual([0, 1, [1]]);
  });

  test("what cannot be played is set aside with its reason, and the rest goes on", () => {
    const { table, ann, bo } = fair();
    for (const order of [{ type: "raid", target: 1 }, WALK, REST, THROW])
      bo.replica.plan(1, order, "act", true);
    table.settle();
    ann.act(REST);
    expect(reasons(bo)).toEqual(["You cannot do that now.", "The go ended without calling for it."]);
    expect([facts(table, "walked").length, throws(table)]).toEqual([1, 0]);
  });

  test.each([
    [{ type: "resign", seat: 0 }, "The game ended first."],
    [{ type: "setSeat", seat: 1, sitter: { kind: "open" } }, "The seat changed hands first."],
  ])("it does not vanish after %o", (row, why) => {
    const { table, bo } = fair();
    give(bo, THROW);
    table.phones[row.seat].post(row);
    expect(reasons(bo)).toEqual([why]);
  });

  test("a plan has a limit", () => {
    const { bo } = fair();
    const step = (n) => ({
      type: "order",
      id: `${n + 1}`,
      after: n ? `${n}` : "",
      seat: 1,
      go: 1,
      breaks: 0,
      digest: 0,
      planned: true,
      next: true,
      order: WALK,
    });
    forge(
      bo,
      Array.from({ length: LIMITS.plan }, (_, n) => step(n)),
    );
    forge(bo, [step(LIMITS.plan)], { from: LIMITS.plan });
    expect([reasons(bo), bo.replica.plan(1, WALK, "act", true).why]).toEqual([
      ["A plan holds at most 100 orders."],
      "A plan holds at most 100 orders.",
    ]);
  });
});
