import { expect, test } from "vitest";
import { position } from "./position.ts";

const kit = { R1: { weapon: "bow" }, M1: { armour: "heavy", shield: true } };
const range = (drawing, options) => position(drawing, { kit, scenario: { arrowProof: false }, ...options });

test.each([
  ["7c 6s", false, "downed"],
  ["6s 6c", false, "standing"],
  ["10c 6s", true, "downed"],
  ["9c 6s", true, "standing"],
])(
  "%s at a man in heavy armour with a shield, which count: %s, leaves him %s",
  (shot, arrowProof, status) => {
    const table = range("R1 . . M1", { scenario: { arrowProof } }).draws({ shot }).give("shoot", "R1", "M1");
    expect(table.thing("M1").status).toBe(status);
    expect(table.rolls("shot").at(-1).passed).toBe(status === "downed");
  },
);

test.each([
  ["the open", "R1 . . M1", [], 1],
  ["a tree", "R1 . T T+M1", [], 1],
  ["the bowman's own wall", "R1 . . M1", ["A1 east"], 1],
  ["crops", 'R1 . . "+M1', [], 2],
  ["a wall further off", "R1 . . M1", ["B1 east"], 2],
  ["a wall on the target's edge", "R1 . . M1", ["C1 east"], 3],
  ["a wall behind him", "R1 . . M1", ["D1 east"], 1],
])("cover from %s", (_, drawing, walls, count) => {
  const table = range(drawing, { walls }).draws({ shot: "7c 2s 3s 9s" }).give("shoot", "R1", "M1");
  expect(table.events("shot")[0].defence).toHaveLength(count);
  expect(table.thing("M1").status).toBe(count === 3 ? "standing" : "downed");
});

test("the source's four diagonals are 6 squares: just in range", () => {
  const table = range(`
    R1 . . . .  .
    .  . . . .  .
    .  . . . .  .
    .  . . . .  .
    .  . . . M1 M2`);
  expect(table.why("shoot", "R1", "M2")).toMatch(/beyond/);
  expect(table.draws({ shot: "7c 6s" }).give("shoot", "R1", "M1").thing("M1").status).toBe("downed");
});

test.each([
  ["R1 # M1", /building/],
  ["R1+M2 . M1", /enemy's zone/],
  ["R1 . M1+R2", /friend's fight/],
  ["R1 . _M1", /standing enemy/],
])("no shot in %s", (drawing, why) => {
  expect(range(drawing).why("shoot", "R1", "M1")).toMatch(why);
});

test("it takes a bow", () => {
  expect(position("R1 . M1").why("shoot", "R1", "M1")).toMatch(/no bow/);
});
