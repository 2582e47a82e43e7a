import * as v from "valibot";
import { describe, expect, test } from "vitest";
import { checkScenario } from "#shared/engine/scenario/scenario.ts";
import { gunfight } from "#shared/games/gunfight/game.ts";
import { costOf, readyPosses } from "#shared/games/gunfight/scenario/posses.ts";
import { houseTown, TOWN_SIZE } from "#shared/games/gunfight/scenario/terrain.ts";
import { guideRatings } from "#shared/mechanics/control/ratings.ts";
import { Scripted } from "#test/kit/scripted.ts";
import { act, at, felled, fight, man, piece } from "./kit.ts";

const STOP = { type: "stop" };
const parsed = (scenario) => v.parse(gunfight.scenario, scenario);

describe("posses", () => {
  const [{ posse }] = readyPosses(parsed({}), 0);
  const muster = (men) => ({ type: "muster", posse: men });
  const lobby = (scenario) => new Scripted(gunfight, { scenario }).always({ "*": 1 }).run();

  test("a man costs his grade, his gun and his ratings; without control, the usual ratings", () => {
    const kid = { grade: "novice", weapon: "rifle", ratings: guideRatings("pro", "steady") };
    const costs = [{ talentCosts: false }, { control: false }].map((rules) => costOf(kid, parsed(rules)));
    expect(costs).toEqual([20, 12]);
  });

  test("talent beyond a man's grade is dear, and a rating below it saves nothing", () => {
    const usual = guideRatings("novice", "fearless", 1);
    const cost = (more) =>
      costOf({ grade: "novice", weapon: "pistol", ratings: { ...usual, ...more } }, parsed({}));
    expect([{}, { simple: 1, difficult: 1 }, { reaction: 70 }].map(cost)).toEqual([11, 11, 21]);
  });

  test.each([45, 60, 80, 120, 200])(
    "there is a ready posse for %i points, with or without control",
    (points) => {
      for (const control of [true, false])
        expect(readyPosses(parsed({ points, control }), 3)).not.toEqual([]);
    },
  );

  test.each([
    [posse.slice(0, 2), /3 to 5 men, not 2/],
    [[...posse, { ...posse[0], name: "Tex" }], /points over the limit of 80/],
    [posse.with(1, { ...posse[1], name: " " }), /needs a name/],
    [posse.with(1, { ...posse[1], name: posse[0].name }), /Two men are called/],
  ])("a bad posse is refused: %#", (men, why) => {
    expect(lobby().refusal(muster(men)).why).toMatch(why);
  });

  test.each([0, 100])("a rating of %i is no order", (firing) => {
    const men = posse.with(0, { ...posse[0], ratings: { ...posse[0].ratings, firing } });
    expect(v.is(gunfight.order, muster(men))).toBe(false);
  });

  test("nobody is on the table until all have mustered, and then only names and guns show", () => {
    const table = lobby({ holstered: true }).order(muster(posse), 1);
    expect(table.open.men).toEqual([]);
    const { men } = table.order(muster(posse), 0).open;
    expect(men.slice(0, 2).map(({ gun }) => gun)).toEqual(["holstered", "ready"]);
    expect(JSON.stringify(table.open)).not.toMatch(/grade|ratings/);
  });
});

describe("hold the street", () => {
  const men = [man(0, 12, 22), man(0, 12, 23.01), man(1, 12, 16, { stance: "prone" }), man(1, 14, 18)];

  test("each man standing within 4 inches scores when a round ends", () => {
    expect(fight(men, { open: { flips: 3 } }).order(STOP).open.points).toEqual([0, 0]);
    expect(fight(men, { open: { flips: 4 } }).order(STOP).open).toMatchObject({ points: [1, 1], round: 2 });
  });

  const saloon = { kind: "saloon", x: 500, y: 500, w: 480, h: 480, angle: 0 };
  test.each([
    ["a man standing in it", [man(0, 5, 5)], {}, [2, 1]],
    ["two men", [man(0, 5, 5), man(0, 6, 6)], {}, [2, 1]],
    ["a man who has ducked", [man(0, 5, 5, { stance: "ducked" })], {}, [1, 1]],
    ["men of both posses", [man(0, 5, 5), man(1, 6, 6)], {}, [1, 1]],
    ["a third posse in town", [man(0, 5, 5), man(2, 20, 2)], {}, [1, 1, 0]],
    ["the rule off", [man(0, 5, 5)], { saloonPoints: 0 }, [1, 1]],
  ])("a saloon with %s", (_, others, scenario, points) => {
    const table = fight([...men, ...others], { terrain: [saloon], scenario, open: { flips: 6 } });
    expect(table.order(STOP).open.points).toEqual(points);
  });

  test.each([
    [[8, 2], {}, "lead"],
    [[7, 2], {}, undefined],
    [[30, 2], { winningLead: 0 }, undefined],
  ])("a round that starts at %j with %j ends the fight: %s", (points, scenario, ending) => {
    expect(fight(men, { scenario, open: { flips: 4, points } }).order(STOP).result?.ending).toBe(ending);
  });

  test("when time is up the secret dead are counted, and everything is shown", () => {
    const corpse = felled("dead");
    const dead = man(1, 2, 2, { ...corpse, mind: { ...corpse.mind, slayer: 0 } });
    const table = fight([...men, dead], { open: { flips: 4, round: 8 } }).order(STOP);
    expect(table.result).toEqual({ winners: [0], scores: [3, 1], ending: "clock" });
    expect(table.open.unmasked[4]).toMatchObject({ grade: "average", wounds: ["dead"] });
  });

  test("a tie goes to the posse with more men alive", () => {
    const table = fight([...men, man(1, 2, 2)], { open: { flips: 4, round: 8 } });
    expect(table.order(STOP).result.winners).toEqual([1]);
  });

  test("the last posse alive wins, whatever the points", () => {
    const table = fight([man(0, 10, 20), man(1, 10, 14)], { open: { points: [0, 9] } });
    table
      .dice({ firing: 1, hit: 1, location: 1, severity: 6, shock: 99 })
      .order(act(0, "fire", { target: 1 }));
    expect(table.result).toMatchObject({ winners: [0], ending: "last-standing" });
  });
});

describe("the payroll", () => {
  const scenario = { objective: "payroll", control: false };
  const carrying = (y, carrier = 0, open = {}) => {
    const men = [man(0, 12, y), man(0, 2, 2), man(1, 12, 10), man(1, 20, 2)];
    return fight(men, { scenario, open: { payroll: { at: men[carrier].at, carrier }, ...open } });
  };

  test("is picked up from close by, and cannot be run with", () => {
    const table = carrying(19, 0, { payroll: { at: at(12, 18), carrier: null } });
    table.order(act(0, "task", { task: "lift" })).order(act(1, "hold"));
    expect(table.refusal(act(0, "run", { to: at(12, 30) })).rule).toBe("payroll");
  });

  test("wins once it is within 3 inches of home", () => {
    const home = act(0, "walk", { to: at(12, 33) });
    expect(carrying(25.9).order(home).open.payroll.at).toEqual(at(12, 29.9));
    expect(carrying(26).order(home).result).toMatchObject({ winners: [0], ending: "delivered" });
  });

  test("drops where its carrier is shot", () => {
    const table = carrying(16, 2).dice({ hit: 1, location: 1, severity: 6 });
    expect(table.order(act(0, "fire", { target: 2 })).open.payroll).toEqual({
      at: at(12, 10),
      carrier: null,
    });
  });

  test("scores for whoever has it when time is up", () => {
    expect(carrying(20, 2, { flips: 4, round: 8 }).order(STOP).result.scores).toEqual([0, 5]);
  });
});

describe("problems", () => {
  const town = houseTown(TOWN_SIZE);
  const without = (kind) => town.filter((other) => other.kind !== kind);
  const wall = { ...piece("fence", 12, 8), w: 2400 };
  const marks = town.filter(({ kind }) => kind === "start" || kind === "prize");

  test("the house town has none for four", () => expect(checkScenario(gunfight, {}, 4).ok).toBe(true));

  test.each([
    [{ terrain: without("prize") }, /needs one prize/],
    [{ terrain: without("start") }, /0 starts for 2 posses/],
    [{ terrain: [...marks, wall] }, /Posse 2 has no route/],
    [{ terrain: [...town, piece("barrels", 12, 18)] }, /Prize: there is no room/],
    [{ terrain: [...town, piece("crates", 4.8, 7.2)] }, /Crates: it overlaps a building/],
    [{ terrain: [...town, piece("crates", 30, 7)] }, /off the table/],
    [{ table: { w: 1200 } }, /needs a table of/],
    [{ distances: { run: 200 } }, /shorter than a walk/],
  ])("%#", (scenario, text) => {
    expect(checkScenario(gunfight, scenario, 2).problems[0].text).toMatch(text);
  });
});
