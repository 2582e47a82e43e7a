import { expect, test } from "vitest";
import { scoresOf } from "#shared/games/town-raid/rules/scoring.ts";
import { position } from "./position.ts";

const house = (fires, damage = 0) => ({ buildings: [{ id: 0, fires, damage }] });
const state = (table) => table.open.buildings[0];

test("black fails and may be tried again; red lights the fire and uses up the torch", () => {
  const table = position("R1 #").draws({ torch: "5s 5h" }).give("torch", "R1", 0);
  expect([state(table).fires, table.thing("R1").torch]).toEqual([0, true]);
  table.give("torch", "R1", 0);
  expect([state(table).fires, table.open.go.points]).toEqual([1, 5]);
  expect(table.why("torch", "R1", 0)).toMatch(/no torch/);
});

test.each([
  ["R1 .\n. #", /corner/],
  ["R1+M1 #", /enemy's zone/],
])("no torching in %j", (drawing, why) => {
  expect(position(drawing).why("torch", "R1", 0)).toMatch(why);
});

test("a ruin cannot be lit, nor a building that is not there", () => {
  const table = position("R1 #", { open: house(0, 5) });
  for (const building of [0, 7]) expect(table.why("torch", "R1", building)).toMatch(/nothing there/);
});

test("each black card puts out one fire, for 1 point a try", () => {
  const table = position("M1 #", { seat: 1, open: house(2, 1) }).draws({ douse: "5h 5s 6c" });
  const fires = [1, 2, 3].map(() => state(table.give("douse", "M1", 0)).fires);
  expect([fires, state(table).damage, table.open.go.points]).toEqual([[2, 1, 0], 1, 4]);
  expect(table.why("douse", "M1", 0)).toMatch(/no fire/);
});

test("only the militia douse, and not in close combat", () => {
  expect(position("R1 #", { open: house(1) }).why("douse", "R1", 0)).toMatch(/Only the militia/);
  expect(position("R1+M1 #", { seat: 1, open: house(1) }).why("douse", "M1", 0)).toMatch(/enemy's zone/);
});

test("each fire does 1 damage a turn, not a round, and 5 destroys", () => {
  const table = position("R1 # M1", { open: house(2) });
  table.order({ type: "finish" }).order({ type: "finish" });
  expect(state(table).damage).toBe(0);
  expect([1, 2, 3].map(() => state(table.endTurn()).damage)).toEqual([2, 4, 5]);
  expect(table.events("destroyed")).toHaveLength(1);
});

test.each([
  ["untouched", house(0), [0, 5]],
  ["damaged but out", house(0, 2), [1, 5]],
  ["burning", house(1, 2), [1, 1]],
  ["destroyed", house(0, 5), [5, 0]],
])("a building that is %s", (_, open, scores) => {
  expect(scoresOf(position("R1 #", { open }).state)).toEqual(scores);
});
