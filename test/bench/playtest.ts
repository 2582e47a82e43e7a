import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { ROOT } from "#scripts/command.ts";
import { atMost } from "./figures.ts";

const COMMAND = "scripts/launch.js playtest tears-like-rain --games 1000 --cores 1 --json".split(" ");

/** The command fails if a game does not finish. */
export async function playtest() {
  const { stdout } = await promisify(execFile)(process.execPath, COMMAND, { cwd: ROOT });
  return [atMost("1,000 bot games of Tears like Rain on one core", "s", JSON.parse(stdout).seconds, 14)];
}
