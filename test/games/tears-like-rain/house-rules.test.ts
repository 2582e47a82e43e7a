import { describe, expect, test } from "vitest";
import { bystander, civilian, dead, move, nextGo, pick, rifle, table, villagersMove } from "./kit.ts";

describe("leading the way", () => {
  const step = (led, y, face = 6) =>
    table(villagersMove(), { villagers: [civilian(12, 32, { led }), bystander], scenario: { guides: true } })
      .run()
      .dice({ "villager-move": face })
      .order(pick(0))
      .order(move(0, 12, y));

  test.each([
    ["the rival who brought it furthest", [0, 900], [3, 3]],
    ["the mover, counting this move", [600, 900], [6, 0]],
  ])("an escape scores again for %s", (_who, led, scores) => {
    expect(step(led, 36).open.scores).toEqual(scores);
  });

  test("a move away from safety counts against the mover", () => {
    expect(step([500, 0], 29).open.villagers[0].led).toEqual([200, 0]);
  });
});

test.each([
  [2, 1],
  [1, 0],
])("when at least %i soldiers are wanted and one stands, %i comes before the go", (fewestSoldiers, come) => {
  const soldiers = [rifle(1, 1), rifle(5, 5, dead), rifle(6, 6, dead)];
  const game = table(nextGo, { villagers: [civilian(12, 20)], soldiers, scenario: { fewestSoldiers } });
  const arrivals = game.always({ "*": 1 }).run().events("reinforced");
  expect(arrivals).toHaveLength(come);
  for (const { at } of arrivals) expect([at.x <= 150, Math.abs(at.y - 2000) <= 50]).toEqual([true, true]);
});
