import { expect, test } from "vitest";
import {
  attack,
  attacksBy,
  brave,
  civilian,
  done,
  hill,
  pistol,
  rolled,
  send,
  table,
  trees,
  warrior,
  wounded,
} from "./kit.ts";

const soldiers = [pistol(5, 10), pistol(8, 10)];

test.each([
  ["warrior-hit", 6, warrior],
  ["brave-hit", 5, brave],
])("%s needs %i", (check, needs, villager) => {
  const hits = (face) =>
    table(attacksBy(0), { villagers: [villager(5, 5)], soldiers })
      .dice({ [check]: face })
      .always({ "soldier-save": 6 })
      .run()
      .order(attack([0, 0]))
      .events("villager-shot")[0].hit;
  expect([hits(needs - 1), hits(needs)]).toEqual([false, true]);
});

test.each([
  [4, "dead", 1],
  [5, "standing", 0],
])("a soldier who rolls %i is %s, even in cover", (face, status, points) => {
  const game = table(attacksBy(0), { villagers: [brave(5, 5)], soldiers, terrain: [trees(5, 10, 4)] });
  game
    .dice({ "brave-hit": 6, "soldier-save": face })
    .run()
    .order(attack([0, 0]));
  expect([game.open.soldiers[0].status, game.open.scores]).toEqual([status, [points, 0]]);
});

test.each([
  ["a civilian", { villagers: [civilian(5, 5)] }],
  ["the wounded", { villagers: [brave(5, 5, wounded)] }],
  ["a helper", { villagers: [brave(5, 5, { carrying: [1] }), brave(6, 5, wounded)] }],
  ["someone more than 6 inches off", { villagers: [brave(5, 2.99)] }],
  ["someone behind a hill", { villagers: [brave(5, 5)], terrain: [hill(6, 7.5, 6, 2)] }],
])("%s cannot attack", (_name, layout) => {
  expect(table(attacksBy(0), { soldiers, ...layout }).run().step.kind).toBe("pause");
});

test("staying still counts as moving, and only those who moved attack, once each", () => {
  const game = rolled(3, { villagers: [brave(5, 3), brave(7, 5)], soldiers })
    .order(send("stay", 0))
    .always({ "brave-hit": 1 });
  for (const order of [attack([1, 0]), attack([0, 1]), attack([0, 0], [0, 0])])
    expect(game.refusal(order).rule).toBe("villagers-attack");
  expect(game.order(attack([0, 0])).events("villager-shot")).toHaveLength(1);
});

test("any soldier in range may be chosen, and the rest may hold", () => {
  const game = table(attacksBy(0, 1), { villagers: [brave(5, 5), brave(7, 5)], soldiers }).dice({
    "brave-hit": 5,
    "soldier-save": 1,
  });
  game.run().order(attack([0, 1]));
  expect(game.rolls("soldier-save")).toEqual([]);
  expect(game.order(done).open.soldiers.map(({ status }) => status)).toEqual(["standing", "dead"]);
});

test.each([
  [[1], 1],
  [[6, 1], 1],
  [[6, 6], 0],
])("a soldier hit twice, who saves with %j, scores %i", (faces, points) => {
  const game = table(attacksBy(0, 1), { villagers: [brave(5, 5), brave(7, 5)], soldiers }).dice({
    "brave-hit": [5, 5],
    "soldier-save": faces,
  });
  expect(game.run().order(attack([0, 0], [1, 0])).open.scores).toEqual([points, 0]);
  expect(game.unrolled).toEqual({});
});
