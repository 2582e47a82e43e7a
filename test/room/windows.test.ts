import { describe, expect, test } from "vitest";
import { withRule } from "#test/kit/cairns.ts";
import { arm, expectInStep, facts, listen, REST, reasons, sitDown, THROW, WALK } from "./kit.ts";

const RAID = { type: "raid", target: 1 };
const answer = (phone, type, seat = phone.replica.seats[0]) =>
  phone.post({ type: "answer", seat, window: phone.replica.room.windows, order: type && { type } });

/** Ann's second go, for which whatever Bo did in `prepare` is frozen. */
function prepared(prepare, options, game) {
  const sat = sitDown(options, game);
  prepare(sat.bo);
  for (const phone of sat.table.phones) phone.act(REST);
  return sat;
}

describe("policies", () => {
  const yielding = (bo) => bo.post({ type: "policy", seat: 1, policy: { guard: false } });

  test("a change during a go waits for the next, so that an offline run stands", () => {
    const { table, ann, bo } = sitDown();
    ann.offline().act(RAID);
    yielding(bo);
    ann.online().act(RAID);
    expect(ann.replica.room.seatStates[1].policy).toEqual({ guard: true });
    ann.act(REST);
    bo.act(REST);
    ann.offline().act(RAID);
    ann.act(REST);
    ann.online();
    expect(facts(table, "met").map(({ how }) => how)).toEqual(["guard", "guard", "yield"]);
    expect(reasons(ann)).toEqual([]);
    expectInStep(table);
  });

  test("one that fits no schema is set aside", () => {
    const { bo } = sitDown();
    bo.post({ type: "policy", seat: 1, policy: { guard: "perhaps" } });
    expect(reasons(bo)).toEqual([expect.stringContaining("no policy of this game")]);
  });
});

describe("armed reactions", () => {
  test("a frozen one cuts an offline order at its window, and the dice are the same when play resumes", () => {
    const { table, ann, bo } = prepared((phone) => arm(phone, "jinx"));
    ann.offline();
    for (const order of [WALK, THROW, THROW]) ann.act(order);
    const shown = ann.replica.shown.facts.filter(({ faces }) => faces);
    ann.online();
    expect(reasons(ann)).toEqual([]);
    expect(bo.replica.room.seatStates[1].armed).toEqual([]);
    expect(facts(table, "$roll").filter(({ check }) => check === "throw")).toEqual(shown);
    expect(facts(table, "charmed")).toHaveLength(1);
    expectInStep(table);
  });

  test("an afterthought does not cancel an offline go", () => {
    const { table, ann, bo } = sitDown();
    ann.offline();
    for (const order of [THROW, THROW, WALK]) ann.act(order);
    arm(bo, "jinx");
    ann.online();
    expect([facts(table, "charmed"), reasons(ann)]).toEqual([[], []]);
    expect(bo.replica.room.seatStates[1].armed).toHaveLength(1);
  });

  test.each([
    [0, 1],
    [24, 0],
  ])("with %i hours a go, a late one fires %i times on a connected phone's order", (hours, times) => {
    const { table, ann, bo } = sitDown({ settings: { hours } });
    arm(bo, "jinx");
    ann.act(THROW);
    expect(facts(table, "charmed")).toHaveLength(times);
  });

  test("arming it again keeps it frozen, but making it repeat is an afterthought", () => {
    const fired = (options) => {
      const { table, ann, bo } = prepared((phone) => arm(phone, "jinx"));
      arm(bo, "jinx", options);
      ann.offline().act(THROW);
      ann.online();
      return facts(table, "charmed").length;
    };
    expect([fired({ handMe: true }), fired({ repeat: true })]).toEqual([1, 0]);
  });

  test("one that repeats fires until it cannot", () => {
    const { table, ann } = prepared((phone) => arm(phone, "jinx", { repeat: true }));
    for (let n = 0; n < 3; n++) ann.act(THROW);
    expect(facts(table, "charmed")).toHaveLength(2);
  });

  test("one at the start of a go is resolved before its player acts", () => {
    const { table, ann } = prepared((phone) => arm(phone, "ambush"));
    expect(table.state.open.camps.map(({ stones, charms }) => [stones, charms])).toEqual([
      [-1, 2],
      [0, 1],
    ]);
    expect(ann.replica.deciding).toEqual([0]);
  });

  test("the earlier seat has priority, and the other's stays armed", () => {
    const { table, ann, bo, cy } = sitDown({ names: ["Ann", "Bo", "Cy"] });
    for (const phone of [cy, bo]) arm(phone, "jinx");
    ann.act(THROW);
    expect(table.referee.room.seatStates.map(({ armed }) => armed.length)).toEqual([0, 0, 1]);
  });

  test("the normal bot makes the choices that follow, unless the owner asked to be handed play", () => {
    const proxy = prepared((phone) => arm(phone, "jinx"));
    proxy.ann.act(THROW);
    expect([proxy.ann.replica.deciding, facts(proxy.table, "$roll").at(-1).check]).toEqual([[0], "topple"]);

    const { table, ann, bo } = prepared((phone) => arm(phone, "jinx", { handMe: true }));
    ann.act(THROW);
    expect([ann.replica.deciding, bo.replica.deciding]).toEqual([[], [1]]);
    bo.act({ type: "pilfer" });
    expect(ann.replica.deciding).toEqual([0]);
    expectInStep(table);
  });

  test("the proxy does not go on to play the owner's own go", () => {
    const { ann, bo } = prepared((phone) => arm(phone, "jinx"));
    for (const order of [WALK, WALK, THROW]) ann.act(order);
    expect(bo.view().flow.steps.at(-1)).toEqual({ kind: "act", seat: 1, left: 3 });
  });

  test("nobody else is sent a byte when one is armed", () => {
    const { ann, bo } = sitDown();
    const heard = ann.heard.length;
    arm(bo, "jinx");
    expect(ann.heard).toHaveLength(heard);
  });

  test("one whose rule throws is passed over, and does not block the rival", () => {
    const game = withRule("thrown", { byReaction: (view) => view.no.such });
    const { table, ann } = prepared((phone) => arm(phone, "jinx"), {}, game);
    ann.act(THROW);
    expect([reasons(ann), table.faults.length]).toEqual([[], 1]);
  });
});

describe("live windows", () => {
  function opened(order = THROW, options = {}) {
    const sat = sitDown(options);
    for (const phone of sat.table.phones.slice(1)) listen(phone);
    sat.ann.act(order);
    return sat;
  }

  test("the standing answer applies when the countdown ends, even in a room that slept", () => {
    const { table, ann, bo } = opened(RAID);
    table.restart();
    table.wait(9999);
    expect(facts(table, "met")).toEqual([]);
    table.wait(1);
    expect(facts(table, "met")).toMatchObject([{ how: "guard" }]);
    answer(bo, "yield");
    expect(reasons(bo)).toEqual([expect.stringContaining("moment had passed")]);
    expect(ann.replica.deciding).toEqual([0]);
  });

  test("a live answer overrides the policy", () => {
    const { table, bo } = opened(RAID);
    answer(bo, "yield");
    expect(facts(table, "met")).toMatchObject([{ how: "yield" }]);
    expectInStep(table);
  });

  test("an armed reaction does not shorten it, and a live pass overrides that reaction", () => {
    const { table, ann, bo } = sitDown();
    listen(bo);
    arm(bo, "jinx");
    ann.act(THROW);
    expect(table.referee.room.window.closes).toBe(table.now + 10_000);
    answer(bo, null);
    expect(facts(table, "charmed")).toEqual([]);
    ann.act(THROW);
    table.wait(10_000);
    expect(facts(table, "charmed")).toHaveLength(1);
  });

  test("it waits for every listener, hides who has answered, and goes by priority and not by speed", () => {
    const { table, ann, bo, cy } = opened(THROW, { names: ["Ann", "Bo", "Cy"] });
    answer(cy, "jinx");
    expect([ann, bo].map(({ replica }) => replica.room.window.answers)).toEqual([[], []]);
    answer(cy, null);
    answer(ann, "jinx");
    answer(bo, "ambush");
    expect([cy, ann, bo].flatMap(reasons)).toEqual([
      "You have already answered.",
      "That question was not put to you.",
      "That answer is not open to you now.",
    ]);
    answer(bo, "jinx");
    expect(facts(table, "charmed")).toEqual([{ type: "charmed", seat: 1 }]);
  });

  test("there is none for a listener who is away, at a table that plays over days, or in an offline run", () => {
    const away = sitDown();
    listen(away.bo);
    away.bo.offline();
    away.ann.act(THROW);
    const offline = sitDown();
    listen(offline.bo);
    offline.ann.offline().act(THROW);
    offline.ann.online();
    const days = opened(THROW, { settings: { hours: 24 } });
    expect([away, offline, days].map(({ table }) => table.referee.room.windows)).toEqual([0, 0, 0]);
  });

  test.each([null, "jinx"])(
    "a phone that loses signal at one plays on, and its orders count after the answer %s",
    (type) => {
      const { table, ann, bo } = opened();
      ann.offline();
      expect([ann.act(WALK), ann.act(WALK)]).toEqual([undefined, undefined]);
      ann.online();
      expect(ann.replica.sync.unsent).toBe(2);
      answer(bo, type);
      if (type) bo.act({ type: "pilfer" });
      expect([reasons(ann), facts(table, "walked").length]).toEqual([[], 2]);
      expectInStep(table);
    },
  );

  test("at the start of a go, the key waits until the window has closed", () => {
    const { table, ann, bo } = sitDown();
    listen(ann);
    ann.act(REST);
    expect([bo.offline().replica.deciding, bo.replica.room.key]).toEqual([[], null]);
    table.wait(10_000);
    expect(bo.online().replica.room.key.go).toBe(table.state.flow.go.number);
  });
});
