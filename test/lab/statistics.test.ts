import { expect, test } from "vitest";
import { intervalOf, statisticsOf } from "#shared/lab/statistics.ts";
import { playTrial } from "#shared/lab/trial.ts";
import { cairns } from "#test/kit/cairns.ts";

const plan = { scenario: { rounds: 2 }, seats: 3, bots: ["advise", "random"], seed: "lab" };

test("a trial follows from its plan and number, with the bots moved round a seat each game", () => {
  const [first, second] = [0, 1].map((number) => playTrial(cairns, plan, number));
  expect(playTrial(cairns, plan, 1)).toEqual(second);
  expect(playTrial(cairns, { ...plan, seed: "other" }, 1).file.secret).not.toBe(second.file.secret);
  expect(first.trial.bots).toEqual(["advise", "random", "advise"]);
  expect(second.trial.bots).toEqual(["random", "advise", "random"]);
});

test("a trial counts orders, checks, events and falls", () => {
  const fell = ({ type, seat }, before) => (type === "gained" ? { x: seat, y: before.round } : undefined);
  const game = { ...cairns, measures: { ...cairns.measures, events: { gained: "Stones" }, fell } };
  // The normal bot always throws: three times a go.
  const { trial } = playTrial(game, { ...plan, bots: ["advise"] }, 0);
  const passes = trial.result.scores.reduce((total, stones) => total + stones / 2, 0);
  expect(passes).toBeGreaterThan(0);
  expect(trial).toMatchObject({
    orders: 18,
    checks: { throw: { tries: 18, passes } },
    events: { gained: passes },
  });
  expect(trial.falls.filter(({ x }) => x === 0)).toHaveLength(trial.result.scores[0] / 2);
});

test("rules that throw make an unfinished trial", () => {
  const end = {
    run() {
      throw new Error("A planted fault");
    },
  };
  const { trial, file } = playTrial({ ...cairns, steps: { ...cairns.steps, end } }, plan, 0);
  expect([trial.result, trial.fault, file]).toEqual([null, "A planted fault", undefined]);
});

test("wins go by order of play, and a shared win is split", () => {
  const trial = (number, winners) => ({
    number,
    bots: ["advise", "random", "advise"],
    orderOfPlay: [2, 0, 1],
    result: winners && { winners, scores: [], ending: "dusk" },
    orders: 10,
    checks: { throw: { tries: 3, passes: 1 } },
    events: { gained: 2 },
    falls: [],
  });
  expect(statisticsOf(plan, [trial(2, null), trial(0, [2]), trial(1, [0, 1])])).toEqual({
    games: 3,
    finished: 2,
    orders: 30,
    wins: [1, 0.5, 0.5],
    winsByBot: { advise: 1.5, random: 0.5 },
    checks: { throw: { tries: 9, passes: 3 } },
    endings: { dusk: 2 },
    events: { gained: 6 },
  });
});

test.each([
  [50, 100, 0.4038, 0.5962],
  [0, 10, 0, 0.2775],
  [10, 10, 0.7225, 1],
  [0, 0, 0, 1],
])("%i of %i lies between %f and %f", (hits, tries, low, high) => {
  expect(intervalOf(hits, tries)).toEqual([expect.closeTo(low, 3), expect.closeTo(high, 3)]);
});
