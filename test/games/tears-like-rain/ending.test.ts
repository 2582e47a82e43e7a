import { expect, test } from "vitest";
import { tollOf } from "#shared/games/tears-like-rain/rules/ending.ts";
import {
  brave,
  civilian,
  nextGo,
  pistol,
  rolled,
  savesFor,
  send,
  table,
  villagersMove,
  warrior,
  wounded,
} from "./kit.ts";

test("the game ends when the last villager escapes, and the highest score wins", () => {
  const game = rolled(6, { villagers: [civilian(5, 34)], scores: [1, 3] }).order(send("exit", 0));
  expect(game.result).toEqual({ winners: [0], scores: [4, 3], ending: "empty" });
});

test("or when the last one dies, and a tie is shared", () => {
  const game = table(savesFor(0), { villagers: [warrior(5, 5)], seats: 3, scores: [2, 1, 2] })
    .dice({ "save-open": 1 })
    .run();
  expect(game.order({ type: "saver", seat: 1, all: true }).result).toMatchObject({
    winners: [0, 2],
    ending: "empty",
  });
});

test("or at once when only the wounded are left, though more hits are waiting", () => {
  const game = table(savesFor(0, 1), { villagers: [civilian(5, 5), brave(8, 5, wounded)] })
    .dice({ "wound-save-open": 6 })
    .run();
  expect(game.result.ending).toBe("wounded");
  expect(tollOf(game.open)).toEqual({ escaped: 0, dead: 0, wounded: 2, standing: 0 });
});

test.each([
  ["12 quiet goes", { goes: 14, lastLoss: 2 }, "quiet"],
  ["11 quiet goes", { goes: 14, lastLoss: 3 }, undefined],
  ["12 quiet goes, in the middle of a turn", { goes: 15, lastLoss: 3 }, undefined],
  ["60 goes", { goes: 60, lastLoss: 60 }, "long"],
  ["58 goes", { goes: 58, lastLoss: 58 }, undefined],
  ["60 quiet goes, as written", { goes: 60, scenario: { limits: { apply: false } } }, undefined],
])("after %s", (_name, more, ending) => {
  const game = table(nextGo, { villagers: [warrior(5, 5)], soldiers: [pistol(20, 20)], ...more })
    .always({ "*": 1 })
    .run();
  expect(game.result?.ending).toBe(ending);
});

test("an escape or a wound breaks a quiet spell", () => {
  const layout = { villagers: [civilian(5, 34), warrior(9, 9)], goes: 10 };
  expect(table(villagersMove(), layout).always({ "*": 6 }).run().order(send("exit", 0)).open.lastLoss).toBe(
    11,
  );
  expect(table(savesFor(0), layout).always({ "*": 6 }).run().open.lastLoss).toBe(11);
});
