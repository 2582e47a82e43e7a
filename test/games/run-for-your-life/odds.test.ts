import { expect, test } from "vitest";
import { runOn } from "#shared/engine/decide.ts";
import { imaginedDice } from "#shared/engine/random/dice.ts";
import { runForYourLife as game } from "#shared/games/run-for-your-life/game.ts";
import { preview } from "#shared/games/run-for-your-life/preview.ts";
import { actionsOf, noteOf } from "#shared/games/run-for-your-life/rules/runner/actions.ts";
import { askedOf } from "#shared/skirmish/prompt.ts";
import { chase, during, END, FOE, modifierOf, p } from "./kit.ts";

test.each([
  [1, "+1"],
  [2, "+0"],
  [3, "−1"],
])("against %i enemies, the edge that is shown is the one that is rolled: %s", (count, edge) => {
  const pursuers = [{ at: p(0, 0.9), facing: 90 }, { at: p(0.9, 0) }, { at: p(-0.9, 0) }].slice(0, count);
  const table = chase({ runner: { pack: ["club"] }, pursuers }).always({ "*": 3 });
  const attack = actionsOf(table.view(0)).find(({ order }) => order.type === "attack");
  expect(noteOf(attack).split(" ")[0]).toBe(edge);
  table.order({ type: "attack", target: FOE, hurl: null });
  expect(modifierOf(table, "fight")).toBe(Number(edge.replace("−", "-")));
});

const THROWS = 500;

/** How often the pursuers' move ends in a fight, by the referee's own play. */
function shareOfFights(pursuers) {
  const moves = pursuers.map((_, id) => ({ kind: "pursuer", id }));
  const { state } = during([...moves, { kind: "melee" }], { pursuers });
  const fights = Array.from({ length: THROWS }, (_, world) => imaginedDice(world)).filter((dice) => {
    const { facts } = runOn(game, state, { dice: { room: dice, go: () => dice }, answers: () => [] });
    return facts.some(({ type }) => type === "clashed");
  });
  return fights.length / THROWS;
}

const behind = (inches, weapon = "sword") => [{ at: p(0, -inches), weapon }];

test.each([
  ["a swordsman 11.5 inches away", behind(11.5), 4 / 6],
  ["a swordsman 11.95 inches away, since an inch is near enough", behind(11.95), 4 / 6],
  ["a spearman 9.5 inches away, who may stop to throw", behind(9.5, "spear"), 8 / 9],
  ["a swordsman 14.95 inches away", behind(14.95), 1 / 6],
  ["three men 11.5 inches away", [p(0, -11.5), p(11.5, 0), p(-11.5, 0)].map((at) => ({ at })), 26 / 27],
])("the chance of being run down by %s is what happens", (_name, pursuers, chance) => {
  const asked = askedOf(game, chase({ pursuers }).view(0), { kind: "runner" }, []);
  const [{ value, label }] = preview(asked, END).odds;
  expect(label).toMatch(/run you down/);
  expect(value.value).toBeCloseTo(chance, 9);
  expect(Math.abs(shareOfFights(pursuers) - chance)).toBeLessThan(0.05);
});

test("a pursuer who is further off than his best run is out of reach", () => {
  const asked = askedOf(game, chase({ pursuers: behind(15.05) }).view(0), { kind: "runner" }, []);
  expect(preview(asked, END).odds[0].label).toMatch(/out of his reach/);
  expect(shareOfFights(behind(15.05))).toBe(0);
});
