import { expect, test } from "vitest";
import { sum } from "#shared/engine/lists.ts";
import { blankState, viewOf } from "#shared/engine/state.ts";
import { Chance, chanceOfAny } from "#shared/skirmish/chance.ts";
import { fact, forecast } from "#shared/skirmish/forecast.ts";
import { outcomesOf } from "#shared/skirmish/outcomes.ts";
import { checkChance } from "#test/kit/presentation.ts";

/** One order, which scores on 9 or more with two dice. */
const game = {
  name: "One throw",
  blank: () => null,
  evolve: (open) => open,
  firstStep: { kind: "throw" },
  steps: {
    throw: {
      who: () => [0],
      take(play) {
        if (play.test({ check: "throw", subject: 0, dice: 2, needs: { atLeast: 9 } }).passed)
          play.emit({ type: "scored" });
      },
    },
  },
};
const state = blankState(game, {}, 1);
const roll = (more) => ({ check: "any", subject: 0, ...more });
const percentile = (atMost) => roll({ sides: 100, needs: { atMost } });
const chanceOf = (outcomes, happens) =>
  sum(outcomes.map(({ chance, result }) => (happens(result) ? chance : 0)));

test.each([
  ["a total of two dice", (play) => play.roll(roll({ dice: 2 })) === 7, 11, 1 / 6],
  ["the faces of two dice", (play) => new Set(play.rollEach(roll({ dice: 2 }))).size === 1, 36, 1 / 6],
  [
    "three percentile tests",
    (play) => [30, 50, 90].every((needs) => play.test(percentile(needs)).passed),
    4,
    0.135,
  ],
  ["a test that cannot fail", (play) => play.test(percentile(100)).passed, 1, 1],
  [
    "a modified test",
    (play) => play.test(roll({ needs: { atLeast: 6 }, modifiers: [["Aimed", 2]] })).passed,
    2,
    1 / 2,
  ],
  [
    "a test whose total is read only when it fails",
    (play) => {
      const tested = play.test(percentile(90));
      return !tested.passed && tested.total > 98;
    },
    11,
    0.02,
  ],
  [
    "a test whose faces are read",
    (play) => play.test(roll({ dice: 2, needs: { atLeast: 7 } })).faces.includes(6),
    36,
    11 / 36,
  ],
  ["a draw", (play) => play.pick(roll(), ["ace", "king", "ace"]) === "ace", 3, 2 / 3],
])("the odds of %s are exact, from no more outcomes than matter", (_name, rule, count, chance) => {
  const outcomes = outcomesOf(game, state, rule);
  expect(outcomes).toHaveLength(count);
  expect(chanceOf(outcomes, () => true)).toBeCloseTo(1, 12);
  expect(chanceOf(outcomes, Boolean)).toBeCloseTo(chance, 12);
});

test("too many outcomes are sampled, the same way each time", () => {
  const anySix = (play) => play.rollEach(roll({ dice: 8 })).includes(6);
  const [first, second] = [1, 2].map(() => chanceOf(outcomesOf(game, state, anySix), Boolean));
  expect(Math.abs(first - (1 - (5 / 6) ** 8))).toBeLessThan(0.04);
  expect(second).toBe(first);
});

const trial = { view: viewOf(state, 0), order: { type: "throw" } };

test("a chance that has drifted from the rules is caught", () => {
  const shown = forecast(game, trial)(fact("scored"));
  expect(`${shown}`).toBe("28%");
  checkChance(game, state, shown);
  const drifted = Chance.of(trial, fact("scored"), () => 15 / 36);
  expect(() => checkChance(game, state, drifted)).toThrow(/is shown as 42%, but came up/);
});

test.each([
  [0, "0%"],
  [0.001, "<1%"],
  [0.999, ">99%"],
  [1 - 1e-15, "100%"],
])("a chance of %f reads %s", (value, words) => {
  expect(`${Chance.of(trial, fact("scored"), () => value)}`).toBe(words);
});

test("the chance of any of some independent things is all but the chance of none", () => {
  expect([[], [0.5, 0.5], [0.2, 1]].map(chanceOfAny)).toEqual([0, 0.75, 1]);
});
