import { expect, test } from "vitest";
import { evolveBy } from "#shared/engine/changes.ts";

const CHANGES = { scored: ({ score }, { points }) => ({ score: score + points }), cheered: null };
const before = Object.freeze({ score: 1, turn: 3 });

test("an event changes only the fields that its entry gives, in a copy", () => {
  expect(evolveBy(CHANGES)(before, { type: "scored", points: 2 })).toEqual({ score: 3, turn: 3 });
});

test("an event that only tells the log leaves the very same state", () => {
  expect(evolveBy(CHANGES)(before, { type: "cheered" })).toBe(before);
});

test.each(["turned", "constructor"])("an unlisted event, %s, is handed on or else is an error", (type) => {
  expect(evolveBy(CHANGES, (state) => ({ ...state, turn: 4 }))(before, { type }).turn).toBe(4);
  expect(() => evolveBy(CHANGES)(before, { type })).toThrow("there is no such event");
});
