import { describe, expect, test } from "vitest";
import { Rng } from "#shared/engine/random/rng.ts";
import { checkScenario } from "#shared/engine/scenario/scenario.ts";
import { posseTrouble } from "#shared/games/gunfight/scenario/posses.ts";
import { HUNTINGS } from "#shared/games/huntings.ts";
import { GAMES } from "#shared/games/list.ts";
import { huntFor, playPlan } from "#shared/lab/hunt.ts";
import { seatsFor } from "#test/kit/seats.ts";

const named = (id) => GAMES.find((game) => game.id === id);

describe("in a raid of one turn, which only the price of the militia's numbers can lose them", () => {
  const game = named("town-raid");
  const scenario = { turns: 1, raid: { cattle: 6 } };
  const hunt = { scenario, seats: 2, seat: 1, seed: "1", games: 8 };
  // One size is small enough to win, and the scenario's own force is not.
  const sizes = [2, 18, 19, 20];
  const militia = (count) => ({ militia: { motivation: 1, troops: [{ count }] } });
  const hunting = {
    styles: {},
    force(_scenario, _seat, choose) {
      const count = choose("size", [...sizes, 40]);
      return { words: `${count} men`, scenario: militia(count) };
    },
  };

  test("the hunt finds the one force that wins, tries none that is illegal, and repeats itself", () => {
    const run = () => huntFor(game, hunting, { ...hunt, scenario: { ...scenario, ...militia(20) } });
    const found = run();
    expect(found).toMatchObject({ seat: 1, plan: "2 men. Normal play", wins: 1, games: 8 });
    expect(found.interval[0]).toBeCloseTo(0.676, 3);
    expect(run()).toEqual(found);
  });
});

test.each(["town-raid", "gunfight"])("%s: every force that the hunt can draw is legal", (id) => {
  const [game, rng] = [named(id), new Rng(id)];
  const { scenario } = checkScenario(game, {}, 2);
  const forces = Array.from({ length: 100 }, (_, nth) =>
    HUNTINGS[id].force(scenario, nth % 2, (_name, options) => rng.pick(options)),
  ).filter(Boolean);
  expect(new Set(forces.map(({ words }) => words)).size).toBeGreaterThan(30);
  for (const force of forces) {
    if (force.order) expect(posseTrouble(force.order.posse, scenario)).toBeUndefined();
    else expect(checkScenario(game, force.scenario, 2).ok).toBe(true);
  }
});

test.each(GAMES)("$id: every style plays a game out, and doing nothing loses", (game) => {
  const hunting = HUNTINGS[game.id];
  const hunt = { scenario: {}, seats: seatsFor(game).min, seat: 0 };
  const play = (style) => playPlan(game, hunting, hunt, { style }, "1");
  const played = Object.fromEntries(Object.keys(hunting.styles).map((style) => [style, play(style)]));
  expect(Object.keys(played)).toEqual(expect.arrayContaining(["rush", "hold back", "do nothing"]));
  expect(played["do nothing"].share).toBe(0);
});
