import { expect, test } from "vitest";
import { inCover } from "#shared/games/tears-like-rain/rules/terrain.ts";
import { pathLength, touching } from "#shared/space/path.ts";
import { distance } from "#shared/space/point.ts";
import {
  advance,
  at,
  civilian,
  dead,
  hill,
  mounted,
  nextGo,
  pick,
  pistol,
  soldiersMove,
  table,
  trees,
  wounded,
} from "./kit.ts";

const moved = (faces, layout) =>
  table(soldiersMove(), layout)
    .dice({ "soldier-move": faces })
    .always({ "soldier-hit": 1 })
    .run()
    .order(advance(0));
const far = [civilian(12, 30)];

test("a d6 says how many soldiers move, or all that there are", () => {
  const soldiers = [pistol(2, 2), pistol(4, 2), pistol(6, 2), pistol(8, 2, dead)];
  const left = (face) =>
    table(nextGo, { villagers: far, soldiers }).dice({ "soldier-count": face }).run().step.left;
  expect([left(2), left(6)]).toEqual([2, 3]);
});

test("a soldier goes his whole roll towards the nearest villager: a d6 on foot, 2d6 mounted", () => {
  const villagers = [civilian(12, 30), civilian(23, 35)];
  expect(moved(4, { villagers, soldiers: [pistol(12, 2)] }).open.soldiers[0].at).toEqual(at(12, 6));
  expect(moved([4, 5], { villagers, soldiers: [pistol(12, 2, mounted)] }).open.soldiers[0].at).toEqual(
    at(12, 11),
  );
});

test("the wounded draw soldiers too, and he stops at contact", () => {
  const game = moved(6, {
    villagers: [civilian(12, 12), civilian(15, 2, wounded)],
    soldiers: [pistol(12, 2)],
  });
  expect(game.open.soldiers[0].at).toEqual(at(14, 2));
});

test("the player breaks a tie for the nearest", () => {
  const game = moved(2, { villagers: [civilian(2, 2), civilian(22, 2), ...far], soldiers: [pistol(12, 2)] });
  expect(game.choices().map(({ order }) => order.villager)).toEqual([0, 1]);
  expect(game.refusal({ type: "target", villager: 2 }).rule).toBe("soldiers-move");
  expect(game.order({ type: "target", villager: 1 }).open.soldiers[0].at).toEqual(at(14, 2));
});

test("he passes through a friend, and steps beside one rather than end on him", () => {
  const layout = { villagers: far, soldiers: [pistol(12, 2), pistol(12, 5)] };
  expect(moved(5, layout).open.soldiers[0].at).toEqual(at(12, 7));
  const { at: end } = moved(3, layout).open.soldiers[0];
  expect(distance(end, at(12, 2))).toBeCloseTo(300, -1);
  expect(distance(end, at(12, 5))).toBeCloseTo(104, -1);
});

test("a second soldier finds his own place in contact", () => {
  const game = moved(6, { villagers: [civilian(12, 6)], soldiers: [pistol(12, 2), pistol(12, 5)] });
  expect(touching(game.open.soldiers[0].at, at(12, 6), 100)).toBe(true);
});

test("a man on foot crosses trees and hills, and a rider goes round the trees", () => {
  const layout = { villagers: far, terrain: [trees(12, 6, 4), hill(12, 3, 2)] };
  expect(moved(5, { ...layout, soldiers: [pistol(12, 1)] }).open.soldiers[0].at).toEqual(at(12, 6));
  const [{ path }] = moved([3, 2], { ...layout, soldiers: [pistol(12, 1, mounted)] }).events("soldier-moved");
  expect(Math.abs(path.at(-1).x - 1200)).toBeGreaterThan(170);
  expect(pathLength(path)).toBeCloseTo(500, -1);
});

test("a rider stops at the edge of the cover that hides his quarry", () => {
  const terrain = [trees(12, 10, 8)];
  const { at: end } = moved([6, 6], {
    villagers: [civilian(12, 9)],
    terrain,
    soldiers: [pistol(12, 1, mounted)],
  }).open.soldiers[0];
  expect(inCover(terrain, end)).toBe(false);
  expect(end.y).toBeGreaterThan(590);
});

test("each soldier moves once, and no more move than were rolled", () => {
  const soldiers = [pistol(2, 2), pistol(4, 2), pistol(6, 2), pistol(8, 2, dead)];
  const game = table(soldiersMove(2), { villagers: far, soldiers }).always({ "soldier-move": 1 }).run();
  for (const order of [advance(0, 1, 2), advance(1, 1), advance(3), advance(9), pick(0)]) {
    expect(game.refusal(order).rule).toBe("soldiers-move");
  }
  expect(game.order(advance(0)).refusal(advance(0)).why).toMatch(/only once/);
});

test("nothing is asked when every soldier must move and the attempt is spent", () => {
  const game = table(soldiersMove(4), { villagers: far, soldiers: [pistol(2, 2), pistol(4, 2)], tried: [0] });
  expect(game.always({ "soldier-move": 1 }).run().events("soldier-moved")).toHaveLength(2);
});

test("with every soldier dead, a go starts with the villagers", () => {
  const game = table(nextGo, { villagers: far, soldiers: [pistol(2, 2, dead)] })
    .dice({ "villager-count": 1 })
    .run();
  expect(game.step.kind).toBe("pick-villager");
});
