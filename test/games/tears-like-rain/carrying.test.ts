import { expect, test } from "vitest";
import { distance } from "#shared/space/point.ts";
import {
  brave,
  bystander,
  civilian,
  mounted,
  move,
  pick,
  pistol,
  rolled,
  savesFor,
  send,
  statuses,
  table,
  villagersMove,
  warrior,
  wounded,
} from "./kit.ts";

const helping = (...carrying) => ({ carrying });
const pair = [warrior(10, 10, helping(1)), civilian(11, 10, wounded)];

test("a villager who ends in contact may take up the wounded, or not", () => {
  const layout = { villagers: [warrior(10, 10), civilian(14, 10, wounded)] };
  expect(rolled(4, layout).refusal(move(0, 12.5, 10, 1)).why).toMatch(/in contact/);
  expect(rolled(4, layout).order(move(0, 13, 10)).open.villagers[0].carrying).toEqual([]);
  expect(rolled(4, layout).order(move(0, 13, 10, 1)).open.villagers[0].carrying).toEqual([1]);
  expect(rolled(4, layout).order(send("help", 0)).open.villagers[0].carrying).toEqual([1]);
});

test("even a civilian who cannot move may take up someone it touches", () => {
  const game = rolled(1, { villagers: [civilian(10, 10), civilian(11, 10, wounded)] });
  expect(game.order(move(0, 10, 10, 1)).events("linked")).toHaveLength(1);
});

test.each([
  [warrior(10, 10, helping(1)), [4], 300],
  [civilian(10, 10, helping(1)), [4], 200],
  [brave(10, 10, { ...mounted, ...helping(1) }), [4, 4], 700],
])("a pair loses an inch (%#)", (helper, faces, reach) => {
  expect(rolled(faces, { villagers: [helper, pair[1]] }).step.reach).toBe(reach);
});

test("the pair moves as one figure, and the wounded finds room beside its helper", () => {
  const game = rolled(5, { villagers: [...pair, warrior(11.2, 14)] }).order(move(0, 10, 14));
  const [helper, carried, other] = game.open.villagers.map((one) => one.at);
  expect(distance(helper, carried)).toBeLessThanOrEqual(103);
  expect(distance(carried, other)).toBeGreaterThanOrEqual(100);
  expect(game.step.kind).toBe("pause");
});

test("a helper takes one at a time, and nobody else's", () => {
  const villagers = [...pair, civilian(10, 13, wounded), warrior(12, 11)];
  expect(rolled(5, { villagers }).refusal(move(0, 10, 12, 2)).why).toMatch(/only one/);
  const game = table(villagersMove(), { villagers }).dice({ "villager-move": 3 }).run().order(pick(3));
  expect(game.refusal(move(3, 12, 10, 1)).why).toMatch(/already being helped/);
  expect(game.refusal(move(3, 10, 11, 0)).why).toMatch(/Only the wounded/);
});

test("a helper who leaves the wounded before rolling moves and attacks normally", () => {
  const game = table(villagersMove(), { villagers: pair, soldiers: [pistol(10, 18)] })
    .dice({ "villager-move": 4 })
    .run();
  expect(game.refusal(pick(0, [0])).rule).toBe("carrying");
  game.order(pick(0, [1])).order(move(0, 10, 14));
  expect([game.open.villagers[1].at, game.step.kind]).toEqual([pair[1].at, "pick-attack"]);
});

test.each([
  ["a warrior with a civilian", [warrior(5, 34, helping(1)), civilian(6, 34, wounded)], 8],
  ["a civilian with a brave", [civilian(5, 34, helping(1)), brave(6, 34, wounded)], 8],
  ["a brave with a warrior", [brave(5, 34, helping(1)), warrior(6, 34, wounded)], 4],
  [
    "a strong warrior with two civilians",
    [warrior(5, 34, { strong: true, ...helping(1, 2) }), civilian(6, 34, wounded), civilian(4, 34, wounded)],
    14,
  ],
])("%s scores double for everyone", (_name, villagers, points) => {
  const game = rolled(4, { villagers }).order(send("exit", 0));
  expect(game.open.scores).toEqual([points, 0]);
  expect(new Set(statuses(game))).toEqual(new Set(["escaped"]));
});

test.each([
  [0, ["dead", "wounded", "standing"]],
  [1, ["standing", "dead", "standing"]],
])("they are separate targets: a hit on villager %i parts them", (hit, after) => {
  const game = table(savesFor(hit), { villagers: [...pair, bystander] })
    .always({ "save-open": 1 })
    .run();
  expect([statuses(game), game.open.villagers[0].carrying]).toEqual([after, []]);
});

test("a wounded rider loses the horse", () => {
  const game = table([savesFor(1), villagersMove()], {
    villagers: [warrior(10, 10), civilian(11, 10, mounted)],
  })
    .dice({ "wound-save-open": 6, "villager-move": 4 })
    .run()
    .order(pick(0))
    .order(move(0, 10, 10, 1));
  expect(game.open.villagers).toMatchObject([{ carrying: [1] }, { status: "wounded", mounted: false }]);
});
