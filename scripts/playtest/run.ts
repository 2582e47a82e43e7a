import { once } from "node:events";
import { Worker } from "node:worker_threads";
import type { Finding } from "#shared/lab/hunt.ts";
import { statisticsOf } from "#shared/lab/statistics.ts";
import type { Trial } from "#shared/lab/trial.ts";
import { huntReportOf, reportOf } from "./report.ts";
import type { Request } from "./request.ts";
import type { Job } from "./thread.ts";

/** Shares out so many games or seats among threads that each run `script`, and gathers what they send. */
async function onThreads<Item>(
  { game, plan, games, cores, save, json, hunt }: Request,
  script: string,
  count: number,
): Promise<{ items: Item[]; seconds: number }> {
  const next = new Int32Array(new SharedArrayBuffer(4));
  const job: Job = { game: game.id, plan, games, save, hunt, next };
  const items: Item[] = [];
  function showProgress(text: string): void {
    if (process.stderr.isTTY && !json) process.stderr.write(`\r\x1b[K${text}`);
  }
  const progress = (): void =>
    showProgress(`${hunt ? "Seats hunted:" : "Played"} ${items.length} of ${count}`);
  async function playOnOneThread(): Promise<void> {
    const thread = new Worker(script, { workerData: job });
    thread.on("message", (item: Item) => {
      items.push(item);
      progress();
    });
    await once(thread, "exit");
  }

  const began = performance.now();
  progress();
  await Promise.all(Array.from({ length: Math.min(cores, count) }, playOnOneThread));
  showProgress("");
  return { items, seconds: Math.round(performance.now() - began) / 1000 };
}

async function runHunt(request: Request, script: string): Promise<void> {
  const { game, plan, json } = request;
  const { items, seconds } = await onThreads<Finding>(request, script, plan.seats);
  const hunt = items.sort((a, b) => a.seat - b.seat);
  console.log(json ? JSON.stringify({ seconds, hunt }) : huntReportOf(game, plan, hunt));
}

/** Plays the games that a request asks for, and prints the result. */
export async function runPlaytest(request: Request, script: string): Promise<void> {
  if (request.hunt) return runHunt(request, script);
  const { game, plan, games, json } = request;
  const { items: trials, seconds } = await onThreads<Trial>(request, script, games);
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
