import { expect, test } from "vitest";
import { townRaid } from "#shared/games/town-raid/game.ts";
import { groundOf } from "#shared/games/town-raid/rules/ground.ts";
import { cowsIn, grazing, onBoard, roomIn } from "#shared/games/town-raid/rules/zones.ts";
import { rulebook } from "#shared/games/town-raid/text/rulebook.ts";
import { botPlay } from "#test/kit/bot-play.ts";
import { testProperties } from "#test/kit/properties.ts";
import { samples } from "./samples.ts";

testProperties(townRaid, { samples, rulebook });

test("whenever a player decides, nobody is in a building and no square is overfull", () => {
  let looked = 0;
  const watch = ({ open, flow }) => {
    if (flow.steps.at(-1).kind !== "act") return;
    const { solid } = groundOf(open.field).grid;
    const figures = open.figures.filter((figure) => onBoard(open, figure));
    const faults = [
      ...figures.filter(({ at, seat }) => solid.has(at) || roomIn(open, at, seat) < 0),
      ...grazing(open).filter(({ at }) => solid.has(at) || cowsIn(open, at).length > 2),
    ];
    expect(faults).toEqual([]);
    expect(open.go.points).toBeGreaterThan(0);
    looked++;
  };
  for (let seed = 0; seed < (process.env.SOAK ? 500 : 8); seed++) {
    botPlay(townRaid, { scenario: samples[3].scenario, seed, bots: [seed % 2 ? "easy" : "advise"], watch });
  }
  expect(looked).toBeGreaterThan(100);
});
