import { expect, test } from "vitest";
import {
  animal,
  around,
  BEAST,
  chase,
  FOE,
  go,
  HERE,
  hunt,
  modifierOf,
  p,
  pursuerOf,
  runnerOf,
} from "./kit.ts";

/** He has his back to the runner unless a test turns him round. */
const facing = ({ man, runner, ...setting } = {}) =>
  chase({ ...setting, runner: { pack: ["stone"], ...runner }, pursuers: [{ at: p(0, 2), ...man }] });
const hurl = (item = "stone", target = FOE) => ({ type: "throw", item, target });

test("a throw reaches 3 inches", () => {
  expect(facing({ man: { at: p(0, 3.01) } }).refusal(hurl()).rule).toBe("throwing");
  expect(
    facing({ man: { at: p(0, 3) } })
      .dice({ throw: 1 })
      .order(hurl())
      .events("threw"),
  ).toHaveLength(1);
});

test("the runner can throw anything that he has, and it lands by the target", () => {
  for (const item of ["spear", "rocks", "knife", "shield", "gourd", "staff", "sandals"]) {
    const table = facing({ runner: { pack: [item] } })
      .dice({ throw: 1 })
      .order(hurl(item));
    expect(runnerOf(table)).toMatchObject({ pack: [], lying: [{ item, at: p(0, 2) }] });
  }
  expect(facing().refusal(hurl("spear")).why).toBe("You do not have a spear.");
});

test("a standing throw costs 2, and wounds on 4 to 6", () => {
  const [miss, hit] = [3, 4].map((face) => facing().dice({ throw: face }).order(hurl()));
  expect([pursuerOf(miss).wounds, pursuerOf(hit).wounds, runnerOf(hit).move.spent]).toEqual([0, 1, 200]);
});

test("a throw on the move costs 1, and wounds if it is not fumbled", () => {
  const [miss, hit] = [3, 4].map((face) =>
    facing()
      .order(go("walk", p(2, 0)))
      .dice({ fumble: [3, face] })
      .order(hurl()),
  );
  expect([pursuerOf(miss).wounds, pursuerOf(hit).wounds, runnerOf(hit).move.spent]).toEqual([0, 1, 300]);
});

test.each([
  ["a token step", [p(0, 0.05)]],
  ["a step out and back", [p(1.5, 0), p(0, 0)]],
])("%s leaves it a standing throw", (_name, corners) => {
  const step = { type: "move", gait: "walk", path: [p(0, 0), ...corners], after: "act" };
  const table = facing().order(step).dice({ throw: 1 }).order(hurl());
  expect([table.rolls("throw").length, table.rolls("fumble").length]).toEqual([1, 0]);
});

test("rocks that are picked up and thrown at once cost no point to carry", () => {
  const table = facing({ pieces: around("rocks"), runner: { pack: [] }, move: { gait: "walk", spent: 300 } });
  table.order({ type: "task", task: { kind: "make", recipe: "rocks" } }).dice({ fumble: [6, 6] });
  expect(table.order(hurl("rocks")).events("threw")).toHaveLength(1);
});

test.each([
  ["a running target takes 2 from a throw", -2, { man: { pace: "run" } }],
  ["a target in cover takes 2 from a throw", -2, { pieces: around("rocks") }],
  ["running and cover count once between them", -2, { man: { pace: "run" }, pieces: around("maize") }],
  ["each of the thrower's wounds takes 1 from a throw", -2, { runner: { wounds: 2 } }],
  ["dehydration takes 2 from a throw", -2, { runner: { dehydrated: 1 } }],
  ["exhaustion takes 2 from a throw", -2, { runner: { exhausted: 2 } }],
  ["each of the target's wounds adds 1 to a throw", 3, { man: { wounds: 3 } }],
  ["a shield face-on takes 1 from a throw", -1, { man: { facing: 90 } }],
  ["hiding adds 2 to a throw", 2, { runner: { hidden: true } }],
  ["an animal target takes 1 from a throw", -1, { runner: { animals: [animal("hippo", p(2, 0))] } }, BEAST],
])("%s", (_, amount, setting, target = FOE) => {
  expect(modifierOf(facing(setting).dice({ throw: 1 }).order(hurl("stone", target)), "throw")).toBe(amount);
});

test("throwing gives a hidden man away", () => {
  expect(
    facing({ runner: { hidden: true } })
      .dice({ throw: 1 })
      .order(hurl()).open.quarry.at,
  ).toEqual(HERE);
});

const spearman = (north, weapon = "spear") =>
  hunt({ pursuers: [{ at: p(0, north), weapon }] }).always({ pace: 1 });

test("a pursuer within 3 inches throws his spear on 5 or 6, and draws his knife", () => {
  const thrown = spearman(-3).dice({ spear: 5, throw: 4 }).run();
  expect([pursuerOf(thrown).weapon, runnerOf(thrown).wounds, runnerOf(thrown).lying[0].item]).toEqual([
    "knife",
    1,
    "spear",
  ]);
  expect(pursuerOf(spearman(-3).dice({ spear: 4 }).run()).weapon).toBe("spear");
});

test("a pursuer throws nothing but a spear", () => {
  expect(spearman(-3, "sword").run().rolls("spear")).toEqual([]);
});

test("throwing and drawing cost a pursuer 3 points, and on the move take a fumble test", () => {
  const table = spearman(-8)
    .dice({ spear: 6, fumble: [5, 5] })
    .run();
  expect([pursuerOf(table).at, runnerOf(table).wounds, modifierOf(table, "fumble")]).toEqual([
    p(0, -2),
    1,
    -3,
  ]);
  expect(spearman(-9.5).run().rolls("spear")).toEqual([]);
});
