import { expect, test } from "vitest";
import { GAMES } from "#shared/games/list.ts";
import { playBotGame } from "#shared/lab/bot-game.ts";

const GAMES_PLAYED = 20;

// A ruleset is as short as its author makes it.
test.each(GAMES.filter(({ tailor }) => !tailor))(
  "$id: the short scenario takes each player at most ten goes, on average",
  (game) => {
    const { scenario } = game.presets.find(({ id }) => id === "short");
    const bots = Array(game.seats.min).fill("advise");
    let goes = 0;
    for (let seed = 0; seed < GAMES_PLAYED; seed++) {
      const { file, state } = playBotGame(game, scenario, bots, `${seed}`);
      expect(state.flow.result).not.toBeNull();
      const facts = file.entries.flatMap((entry) => entry.facts);
      goes += facts.filter(({ type, seat }) => (type === "$go" || type === "handed-in") && seat === 0).length;
    }
    expect(goes / GAMES_PLAYED).toBeLessThanOrEqual(10);
  },
);
