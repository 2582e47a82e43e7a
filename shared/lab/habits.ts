import { isEngineEvent } from "#shared/engine/facts.ts";
import type { Game } from "#shared/engine/game.ts";
import { deciders } from "#shared/engine/prompts.ts";
import { apply, blankState } from "#shared/engine/state.ts";
import type { GameFile } from "#shared/room/files/game-file.ts";

export interface Habit {
  choice: string;
  times: number;
  /** How many of the games it came up in. */
  games: number;
}

/** The notable choices of one game's people, one entry for each time. Those of its bots are left out. */
function choicesIn(game: Game, file: GameFile): string[] {
  const choices: string[] = [];
  let state = blankState(game, file.scenario, file.seats.length);
  for (const { facts = [] } of file.entries) {
    let [chooser] = deciders(game, state);
    for (const fact of facts) {
      if (isEngineEvent(fact)) chooser = fact.type === "$reacted" ? fact.seat : chooser;
      else {
        // An event that names a seat, such as a policy's answer, is that seat's choice whoever gave the order.
        const seat = "seat" in fact && typeof fact.seat === "number" ? fact.seat : chooser;
        const byPerson =
          seat !== undefined && file.seats[seat]?.bot === null && !state.flow.resigned.includes(seat);
        const choice = byPerson ? game.measures.habit(fact, state.open) : undefined;
        if (choice) choices.push(choice);
      }
      state = apply(game, state, fact);
    }
  }
  return choices;
}

/** What people chose in some games, the commonest first. */
export function habitsOf(game: Game, files: readonly GameFile[]): Habit[] {
  const byGame = files.map((file) => choicesIn(game, file));
  return [...new Set(byGame.flat())]
    .map((choice) => ({
      choice,
      times: byGame.flat().filter((made) => made === choice).length,
      games: byGame.filter((choices) => choices.includes(choice)).length,
    }))
    .sort((a, b) => b.times - a.times);
}
