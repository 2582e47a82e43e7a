import { expect, test } from "vitest";
import { runOn } from "#shared/engine/decide.ts";
import { blankState } from "#shared/engine/state.ts";

const game = {
  blank: () => null,
  firstStep: { kind: "roll" },
  steps: {
    roll: {
      run(play) {
        play.roll({ check: "mine", subject: 0 });
        play.roll({ check: "theirs", subject: 0, room: true });
        play.finish({ winners: [], scores: [], ending: "over" });
      },
    },
  },
};
const blank = blankState(game, null, 2);
const inGo = { ...blank, flow: { ...blank.flow, go: { number: 1, seat: 0, seized: false } } };

test("a roll can ask for the room's dice inside a go, and a phone then stops before it", () => {
  const { facts } = runOn(game, inGo, { dice: { go: () => () => [1], room: () => [6] }, answers: () => [] });
  expect(facts.flatMap(({ faces }) => faces ?? [])).toEqual([1, 6]);
  expect(runOn(game, inGo, { seat: 0, dice: () => [1], listeners: [] })).toMatchObject({
    stop: "referee",
    facts: [],
  });
});

test("a roll with no target still adds its modifiers, and records them", () => {
  const modifiers = [["uphill", -2]];
  const run = (play) => {
    const scores = [play.roll({ check: "push", subject: 0, dice: 2, modifiers })];
    play.finish({ winners: [], scores, ending: "over" });
  };
  const authority = { dice: { room: () => [6, 3] }, answers: () => [] };
  const { facts, state } = runOn({ ...game, steps: { roll: { run } } }, blank, authority);
  expect([facts[0].modifiers, state.flow.result.scores]).toEqual([modifiers, [7]]);
});
