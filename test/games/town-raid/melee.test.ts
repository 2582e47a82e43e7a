import { describe, expect, test } from "vitest";
import { EAST } from "#shared/space/grid.ts";
import { position, sq } from "./position.ts";

const duel = (options) => position("R1+M1 R2", { from: "E5", ...options });
const fight = (table, melee) => table.draws({ melee }).give("attack", "R1", "M1");
const harm = (table) => table.events("fought")[0].harm;

test.each([
  ["1c 6d 6s", "nothing", "standing", "standing"],
  ["7d 1c 6s", "retreat", "standing", "standing"],
  ["1c 9d 6s", "retreat", "standing", "standing"],
  ["1c 10d 6s", "downed", "standing", "downed"],
  ["1c 12d 6s", "downed", "standing", "downed"],
  ["1c 13d 6s", "killed", "standing", "killed"],
  ["1c 2d 5s", "retreat", "standing", "standing"],
  ["1c 2d 6s", "downed", "downed", "standing"],
  ["1c 2d 9s", "killed", "killed", "standing"],
])("the better of two cards against one, %s: %s", (melee, result, attacker, defender) => {
  const table = fight(duel(), melee);
  expect([harm(table), table.thing("R1").status, table.thing("M1").status]).toEqual([
    result,
    attacker,
    defender,
  ]);
});

test.each([
  [{ weapon: "two-handed" }, {}, [2, 0]],
  [{ weapon: "long" }, { shield: true }, [1, 1]],
  [{ weapon: "bow" }, { armour: "medium" }, [0, 1]],
  [{ armour: "heavy" }, { armour: "heavy", shield: true, weapon: "two-handed" }, [0, 3]],
])("%o against %o adds %o", (R1, M1, bonus) => {
  expect(fight(duel({ kit: { R1, M1 } }), "5c 5d 5s").events("fought")[0].bonus).toEqual(bonus);
});

test("a figure who has spent a point on an attack can do no more in that go", () => {
  const table = fight(duel(), "1c 6d 6s");
  expect(table.open.go.points).toBe(6);
  expect(table.why("move", "R1", "E6")).toMatch(/ends his part/);
  expect(table.why("attack", "R1", "M1")).toMatch(/ends his part/);
});

describe("long weapons", () => {
  const long = { weapon: "long" };
  const apart = (options) => position("R1 M1 . R2", { from: "E5", ...options });

  test("only they strike the next square", () => {
    expect(apart().why("attack", "R1", "M1")).toMatch(/out of his reach/);
  });

  test("from there they risk only a retreat", () => {
    const table = fight(apart({ kit: { R1: long } }), "1c 1d 13s");
    expect([harm(table), table.where("R1")]).toEqual(["retreat", "D5"]);
  });

  test("even with nowhere to go", () => {
    const table = fight(apart({ kit: { R1: long }, from: "A5" }), "1c 1d 13s");
    expect([table.thing("R1").status, table.where("R1")]).toEqual(["standing", "A5"]);
  });

  test("unless the enemy reaches too", () => {
    expect(harm(fight(apart({ kit: { R1: long, M1: long } }), "1c 1d 13s"))).toBe("killed");
  });

  test("a switch lets them reach diagonally", () => {
    const corner = `
      R1 .
      .  M1`;
    expect(position(corner, { kit: { R1: long } }).why("attack", "R1", "M1")).toMatch(/out of his reach/);
    const table = position(corner, { kit: { R1: long }, scenario: { diagonalReach: true } });
    expect(fight(table, "1c 6d 6s").where("M1")).toBe("C3");
  });

  test("a wall between gives +1 defence", () => {
    const table = apart({ kit: { R1: long }, walls: ["E5 east"] });
    expect(fight(table, "5c 5d 5s").events("fought")[0].bonus).toEqual([1, 1]);
  });
});

test("a wall also helps against a man who has just climbed it", () => {
  const table = position("R1 M1", { walls: ["A1 east"] }).give("move", "R1", "B1");
  expect(fight(table, "5c 6d 5s").events("fought")[0].bonus).toEqual([0, 1]);
});

describe("retreats", () => {
  const PUSH = "1c 7d 6s";
  const policy = (retreat) => ({ retreat, eject: "weakest" });
  const blocked = (retreat) =>
    position(
      `
      .     .       M4
      .     R2      .
      R1+M1 _M2+_M3 .
      .     .       .`,
      { from: "E3", kit: { R1: { heading: EAST } }, policies: [policy("safety"), policy(retreat)] },
    );

  test("in a shared square, the loser goes the way that the winner was heading", () => {
    const charge = position("R1 . M1", { from: "C5" }).give("move", "R1", "E5");
    expect(charge.thing("R1").heading).toBe(EAST);
    expect(fight(charge, PUSH).where("M1")).toBe("F5");
    expect(fight(duel(), "1c 5d 6s").where("R1")).toBe("E6");
  });

  test.each([
    ["safety", "F6"],
    ["friends", "F4"],
    ["home", "F4"],
  ])("when that square is full, the policy of %s picks %s", (retreat, square) => {
    expect(fight(blocked(retreat), PUSH).where("M1")).toBe(square);
  });

  test("an owner who is at the table may choose the other way", () => {
    const table = blocked("safety").answer(1, { type: "retreat", to: sq("F4") });
    expect(fight(table, PUSH).where("M1")).toBe("F4");
  });

  test("nobody retreats off the board: with nowhere to go he is downed", () => {
    const table = fight(duel({ from: "E1" }), PUSH);
    expect([table.thing("M1").status, table.where("M1")]).toEqual(["downed", "E1"]);
  });

  test("nor round the corner of a building", () => {
    const table = position(`
      . #     .
      . R1+M1 R2`);
    expect(fight(table, PUSH).thing("M1").status).toBe("downed");
  });
});
