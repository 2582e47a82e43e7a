import { secretFromSeed } from "#shared/engine/dice.ts";
import type { Game } from "#shared/engine/game.ts";
import type { State } from "#shared/engine/state.ts";
import type { GameFile } from "#shared/room/files/game-file.ts";
import { MemoryLedger } from "#shared/room/referee/ledger.ts";
import { Referee } from "#shared/room/referee/referee.ts";
import { BLANK_ROOM } from "#shared/room/state/room-state.ts";

export interface BotGame {
  file: GameFile;
  state: State;
  orders: number;
}

/** Plays one whole game through the real referee, with a bot in each seat. The same seed gives the same game. */
export function playBotGame(game: Game, scenario: object, bots: readonly string[], seed: string): BotGame {
  const referee = new Referee({
    game,
    ledger: new MemoryLedger(),
    peers: () => [],
    now: () => 0,
    report(fault) {
      throw fault;
    },
  });
  const refusal = referee.open({
    host: "",
    secret: secretFromSeed(seed),
    local: true,
    sitters: bots.map((bot) => ({ kind: "bot", bot })),
    scenario,
    settings: BLANK_ROOM.settings,
    start: true,
  });
  if (refusal) throw new Error(refusal.why);
  while (referee.alarm !== null) referee.wake();
  const { state } = referee.room;
  if (!state) throw new Error("The game never started");
  const file = referee.fileFor(undefined);
  // Every entry with facts is a bot's order, but for the set-up.
  return { file, state, orders: file.entries.length - 1 };
}
