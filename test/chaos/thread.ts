import { parentPort, workerData } from "node:worker_threads";
import { nearbyRun } from "./nearby/run.ts";
import { chaosRun } from "./run.ts";

const { games, seed, end, next, nearby } = workerData;
const run = nearby ? nearbyRun : chaosRun;

for (let number = Atomics.add(next, 0, 1); number < end; number = Atomics.add(next, 0, 1)) {
  parentPort.postMessage(run(games[number % games.length], seed, number));
}
