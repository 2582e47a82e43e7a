import * as v from "valibot";
import { expect, test } from "vitest";
import { GAMES } from "#shared/games/list.ts";
import { makeScenarioFile } from "#shared/room/files/scenario-file.ts";
import { dragged, snapped } from "#web/workshop/editor/shaping.ts";
import { makeScenarioHash, parseScenarioHash } from "#web/workshop/scenario-link.ts";

const kinds = {
  house: { w: 600, h: 600, turn: 90 },
  wall: { w: 600, h: 40, turn: 90 },
  wood: { w: 600, h: 400, turn: 15 },
};
const grid = { snap: 300, size: { w: 3600, h: 3600 }, kinds };
const free = { ...grid, snap: 10 };
const piece = (kind, more) => ({
  kind,
  x: 900,
  y: 900,
  w: kinds[kind].w,
  h: kinds[kind].h,
  angle: 0,
  ...more,
});

test.each([
  ["a house keeps to whole squares", grid, piece("house"), "move", { x: 1290, y: 1020 }, { x: 1200, y: 900 }],
  ["a wall lies on a line", grid, piece("wall"), "move", { x: 1290, y: 1060 }, { x: 1200, y: 1200, h: 40 }],
  [
    "a turned wall lies on the other kind of line",
    grid,
    piece("wall", { w: 300, angle: 90 }),
    "move",
    { x: 1290, y: 1060 },
    { x: 1200, y: 1050 },
  ],
  ["nothing leaves the table", free, piece("wood"), "move", { x: -500, y: 9000 }, { x: 0, y: 3600 }],
  [
    "resizing holds the far corner still",
    free,
    piece("wood"),
    "resize",
    { x: 1600, y: 1300 },
    { x: 1100, y: 1000, w: 1000, h: 600 },
  ],
  [
    "nothing is resized to nothing",
    grid,
    piece("house"),
    "resize",
    { x: 0, y: 0 },
    { w: 300, h: 300, x: 750, y: 750 },
  ],
  [
    "turning goes by the kind's own steps",
    free,
    piece("wood"),
    "turn",
    { x: 1400, y: 450 },
    { angle: 45, x: 900, y: 900 },
  ],
])("%s", (_, shaping, before, grip, to, after) => {
  expect(dragged(shaping, before, grip, to, 0)).toMatchObject(after);
});

test.each(GAMES)(
  "every kind of terrain in $name, placed in a corner, fits the schema and survives a link",
  async (game) => {
    const usual = v.parse(game.scenario, {});
    const shaping = { snap: game.map.snap, kinds: game.map.kinds, size: game.map.size(usual) };
    const added = Object.entries(game.map.kinds).map(([kind, { w, h }]) =>
      snapped(shaping, { kind, x: 0, y: 1e6, w, h, angle: 100 }),
    );
    const file = makeScenarioFile(
      game.id,
      "Ünï 🎲",
      v.parse(game.scenario, { terrain: [...game.map.pieces(usual, 1), ...added] }),
    );
    const hash = await makeScenarioHash(file);
    expect(await parseScenarioHash(`#${hash}`)).toEqual(file);
    await expect(parseScenarioHash(hash.slice(0, -9))).rejects.toThrow(/cut short/);
  },
);

test("a link that would inflate without end is refused", async () => {
  const hash = await makeScenarioHash(makeScenarioFile("any", "Big", { filler: "x".repeat(5_000_000) }));
  await expect(parseScenarioHash(hash)).rejects.toThrow("That scenario is over 192 KB.");
});
