import { expect, test } from "vitest";
import { Rng } from "#shared/engine/random/rng.ts";
import { checkScenario } from "#shared/engine/scenario/scenario.ts";
import { gunfight } from "#shared/games/gunfight/game.ts";
import { inSight } from "#shared/games/gunfight/rules/sight.ts";
import { hasFooting, townOf } from "#shared/games/gunfight/rules/town.ts";
import { KINDS } from "#shared/games/gunfight/scenario/terrain.ts";
import { squaredDistance } from "#shared/space/point.ts";
import { botPlay } from "#test/kit/bot-play.ts";
import { piece } from "./kit.ts";

const MAPS = process.env.SOAK ? 300 : 4;

/** A small table with its pieces thrown on at any angle, tried until it has no problems. */
function jumble(seed) {
  const rng = new Rng(seed);
  const thrown = (kind) => piece(kind, rng.between(1, 17), rng.between(1, 17), 15 * rng.between(0, 23));
  for (;;) {
    const clutter = Array.from({ length: 6 }, () => rng.pick(KINDS.slice(0, -2)));
    const scenario = {
      table: { w: 1800, h: 1800 },
      terrain: ["start", "start", "prize", "house", ...clutter].map(thrown),
      objective: rng.pick(["street", "payroll"]),
      activation: rng.pick(["cards", "fate", "written"]),
      rounds: 3,
    };
    if (checkScenario(gunfight, scenario, 2).ok) return scenario;
  }
}

function expectSound(state) {
  const men = state.open.men.filter(({ stance }) => stance !== "out");
  const pairs = men.flatMap((a, index) => men.slice(0, index).map((b) => [a.at, b.at]));
  expect({
    stuck: men.filter(({ at }) => !hasFooting(townOf(state), at)),
    overlapping: pairs.filter(([a, b]) => squaredDistance(a, b) < 100 * 100),
    oneWay: pairs.filter(([a, b]) => inSight(state, a, b) !== inSight(state, b, a)),
  }).toEqual({ stuck: [], overlapping: [], oneWay: [] });
}

test("any map without problems plays to the end, with every man on firm ground and sight the same both ways", () => {
  for (let seed = 0; seed < MAPS; seed++) {
    const played = botPlay(gunfight, {
      scenario: jumble(seed),
      seed,
      bots: ["advise", "random"],
      watch: expectSound,
    });
    expect(played.orders).toBeGreaterThan(2);
  }
});
