import { expect, test } from "vitest";
import { destinations } from "#shared/games/town-raid/rules/movement.ts";
import { squareName } from "#shared/space/grid.ts";
import { position } from "./position.ts";

const reach = (table, name) => destinations(table.state, table.thing(name)).map(({ to }) => squareName(to));

test.each([
  ["light", "D1", "E1"],
  ["medium", "C1", "D1"],
  ["heavy", "C1", "D1"],
])("%s foot reach %s but not %s", (armour, near, far) => {
  const table = position("R1", { kit: { R1: { armour } } });
  expect(table.why("move", "R1", far)).toMatch(/cannot get there/);
  expect(table.give("move", "R1", near).where("R1")).toBe(near);
});

test("one figure's moves cost 1, 3 and 5, and there is no fourth", () => {
  const table = position("R1 R2", { points: 13 });
  for (const to of ["A2", "A3", "A4"]) table.give("move", "R1", to);
  table.give("move", "R2", "B2");
  expect(table.events("moved").map(({ cost }) => cost)).toEqual([1, 3, 5, 1]);
  expect(table.open.go.points).toBe(3);
  expect(table.why("move", "R1", "A5")).toMatch(/three moves/);
});

test("a move that costs more than is left is refused", () => {
  expect(position("R1", { points: 3 }).give("move", "R1", "A2").why("move", "R1", "A3")).toMatch(
    /costs 3 points/,
  );
});

test("a switch makes every move cost 1", () => {
  const table = position("R1", { scenario: { risingCost: false } });
  for (const to of ["A2", "A3", "A4", "A5"]) table.give("move", "R1", to);
  expect(table.open.go.points).toBe(3);
});

test("two friends fill a square, downed or not, but a third may pass through", () => {
  const table = position(`
    R1 R2+_R3 .
    #  #      #`);
  expect(table.why("move", "R1", "B1")).toMatch(/no room/);
  expect(reach(table, "R1")).toEqual(["C1", "D1"]);
});

test("a square holds two of each side", () => {
  expect(position("R1 R2+M1+M2").give("move", "R1", "B1").where("R1")).toBe("B1");
});

test("each cow takes one place", () => {
  const table = position("R1 R2+c1 c2+c3 c4");
  expect(reach(table, "R1")).toContain("D1");
  for (const full of ["B1", "C1"]) expect(table.why("move", "R1", full)).toMatch(/no room/);
});

test.each([
  ["a standing enemy's square ends a move", "M1", {}, ["B1", "C1"]],
  ["a long weapon ends it a square sooner", "M1", { weapon: "long" }, ["B1"]],
  ["a downed enemy has no zone", "_M1", { weapon: "long" }, ["B1", "C1", "D1"]],
])("%s", (_, enemy, M1, squares) => {
  const lane = `
    R1 . ${enemy} .
    #  # #        #`;
  expect(reach(position(lane, { kit: { M1 } }), "R1")).toEqual(squares);
});

test("a figure may leave a zone freely", () => {
  expect(reach(position("R1+M1"), "R1")).toContain("D1");
});

test("a wall costs one more, and a tree nothing", () => {
  const lane = `
    R1 T . .
    #  # # #`;
  expect(reach(position(lane), "R1")).toEqual(["B1", "C1", "D1"]);
  expect(reach(position(lane, { walls: ["A1 east"] }), "R1")).toEqual(["B1", "C1"]);
});

test("a waiting raider enters by his own column, which costs a square", () => {
  const table = position("R1", { from: "F13", kit: { R1: { armour: "medium" } } });
  expect(reach(table, "R1").toSorted()).toEqual(["E11", "E12", "F11", "F12", "G11", "G12"]);
});

test("a waiting raider can neither fight nor be fought", () => {
  const gate = `
    M1
    R1`;
  const kit = { M1: { weapon: "long" }, R1: { weapon: "long" } };
  expect(position(gate, { from: "F12", kit }).why("attack", "R1", "M1")).toMatch(/enter the board/);
  expect(position(gate, { from: "F12", kit, seat: 1 }).why("attack", "M1", "R1")).toMatch(/on the board/);
});

test("only a standing figure of one's own takes orders", () => {
  const table = position("R1 _R2 M1");
  expect(table.why("move", "M1", "C2")).toMatch(/not one of your/);
  expect(table.why("move", "R2", "B2")).toMatch(/downed/);
  expect(table.refusal({ type: "move", figure: 99, to: 101 }).rule).toBe("goes");
  expect(table.refusal({ type: "place-rest" }).rule).toBe("goes");
});
