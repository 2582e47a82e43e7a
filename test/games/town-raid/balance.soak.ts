import { expect, test } from "vitest";
import { townRaid } from "#shared/games/town-raid/game.ts";
import { READY_LISTS } from "#shared/games/town-raid/lists.ts";
import { botPlay } from "#test/kit/bot-play.ts";

/** The share of some bot games that a seat wins outright. */
function share(seat, games, bots, scenario = {}, name = JSON.stringify(scenario)) {
  let wins = 0;
  for (let seed = 0; seed < games; seed++) {
    const { winners } = botPlay(townRaid, { scenario, bots, seed }).result;
    if (winners.length === 1 && winners[0] === seat) wins++;
  }
  console.info(`${bots.join(" v ")} ${name}: seat ${seat} wins ${wins} of ${games}`);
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

test("no ready list makes the raid one-sided", () => {
  for (const [seat, side] of townRaid.sides.entries()) {
    for (const { name, motivation, troops } of READY_LISTS.raid[seat].slice(1)) {
      const raiders = share(0, 200, ["advise"], { [side]: { motivation, troops } }, name);
      expect(Math.abs(raiders - 0.5), name).toBeLessThan(0.2);
    }
  }
});

test("a large, light militia is far stronger than any ready list", () => {
  const militia = {
    motivation: 1,
    troops: [{ count: 8 }, { count: 5, weapon: "long" }, { count: 3, weapon: "bow" }],
  };
  expect(share(0, 200, ["advise"], { militia }, "16 farmhands")).toBeLessThan(0.2);
});
