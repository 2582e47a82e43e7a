import { expect, test } from "vitest";
import { digestOf } from "#shared/engine/facts.ts";
import { Rng } from "#shared/engine/random/rng.ts";
import { checkScenario } from "#shared/engine/scenario/scenario.ts";
import { runForYourLife as game } from "#shared/games/run-for-your-life/game.ts";
import { inSight, onFoot } from "#shared/games/run-for-your-life/rules/sight.ts";
import { KIND_IDS, landOf } from "#shared/games/run-for-your-life/rules/terrain.ts";
import { generate } from "#shared/games/run-for-your-life/scenario/map.ts";
import { botPlay } from "#test/kit/bot-play.ts";
import { HERE, p, piece } from "./kit.ts";

const usual = checkScenario(game, {}, 1).scenario;
const problems = (scenario) => checkScenario(game, { length: 4800, ...scenario }, 1).problems ?? [];

test("every generated map can be crossed, and between them they use all the terrain", () => {
  const kinds = new Set();
  for (let seed = 1; seed <= (process.env.SOAK ? 2000 : 45); seed++) {
    const options = [{}, { longChase: true }, { width: 2400, cover: 150, openWay: 0 }][seed % 3];
    const terrain = generate({ ...usual, ...options }, seed);
    expect(problems({ ...usual, ...options, terrain })).toEqual([]);
    for (const { kind } of terrain) kinds.add(kind);
  }
  expect([...kinds].sort()).toEqual(KIND_IDS.toSorted());
});

test("any heap of terrain that passes the checks plays to the end", () => {
  const rng = new Rng("heaps");
  let played = 0;
  for (let seed = 0; seed < (process.env.SOAK ? 600 : 16); seed++) {
    const terrain = Array.from({ length: rng.between(0, 25) }, () => ({
      kind: rng.pick(KIND_IDS),
      x: rng.between(0, 2400),
      y: rng.between(1000, 3000),
      w: rng.between(4, 900),
      h: rng.between(4, 500),
      angle: rng.between(0, 359),
    }));
    const scenario = { terrain, width: 2400, length: 3000, bloody: false, nightfall: 12 };
    if (problems(scenario).length > 0) continue;
    const bots = [["random"], ["advise"], ["straight"], ["random", "advise"]][seed % 4];
    expect(botPlay(game, { scenario, seed, bots, seats: 1 + (seed % 3 === 0) }).result).not.toBeNull();
    played++;
  }
  expect(played).toBeGreaterThan(8);
});

test("a shared map number keeps its map", () => {
  const { scenario } = game.presets.find(({ id }) => id === "short");
  expect(digestOf(generate({ ...usual, ...scenario }, 123))).toMatchInlineSnapshot(`4214120419`);
  expect(digestOf(generate(usual, 123))).toMatchInlineSnapshot(`685060758`);
});

test("an edited map is faulted in plain words", () => {
  expect(problems({ terrain: [piece("gully", 0, 0, 40, 2)] })).toEqual([
    { path: ["terrain"], text: "There is no way on foot from the entry to the far bank." },
  ]);
  expect(problems({ terrain: [piece("tree", 0, 0, 2), piece("crag", 0, -23, 4)] })).toEqual([
    { path: ["terrain", 1], text: "The rock face covers the entry point." },
  ]);
  expect(problems({ terrain: [piece("hut", 30, 0, 3)] })).toMatchObject([
    { text: "The hut is off the table." },
  ]);
  expect(problems({ certainPursuers: 3, mostPursuers: 2 })).toMatchObject([{ path: ["certainPursuers"] }]);
  expect(problems({ certainMove: 9, nightfall: 5 })).toMatchObject([{ path: ["certainMove"] }]);
});

const sees = (thing, to, aloft = null) =>
  inSight(landOf({ pieces: [thing], size: { w: 3600, h: 4800 } }), onFoot(HERE), { at: to, aloft });

test("sight goes 2 inches into forest and maize, and never through", () => {
  for (const kind of ["forest", "maize"]) {
    expect([p(0, 6.9), p(0, 7.1)].map((to) => sees(piece(kind, 0, 10, 10), to))).toEqual([true, false]);
    expect(sees(piece(kind, 0, 5, 10, 1), p(0, 9))).toBe(false);
  }
});

test("huts and rock faces block sight, but not of a man on top, and rocks do not", () => {
  for (const kind of ["hut", "crag"]) {
    expect(sees(piece(kind, 0, 5, 3), p(0, 9))).toBe(false);
    expect(sees(piece(kind, 0, 5, 3), p(0, 5), 0)).toBe(true);
  }
  expect(sees(piece("hut", 0, 5, 3), p(0, 5))).toBe(false);
  expect(sees(piece("rocks", 0, 5, 3), p(0, 9))).toBe(true);
});
