import { expect, test } from "vitest";
import { around, chase, END, FOE, go, HERE, modifierOf, p, piece, QUIET, runnerOf, task } from "./kit.ts";

const CLIMB = task("climb", { piece: 0 });
const JUMP = task("jump", { piece: 0 });
const THROW = { type: "throw", item: "stone", target: FOE };
const TREE = [piece("tree", 0, 1.5, 2)];
const gully = (width) => [piece("gully", 0, 0.5 + width / 2, 9, width)];
const WEARY = { exhausted: 2 };
const RUNNING = { gait: "run" };
const target = { pursuers: [{ at: p(2, 0) }] };

test("a tree, a rock face or a hut is climbed for 3 points and a fumble test", () => {
  for (const kind of ["tree", "crag", "hut"]) {
    const table = chase({ pieces: [piece(kind, 0, 1.5, 2)] }).dice({ fumble: [3, 4] });
    expect(runnerOf(table.order(CLIMB))).toMatchObject({ aloft: 0, move: { spent: 300 } });
  }
  expect(chase({ pieces: [piece("tree", 0, 2.1, 2)] }).refusal(CLIMB).rule).toBe("heights");
});

test("climbing down costs 3, and jumping down 2", () => {
  const up = () => chase({ pieces: [piece("crag", 0, 0, 6, 1)], runner: { aloft: 0 } }).always({ fumble: 6 });
  expect(runnerOf(up().order(task("climbDown")))).toMatchObject({ aloft: null, move: { spent: 300 } });
  expect(runnerOf(up().order(task("jumpDown")))).toMatchObject({ aloft: null, move: { spent: 200 } });
  expect(modifierOf(up().order(task("jumpDown")), "fumble")).toBe(-2);
  expect(up().refusal(go("run", p(0, 3))).why).toBe("Climb or jump down first.");
});

test("a jump costs a point an inch, up to 3 inches", () => {
  const table = chase({ pieces: gully(3) })
    .dice({ fumble: [5, 5] })
    .order(JUMP);
  expect(runnerOf(table)).toMatchObject({ at: p(0, 3.75), move: { spent: 300 } });
  expect(chase({ pieces: gully(3.5) }).refusal(JUMP).why).toBe("Nobody can jump more than 3 inches.");
});

test("a gully can be climbed through instead", () => {
  expect(
    runnerOf(
      chase({ pieces: gully(4) })
        .dice({ fumble: [3, 4] })
        .order(CLIMB),
    ),
  ).toMatchObject({ at: p(0, 4.75), move: { spent: 700 } });
});

test("he cannot jump with a stitch", () => {
  expect(chase({ pieces: gully(1), runner: { stitch: 1 } }).refusal(JUMP).rule).toBe("fumbles");
});

test("scoring 0 to 6 on a fumble test takes 3 points from the next move", () => {
  for (const [fumble, runner] of [
    [[3, 3], {}],
    [[2, 2], WEARY],
  ]) {
    const table = chase({ pieces: TREE, runner }).always(QUIET).dice({ fumble }).order(CLIMB).order(END);
    expect(runnerOf(table)).toMatchObject({ aloft: null, wounds: 0, move: { extra: -300 } });
    expect(runnerOf(table.order(END)).move.extra).toBe(0);
  }
});

const botched = (setting, order) =>
  runnerOf(
    chase({ ...setting, runner: { ...WEARY, ...setting.runner } })
      .always({ fumble: 1 })
      .order(order),
  );

test("below nothing, a thrower drops it on his foot", () => {
  expect(botched({ ...target, runner: { pack: ["stone"] }, move: RUNNING }, THROW).wounds).toBe(1);
});

test("below nothing, a climber falls and starts again", () => {
  expect(botched({ pieces: TREE }, CLIMB)).toMatchObject({ wounds: 1, aloft: null, at: HERE });
});

test("below nothing, a jumper lands an inch from where he began", () => {
  expect(botched({ pieces: gully(2) }, JUMP)).toMatchObject({ wounds: 1, at: p(0, -1) });
});

test("below nothing, a swimmer swallows water", () => {
  expect(botched({ pieces: around("pool") }, go("swimFast", p(0, 9)))).toMatchObject({
    wounds: 1,
    at: p(0, 4),
  });
});

test.each([
  ["running adds 2 to a climb", 2, CLIMB, { pieces: TREE, move: RUNNING }],
  ["running adds 2 to a jump", 1, JUMP, { pieces: gully(1), move: RUNNING }],
  [
    "running takes 2 from a throw's fumble test",
    -2,
    THROW,
    { ...target, runner: { pack: ["stone"] }, move: RUNNING },
  ],
  [
    "each full hand takes 1 from a fumble test",
    -2,
    CLIMB,
    { pieces: TREE, runner: { pack: ["shield", "gourd", "knife", "cloth"] } },
  ],
  [
    "the thing thrown does not count as filling a hand",
    -1,
    THROW,
    { ...target, runner: { pack: ["stone", "club"] }, move: { gait: "walk" } },
  ],
  ["each wound takes 1 from a fumble test", -3, CLIMB, { pieces: TREE, runner: { wounds: 3 } }],
  ["each inch jumped takes 1 from a fumble test", -2, JUMP, { pieces: gully(2) }],
  ["being wet takes 1 from a fumble test", -1, CLIMB, { pieces: TREE, runner: { wet: 1 } }],
  [
    "each exhausted or dehydrated card takes 2 from a fumble test",
    -6,
    CLIMB,
    { pieces: TREE, runner: { exhausted: 2, dehydrated: 1 } },
  ],
])("%s", (_, amount, order, setting) => {
  expect(modifierOf(chase(setting).always({ fumble: 6 }).order(order), "fumble")).toBe(amount);
});
