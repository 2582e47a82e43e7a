import { expect, test } from "vitest";
import { isRoll } from "#shared/engine/facts.ts";
import { gunfight } from "#shared/games/gunfight/game.ts";
import { runForYourLife } from "#shared/games/run-for-your-life/game.ts";
import { tearsLikeRain } from "#shared/games/tears-like-rain/game.ts";
import { botPlay } from "#test/kit/bot-play.ts";
import { linesBefore } from "#web/viewer/lines.ts";
import { Timeline } from "#web/viewer/timeline.ts";

/** The log of a bot game, as far as the first fact that `endsAt`. */
function logOf(game, scenario, endsAt = () => false) {
  const { blank, facts } = botPlay(game, { scenario });
  const timeline = new Timeline(game, blank.scenario, blank.seats);
  timeline.follow([{ facts }], []);
  const { transitions } = timeline;
  const end = transitions.findIndex(({ fact }) => endsAt(fact)) + 1 || transitions.length;
  const lines = linesBefore(game, transitions, end, { names: ["Ann", "Bo"], eyes: "all", most: 9999 });
  return { facts, lines: lines.map((line) => ({ ...line, fact: transitions[line.at].fact })) };
}

test("with written orders, every roll is in the log, and none is under another man", () => {
  const { facts, lines } = logOf(gunfight, { activation: "written" });
  const strays = lines.filter(
    ({ fact, rolls }) =>
      "who" in fact && rolls.some(({ subject, check }) => subject !== fact.who && check !== "brawl"),
  );
  expect(strays).toEqual([]);
  expect(lines.flatMap(({ rolls }) => rolls)).toHaveLength(facts.filter((f) => isRoll(f) && !f.pick).length);
});

test("dice that have led to nothing yet say what they showed", () => {
  const { lines } = logOf(runForYourLife, {}, ({ check }) => check === "pursuer-enters");
  expect(lines.at(-1).text).toMatch(/^Move die: \d\. Event die: \d\. Pursuer die: \d\.$/);
});

test("the number that seeds a layout is not shown as a die", () => {
  const { lines } = logOf(tearsLikeRain, { byHand: true });
  expect(lines.flatMap(({ rolls }) => rolls).filter(({ check }) => check === "layout")).toEqual([]);
});
