import { GAMES } from "#shared/games/list.ts";
import { type Plan, playTrial } from "#shared/lab/trial.ts";

/** One game of a plan. Its file is sent back only to be watched. */
export interface Job {
  game: string;
  plan: Plan;
  number: number;
  withFile: boolean;
}

addEventListener("message", ({ data: job }: MessageEvent<Job>) => {
  const game = GAMES.find(({ id }) => id === job.game);
  if (!game) throw new Error(`There is no game called ${job.game}`);
  const { file, ...played } = playTrial(game, job.plan, job.number);
  postMessage(job.withFile ? { ...played, file } : played);
});
