import { once } from "node:events";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { Worker } from "node:worker_threads";
import { sum } from "#shared/engine/lists.ts";
import { GAMES } from "#shared/games/list.ts";
import { buildThread } from "./bundles.ts";
import { CommandError, parseCommand, parseWhole, ROOT } from "./command.ts";

const BREACHES = ["lost", "duplicated", "diverged", "leaked", "illegal", "stalled", "twoReferees"] as const;

/** What test/chaos/run.ts returns. */
interface Run {
  game: string;
  number: number;
  sample: string;
  dice: string;
  orders: number;
  plans: number;
  setAside: number;
  /** Only with --nearby. */
  lending?: { loans: number; adopted: number; forked: number };
  faults: Record<string, number>;
  seen: Record<string, number>;
  breaches: { kind: (typeof BREACHES)[number]; text: string }[];
}

const registered = GAMES.map(({ id }) => id);
const known = [...registered, "cairns"];

const USAGE = `Usage: npm run -s chaos -- [options]
Plays real referees and phones against each other through faults, and fails if a promise is broken.

  --runs N   How many runs (default 200)
  --seed S   The same seed gives the same runs (default 1)
  --game ID  Only this game: ${registered.join(", ")}, or the tests' own cairns
  --first N  The number of the first run, to repeat one that failed (default 0)
  --cores N  How many threads to use (default: all cores)
  --nearby   Lend the games to phones, and take them back
  --json     Print only JSON`;

const text = { type: "string" } as const;
const { values } = parseCommand(USAGE, {
  options: {
    runs: text,
    seed: text,
    game: text,
    first: text,
    cores: text,
    nearby: { type: "boolean" },
    json: { type: "boolean" },
  },
});
const { seed = "1", game, json, nearby } = values;
if (game !== undefined && !known.includes(game)) {
  throw new CommandError(`There is no game called "${game}". Try ${known.join(", ")}.`);
}
const wanted = parseWhole("--runs", values.runs ?? "200", 1, 1_000_000);
const first = parseWhole("--first", values.first ?? "0", 0, 1_000_000_000);
const cores = parseWhole("--cores", values.cores ?? `${availableParallelism()}`, 1, 1024);

const QUICK_CURVES = join(ROOT, "test/chaos/quick-curves.ts");
const script = await buildThread(
  "chaos",
  "test/chaos/thread.ts",
  ["test/chaos", "test/games", "test/kit"],
  [
    {
      name: "quick-curves",
      enforce: "pre",
      resolveId: (name, importer) =>
        name.startsWith("@noble/curves/") && importer !== QUICK_CURVES ? QUICK_CURVES : null,
    },
  ],
);
const next = new Int32Array(new SharedArrayBuffer(4)).fill(first);
const workerData = { games: game ? [game] : registered, seed, end: first + wanted, next, nearby };
const runs: Run[] = [];

function showProgress(words: string): void {
  if (process.stderr.isTTY && !json) process.stderr.write(`\r\x1b[K${words}`);
}

async function runOnOneThread(): Promise<void> {
  const thread = new Worker(script, { workerData });
  thread.on("message", (run: Run) => showProgress(`Run ${runs.push(run)} of ${wanted}`));
  await once(thread, "exit");
}

await Promise.all(Array.from({ length: Math.min(cores, wanted) }, runOnOneThread));
showProgress("");

function added(counts: readonly Record<string, number>[]): Record<string, number> {
  const totals: Record<string, number> = {};
  for (const [name, count] of counts.flatMap(Object.entries)) totals[name] = (totals[name] ?? 0) + count;
  return totals;
}

const column = (rows: [string, number][]): string =>
  rows.map(([name, count]) => `${name.padEnd(32)}${String(count).padStart(9)}`).join("\n");

const faults = added(runs.map((run) => run.faults));
const breaches = runs.flatMap((run) => run.breaches);
const totals = {
  runs: runs.length,
  orders: sum(runs.map((run) => run.orders)),
  plans: sum(runs.map((run) => run.plans)),
  faults: sum(Object.values(faults)),
  setAside: sum(runs.map((run) => run.setAside)),
  ...added(runs.map(({ lending = {} }) => lending)),
  ...Object.fromEntries(
    BREACHES.filter((kind) => nearby || kind !== "twoReferees").map((kind) => [
      kind,
      breaches.filter((one) => one.kind === kind).length,
    ]),
  ),
};
const tables = [
  Object.entries(faults).sort(),
  Object.entries(added(runs.map(({ seen }) => seen))),
  Object.entries(totals),
];
console.log(json ? JSON.stringify(totals) : tables.map(column).join("\n\n"));

const failed = runs.filter((run) => run.breaches.length > 0).sort((a, b) => a.number - b.number);
for (const run of failed.slice(0, 10)) {
  console.error(
    `\n${nearby ? "--nearby " : ""}--game ${run.game} --seed ${seed} --first ${run.number} --runs 1 (${run.sample}; ${run.dice} dice)`,
  );
  for (const breach of run.breaches.slice(0, 3)) console.error(`  ${breach.kind}: ${breach.text}`);
}
if (failed.length > 0) process.exitCode = 1;
