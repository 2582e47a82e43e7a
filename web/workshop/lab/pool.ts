import type { Played } from "#shared/lab/trial.ts";
import type { Job } from "./worker.ts";

/** One core is left for the page, and a phone's memory sets the most. */
const threads = (): number => Math.max(2, Math.min(6, navigator.hardwareConcurrency - 1));

/** Plays jobs in Web Workers until they are all done or `stop` is aborted. */
export async function playAll(
  jobs: readonly Job[],
  stop: AbortSignal,
  each: (job: Job, played: Played) => void,
  most: number = threads(),
): Promise<void> {
  let next = 0;
  const workers = jobs
    .slice(0, most)
    .map(() => new Worker(new URL("./worker.ts", import.meta.url), { type: "module" }));
  const drain = (worker: Worker): Promise<void> =>
    new Promise((resolve, reject) => {
      stop.addEventListener("abort", () => resolve());
      worker.onerror = () =>
        reject(new Error("The bots could not be started. Connect once, so that they can download."));
      const take = (): void => {
        const job = jobs[next++];
        if (!job) {
          resolve();
          return;
        }
        worker.onmessage = ({ data }: MessageEvent<Played>) => {
          each(job, data);
          take();
        };
        worker.postMessage(job);
      };
      take();
    });
  try {
    await Promise.all(workers.map(drain));
  } finally {
    for (const worker of workers) worker.terminate();
  }
}
