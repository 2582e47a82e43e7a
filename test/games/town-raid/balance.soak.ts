import { expect, test } from "vitest";
import { townRaid } from "#shared/games/town-raid/game.ts";
import { READY_LISTS } from "#shared/games/town-raid/scenario/lists.ts";
import { playtest } from "#test/kit/playtest.ts";

const raiders = async (games, options) => (await playtest(townRaid, games, options)).byPlace[0];
const militia = async (games, options) => (await playtest(townRaid, games, options)).byPlace[1];

test("the raiders win 40 to 60% of 2,000 bot games", async () => {
  const share = await raiders(2000);
  expect(share).toBeGreaterThanOrEqual(0.4);
  expect(share).toBeLessThanOrEqual(0.6);
});

// As the raiders, the martyr plays like the normal bot.
test("throwing away the captain is no winning plan, though it pays better as written", async () => {
  const bots = ["martyr"];
  const thrown = await militia(500, { bots });
  expect(thrown).toBeLessThan(0.5);
  expect(thrown).toBeLessThanOrEqual(await militia(500));
  expect(await militia(500, { bots, scenario: { fightOn: false }, name: "as written" })).toBeGreaterThan(
    thrown,
  );
});

test("no ready list makes the raid one-sided", async () => {
  for (const [seat, side] of townRaid.sides.entries()) {
    for (const { name, motivation, troops } of READY_LISTS.raid[seat].slice(1)) {
      const share = await raiders(200, { scenario: { [side]: { motivation, troops } }, name });
      expect(Math.abs(share - 0.5), name).toBeLessThan(0.2);
    }
  }
});

test("a large, light militia wins almost always, unless numbers have their price", async () => {
  const troops = [{ count: 8 }, { count: 5, weapon: "long" }, { count: 3, weapon: "bow" }];
  const scenario = { militia: { motivation: 1, troops } };
  expect(await militia(200, { scenario, name: "16 farmhands" })).toBeLessThan(0.65);
  const unpriced = { ...scenario, ...townRaid.formerly };
  expect(await militia(200, { scenario: unpriced, name: "16 farmhands, unpriced" })).toBeGreaterThan(0.8);
});
