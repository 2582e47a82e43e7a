import { describe, expect, test } from "vitest";
import { checkScenario } from "#shared/engine/scenario/scenario.ts";
import { tearsLikeRain } from "#shared/games/tears-like-rain/game.ts";
import { Scripted } from "#test/kit/scripted.ts";
import { at, done, hill, rocks, trees } from "./kit.ts";

const start = (scenario, dice = {}, seats = 2) =>
  new Scripted(tearsLikeRain, { scenario, seats })
    .dice({ initiative: [6, 1], ...dice })
    .always({ "*": 1 })
    .run();
const count = (figures, wanted) =>
  figures.filter((one) => Object.entries(wanted).every(([key, value]) => one[key] === value)).length;
const place = (figure, x, y) => ({ type: "place", figure, at: at(x, y) });
const placeRest = { type: "place-rest" };

describe("by the dice", () => {
  test("terrain, villagers, initiative, types, edges and soldiers come in that order", () => {
    const types = start({})
      .events()
      .map(({ type, side }) => side ?? type);
    expect([...new Set(types)]).toEqual([
      "terrain-laid",
      "villagers",
      "initiative",
      "kinds-known",
      "edges-known",
      "soldiers",
      "turn-began",
    ]);
  });

  test("there are 18 villagers in the middle of the table, and 12 soldiers along the entry edges", () => {
    const { villagers, soldiers } = start({}).open;
    for (const kind of ["civilian", "warrior", "brave"]) {
      expect([
        count(villagers, { kind, status: "standing" }),
        count(villagers, { kind, mounted: true }),
      ]).toEqual([6, 1]);
    }
    expect(
      [{ weapon: "rifle" }, { weapon: "pistol" }, { mounted: true }].map((sort) => count(soldiers, sort)),
    ).toEqual([6, 6, 4]);
    expect(villagers.filter(({ at: { x, y } }) => x < 600 || x > 1800 || y < 900 || y > 2700)).toEqual([]);
    expect(
      soldiers.filter(({ at: { x, y }, status }) => status !== "standing" || (x > 150 && y > 150)),
    ).toEqual([]);
  });

  test("the highest roll plays first, and ties roll again", () => {
    expect(start({}, { initiative: [4, 6, 4, 2, 5] }, 3).open.order).toEqual([1, 2, 0]);
  });

  test.each([
    [2, 3, ["civilian", "warrior", "brave"]],
    [3, 4, ["brave", "civilian", "warrior"]],
    [4, 1, ["warrior", "civilian", "brave"]],
    [5, 6, ["brave", "warrior", "civilian"]],
  ])("rolls of %i and %i make the groups %j", (first, second, kinds) => {
    const game = start({}, { "civilian-group": first, "warrior-group": second });
    expect([0, 6, 12].map((id) => game.open.villagers[id].kind)).toEqual(kinds);
  });

  test.each([
    [3, 3, ["west", "north"], "south"],
    [4, 4, ["east", "south"], "north"],
  ])("rolls of %i and %i bring the soldiers from %j, and the exit is %s", (long, short, entries, exit) => {
    expect(start({}, { "long-edge": long, "short-edge": short }).open).toMatchObject({ entries, exit });
  });

  test("a drawn map is used as it is", () => {
    expect(start({ terrain: [hill(5, 5, 4)] }).open.terrain).toEqual([hill(5, 5, 4)]);
  });
});

describe("by hand", () => {
  const byHand = (more) => start({ byHand: true, terrain: [trees(12, 18, 4)], ...more });

  test("players take turns at terrain until each has had enough", () => {
    const game = start({ byHand: true }).order({ type: "lay", piece: trees(5, 8, 5) }, 0);
    game.order(done, 1).order({ type: "lay", piece: hill(18, 30, 5) }, 0);
    expect(game.refusal({ type: "lay", piece: rocks(30, 8, 3) }, 0).why).toMatch(/on the table/);
    expect(game.refusal({ type: "lay", piece: rocks(12, 8, 30) }, 0).why).toMatch(/twice its usual size/);
    expect(game.order(done, 0).step).toMatchObject({ kind: "place", side: "villagers" });
    expect(game.open.terrain).toHaveLength(2);
  });

  test("villagers are placed in turn, and only then are the types and the exit rolled", () => {
    const game = byHand().order(place(1, 12, 18), 0);
    expect(game.deciders).toEqual([1]);
    expect([game.open.villagers[1].kind, game.open.exit]).toEqual([null, null]);
  });

  test.each([
    ["outside the village", place(2, 5, 18), "village"],
    ["on another", place(2, 12.5, 18), "bases"],
    ["a horse in cover", place(0, 13.2, 18), "terrain"],
    ["twice", place(1, 8, 12), "set-up"],
    ["that does not exist", place(50, 8, 12), "set-up"],
  ])("a villager cannot be placed %s", (_name, order, rule) => {
    expect(
      byHand()
        .order(place(1, 12, 18))
        .refusal(order).rule,
    ).toBe(rule);
  });

  test("as written, villagers may start anywhere on the table", () => {
    const game = byHand({ anywhere: true }).order(place(1, 0.5, 35.5));
    expect(game.refusal(place(2, 0.4, 20)).rule).toBe("set-up");
  });

  test("placing the rest covers one player's share of one stage", () => {
    const game = byHand()
      .order(placeRest, 0)
      .order(place(1, 12, 18), 1);
    expect([game.events("placed").length, game.deciders]).toEqual([3, [1]]);
    expect(game.order(placeRest).step).toMatchObject({ kind: "place", side: "soldiers", seat: 0 });
  });

  test("soldiers start within an inch of an entry edge", () => {
    const game = byHand()
      .order(placeRest)
      .order(placeRest)
      .order(place(0, 1.5, 20))
      .order(place(1, 20, 1.5));
    expect(game.refusal(place(2, 1.6, 10)).why).toBe(
      "Soldiers start within an inch of the west or north edge.",
    );
  });
});

test.each([
  [{ table: { length: 2000, width: 3000 } }, ["table", "width"], /wider/],
  [{ soldiers: { rifles: 0, pistols: 0, mounted: 0 } }, ["soldiers", "rifles"], /at least one/],
  [{ soldiers: { mounted: 13 } }, ["soldiers", "mounted"], /mounted/],
  [{ villagers: { mounted: 7 } }, ["villagers", "mounted"], /mounted/],
  [{ table: { length: 1600, width: 1200 }, villagers: { perGroup: 15 } }, ["villagers"], /larger table/],
  [{ terrain: [hill(30, 5, 4)] }, ["terrain", 0], /off the table/],
  [{ terrain: [trees(12, 18, 19, 28)] }, ["terrain"], /mounted villagers/],
  [{ terrain: [trees(12, 31, 40, 3)] }, ["terrain"], /no route to the south edge/],
  [{ table: { lenght: 2000 } }, ["table", "lenght"], /lenght/],
])("%j cannot be played", (scenario, path, text) => {
  expect(checkScenario(tearsLikeRain, scenario, 4).problems).toEqual([
    { path, text: expect.stringMatching(text) },
  ]);
});

test("the game's own maps pass its own checks", () => {
  for (const preset of tearsLikeRain.presets) {
    const { scenario } = checkScenario(tearsLikeRain, preset.scenario, 4);
    for (let seed = 0; seed < 20; seed++) {
      const terrain = tearsLikeRain.map.pieces(scenario, seed);
      expect(checkScenario(tearsLikeRain, { ...scenario, terrain }, 4).problems).toBeUndefined();
    }
  }
});
