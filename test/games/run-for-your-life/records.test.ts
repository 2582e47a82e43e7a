import { expect, test } from "vitest";
import { seedOfDay } from "#web/games/run-for-your-life/links.ts";
import { NO_RECORDS, streakOn, withRun } from "#web/games/run-for-your-life/records.ts";

const day = (date) => new Date(2027, 1, date, 12);
const daily = (records, date) =>
  withRun(records, { course: `${date}`, map: seedOfDay(day(date)) }, day(date));

test("each course keeps its fastest escape, and the fastest come first", () => {
  const runs = [
    ["a", 9],
    ["b", 7],
    ["a", 11],
    ["a", undefined],
    ["b", 6],
    ["c", undefined],
  ];
  const records = runs.reduce(
    (so, [course, moves]) => withRun(so, { course, map: 1, moves }, day(1)),
    NO_RECORDS,
  );
  expect(records.runs.map(({ course, moves }) => [course, moves])).toEqual([
    ["b", 6],
    ["a", 9],
  ]);
  expect(records.streak).toBe(0);
});

test("a streak counts each day once, runs over a month's end, and lapses after a day without a run", () => {
  const records = [27, 28, 28, 29].reduce(daily, NO_RECORDS);
  expect([29, 30, 31].map((date) => streakOn(records, day(date)))).toEqual([3, 3, 0]);
  expect(daily(records, 31).streak).toBe(1);
});

test("yesterday's map does not count for today", () => {
  expect(withRun(NO_RECORDS, { course: "a", map: seedOfDay(day(1)) }, day(2)).streak).toBe(0);
});
