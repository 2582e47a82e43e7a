import { expect, test } from "vitest";
import { checkScenario } from "#shared/engine/scenario/scenario.ts";
import { runForYourLife as game } from "#shared/games/run-for-your-life/game.ts";
import { generate } from "#shared/games/run-for-your-life/scenario/map.ts";
import { around, chase, during, modifierOf, p, runnerOf, task } from "./kit.ts";

test.each([
  [null, 5, 4],
  ["walk", 5, 4],
  ["run", 5, -1],
  [null, 0, -1],
])("set upon after the gait %s, with %i for turning at bay, he adds %i", (gait, atBay, added) => {
  const setting = { scenario: { atBay }, move: { gait }, pursuers: [{ at: p(0, 0.9) }] };
  const table = during([{ kind: "melee" }], setting)
    .always({ fight: 3 })
    .run();
  expect(modifierOf(table, "fight")).toBe(added);
});

test.each([
  [2, 400, 4750],
  [5, 400, 3550],
  [20, 400, 2000],
  [20, 0, 4750],
])("in move %i, when the hunt gains %i a move, a pursuer comes on at %i", (number, huntGains, y) => {
  const setting = { number, scenario: { huntGains }, move: { dice: [3, 1, 1] } };
  const table = during([{ kind: "aftermath" }], setting)
    .always({ "*": 2 })
    .run();
  expect(table.events("entered")).toMatchObject([{ at: { x: 1800, y } }]);
});

test.each([
  [{ stockedHuts: true }, ["cloth", "knife"]],
  [{ stockedHuts: true, longChase: true }, ["cloth", "brokenSandals", "knife"]],
  [{}, ["knife"]],
])("with %j, a hut with a knife in it yields %j", (scenario, pack) => {
  const table = chase({ pieces: around("hut"), scenario }).dice({ hut: 6 });
  expect(runnerOf(table.order(task("search", { piece: 0 }))).pack).toEqual(pack);
});

test.each([
  [{}, 2],
  [{ length: 4800 }, 0],
  [{ ravines: false }, 0],
])("a map of %j has %i ravines across the straight way", (draft, count) => {
  const pieces = generate(checkScenario(game, draft, 1).scenario, 7);
  expect(pieces.filter(({ kind, x, w }) => kind === "gully" && Math.abs(x - 1800) < w / 2)).toHaveLength(
    count,
  );
});
