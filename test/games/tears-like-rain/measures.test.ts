import { expect, test } from "vitest";
import { measures } from "#shared/games/tears-like-rain/bot/measures.ts";
import { at, civilian, nextGo, pistol, table, warrior, wounded } from "./kit.ts";

const layout = {
  villagers: [warrior(5, 5, { carrying: [1] }), civilian(6, 5, wounded), civilian(9, 9)],
  soldiers: [pistol(2, 2)],
};
const { open } = table(nextGo, layout);

test.each([
  [{ type: "save-chosen", wound: true }, "Took the wound save"],
  [{ type: "save-chosen", wound: false }, "Took the normal save"],
  [{ type: "dropped" }, "Left a wounded villager behind"],
  [{ type: "villager-moved", villager: 0 }, "Kept helping a wounded villager"],
  [{ type: "villager-moved", villager: 2 }, undefined],
  [{ type: "attempted", special: "flank" }, "Attempted Flank Maneuver"],
  [{ type: "attempted", special: "rain" }, "Attempted Tears like rain"],
  [{ type: "lapsed" }, "Attempted no event in a turn"],
])("%j shows the habit %s", (event, habit) => {
  expect(measures.habit(event, open)).toBe(habit);
});

test("the dead are marked where they fell, and the wounded are not", () => {
  const events = [
    { type: "villager-killed", villager: 2 },
    { type: "soldier-killed", soldier: 0 },
    { type: "villager-wounded", villager: 2 },
  ];
  expect(events.map((event) => measures.fell(event, open))).toEqual([at(9, 9), at(2, 2), undefined]);
});

test("prospects rise with a lead, and with escapes waiting for your move", () => {
  const prospects = (more, step = { kind: "count-villagers", seat: 0 }) =>
    measures.prospects(table(step, { ...layout, ...more }).state, 0);
  const nearlyOut = { villagers: [civilian(5, 35)] };
  expect(prospects({})).toBe(0.5);
  expect(prospects({ scores: [3, 0] })).toBeGreaterThan(0.5);
  expect(prospects(nearlyOut)).toBeGreaterThan(0.5);
  expect(prospects({ ...nearlyOut, goes: 1 })).toBeLessThan(0.5);
  expect(prospects(nearlyOut, nextGo), "once your villagers have moved").toBeLessThan(0.5);
});
