import { expect, test } from "vitest";
import { seatsOf } from "#shared/engine/types.ts";
import { skirmish } from "#shared/games/skirmish/game.ts";
import { playBotGame } from "#shared/lab/bot-game.ts";
import { shipped } from "./kit.ts";

const isCooperative = ({ sides }) => sides.some(({ runBy }) => runBy === "game");
const endOf = (scenario, bots, seed) => playBotGame(skirmish, scenario, bots, `${seed}`).state;
const shareOf = ({ flow: { result } }, seat) =>
  result.winners.includes(seat) ? 1 / result.winners.length : 0;
const mean = (games, each) => seatsOf(games).reduce((total, seed) => total + each(seed), 0) / games;

/** Where both seats are one team, two normal bots and two random ones play the same seed, and the better result wins. */
function beatsRandom(scenario, seed) {
  if (!isCooperative(scenario))
    return shareOf(endOf(scenario, seed % 2 ? ["random", "advise"] : ["advise", "random"], seed), seed % 2);
  const [normal, random] = ["advise", "random"].map((bot) => {
    const { open, flow } = endOf(scenario, [bot, bot], seed);
    return flow.result.winners.length * 1000 + flow.result.scores[0] - open.points.at(-1);
  });
  return (Math.sign(normal - random) + 1) / 2;
}

export function testBots(games) {
  test.each(shipped)(
    `$name: the normal bot beats the random one in three quarters of ${games} games`,
    ({ name, scenario }) => {
      const share = mean(games, (seed) => beatsRandom(scenario, seed));
      if (process.env.SOAK) console.log(name, "normal beats random", share);
      expect(share).toBeGreaterThanOrEqual(0.75);
    },
  );
}

export function testBalance(games) {
  test.each(shipped)(`$name is even over ${games} games`, ({ name, scenario }) => {
    const together = isCooperative(scenario);
    const share = mean(
      games,
      (seed) => shareOf(endOf(scenario, ["advise", "advise"], seed), 0) * (together ? 2 : 1),
    );
    console.log(name, "the first seat or team wins", share);
    expect(Math.abs(share - 0.5)).toBeLessThanOrEqual(together ? 0.15 : 0.1);
  });
}
