import { expect, test } from "vitest";
import { GAMES } from "#shared/games/list.ts";
import { chaosRun } from "./run.ts";

const runsOf = (id, count) => Array.from({ length: count }, (_, number) => chaosRun(id, "test", number));
const breachesIn = (runs) =>
  runs.flatMap(({ number, breaches }) => breaches.map((breach) => ({ number, ...breach })));
const total = (runs, table, name) => runs.reduce((count, run) => count + (run[table][name] ?? 0), 0);

test.each(GAMES.map(({ id }) => id))("%s keeps the promises through a few runs", (id) => {
  const runs = runsOf(id, 12);
  expect(breachesIn(runs)).toEqual([]);
  expect(new Set(runs.map(({ dice }) => dice))).toEqual(new Set(["phone", "room"]));
  expect(total(runs, "seen", "orders applied")).toBeGreaterThan(20);
  for (const fault of ["dropped", "partition", "page crash", "phone write failed", "lie"]) {
    expect(total(runs, "faults", fault), fault).toBeGreaterThan(0);
  }
});

test("the small game meets every kind of fault and of play, and keeps the promises", () => {
  const runs = runsOf("cairns", 120);
  expect(breachesIn(runs)).toEqual([]);
  expect(new Set(runs.flatMap(({ faults }) => Object.keys(faults)))).toEqual(
    new Set([
      ...["dropped", "delayed", "duplicated", "cut short", "partition", "deadline", "lie"],
      ...["page crash", "phone write failed", "storage cleared", "second device", "second tab"],
      ...["room crash", "room write failed", "hibernation", "restore"],
    ]),
  );
  for (const name of Object.keys(runs[0].seen)) expect(total(runs, "seen", name), name).toBeGreaterThan(5);
  expect(runs.filter(({ setAside }) => setAside > 0).length).toBeGreaterThan(5);
});

test("a run can be repeated from its seed and number", () => {
  expect(runsOf("cairns", 3)).toEqual(runsOf("cairns", 3));
});
