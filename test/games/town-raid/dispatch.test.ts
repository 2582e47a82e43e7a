import { describe, expect, test } from "vitest";
import { position } from "./position.ts";

const blue = (weapon = "hand") => ({ seat: 0, weapon });
const red = (weapon = "hand") => ({ seat: 1, weapon });
const HELD_OFF = /holds him off/;
const TIE = "1c 5d 6s";

test("dispatching costs 1 point, draws no card, and always works", () => {
  const table = position("R1+_M1 R2").give("dispatch", "R1", "M1");
  expect([table.thing("M1").status, table.open.go.points]).toEqual(["killed", 6]);
  expect(table.open.decks.map(({ length }) => length)).toEqual([54, 54]);
});

test("it takes a downed enemy within reach", () => {
  const table = position("R1+M2 _M1");
  expect(table.why("dispatch", "R1", "M1")).toMatch(/out of his reach/);
  expect(table.why("dispatch", "R1", "M2")).toMatch(/Only a downed/);
});

test("a standing enemy in the same square protects", () => {
  expect(position("R1+_M1+M2").why("dispatch", "R1", "M1")).toMatch(HELD_OFF);
});

describe("the source's first example", () => {
  const example = () =>
    position(
      `
      Y1     .  _A2 .
      X2+_A1 .  B1  A4
      .      .  .   B2`,
      {
        from: "C4",
        kit: {
          ...{ A1: red(), A2: red(), Y1: red("long"), A4: red("long") },
          ...{ X2: blue(), B1: blue("long"), B2: blue("long") },
        },
      },
    );

  test("X2 cannot dispatch A1, being in Y1's zone", () => {
    expect(example().why("dispatch", "X2", "A1")).toMatch(HELD_OFF);
  });

  test("B1 can dispatch A2 with his long weapon, once B2 has engaged A4 with his", () => {
    const table = example();
    expect(table.why("dispatch", "B1", "A2")).toMatch(HELD_OFF);
    table.draws({ melee: TIE }).give("attack", "B2", "A4").give("dispatch", "B1", "A2");
    expect(table.thing("A2").status).toBe("killed");
  });
});

describe("the source's second example", () => {
  const example = () =>
    position(
      `
      .  Y1
      .  X2+B1+_A1`,
      { from: "D5", kit: { A1: red(), Y1: red("long"), X2: blue(), B1: blue("long") } },
    );

  test("neither X2 nor B1 gets past Y1's long weapon", () => {
    for (const name of ["X2", "B1"]) expect(example().why("dispatch", name, "A1")).toMatch(HELD_OFF);
  });

  test("until one of them engages him", () => {
    const table = example().draws({ melee: TIE }).give("attack", "B1", "Y1");
    expect(table.give("dispatch", "X2", "A1").thing("A1").status).toBe("killed");
  });

  test.each([
    ["pushes back", "1c 2d 5s"],
    ["downs", "1c 2d 8s"],
    ["kills", "1c 2d 13s"],
  ])("if Y1 %s his attacker, he still blocks the other", (_, melee) => {
    expect(example().draws({ melee }).give("attack", "B1", "Y1").why("dispatch", "X2", "A1")).toMatch(
      HELD_OFF,
    );
  });

  test("an engagement lasts only for its go", () => {
    const table = example().draws({ melee: TIE }).give("attack", "B1", "Y1");
    table.order({ type: "finish" }).order({ type: "finish" });
    expect(table.why("dispatch", "X2", "A1")).toMatch(HELD_OFF);
  });
});
