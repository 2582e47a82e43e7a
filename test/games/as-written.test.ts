import { expect, test } from "vitest";
import { checkScenario } from "#shared/engine/scenario/scenario.ts";
import { GAMES } from "#shared/games/list.ts";
import { playBotGame } from "#shared/lab/bot-game.ts";

/** The fields whose help calls them a house rule, with the way to each. */
function houseRules(schema, path = []) {
  const inner = schema.wrapped ?? schema;
  const help = inner.pipe?.find(({ type }) => type === "metadata")?.metadata.help ?? "";
  const within = Object.entries(inner.entries ?? {}).flatMap(([key, one]) => houseRules(one, [...path, key]));
  return /house rule/i.test(help) ? [path, ...within] : within;
}

// A ruleset has no source to depart from.
test.each(GAMES.filter(({ tailor }) => !tailor))(
  "$id: As written turns off every house rule that has a switch, and plays to an end",
  (game) => {
    const preset = game.presets.find(({ id }) => id === "as-written").scenario;
    const { scenario } = checkScenario(game, preset, game.seats.min);
    const rules = houseRules(game.scenario);
    expect(rules).not.toEqual([]);
    expect(rules.filter((path) => path.reduce((part, key) => part[key], scenario))).toEqual([]);
    const bots = Array(game.seats.min).fill("advise");
    expect(playBotGame(game, preset, bots, "1").state.flow.result).not.toBeNull();
  },
);
