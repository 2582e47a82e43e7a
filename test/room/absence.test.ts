import { describe, expect, test } from "vitest";
import { deadlineOf } from "#shared/room/state/status.ts";
import { cairns, withRule } from "#test/kit/cairns.ts";
import { arm, expectInStep, facts, listen, REST, reasons, sitDown, THROW, WALK } from "./kit.ts";

const [MINUTE, HOUR] = [60_000, 3_600_000];
const callStandIn = (phone, seat) => phone.post({ type: "standIn", seat });
const resign = (phone) => phone.post({ type: "resign", seat: phone.replica.seats[0] });
const timeLeft = (table) => deadlineOf(table.referee.room) - table.now;
const THREE = { names: ["Ann", "Bo", "Cy"] };

describe("deadlines", () => {
  test("at a live table a rival can call the stand-in after three minutes, for that go alone", () => {
    const { table, ann, bo } = sitDown();
    ann.offline().act(THROW);
    table.wait(3 * MINUTE - 1);
    callStandIn(bo, 0);
    expect(reasons(bo)).toEqual(["Their time is not up yet."]);
    table.wait(1);
    callStandIn(bo, 0);
    bo.act(REST);
    ann.online();
    expect(reasons(ann)).toEqual(["A bot played for you before this order arrived."]);
    expect(ann.view().flow.steps.at(-1)).toEqual({ kind: "act", seat: 0, left: 3 });
    expectInStep(table);
  });

  test("a late order counts until somebody calls", () => {
    const { table, ann, bo } = sitDown();
    table.wait(HOUR);
    ann.act(REST);
    callStandIn(bo, 0);
    expect([reasons(ann), reasons(bo)]).toEqual([[], ["Play is no longer waiting for that seat."]]);
  });

  test.each([
    [0, 3 * MINUTE],
    [24, 24 * HOUR - MINUTE],
  ])("with %i hours a go, an order after a minute leaves %i ms", (hours, left) => {
    const { table, ann, bo } = sitDown({ settings: { hours } });
    table.wait(MINUTE);
    ann.act(THROW);
    bo.post({ type: "chat", text: "Tick tock" });
    expect(timeLeft(table)).toBe(left);
  });

  test("over days, a rival who must decide during my go gets a full allowance", () => {
    const take = (play, step) => play.next({ kind: "curse", seat: 1, on: 0 }, step);
    const { table, ann } = sitDown({ settings: { hours: 24 } }, withRule("act", { take }));
    table.wait(23 * HOUR);
    ann.act(WALK);
    expect(timeLeft(table)).toBe(24 * HOUR);
  });

  test("an automatic stand-in finishes a game that everyone has left", () => {
    const { table, ann, bo } = sitDown({ scenario: { bidding: true }, settings: { autoStandIn: true } });
    for (const phone of [ann, bo]) phone.offline();
    while (table.referee.alarm !== null) table.wait(table.referee.alarm - table.now);
    expect(table.state.flow.result.ending).toBe("dusk");
  });

  test("the stand-in leaves though a rival's order ends the go and the absent player's next begins", () => {
    const take = (play, { on }) => [
      play.unwind("round"),
      play.handover(),
      play.next({ kind: "begin", seat: on }),
    ];
    const { table, ann, bo } = sitDown({}, withRule("curse", { take }));
    arm(bo, "jinx", { handMe: true });
    table.wait(3 * MINUTE);
    callStandIn(bo, 0);
    bo.act({ type: "pilfer" });
    expect(ann.view().flow.steps.at(-1)).toEqual({ kind: "act", seat: 0, left: 3 });
    expect(ann.replica.deciding).toEqual([0]);
  });

  test("a connected player's staged orders go just before the deadline, and keep the stand-in away", () => {
    const { table, ann } = sitDown({ settings: { autoStandIn: true } });
    ann.act(WALK);
    table.wait(2 * MINUTE);
    expect(ann.replica.staged).toHaveLength(1);
    table.wait(45_000);
    table.wait(MINUTE);
    expect([facts(table, "walked").length, reasons(ann), ann.replica.deciding]).toEqual([1, [], [0]]);
  });

  test("staged orders that could not be sent in time are set aside, in view", () => {
    const { table, ann } = sitDown({ settings: { autoStandIn: true } });
    ann.offline().act(WALK);
    table.wait(3 * MINUTE);
    expect(ann.online().replica.setAside).toMatchObject([{ row: { order: WALK } }]);
    expectInStep(table);
  });
});

describe("resigning", () => {
  test("the last player left wins, and an open window closes", () => {
    const { table, ann, bo } = sitDown();
    listen(bo);
    ann.act(THROW);
    resign(ann);
    expect(bo.view().flow.result).toMatchObject({ winners: [1], ending: "resigned" });
    expect([table.referee.room.window, table.referee.alarm]).toEqual([null, null]);
  });

  test("with more players a bot plays on, and the seat can neither act nor be taken", () => {
    const { table, ann, bo } = sitDown(THREE);
    resign(ann);
    expect(bo.replica.deciding).toEqual([1]);
    resign(ann);
    expect(reasons(ann)).toEqual(["You have resigned."]);
    expect(table.phone("Di").join().replica.seats).toEqual([]);
    table.playUntil();
    expect(table.state.flow.result.winners).not.toContain(0);
  });
});

describe("rules that throw", () => {
  const fail = () => {
    throw new Error("The rune is 7");
  };

  test("a phone refuses the order", () => {
    const { table, ann } = sitDown({}, withRule("raided", { resolve: fail }));
    expect(ann.act({ type: "raid", target: 1 }).rule).toBe("fault");
    expectInStep(table);
  });

  test("the room sets the order aside, reports it, and quotes no secret", () => {
    const { table, ann } = sitDown();
    table.restart(withRule("act", { take: fail }));
    ann.act(THROW);
    expect(reasons(ann)).toEqual(["The rules failed on this. Try something else."]);
    expect(table.faults).toMatchObject([{ message: "The rune is 7" }]);
    table.restart();
    ann.act(THROW);
    expect(table.state.flow.rolled).toHaveLength(1);
  });

  test.each([
    ["throws", fail, true],
    ["gives illegal orders", (_view, { kind }) => (kind === "act" ? { type: "topple" } : null), false],
  ])("a bot that %s is given a legal order, and the game ends", (_how, advise, reported) => {
    const { table, ann } = sitDown({ names: ["Ann"], bots: ["advise"] }, { ...cairns, advise });
    for (let round = 0; round < 3; round++) ann.act(REST);
    expect([table.state.flow.result.ending, table.faults.length > 0]).toEqual(["dusk", reported]);
  });

  test("a house that cannot play on says so, sets no alarm, and picks up again under mended rules", () => {
    const { table, ann } = sitDown({}, withRule("deal", { run: fail }));
    expect(ann.replica.sync.refused).toMatchObject({
      cause: "fault",
      why: expect.not.stringContaining("rune"),
    });
    expect(table.referee.alarm).toBeNull();
    table.restart(cairns);
    table.settle();
    expect(table.state.flow.go.seat).toBe(0);
  });

  test.each([
    ["evolve", { ...cairns, evolve: fail, scores: fail }],
    ["blank", { ...cairns, blank: fail }],
    ["who", withRule("act", { who: fail })],
    ["who, by naming nobody,", withRule("act", { who: () => [] })],
  ])("when %s fails on waking, the game can be opened, exported and resigned", (_where, game) => {
    const { table, ann, bo } = sitDown(THREE);
    ann.act(THROW);
    table.game = game;
    table.restart();
    expect(bo.reload().online().replica.deciding).toEqual([]);
    bo.post({ type: "chat", text: "Oh dear" });
    expect(table.referee.fileFor(bo.peer.who).entries).toHaveLength(3);
    resign(bo);
    expect(bo.replica.room.state.flow.result.ending).toBe("resigned");
    table.restart(cairns);
    expect(table.state.open.round).toBe(1);
  });

  test("an order that waits for a window does not hold up a resignation once the rules have failed", () => {
    const { table, ann, bo } = sitDown();
    listen(bo);
    ann.act(THROW);
    ann.offline().act(THROW);
    resign(ann);
    table.restart({ ...cairns, evolve: fail });
    ann.online();
    expect(table.state.flow.result.ending).toBe("resigned");
  });
});
