import { describe, expect, test } from "vitest";
import { shotOdds } from "#shared/games/gunfight/rules/shooting.ts";
import { act, at, fight, man, mindOf, piece, seen } from "./kit.ts";

const scenario = { control: false };
const FIRE = act(0, "fire", { target: 1 });

/** Abe faces Ben across so many inches, with a friend well out of the way. */
const duel = (range, abe = {}, ben = {}, terrain = []) =>
  fight([man(0, 10, 2 + range, abe), man(1, 10, 2, ben), man(0, 22, 35), man(1, 22, 1)], {
    scenario,
    terrain,
  });

function needs(table, order = FIRE) {
  table.dice({ hit: 100 }).order(order);
  return table.rolls("hit").at(-1).needs.atMost;
}

describe("the number to hit", () => {
  test.each([
    ["pistol", [4, 4.01, 10, 10.01, 16], [60, 45, 45, 25, 25]],
    ["rifle", [4, 4.01, 16, 16.01, 33], [45, 50, 50, 35, 35]],
    ["shotgun", [4, 4.01, 8, 8.01, 12], [75, 50, 50, 20, 20]],
  ])("with a %s, by range", (weapon, ranges, expected) => {
    expect(ranges.map((range) => needs(duel(range, { weapon })))).toEqual(expected);
  });

  test.each([
    ["a Pro", { grade: "pro" }, {}, 60],
    ["a Novice", { grade: "novice" }, {}, 30],
    ["aimed", { aim: 1 }, {}, 65],
    ["aimed at someone else", { aim: 3 }, {}, 45],
    ["at a runner", {}, { ran: true }, 35],
    ["at a prone man", {}, { stance: "prone" }, 35],
    ["with two light wounds", { mind: { wounds: ["light", "light"] } }, {}, 25],
    ["with a serious wound", { mind: { wounds: ["serious"] } }, {}, 20],
    ["never under 1", { mind: { wounds: ["serious", "serious"] } }, {}, 1],
  ])("%s", (_name, abe, ben, expected) => {
    expect(needs(duel(6, abe, ben))).toBe(expected);
  });

  test("is capped at 95", () => {
    expect(needs(duel(3, { grade: "pro", weapon: "shotgun", aim: 1 }))).toBe(95);
  });

  test("a snap shot is taken from where the walk ends, at −20", () => {
    expect(needs(duel(8), act(0, "walk", { to: at(10, 6), target: 1 }))).toBe(40);
  });

  test("is the shooter's secret, with how it was reckoned", () => {
    const table = duel(6);
    needs(table);
    expect(table.rolls("hit")[0]).toMatchObject({ secretTo: 0, reckoning: [["skill", 45]] });
  });
});

test("aim lasts until the shot, which uses a round", () => {
  const table = duel(6)
    .order(act(0, "aim", { target: 1 }))
    .order(act(2, "hold"));
  expect(needs(table)).toBe(65);
  expect(table.open.men[0]).toMatchObject({ aim: null, shots: 5 });
});

test.each([
  [55, "near"],
  [56, "miss"],
])("a roll of %i against 45 is a %s", (hit, outcome) => {
  expect(duel(6).dice({ hit }).order(FIRE).events("shot")).toMatchObject([{ outcome }]);
});

test.each([
  ["an empty gun", duel(6, { shots: 0 }), /is empty/],
  ["a jammed gun", duel(6, { gun: "jammed" }), /is jammed/],
  ["a holstered gun", duel(6, { gun: "holstered" }), /no gun in his hand/],
  ["a man who has ducked", duel(6, { stance: "ducked" }), /must get up/],
  ["too long a range", duel(16.01), /too far for a pistol/],
  ["a wagon in the way", duel(6, {}, {}, [piece("wagon", 10, 5)]), /cannot see Ben/],
])("refuses %s", (_name, table, why) => {
  expect(table.refusal(FIRE).why).toMatch(why);
});

test("refuses a friend, a bystander and nobody", () => {
  const table = duel(6, {}, {}, [piece("bystander", 12, 8)]);
  const reasons = [2, 20, 9].map((target) => table.refusal(act(0, "fire", { target })).why);
  expect(reasons).toEqual([
    "Cal is no enemy of Abe's.",
    "That is a bystander, and no enemy of Abe's.",
    "There is no such man in the fight.",
  ]);
});

describe("cover", () => {
  const stopped = (terrain, ben = {}) =>
    [1, 2, 3, 4, 5, 6].filter((location) => {
      const table = duel(8, {}, ben, terrain).dice({ hit: 1, location }).always({ severity: 1 });
      return table.order(FIRE).events("shot")[0].outcome === "stopped";
    });

  test.each([
    ["the open", [], {}, []],
    ["a fence close by", [piece("fence", 10, 2.7)], {}, [3, 5, 6]],
    ["a fence too far off", [piece("fence", 10, 4)], {}, []],
    ["a fence behind him", [piece("fence", 10, 1.3)], {}, []],
    ["the corner of a wagon", [piece("wagon", 11.5, 3.3)], {}, [2, 3, 5, 6]],
    ["a fence, ducking", [piece("fence", 10, 2.7)], { stance: "ducked" }, [1, 2, 3, 4, 5, 6]],
    ["a saloon's doorway", [piece("saloon", 10, 2.5)], {}, [2, 3, 5, 6]],
  ])("%s", (_name, terrain, ben, locations) => {
    expect(stopped(terrain, ben)).toEqual(locations);
  });

  test("the odds shown allow for it", () => {
    const table = duel(8, {}, {}, [piece("fence", 10, 2.7)]);
    const [abe, ben] = table.open.men;
    const odds = shotOdds(table.state, table.view(0).own, abe, ben, false);
    expect(odds).toMatchObject({ needs: 45, cover: "low", wounds: 0.225 });
  });

  test("a shut door blocks sight, and a window does not", () => {
    expect(duel(8, {}, {}, [piece("house", 10, 2.5)]).refusal(FIRE).rule).toBe("shooting");
    expect(needs(duel(8, {}, {}, [piece("house", 11.6, 2.5)]))).toBe(45);
  });
});

describe("wounds", () => {
  const hit = (location, severity) => duel(6).dice({ hit: 1, location, severity }).order(FIRE);

  test.each([
    ["head", 1, "lsdddd"],
    ["chest", 2, "lsssdd"],
    ["belly", 3, "llsssd"],
    ["arm", 4, "llllss"],
    ["leg", 5, "llllss"],
  ])("to the %s", (name, location, table) => {
    expect([1, 2, 3, 4, 5, 6].map((roll) => mindOf(hit(location, roll), 1).wounds[0][0]).join("")).toBe(
      table,
    );
    expect(hit(location, 1).open.men[1].hits).toEqual([name]);
  });

  test("without the control rules, a serious wound floors a man and a mortal one kills him for a bounty", () => {
    expect(hit(2, 2).open.men[1].stance).toBe("prone");
    expect(seen(hit(2, 6))).toEqual(["shot", "died"]);
    expect(hit(2, 6).open.points).toEqual([2, 0]);
  });
});

describe("brawls", () => {
  const BRAWL = act(0, "brawl", { target: 1 });

  test.each([
    [[51, 50], {}, 1],
    [[50, 51], {}, 0],
    [[50, 50], {}, null],
    [[31, 50], { stance: "prone" }, 1],
    [[64, 50], { grade: "pro" }, 0],
    [[41, 50], { mind: { wounds: ["light"] } }, 1],
  ])("rolls of %j against %j: the loser is %s", (brawl, ben, loser) => {
    const table = duel(4, {}, ben).dice({ brawl }).always({ severity: 1 }).order(BRAWL);
    expect(table.events("brawled")).toMatchObject([{ loser }]);
    expect(table.open.men[0].at).toEqual(at(10, 3));
    if (loser !== null)
      expect([table.open.men[loser].stance, mindOf(table, loser).wounds.at(-1)]).toEqual(["prone", "light"]);
  });

  test("need an enemy within a run, which leaves him a runner; or without charges, a walk", () => {
    const ran = (inches) =>
      duel(inches)
        .dice({ brawl: [50, 50] })
        .order(BRAWL).open.men[0].ran;
    expect([4, 9].map(ran)).toEqual([false, true]);
    expect(duel(10).refusal(BRAWL).rule).toBe("brawls");
    const walking = fight([man(0, 10, 0.5), man(1, 10, 6.5)], { scenario: { charges: false } });
    expect(walking.refusal(BRAWL).why).toBe("Ben is more than a walk away.");
  });
});
