import { expect, test } from "vitest";
import { around, chase, END, go, HERE, p, piece, QUIET, river, runnerOf, task } from "./kit.ts";

const KIT = ["sandals", "sword", "knife", "shield", "cloth", "slungGourd"];
const BODY = { runner: { bodies: [{ id: 0, at: p(1, 0), kit: KIT, concealed: false }] } };
const THIRSTY = { dehydrated: 1, exhausted: 2 };
const FRESH = { dehydrated: 0, exhausted: 0, stitch: 0 };
const make = (recipe) => task("make", { recipe });

test.each([
  ["refreshing at the river costs 3", task("refresh"), 3, { pieces: [river(1)], runner: THIRSTY }, FRESH],
  [
    "refreshing at a pool costs 3",
    task("refresh"),
    3,
    { pieces: [piece("pool", 0, 3, 4)], runner: THIRSTY },
    FRESH,
  ],
  [
    "refreshing at a well costs 3, and cures a stitch",
    task("refresh"),
    3,
    { pieces: [piece("well", 0, 2, 2)], runner: { stitch: 1 } },
    FRESH,
  ],
  [
    "draining a gourd costs 3",
    task("drink"),
    3,
    { runner: { ...THIRSTY, pack: ["slungGourd"] } },
    { ...FRESH, pack: ["emptySlungGourd"] },
  ],
  [
    "a gourd can be filled to carry water",
    task("fill"),
    1,
    { pieces: [river(1)], runner: { pack: ["emptyGourd"] } },
    { pack: ["gourd"] },
  ],
  [
    "stripping a body costs 2 an item",
    task("strip", { body: 0, item: "knife" }),
    2,
    BODY,
    { pack: ["knife"], bodies: [{ kit: KIT.toSpliced(2, 1) }] },
  ],
  ["concealing a body costs 6", task("conceal", { body: 0 }), 6, BODY, { bodies: [{ concealed: true }] }],
  [
    "putting on sandals costs 2",
    task("wear", { item: "sandals" }),
    2,
    { runner: { pack: ["sandals"] } },
    { shod: "sandals", pack: [] },
  ],
  [
    "binding a wound costs 4 and the cloth",
    task("bind"),
    4,
    { runner: { wounds: 2, pack: ["cloth"] } },
    { wounds: 1, pack: [] },
  ],
  ["making a club in forest costs 6", make("club"), 6, { pieces: around("forest") }, { pack: ["club"] }],
  [
    "picking up rocks on rocky ground costs 3",
    make("rocks"),
    3,
    { pieces: around("rocks") },
    { pack: ["rocks"] },
  ],
  [
    "picking something up costs 2",
    task("take", { item: "spear" }),
    2,
    { runner: { lying: [{ item: "spear", at: HERE }] } },
    { pack: ["spear"], lying: [] },
  ],
])("%s", (_, order, points, setting, after) => {
  expect(runnerOf(chase(setting).order(order))).toMatchObject({ ...after, move: { spent: points * 100 } });
  expect(chase().refusal(order).rule).toBe("tasks");
});

test("discarding rocks gives the point back", () => {
  const table = chase({ runner: { pack: ["rocks"] } }).order(task("drop", { item: "rocks" }));
  expect(runnerOf(table.order(go("run", p(0, 9)))).lying).toEqual([{ item: "rocks", at: HERE }]);
});

test("hiding costs 2, in forest, field, rocks or at the waterside only", () => {
  for (const pieces of [around("forest"), around("maize"), around("rocks"), [river(0.5)]]) {
    expect(runnerOf(chase({ pieces }).order(task("hide")))).toMatchObject({
      hidden: true,
      move: { spent: 200 },
    });
  }
  for (const pieces of [[], around("hut"), around("pool")])
    expect(chase({ pieces }).refusal(task("hide")).rule).toBe("hiding");
});

test("he cannot hide while seen, and is exposed when he moves", () => {
  const pursuers = [{ at: p(0, -9) }];
  expect(chase({ pieces: around("rocks"), pursuers }).refusal(task("hide")).why).toMatch(/they can see you/);
  const table = chase({ pieces: around("rocks"), pursuers, runner: { hidden: true } }).order(
    go("creep", p(0, 1)),
  );
  expect(table.open.quarry.at).toEqual(p(0, 1));
});

test("one order can move, hide and end the move", () => {
  const table = chase({ pieces: around("forest") })
    .always(QUIET)
    .order(go("run", p(0, 7), "hide"));
  expect([runnerOf(table).hidden, table.open.move]).toEqual([true, 6]);
});

test("searching a hut costs 6, and finds a gourd on 3, sandals on 4 and a knife on 5 or 6", () => {
  const after = [1, 2, 3, 4, 5, 6].map((hut) =>
    runnerOf(
      chase({ pieces: around("hut") })
        .dice({ hut })
        .order(task("search", { piece: 0 })),
    ),
  );
  expect(after.map(({ pack }) => pack)).toEqual([[], [], ["gourd"], ["sandals"], ["knife"], ["knife"]]);
  expect(after[0].move.spent).toBe(600);
});

test("a hut can be searched once", () => {
  const table = chase({ pieces: around("hut") })
    .dice({ hut: 1 })
    .order(task("search", { piece: 0 }));
  expect(table.refusal(task("search", { piece: 0 })).why).toMatch(/already/);
});

test("poison cannot be bound", () => {
  expect(chase({ runner: { wounds: 1, poisoned: 1, pack: ["cloth"] } }).refusal(task("bind")).rule).toBe(
    "tasks",
  );
});

test("a long task carries over, unless he moves away", () => {
  const begun = () =>
    chase({ pieces: around("forest") })
      .always(QUIET)
      .order(go("run", p(0, 5)))
      .order(make("club"));
  expect(runnerOf(begun())).toMatchObject({ pack: [], unfinished: { paid: 400 } });
  expect(runnerOf(begun().order(make("club")))).toMatchObject({ pack: ["club"], move: { spent: 200 } });
  expect(
    runnerOf(
      begun()
        .order(END)
        .order(go("creep", p(0, 6), "act", p(0, 5))),
    ).unfinished,
  ).toBeNull();
});

test("he cannot pick up a thirteenth thing", () => {
  const table = chase({ pieces: around("forest"), runner: { pack: Array(12).fill("cloth") } });
  expect(table.refusal(make("club")).why).toBe("You can carry only 12 things.");
});
