import * as v from "valibot";
import { describe, expect, test } from "vitest";
import { checkScenario } from "#shared/engine/scenario/scenario.ts";
import { townRaid } from "#shared/games/town-raid/game.ts";
import { forceWarnings, muster, pointsOf } from "#shared/games/town-raid/scenario/forces.ts";
import { READY_LISTS } from "#shared/games/town-raid/scenario/lists.ts";
import { PRESETS } from "#shared/games/town-raid/scenario/scenario.ts";

const parsed = (draft) => v.parse(townRaid.scenario, draft);
const problems = (draft) => checkScenario(townRaid, draft, 2).problems?.map(({ text }) => text) ?? [];
const leader = { leader: 1 };

test.each([
  [1, {}, 2],
  [3, {}, 4],
  [2, { weapon: "two-handed" }, 4],
  [2, { weapon: "bow", armour: "medium" }, 5],
  [2, { weapon: "long", shield: true, armour: "heavy" }, 7],
  [2, { leader: 3, count: 2 }, 12],
])("at Motivation %i, %o costs %i", (motivation, troop, points) => {
  expect(pointsOf(parsed({ raiders: { motivation, troops: [troop] } }).raiders)).toBe(points);
});

test.each([
  [{ raiders: { motivation: 1, troops: [leader, { count: 39 }] } }, /1 point over their limit of 80/],
  [{ raiders: { troops: [{}] } }, /need a leader/],
  [{ raiders: { troops: [{ ...leader, count: 3 }] } }, /two leaders at most/],
  [{ raiders: { troops: [leader, { weapon: "bow", count: 2 }] } }, /half/],
  [{ raiders: { motivation: 4 } }, /from 1 to 3/],
  [{ raiders: { troops: [{ ...leader, mounted: true }] } }, /mounted/],
  [{ raiders: { troops: [{ ...leader, weapon: "two-handed", shield: true }] } }, /no hand for a shield/],
  [{ militia: { motivation: 1, troops: [{ count: 21 }] } }, /2 points over their limit of 40/],
  [{ militia: { troops: [leader, leader] } }, /one leader at most/],
  [{ militia: { motivation: 2, troops: [{}] } }, /With no leader/],
  [{ militia: { motivation: 3, troops: [leader] } }, /2 at most/],
  [{ militia: { motivation: 0 } }, /from 1 to 3/],
  [{ militia: { motivation: 1, troops: [] } }, /at least one figure/],
  [{ mission: "battle" }, /same points limit/],
])("%j breaks a limit", (draft, text) => {
  expect(problems(draft)).toEqual([expect.stringMatching(text)]);
});

test("exactly half with bows, and two leaders, are allowed", () => {
  expect(
    problems({
      raiders: {
        troops: [
          { ...leader, count: 2 },
          { weapon: "bow", count: 2 },
        ],
      },
    }),
  ).toEqual([]);
});

test("every ready list is legal, and spends nearly all its points", () => {
  for (const [mission, bySeat] of Object.entries(READY_LISTS)) {
    const base = PRESETS.find(({ id }) => id === mission).scenario;
    for (const [seat, side] of townRaid.sides.entries()) {
      for (const { name, motivation, troops } of bySeat[seat]) {
        const draft = { ...base, [side]: { ...base[side], motivation, troops } };
        const force = parsed(draft)[side];
        expect(problems(draft), name).toEqual([]);
        expect(force.points - pointsOf(force), name).toBeLessThan(3);
      }
    }
  }
});

test("raiders with one-handed weapons carry torches, and a force with none is warned", () => {
  const troops = [{ ...leader, weapon: "long" }, { weapon: "two-handed" }, { weapon: "bow" }];
  expect(forceWarnings(parsed({ raiders: { troops } }), 0)).toEqual([
    expect.stringMatching(/Nobody has a torch/),
  ]);
  const armed = parsed({ raiders: { troops: [...troops, { shield: true }] } });
  expect(forceWarnings(armed, 0)).toEqual([]);
  expect(muster(armed).filter(({ torch }) => torch)).toMatchObject([{ id: 3 }]);
});

test("either of two leaders can be named chief", () => {
  const chiefs = (chief) =>
    muster(parsed({ raiders: { chief, troops: [leader, {}, leader] } })).filter((f) => f.chief);
  expect([chiefs("first")[0].id, chiefs("second")[0].id]).toEqual([0, 2]);
});

describe("an edited map", () => {
  const building = (x, y, w, h) => ({ kind: "building", x, y, w, h, angle: 0 });
  test.each([
    [[building(3600, 600, 600, 600)], /off the table/],
    [[building(600, 600, 600, 600), building(900, 900, 600, 600)], /overlap/],
    [[building(1800, 3450, 3600, 300)], /raiders have too few/],
    [[building(1800, 900, 3600, 1800)], /militia have too few/],
    [[building(1800, 1800, 2400, 2400)], /for the cattle/],
    [[building(1800, 2550, 3600, 300)], /no route/],
  ])("%j cannot be played", (terrain, text) => {
    expect(problems({ terrain })).toEqual([expect.stringMatching(text)]);
  });

  test.each([8, 9, 15, 20])("the house map fits a table of %i squares a side", (side) => {
    const draft = { table: { columns: side, rows: side }, raid: { cattle: 4 } };
    expect(problems({ ...draft, terrain: townRaid.map.pieces(parsed(draft), 0) })).toEqual([]);
  });
});
