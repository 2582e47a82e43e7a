import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Plugin } from "vite";
import { DIST, NO_CALLS_OUT, ROOT, runTool, WORKER_OPTIONS } from "./command.ts";
import { makeIfStale } from "./stamp.ts";

const COMMON = ["shared", "package-lock.json", "scripts/bundles.ts"];
// A test runner's NODE_ENV would otherwise give it a development build.
const PRODUCTION = { quiet: true, env: { NODE_ENV: "production" } };

export function buildWeb(): Promise<void> {
  return makeIfStale(join(DIST, "web"), [...COMMON, "web", "vite.config.ts"], () =>
    runTool("vite", ["build"], PRODUCTION),
  );
}

/** The very bundle that a deployment uploads. */
export function buildWorker(): Promise<void> {
  const folder = join(DIST, "worker");
  return makeIfStale(folder, [...COMMON, "worker", "wrangler.toml"], async () => {
    mkdirSync(join(DIST, "web"), { recursive: true });
    await runTool("wrangler", ["deploy", "--dry-run", "--outdir", folder], PRODUCTION);
    Object.assign(process.env, NO_CALLS_OUT);
    const { unstable_getMiniflareWorkerOptions } = await import("wrangler");
    const { workerOptions } = unstable_getMiniflareWorkerOptions(join(ROOT, "wrangler.toml"));
    writeFileSync(join(DIST, WORKER_OPTIONS), JSON.stringify(workerOptions, null, 2));
  });
}

export async function buildApp(): Promise<void> {
  await buildWeb();
  await buildWorker();
}

/** Bundles a command's thread.ts, and returns its path. tsx names every closure as it is made, which is slow. */
export async function buildThread(
  name: string,
  entry: string,
  inputs: readonly string[] = [],
  plugins: Plugin[] = [],
): Promise<string> {
  const outDir = join(DIST, name);
  await makeIfStale(outDir, [...COMMON, entry, ...inputs], async () => {
    const { build } = await import("vite");
    await build({
      configFile: false,
      root: ROOT,
      logLevel: "error",
      plugins,
      ssr: { noExternal: true },
      build: { ssr: entry, outDir, target: "node20" },
    });
  });
  return join(outDir, "thread.js");
}

export const buildPlaytestThread = (): Promise<string> =>
  buildThread("playtest", "scripts/playtest/thread.ts");
