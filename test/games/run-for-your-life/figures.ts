import { runForYourLife as game } from "#shared/games/run-for-your-life/game.ts";
import { RECIPES } from "#shared/games/run-for-your-life/rules/runner/recipes.ts";
import { comesUp, winOf } from "#test/kit/figures.ts";

const does = (kind, passes = () => true) => comesUp("did", ({ task }) => task.kind === kind && passes(task));
const fights = comesUp("clashed", ({ between }) => between.includes("runner"));
const escapes = winOf(0);

export const runs = [
  {
    name: "the chase",
    game,
    players: 1,
    figures: {
      "he escapes": [escapes, 0.4, 0.65],
      "it lasts 14 moves or more": [({ open }) => open.move >= 14, 0.5],
      "he fights": [fights, 0.25],
      "he hides": [does("hide"), 0.1],
      "he escapes after a fight": [(played) => (fights(played) ? escapes(played) : undefined), 1 / 3],
      "he searches a hut": [does("search"), 0.1],
      "he strips a body": [does("strip"), 0.1],
      "he binds a wound": [does("bind"), 0.1],
      "he climbs": [does("climb"), 0.1],
    },
  },
  {
    name: "running straight",
    game,
    players: 1,
    bots: ["straight"],
    figures: { "he escapes": [escapes, 0, 0.55] },
  },
  {
    name: "the long chase",
    game,
    players: 1,
    scenario: game.presets.find(({ id }) => id === "long-chase").scenario,
    figures: {
      "he escapes": [escapes, 0.3, 0.65],
      "he makes one thing out of others": [does("make", ({ recipe }) => RECIPES[recipe].uses), 0.1],
    },
  },
];
