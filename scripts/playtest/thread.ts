import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { parentPort, workerData } from "node:worker_threads";
import { HUNTINGS } from "#shared/games/huntings.ts";
import { GAMES } from "#shared/games/list.ts";
import { huntFor } from "#shared/lab/hunt.ts";
import { type Plan, playTrial } from "#shared/lab/trial.ts";

export interface Job {
  game: string;
  plan: Plan;
  games: number;
  /** The folder for game files. */
  save: string | undefined;
  hunt: boolean;
  /** The number of the next game, or in a hunt the next seat, that no thread has taken. */
  next: Int32Array;
}

const { game: id, plan, games, save, hunt, next }: Job = workerData;
const game = GAMES.find((known) => known.id === id);
if (!game) throw new Error(`There is no game called "${id}"`);

const take = (): number => Atomics.add(next, 0, 1);

if (hunt) {
  for (let seat = take(); seat < plan.seats; seat = take()) {
    parentPort?.postMessage(huntFor(game, HUNTINGS[id] ?? { styles: {} }, { ...plan, seat, games }));
  }
} else {
  for (let number = take(); number < games; number = take()) {
    const { trial, file } = playTrial(game, plan, number);
    const name = `${id}-${String(number + 1).padStart(String(games).length, "0")}.json`;
    if (save && file) writeFileSync(join(save, name), JSON.stringify(file));
    parentPort?.postMessage(trial);
  }
}
