import { expect, test } from "vitest";
import { attempt, enforce, Refusal } from "#shared/engine/refusal.ts";

test("a check that is enforced abandons the order if it refuses, and otherwise gives its result", () => {
  const tooFar = new Refusal("moving", "That is too far.");
  expect(attempt(() => [enforce(tooFar)])).toBe(tooFar);
  expect(attempt(() => [enforce(7)])).toEqual([7]);
});
