import { once } from "node:events";
import { Worker } from "node:worker_threads";
import { statisticsOf } from "#shared/lab/statistics.ts";
import type { Trial } from "#shared/lab/trial.ts";
import { reportOf } from "./report.ts";
import type { Request } from "./request.ts";
import type { Job } from "./thread.ts";

/** Plays the games on threads that each run `script`, and prints the result. */
export async function runPlaytest(
  { game, plan, games, cores, save, json }: Request,
  script: string,
): Promise<void> {
  const job: Job = { game: game.id, plan, games, save, next: new Int32Array(new SharedArrayBuffer(4)) };
  const trials: Trial[] = [];

  function showProgress(text: string): void {
    if (process.stderr.isTTY && !json) process.stderr.write(`\r\x1b[K${text}`);
  }

  async function playOnOneThread(): Promise<void> {
    const thread = new Worker(script, { workerData: job });
    thread.on("message", (trial: Trial) => showProgress(`Played ${trials.push(trial)} of ${games}`));
    await once(thread, "exit");
  }

  const began = performance.now();
  await Promise.all(Array.from({ length: Math.min(cores, games) }, playOnOneThread));
  const seconds = Math.round(performance.now() - began) / 1000;
  showProgress("");

  const statistics = statisticsOf(plan, trials);
  const { finished, orders, wins, winsByBot, checks } = statistics;
  console.log(
    json
      ? JSON.stringify({ games, finished, orders, seconds, wins, winsByBot, checks })
      : reportOf(game, plan, statistics, seconds),
  );
  for (const { number, fault } of trials.filter(({ result }) => !result).slice(0, 10)) {
    console.error(`Game ${number + 1} did not finish: ${fault}`);
    process.exitCode = 1;
  }
}
