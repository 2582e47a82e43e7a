import { type Accessor, createSignal, onCleanup } from "solid-js";
import type { Game } from "#shared/engine/game.ts";
import { checkScenario } from "#shared/engine/scenario/scenario.ts";
import type { Plan, Trial } from "#shared/lab/trial.ts";
import type { GameFile } from "#shared/room/files/game-file.ts";
import { playAll } from "./pool.ts";

export interface Version {
  name: string;
  scenario: object;
}

export interface Run {
  name: string;
  plan: Plan;
  trials: Trial[];
}

export interface Experiment {
  /** The one being tested, and perhaps another to compare it with. */
  versions: readonly Version[];
  seats: number;
  bot: string;
  games: number;
}

export interface Running {
  /** Of the run under way. */
  progress: Accessor<{ played: number; of: number } | undefined>;
  /** Of the last run, whether it ended or was cancelled. */
  runs: Accessor<readonly Run[]>;
  start(experiment: Experiment): Promise<void>;
  cancel(): void;
  /** Plays one game of a run again, to be watched. */
  fileOf(run: Run, number: number): Promise<GameFile>;
}

/** The seed of `playtest --seed 1`, so that the command and the page give the same games. */
export const SEED = "1";

export function createRunning(game: Game): Running {
  const [progress, setProgress] = createSignal<{ played: number; of: number }>();
  const [runs, setRuns] = createSignal<readonly Run[]>([]);
  let stop = new AbortController();
  onCleanup(() => stop.abort());
  return {
    progress,
    runs,
    cancel: () => stop.abort(),
    async start({ versions, seats, bot, games }) {
      const started = versions.map(({ name, scenario }): Run => {
        const checked = checkScenario(game, scenario, seats);
        if (!checked.ok) throw new Error(`${name} cannot be played. ${checked.problems[0]?.text}`);
        return { name, plan: { scenario, seats, bots: [bot], seed: SEED }, trials: [] };
      });
      // The versions take turns, so a cancelled run still has pairs to compare.
      const jobs = Array.from({ length: games }, (_, number) =>
        started.map(({ plan }) => ({ game: game.id, plan, number, withFile: false })),
      ).flat();
      let played = 0;
      stop = new AbortController();
      setRuns([]);
      setProgress({ played, of: jobs.length });
      try {
        await playAll(jobs, stop.signal, (job, { trial }) => {
          started.find(({ plan }) => plan === job.plan)?.trials.push(trial);
          setProgress({ played: ++played, of: jobs.length });
        });
      } finally {
        setRuns(started);
        setProgress();
      }
    },
    async fileOf({ plan }, number) {
      let file: GameFile | undefined;
      await playAll(
        [{ game: game.id, plan, number, withFile: true }],
        new AbortController().signal,
        (_, played) => {
          file = played.file;
        },
      );
      if (!file) throw new Error("That game could not be played again.");
      return file;
    },
  };
}
