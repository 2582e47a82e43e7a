import { describe, expect, test } from "vitest";
import {
  at,
  brave,
  bystander,
  civilian,
  mounted,
  move,
  nextGo,
  pick,
  pistol,
  rolled,
  send,
  statuses,
  table,
  trees,
  villagersMove,
  warrior,
  wounded,
} from "./kit.ts";

test("a d6 says how many villagers move, or all who can", () => {
  const villagers = [civilian(5, 5), warrior(7, 5), brave(9, 5), brave(11, 5, wounded)];
  const left = (face) => table(nextGo, { villagers }).dice({ "villager-count": face }).run().step.left;
  expect([left(2), left(6)]).toEqual([2, 3]);
});

test.each([
  ["a civilian", civilian(5, 5), [4], 300],
  ["a mounted civilian", civilian(5, 5, mounted), [4], 300],
  ["a warrior", warrior(5, 5), [4], 400],
  ["a mounted warrior", warrior(5, 5, mounted), [4, 5], 900],
  ["a brave", brave(5, 5), [1], 100],
  ["a mounted brave", brave(5, 5, mounted), [6, 6], 1200],
])("the move of %s", (_name, villager, faces, reach) => {
  expect(rolled(faces, { villagers: [villager] }).step).toMatchObject({ kind: "move-villager", reach });
});

test("a villager moves up to its roll, in any direction", () => {
  const game = rolled(5, { villagers: [warrior(10, 10)] });
  expect(game.refusal(move(0, 7, 5.99))).toMatchObject({
    rule: "villagers-move",
    why: "This villager can move only 5″.",
  });
  expect(game.order(move(0, 7, 6)).open.villagers[0].at).toEqual(at(7, 6));
});

test("a civilian who rolls a 1 stays put, unasked", () => {
  expect(rolled(1, { villagers: [civilian(5, 5)] }).events("villager-moved")).toMatchObject([
    { path: [at(5, 5)] },
  ]);
});

test("it passes through friends, goes round soldiers, and ends on neither", () => {
  const game = rolled(4, { villagers: [warrior(10, 10), warrior(10, 12)], soldiers: [pistol(12, 10)] });
  for (const order of [move(0, 10, 12.9), move(0, 12, 10.5), move(0, 14, 10)])
    expect(game.refusal(order).rule).toBe("bases");
  expect(game.order(move(0, 10, 14)).open.villagers[0].at).toEqual(at(10, 14));
  const round = rolled(5, { villagers: [warrior(10, 10)], soldiers: [pistol(12, 10)] }).order(
    move(0, 14, 10),
  );
  expect(round.events("villager-moved")[0].path.length).toBeGreaterThan(2);
});

test("a horse can neither enter cover nor cut through it", () => {
  const game = rolled([3, 3], { villagers: [warrior(10, 10, mounted)], terrain: [trees(10, 13, 4)] });
  expect([move(0, 10, 13), move(0, 10, 16)].map((order) => game.refusal(order).rule)).toEqual([
    "terrain",
    "terrain",
  ]);
});

test("each villager moves once, the wounded not at all, and the one rolled for comes first", () => {
  const villagers = [warrior(5, 5), warrior(7, 5), warrior(9, 5), warrior(11, 5, wounded)];
  const game = table(villagersMove(2), { villagers }).always({ "villager-move": 2 }).run();
  expect(game.refusal(pick(3)).rule).toBe("wounds");
  for (const order of [pick(9), send("exit", 0, 0), send("exit", 0, 1, 2)])
    expect(game.refusal(order).rule).toBe("villagers-move");
  expect(game.order(pick(0)).refusal(move(1, 7, 6)).why).toMatch(/you rolled for/);
  expect(game.order(send("stay", 0)).refusal(pick(0)).why).toMatch(/already moved/);
});

describe("escape", () => {
  test.each([
    [civilian, 3],
    [warrior, 1],
    [brave, 1],
  ])("scores by type (%#)", (villager, points) => {
    const game = rolled(4, { villagers: [villager(5, 33), bystander] }).order(move(0, 5, 37));
    expect([statuses(game)[0], game.open.scores]).toEqual(["escaped", [points, 0]]);
  });

  test("needs the centre to reach the edge", () => {
    expect(statuses(rolled(3, { villagers: [warrior(5, 32.99)] }).order(send("exit", 0)))).toEqual([
      "standing",
    ]);
  });

  test("is by the escape edge alone: the others are walls", () => {
    const game = rolled(6, { villagers: [warrior(2, 2)] });
    for (const order of [move(0, -1, 2), move(0, 2, -1), move(0, 0.4, 2)])
      expect(game.refusal(order).rule).toBe("escape");
  });
});

describe("an aim turns the roll into a move", () => {
  const ends = (aim, faces, layout) => rolled(faces, layout).order(send(aim, 0)).open.villagers[0];

  test("one order sends several, each on its own roll", () => {
    const game = table(villagersMove(2), { villagers: [warrior(5, 5), civilian(9, 5)] });
    game
      .dice({ "villager-move": [2, 6] })
      .run()
      .order(send("exit", 1, 0));
    expect(game.open.villagers.map((one) => one.at)).toEqual([at(5, 11), at(9, 6)]);
  });

  test("towards the exit, it steps beside a friend and rides round cover", () => {
    expect(ends("exit", 4, { villagers: [warrior(5, 5), warrior(5, 9)] }).at.y).toBeGreaterThan(850);
    const layout = { villagers: [warrior(10, 29, mounted), bystander], terrain: [trees(10, 35, 6)] };
    expect(ends("exit", [5, 4], layout).status).toBe("escaped");
  });

  test("a dash leaves or does not move", () => {
    const layout = { villagers: [warrior(5, 32), bystander] };
    expect([ends("dash", 3, layout).at, ends("dash", 4, layout).status]).toEqual([at(5, 32), "escaped"]);
  });

  test("to fight, it goes just into range", () => {
    expect(ends("fight", 6, { villagers: [brave(5, 15)], soldiers: [pistol(5, 5)] }).at).toEqual(at(5, 11.6));
  });

  test("for cover, it makes for the nearest", () => {
    expect(
      ends("cover", 4, { villagers: [brave(5, 15)], terrain: [trees(5, 10, 4), trees(20, 15, 4)] }).at,
    ).toEqual(at(5, 11));
  });
});
