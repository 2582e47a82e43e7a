import { expect, test } from "vitest";
import { suggest } from "#shared/engine/bots/bots.ts";
import { decide } from "#shared/engine/decide.ts";
import { gunfight } from "#shared/games/gunfight/game.ts";
import { coverAgainst } from "#shared/games/gunfight/rules/sight.ts";
import { botPlay } from "#test/kit/bot-play.ts";
import { act, at, felled, fight, man, piece } from "./kit.ts";

const advice = (table) => suggest(gunfight, table.view(0));

test("it banks, interrupts and counters", () => {
  const { facts } = botPlay(gunfight, { seed: "cards" });
  const count = (type) => facts.filter((fact) => fact.type === type).length;
  const seizures = facts.filter(({ type }) => type === "$go").map(({ seized }) => (seized ? "!" : "."));
  expect(Math.min(count("card-banked"), count("interrupt-tried"))).toBeGreaterThan(2);
  expect(seizures.join("")).toContain("!!");
});

test("with nothing in range, it takes cover from a rifle", () => {
  const men = [man(0, 12, 20), man(1, 12, 2, { weapon: "rifle" })];
  const table = fight(men, { terrain: [piece("crates", 10, 19)] });
  expect(coverAgainst(table.state, advice(table).action.to, at(12, 2))).toBe("low");
});

test("it shoots the man on his feet, and reloads an empty gun", () => {
  const enemies = [man(1, 12, 15, felled("serious")), man(1, 14, 15)];
  expect(advice(fight([man(0, 12, 18), ...enemies]))).toEqual(act(0, "fire", { target: 2 }));
  expect(advice(fight([man(0, 12, 20, { shots: 0 }), man(1, 12, 10)]))).toEqual(
    act(0, "task", { task: "reload" }),
  );
});

test("prospects favour the posse that holds the street", () => {
  const { state } = fight([man(0, 12, 18), man(1, 12, 2)]);
  expect(gunfight.measures.prospects(state, 0)).toBeGreaterThan(0.55);
  expect(gunfight.measures.prospects(state, 1)).toBeLessThan(0.45);
});

test.each([
  [false, at(10, 24)],
  [true, at(10, 20)],
])("with control rules %s, a phone with no signal shows a walk as far as %j", (control, place) => {
  const { state } = fight([man(0, 10, 20), man(1, 10, 2), man(0, 2, 2)], { scenario: { control } });
  const phone = { seat: 0, dice: ({ count }) => Array(count).fill(1), listeners: [] };
  const outcome = decide(gunfight, state, 0, act(0, "walk", { to: at(10, 24) }), phone);
  expect([outcome.taken, outcome.state.open.men[0].at]).toEqual([true, place]);
});
