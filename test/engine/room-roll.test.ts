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
