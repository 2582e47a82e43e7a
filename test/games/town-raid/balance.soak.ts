import { expect, test } from "vitest";
import { townRaid } from "#shared/games/town-raid/game.ts";
import { botPlay } from "#test/kit/bot-play.ts";

/** The share of some bot games that a seat wins outright. */
function share(seat, games, bots, scenario = {}) {
  let wins = 0;
  for (let seed = 0; seed < games; seed++) {
    const { winners } = botPlay(townRaid, { scenario, bots, seed }).result;
    if (winners.length === 1 && winners[0] === seat) wins++;
  }
  console.info(`${bots.join(" v ")} ${JSON.stringify(scenario)}: seat ${seat} wins ${wins} of ${games}`);
  return wins / games;
}

test("the raiders win 40 to 60% of 2,000 bot games", () => {
  const raiders = share(0, 2000, ["advise"]);
  expect(raiders).toBeGreaterThanOrEqual(0.4);
  expect(raiders).toBeLessThanOrEqual(0.6);
});

test("throwing away the captain is no winning plan, though it pays better as written", () => {
  const thrown = share(1, 500, ["advise", "martyr"]);
  expect(thrown).toBeLessThan(0.5);
  expect(thrown).toBeLessThanOrEqual(share(1, 500, ["advise", "advise"]));
  expect(share(1, 500, ["advise", "martyr"], { fightOn: false })).toBeGreaterThan(thrown);
});

test("the normal bot beats the random one from either side", () => {
  expect(share(0, 100, ["advise", "random"])).toBeGreaterThan(0.8);
  expect(share(1, 100, ["random", "advise"])).toBeGreaterThan(0.8);
});
