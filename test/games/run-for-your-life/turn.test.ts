import { expect, test } from "vitest";
import { runForYourLife } from "#shared/games/run-for-your-life/game.ts";
import { Scripted } from "#test/kit/scripted.ts";
import { AWAY, chase, END, go, PLAIN, p, pursuerOf, QUIET, runnerOf } from "./kit.ts";

const ENTRY = { x: 1800, y: 4750 };
const start = (scenario = {}) =>
  new Scripted(runForYourLife, { scenario: { ...PLAIN, ...scenario } }).always({ ...QUIET, "*": 1 }).run();
const ending = (setting) => chase({ runner: AWAY, ...setting }).always({ ...QUIET, "*": 1 });

test("the runner starts at the entry point with nothing", () => {
  expect(runnerOf(start())).toMatchObject({ at: ENTRY, shod: "bare", pack: [], wounds: 0 });
});

test("three dice are thrown for each move, and only he sees them", () => {
  const table = start();
  expect(runnerOf(table).move.dice).toEqual([3, 1, 2]);
  for (const check of Object.keys(QUIET)) expect(table.rolls(check)).toMatchObject([{ secretTo: 0 }]);
});

test("a 6 on the second die turns a card as the move ends, and a 5 does not", () => {
  const table = ending({ move: { dice: [3, 6, 2] } }).order(go("creep", p(-17, -22), "act", AWAY.at));
  expect(table.events("drew")).toEqual([]);
  expect(table.dice({ card: 2 }).order(END).events("drew")).toHaveLength(1);
  expect(
    ending({ move: { dice: [3, 5, 2] } })
      .order(END)
      .events("drew"),
  ).toEqual([]);
});

test("a 1 on the third die brings on a pursuer, who acts in the same turn", () => {
  const table = ending({ move: { dice: [3, 1, 1] } }).order(END);
  expect(table.events("entered")).toMatchObject([{ at: ENTRY }]);
  expect(table.events("began")).toMatchObject([{ id: 0 }]);
  expect(ending().order(END).events("entered")).toEqual([]);
});

test("a pursuer has a spear on 1 to 3, and otherwise a sword", () => {
  const armed = (weapon) =>
    pursuerOf(
      ending({ move: { dice: [3, 1, 1] } })
        .dice({ weapon })
        .order(END),
    ).weapon;
  expect([armed(3), armed(4)]).toEqual(["spear", "sword"]);
});

test("one pursuer is certain on move 2, unless that is switched off", () => {
  const entered = (number, certainEntry) =>
    ending({ number, scenario: { certainEntry } }).order(END).events("entered").length;
  expect([entered(1, true), entered(2, true), entered(3, true), entered(2, false)]).toEqual([0, 1, 0, 0]);
});

test("no more than eight pursuers enter", () => {
  const pursuers = Array.from({ length: 8 }, () => ({ at: p(9, 9) }));
  expect(
    ending({ pursuers, move: { dice: [3, 1, 1] } })
      .order(END)
      .events("entered"),
  ).toEqual([]);
});

test("he may stand still, and then each pursuer moves before he does again", () => {
  const table = ending({ pursuers: [{ at: p(0, 9) }, { at: p(5, 5) }] }).order(END);
  expect(
    table
      .events()
      .map(({ type }) => type)
      .filter((type) => /began|turned/.test(type)),
  ).toEqual(["began", "began", "turned"]);
});

test("reaching the far bank wins", () => {
  const table = chase({ runner: { at: p(0, 20) } }).order(go("run", p(0, 23), "end", p(0, 20)));
  expect(table.result).toEqual({ winners: [0], scores: [26], ending: "escaped" });
});

test("nightfall after move 30 loses, to nobody or to the second player", () => {
  expect(ending({ number: 29 }).order(END).result).toBeNull();
  expect(ending({ number: 30 }).order(END).result).toMatchObject({ winners: [], ending: "nightfall" });
  expect(ending({ number: 30, seats: 2 }).order(END).result.winners).toEqual([1]);
});

test("a map number is used as given, and rolled if there is none", () => {
  expect(start({ seed: 123 }).open.seed).toBe(123);
  expect(start({ seed: 123 }).open.pieces).toEqual(start({ seed: 123 }).open.pieces);
  expect(start({ seed: 124 }).open.pieces).not.toEqual(start({ seed: 123 }).open.pieces);
  expect(start().rolls("map")).toHaveLength(1);
});
