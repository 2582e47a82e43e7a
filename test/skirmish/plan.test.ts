import { expect, test } from "vitest";
import { assumedPart, planScene } from "#shared/skirmish/plan.ts";
import { tokenAt } from "#shared/skirmish/prompt.ts";

const at = (x) => ({ x, y: 0 });
const token = (id, x, more) => ({ id, label: id, at: at(x), ...more });
const real = { terrain: ["house"], tokens: [token("mover", 0), token("target", 900), token("leaver", 2000)] };
const assumed = {
  terrain: ["ruin"],
  tokens: [token("mover", 400), token("target", 900, { wounds: 1 })],
  corner: [],
};
const steps = [{ marks: [] }, { marks: [{ kind: "move", from: at(0), to: at(400) }] }];
const scene = planScene(real, assumed, steps);

test("a plan shows the real table, with a ghost and a numbered arrow for what it would change", () => {
  expect(scene.tokens.map(({ id, at, ghost, wounds }) => [id, at.x, ghost, wounds])).toEqual([
    ["mover", 0, undefined, undefined],
    ["target", 900, undefined, undefined],
    ["leaver", 2000, undefined, undefined],
    ["planned-mover", 400, true, undefined],
  ]);
  expect(scene).toMatchObject({ terrain: ["house"], corner: undefined, marks: [{ to: at(400), text: "2" }] });
});

test("a near miss picks a figure's ghost, and the ground beside the figure that it left", () => {
  const offers = { selectable: ["mover"] };
  expect([300, 100].map((x) => tokenAt(scene.tokens, offers, at(x), 120)?.of)).toEqual(["mover", undefined]);
});

test("assumed dice are put into words and assumed cards lie face down, but real ones show", () => {
  const dice = { type: "dice", dice: [{ face: 4 }], text: "= 4″" };
  const cards = { type: "cards", cards: [{ rank: 5, suit: "clubs" }] };
  const shown = (flags) => [dice, cards].map((part) => assumedPart(part, flags));
  expect(shown({ dice: true, cards: true })).toMatchObject([
    { text: "Assuming 4 = 4″" },
    { cards: ["back"] },
  ]);
  expect(shown({ dice: false, cards: false })).toEqual([dice, cards]);
});
