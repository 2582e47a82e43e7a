import { expect, test } from "vitest";
import { makeCard } from "#shared/engine/random/cards.ts";
import { around, chase, END, go, HERE, p, QUIET, runnerOf, task } from "./kit.ts";

const scenario = { longChase: true };
const FOREST = { pieces: around("forest") };
const CARCASS = { lying: [{ item: "carcass", at: HERE }] };
const make = (recipe) => task("make", { recipe });
const camp = (pack, { pieces, lying = [] }, more = { scenario }) =>
  chase({ ...more, pieces, runner: { pack, lying }, move: { dice: [6, 1, 2] } }).always(QUIET);
/** With a 6 on the die. */
const WHOLE_MOVE = 12;

test.each([
  ["a staff is cut in forest for 6", "staff", 6, FOREST, [], ["staff"]],
  ["a creeper is pulled down in forest for 5", "creeper", 5, FOREST, [], ["creeper"]],
  ["an unslung gourd is found in forest for 5", "gourd", 5, FOREST, [], ["gourd"]],
  ["a sharp stone is found among rocks for 3", "stone", 3, { pieces: around("rocks") }, [], ["stone"]],
  ["a carcass gives a tooth for 5", "tooth", 5, CARCASS, [], ["tooth"]],
  ["a carcass gives a horn for 5", "horn", 5, CARCASS, [], ["horn"]],
  ["a carcass and a blade give a thong for 6", "thong", 6, CARCASS, ["stone"], ["stone", "thong"]],
  ["a carcass and a blade give a skin for 6", "skin", 6, CARCASS, ["flints"], ["flints", "skin"]],
  [
    "a thong, broken sandals and a blade make sandals for 10",
    "sandals",
    10,
    {},
    ["thong", "brokenSandals", "stone"],
    ["stone", "riggedSandals"],
  ],
  [
    "a thong, a skin and a blade make sandals for 10",
    "sandals",
    10,
    {},
    ["thong", "skin", "arrowhead"],
    ["arrowhead", "riggedSandals"],
  ],
  [
    "a thong and a spearhead make a spear in forest in one move",
    "boundSpear",
    WHOLE_MOVE,
    FOREST,
    ["thong", "spearhead"],
    ["spear"],
  ],
  [
    "a thong, a spearhead and a staff make a spear in one move",
    "boundSpear",
    WHOLE_MOVE,
    {},
    ["thong", "spearhead", "staff"],
    ["spear"],
  ],
  [
    "a thong, a blade and a tooth make a spear in forest in one move",
    "boundHornSpear",
    WHOLE_MOVE,
    FOREST,
    ["thong", "knife", "tooth"],
    ["knife", "spear"],
  ],
  [
    "a thong, a blade, a horn and a staff make a spear in one move",
    "boundHornSpear",
    WHOLE_MOVE,
    {},
    ["thong", "brokenKnife", "horn", "staff"],
    ["brokenKnife", "spear"],
  ],
  [
    "a spearhead makes a creeper-held spear in forest for 8",
    "creeperSpear",
    8,
    FOREST,
    ["spearhead"],
    ["spear"],
  ],
  [
    "a gourd, a thong and a blade make a slung gourd for 5",
    "thongSling",
    5,
    {},
    ["gourd", "thong", "knife"],
    ["knife", "slungGourd"],
  ],
  [
    "a gourd and a blade make a slung gourd in forest for 8",
    "creeperSling",
    8,
    FOREST,
    ["emptyGourd", "knife"],
    ["knife", "emptySlungGourd"],
  ],
  [
    "a creeper will do for a thong",
    "thongSling",
    5,
    {},
    ["gourd", "creeper", "knife"],
    ["knife", "slungGourd"],
  ],
])("%s", (_, recipe, points, place, pack, after) => {
  expect(runnerOf(camp(pack, place).order(make(recipe)))).toMatchObject({
    pack: after,
    move: { spent: points * 100 },
  });
  const refused = (table) => expect(table.refusal(make(recipe)).rule).toBe("long-chase");
  for (const index of pack.keys()) refused(camp(pack.toSpliced(index, 1), place));
  if (place.pieces || place.lying) refused(camp(pack, {}));
  refused(camp(pack, place, {}));
});

test("a blade and a tooth or horn make a spear in forest in three moves", () => {
  for (const point of ["tooth", "horn"]) {
    const table = camp(["knife", point], FOREST).order(make("hornSpear")).order(make("hornSpear"));
    expect([table.open.move, runnerOf(table).pack]).toEqual([7, ["knife", point]]);
    expect(runnerOf(table.order(make("hornSpear"))).pack).toEqual(["knife", "spear"]);
  }
});

test("a recipe that takes a move needs all of it", () => {
  const table = camp(["thong", "spearhead"], FOREST).order(go("run", p(0, 1)));
  expect(table.refusal(make("boundSpear")).why).toBe("That takes the whole of a move.");
});

test("a low diamond is one of the twelve lucky finds", () => {
  const found = (item) =>
    runnerOf(
      chase({ scenario, move: { dice: [3, 6, 2] } })
        .always(QUIET)
        .dice({ card: makeCard(6, "diamonds"), "lucky-find": item })
        .order(END),
    );
  const carried =
    "lostSpear thong arrowhead spearhead brokenSandals stone flints brokenKnife tooth horn gourd";
  for (const item of carried.split(" ")) expect(found(item).pack).toEqual([item]);
  expect(found("carcass")).toMatchObject({ pack: [], ...CARCASS });
});

test("the long chase is run on a longer table", () => {
  expect([chase().open.size.h, chase({ scenario }).open.size.h]).toEqual([4800, 15_600]);
});
