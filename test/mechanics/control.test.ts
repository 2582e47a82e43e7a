import { describe, expect, test } from "vitest";
import {
  CALM,
  chanceToPass,
  closePhase,
  HOUSE_LIMITS,
  isDead,
  NO_LIMITS,
  openPhase,
  pendingTests,
  rattle,
  startle,
  suffer,
} from "#shared/mechanics/control/nerves.ts";
import { guideRatings, temperOf } from "#shared/mechanics/control/ratings.ts";
import {
  DISASTERS,
  testDexterity,
  testFiring,
  testMovement,
  testPanic,
  testReaction,
  testRecognition,
  testShock,
} from "#shared/mechanics/control/tests.ts";
import { loadedDice } from "./kit.ts";

/** Firing 55, Panic 65, Bravery 60, Reaction 55, Shock 20 / 70, Dexterity 80 / 40. */
const ratings = guideRatings("average", "steady");
const man = (script = {}) => ({ dice: loadedDice(script), unit: 7, seat: 1, ratings });
const checks = (subject) => subject.dice.asked.map(({ check }) => check);

/** Opens phase after phase, and lists what he did in each. */
function phases(subject, start, count, limits = HOUSE_LIMITS) {
  let nerves = start;
  return Array.from({ length: count }, () => {
    const tried = openPhase(subject, nerves, false, limits);
    nerves = closePhase(tried.nerves, limits);
    return tried.failure?.lapse ?? "acts";
  });
}

describe("ratings", () => {
  test.each([
    ["pro", [80, 80, 80, 40, 90, 90, 50], [99, 99, 99]],
    ["average", [40, 60, 40, 20, 70, 80, 40], [70, 70, 70]],
    ["novice", [10, 10, 10, 10, 50, 70, 30], [30, 50, 30]],
  ])("the guide for a %s", (grade, least, most) => {
    const row = (standing) => Object.values(guideRatings(grade, "yellow", standing)).toSpliced(2, 1);
    expect(row(0)).toEqual(least);
    expect(row(1)).toEqual([...most, ...least.slice(3)]);
  });

  test("bravery has five words, whatever the grade", () => {
    expect([90, 70, 60, 40, 10].map(temperOf)).toEqual(["fearless", "brave", "steady", "cautious", "yellow"]);
    expect(guideRatings("novice", "fearless").bravery).toBe(90);
  });
});

describe.each([
  ["firing", 55, (subject) => testFiring(subject)],
  ["panic", 65, (subject) => testPanic(subject, true)],
  ["movement", 60, (subject) => testMovement(subject, true)],
  ["reaction", 55, (subject) => testReaction(subject)],
  ["recognition", 55, (subject) => testRecognition(subject)],
  ["shock", 70, (subject) => testShock(subject, "light", "fall")],
  ["shock", 20, (subject) => testShock(subject, "serious", "fall")],
  ["shock", 20, (subject) => testShock(subject, "dead", "fall")],
  ["dexterity", 80, (subject) => testDexterity(subject, "simple", 0)],
  ["dexterity", 40, (subject) => testDexterity(subject, "difficult", 0)],
])("%s at %i", (check, rating, take) => {
  test("passes at the rating and fails just over it, in secret", () => {
    const subject = man({ [check]: [rating, rating + 1] });
    expect(take(subject)).toBeUndefined();
    expect(take(subject)).toMatchObject({ test: check });
    expect(subject.dice.asked[0]).toMatchObject({ sides: 100, secretTo: 1 });
  });

  test("100 is a disaster", () => {
    const [disaster] = DISASTERS[check];
    expect(take(man({ [check]: 100, disaster }))).toMatchObject({ disaster });
  });
});

test("a failed Firing test: odd does nothing, and even goes by its last digit", () => {
  const lapses = [71, 99, 60, 62, 74, 86, 98].map((firing) => testFiring(man({ firing })).lapse);
  expect(lapses).toEqual(["nothing", "nothing", "blaze", "snap", "keep-aiming", "wrong-target", "duck"]);
});

test.each([
  [true, 91, "freeze", "stay"],
  [true, 92, "duck", "stay"],
  [false, 91, "drop-prone", "halt"],
  [false, 92, "flee", "seek-cover"],
])("in cover %s, a roll of %i: Panic is %s and Movement is %s", (inCover, roll, panic, movement) => {
  expect(testPanic(man({ panic: roll }), inCover).lapse).toBe(panic);
  expect(testMovement(man({ movement: roll }), inCover).lapse).toBe(movement);
});

test.each([
  ["simple", 3],
  ["difficult", 5],
])("a %s task is done by try %i", (difficulty, last) => {
  expect(testDexterity(man({ dexterity: 99 }), difficulty, last - 2).lapse).toBe("fumble");
  expect(testDexterity(man(), difficulty, last - 1)).toBeUndefined();
});

describe("a phase", () => {
  const troubled = rattle(startle({ ...CALM, felled: { by: "light", phases: 0 } }));

  test("tests Shock, Reaction and Panic in that order, and the odds are their product", () => {
    const subject = man({ shock: 1, reaction: 1, panic: 1 });
    expect(openPhase(subject, rattle(troubled), false, HOUSE_LIMITS).nerves).toEqual(CALM);
    expect(checks(subject)).toEqual(["shock", "reaction", "panic"]);
    expect(chanceToPass(pendingTests(ratings, troubled, HOUSE_LIMITS))).toBeCloseTo(0.7 * 0.55 * 0.65);
  });

  test("the first failure decides it, and the later tests wait", () => {
    const subject = man({ shock: 1, reaction: [99, 1], panic: 99 });
    expect(phases(subject, troubled, 3)).toEqual(["hesitate", "drop-prone", "acts"]);
  });

  test("Reaction costs five phases at most", () => {
    const subject = man({ reaction: Array(5).fill(99) });
    expect(phases(subject, startle(CALM), 6)).toEqual([...Array(5).fill("hesitate"), "acts"]);
  });
});

describe("shock", () => {
  test("a man who passes stays on his feet", () => {
    expect(suffer(man({ shock: 20 }), CALM, "serious")).toEqual({ nerves: CALM });
  });

  test("a man who fails falls, and lies five phases at most", () => {
    const subject = man({ shock: Array(6).fill(21) });
    const { nerves, failure } = suffer(subject, CALM, "serious");
    expect(failure.lapse).toBe("fall");
    expect(phases(subject, nerves, 6)).toEqual([...Array(5).fill("lie"), "acts"]);
  });

  test("a dead man acts while he passes, for three phases at most", () => {
    const subject = man({ shock: [20, 20, 20, 20] });
    const { nerves } = suffer(subject, CALM, "dead");
    expect(phases(subject, nerves, 4)).toEqual(["acts", "acts", "acts", "lie"]);
  });

  test("as written, a dead man stands and a startled one stares for as long as the dice say", () => {
    const [dying, startled] = [man({ shock: Array(9).fill(20) }), man({ reaction: Array(9).fill(99) })];
    expect(phases(dying, { ...CALM, dying: 0 }, 9, NO_LIMITS)).toEqual(Array(9).fill("acts"));
    expect(phases(startled, startle(CALM), 9, NO_LIMITS)).toEqual(Array(9).fill("hesitate"));
  });

  test("when a dead man goes down he stays down", () => {
    const subject = man({ shock: [20, 21] });
    const { nerves } = suffer(subject, CALM, "dead");
    expect(phases(subject, nerves, 8)).toEqual(["fall", ...Array(7).fill("lie")]);
  });

  test("even a light wound that fells a dying man is the end of him", () => {
    const { nerves } = suffer(man({ shock: 71 }), { ...CALM, dying: 1 }, "light");
    expect(isDead(nerves)).toBe(true);
    expect(chanceToPass(pendingTests(ratings, nerves, HOUSE_LIMITS))).toBe(0);
  });

  test.each([
    ["light", "serious", "serious"],
    ["serious", "light", "serious"],
    ["serious", "dead", "dead"],
    ["dead", "light", "dead"],
  ])("felled by a %s wound and hit by a %s one, he lies with a %s one", (by, again, worst) => {
    const { nerves } = suffer(man(), { ...CALM, felled: { by, phases: 2 } }, again);
    expect(nerves.felled).toEqual({ by: worst, phases: 2 });
  });
});
