import { describe, expect, test } from "vitest";
import { stampede } from "#shared/games/town-raid/rules/plunder/stampede.ts";
import { scoresOf } from "#shared/games/town-raid/rules/scoring.ts";
import { EAST, NORTH, SOUTH, WEST } from "#shared/space/grid.ts";
import { position } from "./position.ts";

const yard = (drawing, options) => position(drawing, { from: "C5", ...options });
const herd = (table, ...names) => names.map(table.where);

describe("driving", () => {
  test.each([
    [0, "E5"],
    [1, "E7"],
    [2, "C7"],
    [3, "A7"],
    [4, "A5"],
    [5, "A3"],
    [6, "C3"],
    [7, "E3"],
  ])("direction %i is two steps, to %s, for 1 point", (direction, square) => {
    const table = yard("M1+c1", { seat: 1 }).give("drive", "M1", "c1", direction);
    expect([table.where("c1"), table.open.go.points]).toEqual([square, 6]);
  });

  test("only from the cow's square, and outside enemy zones", () => {
    expect(yard("R1 c1").why("drive", "R1", "c1", EAST)).toMatch(/cow's square/);
    const held = yard("R1+c1 M1", { kit: { M1: { weapon: "long" } } });
    expect(held.why("drive", "R1", "c1", WEST)).toMatch(/enemy's zone/);
  });

  test.each([
    ["E1", NORTH, "saved"],
    ["A5", WEST, "saved"],
    ["K5", EAST, "saved"],
    ["E11", SOUTH, "taken"],
    ["A12", 3, "taken"],
  ])("from %s in direction %i, a cow is %s", (from, direction, fate) => {
    const table = yard("R1+c1", { from }).give("drive", "R1", "c1", direction);
    expect(table.thing("c1").fate).toBe(fate);
    expect(scoresOf(table.state)).toEqual(fate === "taken" ? [1, 0] : [0, 1]);
    expect(table.why("drive", "R1", "c1", direction)).toMatch(/not on the board/);
  });
});

describe("obstacles", () => {
  test("a cow stops at a wall", () => {
    const table = yard("R1+c1", { walls: ["D5 east"] }).give("drive", "R1", "c1", EAST);
    expect(table.where("c1")).toBe("D5");
  });

  test("one that meets a building at an angle turns 45 degrees along it", () => {
    const table = yard(`
      R1+c1 . .
      #     # #`);
    expect(table.give("drive", "R1", "c1", 1).where("c1")).toBe("E5");
  });

  test("a drive that would move nothing is refused", () => {
    expect(yard("R1+c1 #").why("drive", "R1", "c1", EAST)).toMatch(/cannot go that way/);
  });

  test("a square holds two cows at most", () => {
    const table = yard("R1+c1 c2+c3").give("drive", "R1", "c1", EAST);
    expect(table.events("stampede")[0].legs[0]).toMatchObject({ cow: table.ids.c1, to: 604 });
  });
});

describe("chain reactions", () => {
  test("a passing cow sends its neighbours one square straight away, and they theirs", () => {
    const table = yard(`
      R1+c1 . .  . .
      .     . c2 . .
      .     . .  . .
      .     . .  . c3`);
    table.give("drive", "R1", "c1", EAST);
    expect(herd(table, "c1", "c2", "c3")).toEqual(["E5", "F7", "H9"]);
  });

  test("each cow moves only once for one action", () => {
    const table = yard("R1+c1 . c2").give("drive", "R1", "c1", EAST);
    expect(herd(table, "c1", "c2")).toEqual(["E5", "F5"]);
  });

  test("they go breadth first, then by row and column", () => {
    const table = yard(`
      .     .  .  .  c4
      .     .  .  .  .
      .     .  c2 .  .
      R1+c1 .  .  .  .
      .     c3 c5 .  .`);
    const { c1, c2, c3, c4, c5 } = table.ids;
    const legs = stampede(table.open, c1, EAST, "runs");
    expect(legs.map(({ cow }) => cow)).toEqual([c1, c2, c3, c5, c4, c1]);
    expect(legs.map(({ wave }) => wave)).toEqual([0, 1, 1, 1, 2, 3]);
    expect(table.give("drive", "R1", "c1", EAST).events("stampede")[0].legs).toEqual(legs);
  });

  test("one cow can drive another to safety", () => {
    const table = yard("c2 . M1+c1", { from: "A5", seat: 1 }).give("drive", "M1", "c1", WEST);
    expect(table.thing("c2").fate).toBe("saved");
  });
});

describe("attacks", () => {
  const strike = (table, cards) => table.draws({ "cow-kill": cards }).give("slaughter", "R1", "c1");

  test("a margin of 4 kills, and startles the cattle within a square", () => {
    const table = strike(yard("R1+c1 c2 . . c3"), "1c 9d 5s");
    expect(table.thing("c1").fate).toBe("killed");
    expect(herd(table, "c2", "c3")).toEqual(["E5", "G5"]);
  });

  test.each(["1c 8d 5s", "1c 2d 13s"])("with %s it runs two squares away, and harms nobody", (cards) => {
    const table = strike(yard("R1+c1"), cards);
    expect([table.where("c1"), table.thing("R1").status, table.where("R1")]).toEqual([
      "C3",
      "standing",
      "C5",
    ]);
    expect(table.rolls("cow-kill").at(-1).passed).toBe(false);
  });

  test("the weapon counts", () => {
    expect(
      strike(yard("R1+c1", { kit: { R1: { weapon: "two-handed" } } }), "1c 7d 5s").thing("c1").fate,
    ).toBe("killed");
  });

  test("a bow draws one card, and needs the same margin", () => {
    const shot = (cards) => strike(yard("R1 . . c1", { kit: { R1: { weapon: "bow" } } }), cards);
    expect(shot("9c 5s").thing("c1").fate).toBe("killed");
    expect(shot("8c 5s").where("c1")).toBe("H5");
  });
});

describe("crowding", () => {
  const kit = { M1: { armour: "heavy" } };
  const policies = (eject) => [0, 1].map(() => ({ retreat: "safety", eject }));

  test("the source's example: a cow joins two defenders and an attacker, and one defender must go", () => {
    const table = yard("R1+c1 . M1+M2+R2", { kit }).give("drive", "R1", "c1", EAST);
    expect(herd(table, "c1", "M1", "M2", "R2")).toEqual(["E5", "E5", "F5", "E5"]);
  });

  test.each([
    ["strongest", "M1+M2", "M1"],
    ["weakest", "M1+_M2", "M1"],
    ["downed", "_M1+M2", "M1"],
  ])("the policy %s, with %s, pushes out %s", (eject, pair, leaver) => {
    const table = yard(`R1+c1 . ${pair}`, { kit, policies: policies(eject) }).give("drive", "R1", "c1", EAST);
    expect(table.events("ejected")).toMatchObject([{ figure: table.ids[leaver] }]);
  });

  test("an owner who is at the table may choose", () => {
    const table = yard("R1+c1 . M1+M2", { kit });
    table.answer(1, { type: "eject", figure: table.ids.M1 }).give("drive", "R1", "c1", EAST);
    expect(herd(table, "M1", "M2")).toEqual(["F5", "E5"]);
  });

  test("each side makes its own room", () => {
    const table = yard("R1+c1 . M1+M2+R2+R3").give("drive", "R1", "c1", EAST);
    expect(table.events("ejected").map(({ figure }) => table.open.figures[figure].seat)).toEqual([0, 1]);
  });

  test("with nowhere to go he is downed, and shoved aside", () => {
    const table = yard("R1+c1 . M1+M2 #", { kit }).give("drive", "R1", "c1", EAST);
    expect([table.thing("M2").status, table.where("M2")]).toEqual(["downed", "D4"]);
  });
});

test("the source's playtest: seven cows saved, two defended and one killed is 9 to 1", () => {
  const table = position(
    `
    M1+c1 . M2+c2 . M3+c3 . M4+c4 . M5+c5 . M6+c6 .
    .     . .     . .     . .     . .     . .     .
    M7+c7 . .     . c8    . c9    . .     . .     .
    .     . .     . .     . .     . .     . .     .
    .     . .     . .     . .     . .     . R1+c10 .`,
    { seat: 1, points: 7 },
  );
  for (const n of [1, 2, 3, 4, 5, 6]) table.give("drive", `M${n}`, `c${n}`, NORTH);
  table.give("drive", "M7", "c7", WEST);
  table.draws({ "cow-kill": "1c 13d 2s" }).give("slaughter", "R1", "c10");
  expect(table.open.cows.filter(({ fate }) => fate === "saved")).toHaveLength(7);
  expect(scoresOf(table.state)).toEqual([1, 9]);
});
