import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { parentPort, workerData } from "node:worker_threads";
import { GAMES } from "#shared/games/list.ts";
import { type Plan, playTrial } from "#shared/lab/trial.ts";

export interface Job {
  game: string;
  plan: Plan;
  games: number;
  /** The folder for game files. */
  save: string | undefined;
  /** The number of the next game that no thread has taken. */
  next: Int32Array;
}

const { game: id, plan, games, save, next }: Job = workerData;
const game = GAMES.find((known) => known.id === id);
if (!game) throw new Error(`There is no game called "${id}"`);

for (let number = Atomics.add(next, 0, 1); number < games; number = Atomics.add(next, 0, 1)) {
  const { trial, file } = playTrial(game, plan, number);
  const name = `${id}-${String(number + 1).padStart(String(games).length, "0")}.json`;
  if (save && file) writeFileSync(join(save, name), JSON.stringify(file));
  parentPort?.postMessage(trial);
}
