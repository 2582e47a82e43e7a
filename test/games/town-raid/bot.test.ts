import { expect, test } from "vitest";
import { suggest } from "#shared/engine/bots/bots.ts";
import { townRaid } from "#shared/games/town-raid/game.ts";
import { measure } from "#shared/space/grid.ts";
import { position } from "./position.ts";

const advice = (table) => suggest(townRaid, table.view(table.deciders[0]));
const follow = (table) => table.order(advice(table));

test("a torchbearer goes to a building and lights it", () => {
  const table = follow(position("R1 . . #", { from: "E5" }));
  expect(advice(table)).toEqual(table.action("torch", "R1", 0));
});

test("the militia go to a fire and douse it", () => {
  const open = { buildings: [{ id: 0, fires: 1, damage: 1 }] };
  const table = follow(position("M1 . . #", { from: "E5", seat: 1, open }));
  expect(advice(table)).toEqual(table.action("douse", "M1", 0));
});

test.each([
  [1, "M1", "E2", "saved"],
  [0, "R1", "E11", "taken"],
])("seat %i drives a cow off its own way", (seat, name, from, fate) => {
  expect(follow(position(`${name}+c1`, { from, seat })).thing("c1").fate).toBe(fate);
});

test("a friend stands over the downed", () => {
  const table = position("M1 . _M2 . . R1", {
    from: "C5",
    seat: 1,
    kit: { R1: { armour: "heavy", shield: true, torch: false } },
  });
  expect(follow(table).where("M1")).toBe(table.where("M2"));
});

test("an unguarded enemy is dispatched", () => {
  const table = position("R1+_M1");
  expect(advice(table)).toEqual(table.action("dispatch", "R1", "M1"));
});

test("the chief keeps out of harm's way", () => {
  const table = follow(position("R1 . M1", { from: "E5", kit: { R1: { chief: true, leader: 1 } } }));
  expect(measure(table.thing("R1").at, table.thing("M1").at)).toBeGreaterThan(3);
});
