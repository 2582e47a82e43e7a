import { execFile } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { ROOT } from "#scripts/command.ts";

/**
 * Runs the `playtest` command on seed 1, so that a soak proves the very figures that the docs give. It prints
 * and returns shares of the wins, and rejects if any game did not finish.
 */
export async function playtest(game, games, { bots = ["advise"], players, scenario = {}, name = "" } = {}) {
  const folder = mkdtempSync(join(tmpdir(), "sandtable-"));
  try {
    const file = join(folder, "scenario.json");
    const format = "sandtable-scenario";
    writeFileSync(file, JSON.stringify({ format, version: 1, game: game.id, name: "Soak", scenario }));
    const options = { games, seed: 1, bots, players: players ?? game.seats.usual, scenario: file };
    const flags = Object.entries(options).map(([flag, value]) => `--${flag}=${value}`);
    const command = [join(ROOT, "scripts/launch.js"), "playtest", game.id, ...flags, "--json"];
    const { stdout } = await promisify(execFile)(process.execPath, command);
    const { wins, winsByBot } = JSON.parse(stdout);
    console.info(`${game.id}, ${games} games of ${bots} ${name}:`, JSON.stringify({ wins, winsByBot }));
    return { byPlace: wins.map((won) => won / games), firstBot: winsByBot[bots[0]] / games };
  } finally {
    rmSync(folder, { recursive: true });
  }
}
