import { expect, test } from "vitest";
import { narration, playerName, sentence } from "#shared/skirmish/narration.ts";

const NARRATION = {
  shoved: ({ seat }, names) => sentence(`${playerName(names, seat)} shoves`, "shoving"),
  shuffled: null,
};

test.each([
  ["its row's sentence", { type: "shoved", seat: 0 }, { text: "Ann shoves.", rule: "shoving" }],
  [
    "a number for a nameless player",
    { type: "shoved", seat: 1 },
    { text: "Player 2 shoves.", rule: "shoving" },
  ],
  ["nothing for bookkeeping", { type: "shuffled" }, null],
])("an event is told with %s", (_name, event, line) => {
  expect(narration(NARRATION)(event, ["ann"])).toEqual(line);
});
