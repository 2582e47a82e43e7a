import { expect, test } from "vitest";
import {
  advance,
  bystander,
  civilian,
  hill,
  pistol,
  rifle,
  soldiersMove,
  soldiersShoot,
  statuses,
  table,
  tipi,
  trees,
  warrior,
} from "./kit.ts";

const shots = (layout, face = 1) =>
  table(soldiersShoot(0), layout)
    .always({ "soldier-hit": face, "save-open": 6 })
    .run()
    .events("soldier-shot");

test.each([
  [4, false],
  [5, true],
  [6, true],
])("a soldier who rolls %i hits: %s", (face, hit) => {
  expect(shots({ villagers: [warrior(5, 8)], soldiers: [pistol(5, 5)] }, face)).toMatchObject([{ hit }]);
});

test.each([
  ["pistol", pistol, 7],
  ["rifle", rifle, 13],
])("a %s's range is measured between the edges of bases", (_name, soldier, apart) => {
  const fired = (y) => shots({ villagers: [warrior(5, y)], soldiers: [soldier(5, 5)] }).length;
  expect([fired(5 + apart), fired(5.01 + apart)]).toEqual([1, 0]);
});

test("he shoots the nearest villager that he can see", () => {
  const layout = { villagers: [warrior(5, 11), warrior(14, 5), warrior(16, 5)], soldiers: [rifle(5, 5)] };
  expect(shots(layout)[0].villager).toBe(0);
  expect(shots({ ...layout, terrain: [hill(5, 8, 3)] })[0].villager).toBe(1);
});

test.each([
  ["a hill between", hill(5, 9, 3), 0],
  ["the hill he stands on", hill(5, 6, 4), 1],
  ["the hill his target stands on", hill(5, 12, 4), 1],
  ["trees", trees(5, 9, 3), 1],
  ["a tipi", tipi(5, 9, 3), 1],
])("past %s, and past another soldier", (_name, piece, count) => {
  expect(
    shots({ villagers: [warrior(5, 13)], soldiers: [rifle(5, 5), rifle(5, 7)], terrain: [piece] }),
  ).toHaveLength(count);
});

test("the player breaks a tie between targets", () => {
  const villagers = [warrior(5, 8), civilian(8, 5), warrior(9, 9)];
  const game = table(soldiersShoot(0), { villagers, soldiers: [pistol(5, 5)] })
    .dice({ "soldier-hit": 1 })
    .run();
  expect(game.refusal({ type: "target", villager: 2 }).rule).toBe("soldiers-shoot");
  expect(game.order({ type: "target", villager: 1 }).events("soldier-shot")).toMatchObject([{ villager: 1 }]);
});

test("only soldiers who moved shoot", () => {
  const game = table(soldiersMove(), { villagers: [warrior(5, 8)], soldiers: [pistol(5, 5), pistol(8, 8)] });
  game.always({ "*": 1 }).run().order(advance(1));
  expect(game.events("soldier-shot")).toMatchObject([{ soldier: 1 }]);
});

test("all shots come before any save, so a second may be wasted on someone about to die", () => {
  const game = table(soldiersShoot(0, 1), {
    villagers: [warrior(5, 8), bystander],
    soldiers: [pistol(5, 5), pistol(8, 8)],
  });
  game.dice({ "soldier-hit": [5, 5], "save-open": 1 }).run();
  expect(game.events().map(({ type }) => type)).toEqual([
    "soldier-shot",
    "soldier-shot",
    "save-chosen",
    "villager-killed",
  ]);
  expect(statuses(game)).toEqual(["dead", "standing"]);
});
