import { expect, test } from "vitest";
import { suggest } from "#shared/engine/bots/bots.ts";
import { sum } from "#shared/engine/lists.ts";
import { tearsLikeRain } from "#shared/games/tears-like-rain/game.ts";
import { botPlay } from "#test/kit/bot-play.ts";
import { advance, attempt, civilian, pistol, soldiersMove, table, villagersMove, warrior } from "./kit.ts";

const suggested = (step, layout) => suggest(tearsLikeRain, table(step, layout).run().view(0));
const games = (count, options) =>
  Array.from({ length: count }, (_, seed) => botPlay(tearsLikeRain, { seed, ...options }));
const fourBots = games(12, { seats: 4 });
const perGo = (taps) => sum(fourBots.map(taps)) / sum(fourBots.map(({ state }) => state.open.goes + 1));

test("it picks the soldier who can do no harm", () => {
  expect(
    suggested(soldiersMove(), { villagers: [civilian(5, 30)], soldiers: [pistol(5, 25), pistol(5, 2)] }),
  ).toEqual(advance(1));
});

test("it brings out the villager worth most, and leaves no near miss for the next player", () => {
  const order = suggested(villagersMove(), {
    villagers: [warrior(5, 35), civilian(8, 33), civilian(8, 10)],
    tried: [0],
  });
  expect(order.errands).toEqual([{ villager: 1, aim: "dash" }]);
});

test("it calls the rain when civilians stand by a closed edge", () => {
  expect(
    suggested(villagersMove(3), { villagers: [civilian(1, 5), civilian(1, 8), civilian(1, 11)] }),
  ).toEqual(attempt("rain"));
});

test("it beats random play", () => {
  const wins = games(20, { seats: 2, bots: ["advise", "random"] }).filter(
    ({ result }) => result.scores[0] > result.scores[1],
  );
  expect(wins.length).toBeGreaterThan(16);
});

test("a go of suggestions takes at most 6 taps on average, one for each order", () => {
  expect(perGo(({ orders }) => orders)).toBeLessThanOrEqual(6);
});

test("a go by hand takes at most 15 taps on average", () => {
  // Picking the next villager confirms a move, so a go has one confirmation, counted with ending it.
  const TAPS = {
    "soldier-moved": 1,
    "save-chosen": 1,
    "villager-moved": 2,
    "villager-shot": 1,
    attempted: 2,
    "go-ended": 1,
  };
  expect(perGo(({ facts }) => sum(facts.map(({ type }) => TAPS[type] ?? 0)))).toBeLessThanOrEqual(15);
});
