import { afterEach, expect, test, vi } from "vitest";
import { GAMES } from "#shared/games/list.ts";
import { Lender } from "#shared/room/nearby/lender.ts";
import * as status from "#shared/room/state/status.ts";
import { cairns } from "#test/kit/cairns.ts";
import { nearbyRun } from "./run.ts";

afterEach(() => vi.restoreAllMocks());

const runsOf = (id, count) => Array.from({ length: count }, (_, number) => nearbyRun(id, "test", number));
const total = (runs, name) => runs.reduce((count, { lending }) => count + lending[name], 0);

test("games are lent, taken back and split off, and keep the promises", () => {
  const runs = [...GAMES.flatMap(({ id }) => runsOf(id, 2)), ...runsOf("cairns", 12)];
  expect(runs.flatMap(({ breaches }) => breaches)).toEqual([]);
  expect(total(runs, "adopted")).toBeGreaterThan(5);
  expect(total(runs, "forked")).toBeGreaterThan(2);
});

function firstBreach() {
  for (let number = 0; number < 30; number++) {
    const breach = nearbyRun("cairns", "planted", number).breaches.find(({ kind }) => kind === "twoReferees");
    if (breach) return breach.text;
  }
}

test("twoReferees fires if the room plays on while the game is lent", () => {
  vi.spyOn(status, "loanOut").mockReturnValue(undefined);
  expect(firstBreach()).toMatch(/The room played entry \d+ while the game was lent/);
});

test("twoReferees fires if a phone plays on past what it hands back", () => {
  const { get } = Object.getOwnPropertyDescriptor(Lender.prototype, "stretch");
  vi.spyOn(Lender.prototype, "stretch", "get").mockImplementation(function () {
    const steps = this.lending.steps.slice(0, -1);
    return get.call(new Lender({ ...this.lending, steps }, { game: cairns, report() {} }));
  });
  expect(firstBreach()).toMatch(/A phone played on after/);
});

test("a player whose agreement was never scanned stays in the game that the others left", () => {
  const { faults, lending, breaches } = nearbyRun("gunfight", "1", 1467);
  expect([faults["code not scanned"], lending.forked, breaches]).toEqual([1, 1, []]);
});

test("a seat that changed hands online during a loan is the reason given, and not a failed check", () => {
  const { faults, lending, breaches } = nearbyRun("tears-like-rain", "1", 3845);
  expect([faults["second device"], lending.forked, breaches]).toEqual([1, 1, []]);
});

test("a pin that was unsent when its player's seat went to a bot is undone, and not kept on one phone", () => {
  const { faults, breaches } = nearbyRun("town-raid", "1", 8506);
  expect([faults.deadline, breaches]).toEqual([1, []]);
});
