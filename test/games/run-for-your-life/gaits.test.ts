import { expect, test } from "vitest";
import { around, chase, END, go, HERE, p, piece, pursuerOf, QUIET, river, runnerOf, task } from "./kit.ts";

const LAKE = around("pool");
const SHOD = { shod: "sandals" };
const BLED = { wounds: 2 };

test.each([
  ["barefoot he runs 6 inches and the die", "run", 9, {}],
  ["in sandals he runs 8 inches and the die", "run", 11, { runner: SHOD }],
  ["jury-rigged sandals add 3 inches to a run", "run", 12, { runner: { shod: "riggedSandals" } }],
  ["a careful walk in the open is 4 inches and the die", "walk", 7, {}],
  [
    "a careful walk in forest is 3 inches",
    "walk",
    3,
    { pieces: around("forest"), move: { dice: [6, 1, 2] } },
  ],
  ["a careful walk in maize is the die", "walk", 5, { pieces: around("maize"), move: { dice: [5, 1, 2] } }],
  ["a silent creep is 2 inches", "creep", 2, {}],
  ["a slow swim is 5 inches", "swim", 5, { pieces: LAKE }],
  ["a fast swim is 6 inches and the die", "swimFast", 9, { pieces: LAKE }],
  ["each wound costs the runner a point", "run", 7, { runner: BLED }],
  ["a shield costs a point", "run", 8, { runner: { pack: ["shield"] } }],
  ["an unslung gourd costs a point, full or empty", "run", 7, { runner: { pack: ["gourd", "emptyGourd"] } }],
  ["a slung gourd costs nothing", "run", 9, { runner: { pack: ["slungGourd"] } }],
  ["carrying rocks costs a point", "run", 8, { runner: { pack: ["rocks"] } }],
  ["a stitch halves his speed", "run", 4.5, { runner: { stitch: 1 } }],
])("%s", (_, gait, inches, setting) => {
  const table = chase(setting).always({ fumble: 6 });
  expect(table.refusal(go(gait, p(0, inches + 0.01))).rule).toBe("gaits");
  expect(runnerOf(table.order(go(gait, p(0, inches)))).at).toEqual(p(0, inches));
});

const ROOF = { pieces: around("hut"), runner: { aloft: 0 } };
const bleeding = (setting) => ({ ...setting, runner: { ...setting.runner, ...BLED } });
const marks = (gait, setting) => runnerOf(chase(setting).order(go(gait, p(0, 1)))).tracks.length > 0;

test("running barefoot leaves tracks on all ground", () => {
  for (const pieces of [[], ...["forest", "maize", "rocks", "hut"].map(around)])
    expect(marks("run", { pieces })).toBe(true);
});

test("running in sandals leaves tracks in the open, forest and maize", () => {
  for (const pieces of [[], around("forest"), around("maize")])
    expect(marks("run", { pieces, runner: SHOD })).toBe(true);
});

test.each([
  ["sandals leave no tracks on rocks, short of two wounds", "run", { pieces: around("rocks"), runner: SHOD }],
  ["sandals leave no tracks in a hut, short of two wounds", "run", { pieces: around("hut"), runner: SHOD }],
  ["a walk in the open leaves no tracks, short of two wounds", "walk", {}],
  ["a walk in forest leaves no tracks, short of two wounds", "walk", { pieces: around("forest") }],
  ["a walk in maize leaves no tracks, short of two wounds", "walk", { pieces: around("maize") }],
  ["a creep leaves no tracks, short of two wounds", "creep", { move: { extra: 300 } }],
  ["swimming leaves no tracks, short of two wounds", "swim", { pieces: LAKE }],
  ["a roof takes no tracks, short of two wounds", "run", ROOF],
])("%s", (_, gait, setting) => {
  expect(marks(gait, { ...setting, runner: { ...setting.runner, wounds: 1 } })).toBe(false);
  expect(marks(gait, bleeding(setting))).toBe(true);
});

test("the waterside always takes tracks", () => {
  expect(marks("creep", { pieces: [river(1.2)] })).toBe(true);
  expect(marks("creep", { pieces: [piece("pool", 0, 4.2, 6)] })).toBe(true);
});

test("tracks lie only on the part of a path that takes them", () => {
  const table = chase({ pieces: [piece("rocks", 0, 5, 4)], runner: SHOD }).order(go("run", p(0, 10)));
  expect(runnerOf(table).tracks).toEqual([
    [HERE, p(0, 3)],
    [p(0, 6.5), p(0, 10)],
  ]);
});

test("a careful walk is held to the slowest ground that it enters", () => {
  const table = chase({ pieces: [piece("forest", 0, 7, 10)] });
  expect(table.refusal(go("walk", p(0, 4))).why).toBe("That is too far: you can go 3″ that way.");
  expect(runnerOf(table.order(go("walk", p(0, -7)))).at).toEqual(p(0, -7));
});

test("he keeps to one gait in a move, and pays for tasks from it", () => {
  const table = chase({ runner: { pack: ["sandals"] } }).order(task("wear", { item: "sandals" }));
  expect(table.refusal(go("walk", p(0, 5.5))).rule).toBe("gaits");
  table.order(go("walk", p(0, 4)));
  expect(table.refusal(go("run", p(0, 5), "act", p(0, 4))).why).toBe("Here and now you can only walk.");
});

test("entering the water ends a move", () => {
  const table = chase({ pieces: [river(2)] }).order(go("run", p(0, 7)));
  expect(runnerOf(table).at).toEqual(p(0, 2.5));
  expect(table.refusal(go("swim", p(0, 3), "act", p(0, 2.5))).rule).toBe("gaits");
});

test("he is wet for the move after he leaves the water", () => {
  const table = chase({ pieces: [river(-4)] })
    .always(QUIET)
    .order(go("swim", p(0, 5), "end"));
  expect(runnerOf(table)).toMatchObject({ at: p(0, 2), wet: 1 });
  expect(runnerOf(table.order(END)).wet).toBe(0);
});

test("a fast swim is heard within 4 inches, and a slow one is not", () => {
  const heard = (gait, east) => {
    const pieces = [piece("maize", east / 2, 0, 0.5, 30), ...LAKE];
    return pursuerOf(
      chase({ pieces, pursuers: [{ at: p(east, 2) }] })
        .always({ fumble: 6 })
        .order(go(gait, p(0, 2))),
    );
  };
  expect(heard("swimFast", 4)).toMatchObject({ urged: true, mark: { at: p(0, 2), by: "splash" } });
  expect([heard("swimFast", 4.1).mark, heard("swim", 4).mark]).toEqual([null, null]);
});

test("nobody walks through a rock face, a gully, a well or a hut, or off the table", () => {
  for (const kind of ["crag", "gully", "well", "hut"]) {
    expect(chase({ pieces: [piece(kind, 0, 3, 2)] }).refusal(go("run", p(0, 6))).rule).toBe("table");
  }
  expect(chase({ runner: { at: p(17, 0) } }).refusal(go("run", p(19, 0), "act", p(17, 0))).rule).toBe(
    "table",
  );
  expect(chase().refusal(go("run", p(0, 6), "act", p(0, 1))).why).toBe("A move starts from where you stand.");
});

test("a swim that ends in hiding is refused before its dice are rolled", () => {
  expect(chase({ pieces: LAKE }).refusal(go("swimFast", p(0, 5), "hide")).rule).toBe("hiding");
});
