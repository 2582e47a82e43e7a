import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { GAMES } from "#shared/games/list.ts";
import { playBotGame } from "#shared/lab/bot-game.ts";
import { GAME_FILE } from "#shared/room/files/game-file.ts";
import { parseCommand, ROOT } from "./command.ts";

parseCommand(
  `Usage: node scripts/launch.js fixtures
Writes a bot game for each version of a game's rules that has none in test/fixtures. It never replaces one:
the old files are the proof that today's rules still fold yesterday's events.`,
  {},
);

const folder = join(ROOT, "test/fixtures", `format-${GAME_FILE.version}`);
mkdirSync(folder, { recursive: true });

for (const game of GAMES) {
  const path = join(folder, `${game.id}.rules-${game.version}.json`);
  if (existsSync(path)) continue;
  const bots = Array.from({ length: game.seats.usual }, (_, seat) => (seat % 2 === 0 ? "easy" : "advise"));
  const { entries, ...head } = playBotGame(game, {}, bots, "fixture").file;
  const lines = entries.map((entry) => JSON.stringify(entry)).join(",\n");
  writeFileSync(path, `${JSON.stringify(head).slice(0, -1)},"entries":[\n${lines}\n]}\n`);
  console.log(`Wrote ${path}`);
}
