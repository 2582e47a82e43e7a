import { parentPort, workerData } from "node:worker_threads";
import { chaosRun } from "./run.ts";

const { games, seed, end, next } = workerData;

for (let number = Atomics.add(next, 0, 1); number < end; number = Atomics.add(next, 0, 1)) {
  parentPort.postMessage(chaosRun(games[number % games.length], seed, number));
}
