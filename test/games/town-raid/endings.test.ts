import { describe, expect, test } from "vitest";
import { checkScenario } from "#shared/engine/scenario/scenario.ts";
import { townRaid } from "#shared/games/town-raid/game.ts";
import { breakdown } from "#shared/games/town-raid/rules/scoring.ts";
import { position } from "./position.ts";

const chief = { chief: true, leader: 1 };
const dead = { status: "killed" };
const burning = (damage) => ({ buildings: [{ id: 0, fires: 1, damage }] });

test("the raid ends after turn 6, with that turn's fire step and no other", () => {
  const table = position("R1 # M1", { turn: 6, open: burning(3) }).endTurn();
  expect(table.result).toEqual({ ending: "turns", scores: [1, 1], winners: [0, 1] });
});

test("as written, the chief's death ends it at once, and the fires burn once more", () => {
  const table = position("_R1+M1 # R2", {
    seat: 1,
    kit: { R1: chief },
    open: burning(4),
    scenario: { raidOn: false },
  });
  expect(table.give("dispatch", "M1", "R1").result).toEqual({
    ending: "chief",
    scores: [5, 1],
    winners: [0],
  });
});

test("so does his failure to recover", () => {
  const table = position("_R1 R2 M1", { kit: { R1: chief }, scenario: { raidOn: false } }).draws({
    recover: "2h",
  });
  expect(table.endTurn().result.ending).toBe("chief");
});

test("by the house rule, the raiders fight on without him to the end of turn 4", () => {
  const table = position("_R1+M1 R2 R3", { seat: 1, turn: 2, kit: { R1: chief } }).give(
    "dispatch",
    "M1",
    "R1",
  );
  while (!table.result) table.endTurn();
  expect([table.open.turn, table.result.ending]).toEqual([4, "chief"]);
});

test("a second leader's death ends nothing", () => {
  const table = position("_R1+M1 R2", { seat: 1, kit: { R1: { leader: 2 }, R2: chief } });
  expect(table.give("dispatch", "M1", "R1").result).toBeNull();
});

test("the routed and the downed are not removed, and score nothing", () => {
  const table = position("R1 _R2 R3 M1", { kit: { R3: dead } }).draws({ morale: "1c 1d 1h" });
  expect(table.endTurn().result).toMatchObject({ ending: "raiders-rout", scores: [0, 1] });
});

describe("the militia's collapse", () => {
  const captainFalls = (options) =>
    position("R1+_M1 R2 M2", { kit: { M1: chief }, ...options }).give("dispatch", "R1", "M1");
  const routs = (options) =>
    position("R1 M1 M2", { kit: { M1: dead }, ...options })
      .draws({ morale: "1c 1d" })
      .endTurn();

  test("as written, it ends the raid at once", () => {
    expect(captainFalls({ scenario: { fightOn: false } }).result.ending).toBe("captain");
    expect(routs({ scenario: { fightOn: false, routGoesOn: false } }).result.ending).toBe("militia-rout");
  });

  test.each([
    [captainFalls, "captain"],
    [routs, "militia-rout"],
  ])("by the house rule, they fight on to the end of turn 4 (%#)", (collapse, ending) => {
    const table = collapse({ turn: 2, scenario: { routGoesOn: false } });
    while (!table.result) table.endTurn();
    expect([table.open.turn, table.result.ending]).toEqual([4, ending]);
    expect(table.events("fought-on")).toHaveLength(1);
  });

  test("by another, militia who rout have no more goes, and the raid runs its course", () => {
    const table = routs({ turn: 2 });
    while (!table.result) table.endTurn();
    expect([table.open.turn, table.result.ending]).toEqual([6, "turns"]);
    const since = table.facts.slice(table.facts.findIndex(({ type }) => type === "morale"));
    const goes = since.filter(({ type }) => type === "go-began").map(({ seat }) => seat);
    expect(new Set(goes)).toEqual(new Set([0]));
  });

  test("in turn 4 it waits for the turn's end, and in turn 5 it does not", () => {
    expect(captainFalls({ turn: 4 }).result).toBeNull();
    expect(captainFalls({ turn: 5 }).result.ending).toBe("captain");
  });
});

test("the militia can lose every figure and still win", () => {
  const table = position("R1 M1 M2 # c1", { turn: 6, kit: { M1: dead, M2: dead } });
  table.draws({ "action-points": "*" }).order({ type: "finish" });
  expect(table.result).toMatchObject({ winners: [1], scores: [2, 6] });
  expect(breakdown(table.state, 1).filter(({ count }) => count > 0)).toEqual([
    { what: "Cattle still in the town", count: 1, each: 1 },
    { what: "Buildings untouched", count: 1, each: 5 },
  ]);
});

describe("the plain battle", () => {
  const scenario = { mission: "battle" };

  test("a leader's death ends nothing, and buildings score nothing", () => {
    const table = position("R1+_M1 R2 M2 #", { scenario, kit: { M1: chief } }).give("dispatch", "R1", "M1");
    expect([table.result, table.game.scores(table.open, table.state.scenario)]).toEqual([null, [1, 0]]);
  });

  test("whoever stays when the other routs holds the field", () => {
    const table = position("R1 M1 M2", { scenario, kit: { M1: dead } }).draws({ morale: "1c 1d" });
    expect(table.endTurn().result).toEqual({ ending: "militia-rout", scores: [6, 0], winners: [0] });
  });

  test("it ends when a side is wiped out", () => {
    expect(position("R1+_M1", { scenario }).give("dispatch", "R1", "M1").result.ending).toBe("wiped-out");
  });
});

test.each([
  [6, { armour: "heavy" }, true, 6],
  [14, {}, true, 16],
  [9, {}, true, 9],
  [4, { weapon: "bow" }, true, 12],
  [5, { weapon: "long", armour: "medium" }, true, 10],
  [20, {}, true, 22],
  [9, {}, false, 0],
])(
  "against %i militia with %j and the price %s, the raiders start with %i",
  (count, kit, garrison, score) => {
    const { scenario } = checkScenario(
      townRaid,
      { garrison, militia: { troops: [{ count, ...kit }], motivation: 1 } },
      2,
    );
    expect(townRaid.scores(townRaid.blank(scenario, 2), scenario)[0]).toBe(score);
  },
);
