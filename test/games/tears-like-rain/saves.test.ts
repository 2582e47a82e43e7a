import { expect, test } from "vitest";
import { usualPolicy } from "#shared/games/tears-like-rain/rules/specials/policy.ts";
import {
  bystander,
  civilian,
  hill,
  rocks,
  savesFor,
  statuses,
  table,
  trees,
  warrior,
  wounded,
} from "./kit.ts";

const policyOf = (open, cover) => ({ ...usualPolicy, warrior: { open, cover } });
const saver = (seat, all = false) => ({ type: "saver", seat, all });

test.each([
  ["normal", [], "save-open", 5, "standing"],
  ["normal", [hill(5, 5, 4)], "save-open", 5, "standing"],
  ["normal", [trees(5, 5, 4)], "save-cover", 4, "standing"],
  ["wound", [], "wound-save-open", 4, "wounded"],
  ["wound", [rocks(5, 5, 4)], "wound-save-cover", 3, "wounded"],
])("the %s save among %j is %s, and needs %i", (save, terrain, check, needs, passed) => {
  const layout = {
    villagers: [warrior(5, 5), bystander],
    terrain,
    policies: [usualPolicy, policyOf(save, save)],
  };
  const after = (face) =>
    statuses(
      table(savesFor(0), layout)
        .dice({ [check]: face })
        .run(),
    )[0];
  expect([after(needs - 1), after(needs)]).toEqual(["dead", passed]);
});

test("a policy chooses by type and by cover, where the centre of the base is", () => {
  const villagers = [warrior(6.9, 5), warrior(2.9, 5), civilian(15, 5)];
  const game = table(savesFor(0, 1, 2), {
    villagers,
    terrain: [trees(5, 5, 4)],
    policies: [usualPolicy, policyOf("normal", "wound")],
  });
  game.dice({ "wound-save-cover": 6, "save-open": 6, "wound-save-open": 6 }).run();
  expect(statuses(game)).toEqual(["wounded", "standing", "wounded"]);
});

test("a live answer overrides the policy", () => {
  const game = table(savesFor(0), { villagers: [warrior(5, 5), bystander] }).answer(1, {
    type: "save",
    wound: true,
  });
  expect(statuses(game.dice({ "wound-save-open": 4 }).run())[0]).toBe("wounded");
});

test("the shooter picks another player for each save, or one for them all", () => {
  const policies = [usualPolicy, usualPolicy, policyOf("wound", "wound")];
  const villagers = [warrior(5, 5), warrior(7, 5), warrior(9, 5)];
  const game = table(savesFor(0, 1, 2), { villagers, seats: 3, policies })
    .always({ "*": 6 })
    .run();
  expect([0, 3].map((seat) => game.refusal(saver(seat)).rule)).toEqual(["saves", "saves"]);
  game.order(saver(1)).order(saver(2, true));
  expect(game.events("save-chosen").map(({ seat }) => seat)).toEqual([1, 2, 2]);
  expect(statuses(game)).toEqual(["standing", "wounded", "wounded"]);
});

test("a hit on the wounded kills with no save, and nobody is asked", () => {
  const game = table(savesFor(0), { villagers: [warrior(5, 5, wounded), bystander], seats: 3 }).run();
  expect(statuses(game)[0]).toBe("dead");
});

test("saves are taken one at a time, so a second hit kills someone just wounded", () => {
  const game = table(savesFor(0, 0), { villagers: [civilian(5, 5), bystander] })
    .dice({ "wound-save-open": 6 })
    .run();
  expect(game.events().map(({ type }) => type)).toEqual([
    "save-chosen",
    "villager-wounded",
    "villager-killed",
  ]);
});
