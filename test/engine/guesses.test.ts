import { expect, test } from "vitest";
import { guessingRivals } from "#shared/engine/bots/imagine.ts";
import { leadOf, prospectsOf } from "#shared/engine/bots/lead.ts";

test("a lead is over the best rival", () => {
  expect([0, 1, 2].map((seat) => leadOf([7, 2, 4], seat))).toEqual([3, -5, -3]);
});

test("a lead as large as the doubt wins three games in four", () => {
  expect([-8, 0, 8].map((lead) => prospectsOf(lead, 8))).toEqual([0.25, 0.5, 0.75]);
});

test("a seat keeps its own secrets, and guesses at each rival's", () => {
  const imagine = guessingRivals((_view, seat, word) => `${word} ${seat}`);
  expect(imagine({ seats: 3, seat: 1, own: "mine" }, "guess").own).toEqual(["guess 0", "mine", "guess 2"]);
});
