import { expect, test } from "vitest";
import { tearsLikeRain } from "#shared/games/tears-like-rain/game.ts";
import { BASE, isPresent } from "#shared/games/tears-like-rain/rules/figures.ts";
import { inCover } from "#shared/games/tears-like-rain/rules/terrain.ts";
import { rulebook } from "#shared/games/tears-like-rain/text/rulebook.ts";
import { touching } from "#shared/space/path.ts";
import { onTable, squaredDistance } from "#shared/space/point.ts";
import { botPlay } from "#test/kit/bot-play.ts";
import { testProperties } from "#test/kit/properties.ts";
import { samples } from "./samples.ts";

testProperties(tearsLikeRain, { samples, rulebook });

function faultsOf(open) {
  const figures = [...open.villagers, ...open.soldiers].filter(isPresent);
  const overlaps = (a) => figures.some((b) => a !== b && squaredDistance(a.at, b.at) < BASE * BASE);
  const adrift = (helper) =>
    helper.carrying?.some(
      (id) => open.villagers[id].status !== "wounded" || !touching(helper.at, open.villagers[id].at, BASE),
    );
  const rides = (figure) =>
    figure.mounted && figure.status === "standing" && inCover(open.terrain, figure.at);
  return figures.filter((one) => overlaps(one) || adrift(one) || rides(one) || !onTable(one.at, open.table));
}

test.each(samples)(
  "$name: bases never overlap, horses keep out of cover, and pairs stay together",
  ({ scenario, seats }) => {
    const faults = [];
    const watch = ({ open }) => faults.push(...faultsOf(open));
    for (let seed = 0; seed < (process.env.SOAK ? 200 : 2); seed++) {
      botPlay(tearsLikeRain, { scenario, seats, seed, bots: ["random", "easy"], watch });
    }
    expect(faults).toEqual([]);
  },
);
