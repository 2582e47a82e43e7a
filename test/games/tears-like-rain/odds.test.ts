import { expect, test } from "vitest";
import { tearsLikeRain } from "#shared/games/tears-like-rain/game.ts";
import { chanceOfEscape, volleyOdds } from "#shared/games/tears-like-rain/odds.ts";
import { brave, civilian, hill, mounted, nextGo, pistol, table } from "./kit.ts";

const askedAt = (layout) => ({ game: tearsLikeRain, view: table(nextGo, layout).view(0) });

test.each([
  ["already in range", pistol(5, 14), [], 1],
  ["4 inches short", pistol(5, 9), [], 3 / 6],
  ["11 inches short, mounted", pistol(5, 2, mounted), [], 3 / 36],
  ["in range, but 3 inches short of a hill in the way", pistol(5, 13.2), [hill(5, 17, 2)], 4 / 6],
])("the chance of a shot for a soldier %s", (_name, soldier, terrain, chance) => {
  const asked = askedAt({ villagers: [civilian(5, 20)], soldiers: [soldier], terrain });
  const { shots, hit } = volleyOdds(asked, [0]);
  expect(shots).toBeCloseTo(chance, 9);
  expect(hit.value).toBeCloseTo(chance / 3, 9);
});

test.each([
  ["a civilian 4 inches out", civilian(5, 32), [], 2 / 6],
  ["a civilian 6 inches out", civilian(5, 30), [], 0],
  ["a rider 10 inches out", brave(5, 26, mounted), [], 6 / 36],
  ["a brave 4 inches out, who must go round a soldier", brave(5, 32), [pistol(5, 34)], 2 / 6],
])("the chance of escape for %s", (_name, villager, soldiers, chance) => {
  const asked = askedAt({ villagers: [villager], soldiers });
  expect(chanceOfEscape(asked, asked.view.open.villagers[0]).value).toBeCloseTo(chance, 9);
});
