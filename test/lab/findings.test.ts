import { expect, test } from "vitest";
import { tearsLikeRain as game } from "#shared/games/tears-like-rain/game.ts";
import { compare } from "#shared/lab/comparison.ts";
import { csvOf } from "#shared/lab/csv.ts";
import { neverMet, outliersOf } from "#shared/lab/findings.ts";
import { habitsOf } from "#shared/lab/habits.ts";
import { statisticsOf } from "#shared/lab/statistics.ts";
import { playTrial } from "#shared/lab/trial.ts";

const [usual, other] = Object.keys(game.endings);
const trial = (number, winner, { orders = 50, scores = [3, 1], ending = usual, events = {} } = {}) => ({
  number,
  bots: ["advise", "advise"],
  orderOfPlay: [0, 1],
  result: { winners: [winner], scores, ending },
  orders,
  checks: {},
  rolled: [],
  events,
  falls: [],
});
const run = (games, winner) => Array.from({ length: games }, (_, n) => trial(n, winner(n)));

test("pairing finds a small steady difference, and calls a like amount of churn noise", () => {
  const even = run(400, (n) => n % 2);
  const [steady, , length] = compare(
    game,
    2,
    even,
    run(400, (n) => (n % 20 === 1 ? 0 : n % 2)),
  );
  // 20 of 400 games change hands: 2.498 standard errors of sqrt(0.05 * 0.95 / 399).
  expect(steady).toMatchObject({
    first: 0.5,
    second: 0.55,
    noise: expect.closeTo(0.02726, 4),
    beyondNoise: true,
  });
  expect(length).toMatchObject({ first: 50, second: 50, beyondNoise: false });
  const [churned] = compare(
    game,
    2,
    even,
    run(400, (n) => (n % 20 === 0 ? 0 : (n + 1) % 2)),
  );
  expect(churned).toMatchObject({ second: 0.55, beyondNoise: false });
});

test("a handful of games proves nothing, and games without a partner are left out", () => {
  expect(
    compare(
      game,
      2,
      run(3, () => 0),
      run(50, () => 1),
    )[0],
  ).toMatchObject({ second: 0, beyondNoise: false });
});

test("the outliers are the longest, the shortest, the most one-sided and the rarest ending", () => {
  const trials = [
    trial(0, 0, { orders: 9 }),
    trial(1, 0, { orders: 90 }),
    trial(2, 0, { scores: [20, 1] }),
    trial(3, 0, { ending: other }),
  ];
  expect(outliersOf(game, trials).map(({ trial }) => trial.number)).toEqual([1, 0, 2, 3]);
});

test("what never came up is named, and what did is not", () => {
  const statistics = statisticsOf({ seats: 2, bots: ["advise"] }, [trial(0, 0, { events: { escaped: 2 } })]);
  const unmet = neverMet(game, statistics, new Set(["soldier-hit"]));
  expect(unmet).toEqual(
    expect.arrayContaining([
      game.measures.events["rain-fell"],
      game.checks["save-open"].text,
      `Ending: ${game.endings[other]}`,
    ]),
  );
  for (const met of [
    game.measures.events.escaped,
    game.checks["soldier-hit"].text,
    `Ending: ${game.endings[usual]}`,
  ]) {
    expect(unmet).not.toContain(met);
  }
});

test("a version's name stays text in the CSV", () => {
  const [, row] = csvOf(game, 2, [{ name: '=HYPERLINK("x"),\n', trials: [trial(0, 1)] }]).split("\r\n");
  expect(row.startsWith(`"'=HYPERLINK(""x""),\n",1,"${usual}",50,"advise","advise",1,2,3,1,0,1,0`)).toBe(
    true,
  );
});

test("only people's choices are counted, and each is put down to the seat that made it", () => {
  const { file } = playTrial(game, { scenario: {}, seats: 2, bots: ["advise"], seed: "habits" }, 0);
  const asPeople = (...seats) => ({
    ...file,
    seats: file.seats.map((one, seat) => (seats.includes(seat) ? { ...one, bot: null } : one)),
  });
  const times = (habits, words) =>
    habits.filter(({ choice }) => words.test(choice)).reduce((all, { times }) => all + times, 0);
  const made = (type, seat) =>
    file.entries.flatMap(({ facts }) => facts).filter((fact) => fact.type === type && fact.seat === seat)
      .length;
  expect(habitsOf(game, [file])).toEqual([]);
  expect(Math.min(made("attempted", 1), made("save-chosen", 1))).toBeGreaterThan(0);
  const habits = habitsOf(game, [asPeople(1), asPeople(1), file]);
  expect(times(habits, /^Attempted (?!no)/)).toBe(2 * made("attempted", 1));
  expect(times(habits, /^Took the/)).toBe(2 * made("save-chosen", 1));
  expect(habits[0].games).toBe(2);
});
