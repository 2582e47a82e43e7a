import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { skirmish } from "#shared/games/skirmish/game.ts";
import { Scripted } from "#test/kit/scripted.ts";

export const FOLDER = join(import.meta.dirname, "../../../shared/games/skirmish/rulesets");

export const shipped = readdirSync(FOLDER).map((file) => {
  const { name, scenario } = JSON.parse(readFileSync(join(FOLDER, file), "utf8"));
  return { file, name, scenario, seats: scenario.sides.filter(({ runBy }) => runBy !== "game").length };
});

/** Turn 1 of a ruleset, with the first seat to act. `places` puts figures down, in inches, and `state` changes them. */
export function fight({ seats = 2, ...ruleset }, places, state = {}, dice = {}) {
  const table = new Scripted(skirmish, { scenario: { diceForFirst: false, ...ruleset }, seats });
  table.dice(dice).run();
  const figures = table.open.figures.map((figure, id) => ({
    ...figure,
    ...(places[id] && { at: { x: places[id][0] * 100, y: places[id][1] * 100 } }),
    ...state[id],
  }));
  table.state = { ...table.state, open: { ...table.open, figures } };
  table.facts.length = 0;
  return table;
}

/** Two sides with so many of the profile "Soldier". */
export const sides = (south = 1, north = 1, more = {}) => [
  { name: "South", zone: "South edge", force: [{ profile: "Soldier", count: south }] },
  { name: "North", zone: "North edge", force: [{ profile: "Soldier", count: north }], ...more },
];

export const piece = (kind, x, y, w, h) => ({ kind, x: x * 100, y: y * 100, w: w * 100, h: h * 100 });
export const act = (who, action) => ({ type: "act", who, action });
export const move = (who, x, y) => act(who, { type: "move", to: { x: x * 100, y: y * 100 } });
export const shoot = (who, target, weapon = 0) => act(who, { type: "shoot", target, weapon });
export const STOP = { type: "stop" };
