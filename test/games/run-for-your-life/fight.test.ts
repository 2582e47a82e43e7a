import { expect, test } from "vitest";
import {
  around,
  chase,
  during,
  FOE,
  go,
  HERE,
  hunt,
  modifierOf,
  p,
  piece,
  pursuerOf,
  runnerOf,
  task,
} from "./kit.ts";

const ATTACK = { type: "attack", target: FOE, hurl: null };
/** Face to face. With a sword and a shield the pursuer adds 3 to his dice, and the runner takes off 1. */
const duel = ({ man, others = [], ...setting } = {}) => ({
  ...setting,
  pursuers: [{ at: p(0, 1), facing: 90, ...man }, ...others],
});
const attacked = (setting) => during([{ kind: "melee" }], duel(setting));
const firstTotals = (table) => table.events("clashed")[0].totals;
/** Two rounds that come out level, for an unhurt runner. */
const LEVEL = [4, 4, 2, 2, 4, 4, 2, 2];
/** A round that the pursuer wins by so much. */
const lostBy = (margin) =>
  margin < 5 ? [4 - (margin >> 1), 4 - ((margin + 1) >> 1), 2, 2] : [2, 2, 2, margin - 2];
const afterLosing = (margin, setting) =>
  attacked(setting)
    .dice({ fight: [...LEVEL, ...lostBy(margin)] })
    .run();

test("only adjacent men fight", () => {
  expect(chase(duel({ man: { at: p(0, 1.01) } })).refusal(ATTACK).rule).toBe("fighting");
  expect(
    attacked({ man: { at: p(0, 1.01) } })
      .run()
      .events("clashed"),
  ).toEqual([]);
});

test("three rounds are fought in a move, on two dice each, even after moving", () => {
  const table = chase(duel({ man: { at: p(0, 9) } }))
    .order(go("run", p(0, 8)))
    .dice({ fight: [...LEVEL, 4, 4, 2, 2] })
    .order(ATTACK);
  expect(table.events("clashed")).toMatchObject(Array(3).fill({ totals: [7, 7], blow: "none" }));
  expect(table.refusal(ATTACK).why).toBe("Your move is spent.");
});

test("each roll lists its modifiers for the log, and the runner's are his secret", () => {
  const table = attacked({ runner: { pack: ["knife"] } })
    .always({ fight: 3 })
    .run();
  const [his, theirs] = table.rolls("fight");
  expect([his.secretTo, theirs.secretTo]).toEqual([0, undefined]);
  expect(Object.fromEntries(his.modifiers)).toEqual({ "Knife or sharp stone": 1, Assailants: -1 });
  expect(Object.fromEntries(theirs.modifiers)).toEqual({ "Long weapon": 2, Shield: 2, Assailants: -1 });
});

test("before he attacks, he is told what each man will add to his dice", () => {
  const table = chase(duel());
  expect(table.choices(0).map(({ label }) => label)).toContain(
    "Attack pursuer 1 (−1 against +3 on the dice)",
  );
  expect(firstTotals(table.always({ fight: 3 }).order(ATTACK))).toEqual([6 - 1, 6 + 3]);
});

const results = (margins, bloody) =>
  margins
    .map((margin) => runnerOf(afterLosing(margin, { scenario: { bloody } })))
    .map(({ at, wounds }) => [(at.y - HERE.y) / 100, wounds]);

test("losing by 3 to 6 is a step back, and by 7 a wound as well", () => {
  expect(results([2, 3, 6, 7], false)).toEqual([
    [0, 0],
    [1, 0],
    [1, 0],
    [1, 1],
  ]);
});

test("in bloody fights losing by 1 is a step back, and by 3 a wound as well", () => {
  expect(results([0, 1, 2, 3], true)).toEqual([
    [0, 0],
    [1, 0],
    [1, 0],
    [1, 1],
  ]);
});

test("the winner advances to fight on", () => {
  expect(pursuerOf(afterLosing(1)).at).toEqual(p(0, -0.1));
});

test("a runner who was set upon and wins lets the gap open", () => {
  const table = attacked()
    .dice({ fight: [5, 4, 2, 2] })
    .run();
  expect([runnerOf(table).at, pursuerOf(table).at, table.events("clashed").length]).toEqual([
    HERE,
    p(0, 2),
    1,
  ]);
});

test("a man who cannot step back is wounded", () => {
  expect(runnerOf(afterLosing(1, { pieces: [piece("crag", 0, -1.5, 4, 2)] }))).toMatchObject({
    at: HERE,
    wounds: 1,
  });
});

const packing = (...pack) => ({ runner: { pack } });

test.each([
  ["a knife adds 1 in a fight", 1, packing("knife")],
  ["a sharp stone adds 1 in a fight", 1, packing("stone")],
  ["a shield adds 2 in a fight", 2, packing("shield")],
  ["a spear adds 2 in a fight", 2, packing("spear")],
  ["a shaft adds 2 in a fight", 2, packing("staff")],
  ["only the best weapon counts, with a shield", 4, packing("club", "knife", "shield")],
  [
    "as written, weapons are cumulative",
    5,
    { ...packing("club", "knife", "shield"), scenario: { cumulativeWeapons: true } },
  ],
  ["each wound takes 2 in a fight", -4, { runner: { wounds: 2 } }],
  ["each assailant takes 1 in a fight", -2, { others: [{ at: p(1, 0) }, { at: p(-1, 0) }] }],
  ["exhaustion takes 3 in a fight", -3, { runner: { exhausted: 1 } }],
  ["dehydration takes 3 in a fight", -3, { runner: { dehydrated: 1 } }],
  ["a stitch takes 3 in a fight", -3, { runner: { stitch: 1 } }],
  ["jumping from hiding adds 4", 4, { runner: { hidden: true } }],
  ["attacking from a silent creep adds 4", 4, { move: { gait: "creep" } }],
  ["a man who watched him come cannot be crept up on", 0, { move: { gait: "creep", watchers: [0] } }],
  ["attacking from behind adds 2", 2, { man: { facing: 270 } }],
  ["attacking a creeping man takes 3", -3, { man: { pace: "creep" } }],
])("%s", (_, amount, setting) => {
  expect(firstTotals(chase(duel(setting)).always({ fight: 3, fumble: 6 }).order(ATTACK))[0]).toBe(5 + amount);
});

test("pursuers have the attacker's modifiers too", () => {
  const theirs = (setting) => firstTotals(attacked(setting).always({ fight: 3 }).run())[1];
  const settings = [
    {},
    { runner: { facing: 90 } },
    { move: { gait: "creep" } },
    { man: { pace: "creep" } },
    { man: { weapon: "knife" } },
  ];
  expect(settings.map(theirs)).toEqual([9, 11, 6, 13, 8]);
});

test("the attacker's modifiers count in the first round only", () => {
  const table = chase(duel({ runner: { hidden: true } }))
    .always({ fumble: 6 })
    .dice({ fight: [3, 3, 3, 3, ...LEVEL] });
  expect(
    table
      .order(ATTACK)
      .events("clashed")
      .map(({ totals }) => totals[0]),
  ).toEqual([9, 7, 7]);
});

test("one throw is compared with each enemy's", () => {
  const table = attacked({ others: [{ at: p(1, 0) }] })
    .dice({ fight: [6, 6, 1, 1, 2, 1] })
    .run();
  expect(table.events("clashed").map(({ totals }) => totals)).toEqual([
    [10, 5],
    [10, 6],
  ]);
});

test("a throw can take the place of his fighting dice", () => {
  const table = chase(duel(packing("sandals")))
    .dice({ fumble: [6, 6] })
    .always({ fight: 1 });
  table.dice({ fight: [2, 2, 3, 3, 2, 2, 3, 3, 2, 2] }).order({ ...ATTACK, hurl: "sandals" });
  expect([pursuerOf(table).wounds, table.events("clashed").length]).toEqual([1, 3]);
  expect([table.events("clashed")[0], runnerOf(table).move.spent]).toMatchObject([
    { totals: [12, 5], blow: "none" },
    100,
  ]);
});

test("a throw in a fight needs a point, and the enemy rolls against it", () => {
  const hurl = { ...ATTACK, hurl: "sandals" };
  const spent = chase(duel({ ...packing("sandals"), move: { gait: "run", spent: 900 } }));
  expect(spent.refusal(hurl).why).toMatch(/too few points/);
  const table = chase(duel(packing("sandals")))
    .dice({ fumble: [1, 1], fight: [2, 2, ...LEVEL] })
    .always({ fight: 3 });
  expect(table.order(hurl).events("clashed")[0]).toMatchObject({ totals: [2, 7], blow: "wound" });
});

test("a runner who is set upon throws what he had ready", () => {
  const table = chase({ ...duel(packing("sandals")), steps: [{ kind: "runner" }] });
  table.order(task("ready", { item: "sandals" }));
  const fight = attacked({ ...packing("sandals"), move: runnerOf(table).move });
  fight
    .dice({ fumble: [6, 6] })
    .always({ fight: 3 })
    .run();
  expect(fight.events("threw")).toMatchObject([{ by: "runner", item: "sandals", hit: true }]);
});

test("the runner chooses whether he follows up, in attack or defence", () => {
  const won = { fight: [5, 4, 2, 2] };
  const holding = chase(duel()).order(task("holdOff")).dice(won).order(ATTACK);
  expect([runnerOf(holding).at, holding.events("clashed").length]).toEqual([HERE, 1]);
  const { follows } = runnerOf(chase(duel()).order(task("press")));
  const pressing = attacked({ runner: { follows } })
    .dice({ fight: [...won.fight, ...LEVEL] })
    .run();
  expect([runnerOf(pressing).at, pressing.events("clashed").length]).toEqual([p(0, 1.1), 3]);
});

test("the runner collapses on his fourth wound", () => {
  const after = (wounds) =>
    attacked({ runner: { wounds } })
      .dice({ fight: [1, 1, 6, 6] })
      .always({ fight: 6 })
      .dice({ fight: [6, 6, 1, 1, 6, 6, 1, 1] })
      .run();
  expect([after(2).result, after(3).result?.ending]).toEqual([null, "caught"]);
});

test("a pursuer falls on his fourth wound, and leaves all his kit", () => {
  const table = chase(duel({ man: { wounds: 3, weapon: "spear" } }))
    .dice({ fight: [6, 6, 1, 1] })
    .order(ATTACK);
  expect(runnerOf(table).bodies).toMatchObject([
    { kit: ["sandals", "spear", "knife", "shield", "cloth", "slungGourd"] },
  ]);
  expect(table.open.quarry).toBeNull();
});

const TREED = { pieces: [piece("tree", 0, 0, 2)], runner: { aloft: 0 } };

test("a man aloft is out of reach until he is followed up", () => {
  expect(attacked(TREED).run().events("clashed")).toEqual([]);
  const after = (face) =>
    pursuerOf(
      hunt({ ...TREED, pursuers: [{ at: p(0, -5) }] })
        .always({ pace: 1, fumble: face })
        .run(),
    );
  expect([after(6).aloft, after(2).aloft]).toEqual([0, null]);
});

test("a pursuer climbs down before he goes on", () => {
  const table = hunt({ pieces: TREED.pieces, runner: { at: p(0, 15) }, pursuers: [{ at: HERE, aloft: 0 }] });
  expect(pursuerOf(table.always({ pace: 1, fumble: 6 }).run())).toMatchObject({ aloft: null, at: p(0, 6) });
});

test("he can jump down in ambush", () => {
  const table = chase(duel({ ...TREED, man: { at: p(0, 2.5) } }))
    .always({ fumble: 5, fight: 3 })
    .order(ATTACK);
  expect([firstTotals(table)[0], runnerOf(table).aloft, modifierOf(table, "fumble")]).toEqual([9, null, -2]);
});

test("a fumbled ambush lands an inch from where it began, with no bonus", () => {
  const lurking = (north) =>
    chase(duel({ pieces: around("rocks"), runner: { hidden: true }, man: { at: p(0, north) } })).always({
      fumble: 3,
      fight: 3,
    });
  const short = lurking(3.5).order(ATTACK);
  expect([runnerOf(short).at, short.events("clashed"), short.open.quarry.at]).toEqual([p(0, 1), [], p(0, 1)]);
  expect(firstTotals(lurking(1).order(ATTACK))[0]).toBe(5);
  expect(lurking(4.1).refusal(ATTACK).rule).toBe("ambush");
  expect(short.refusal(task("hide")).rule).toBe("hiding");
});
