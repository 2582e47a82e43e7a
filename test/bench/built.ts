import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { pathToFileURL } from "node:url";
import { buildThread, buildWorker } from "#scripts/bundles.ts";
import { DIST, runTool } from "#scripts/command.ts";
import { makeIfStale } from "#scripts/stamp.ts";
import { TestServer } from "#test/kit/server.ts";

const INPUTS = readdirSync(import.meta.dirname, { withFileTypes: true })
  .flatMap((entry) => (entry.isFile() ? [`test/bench/${entry.name}`] : []))
  .concat("test/kit");

/** thread.ts as a bundle, which is how a phone has its code. Under tsx, which names every closure, it is slower. */
export const built = await import(pathToFileURL(await buildThread("bench", "test/bench/thread.ts", INPUTS)));

/** A test server that runs another entry point of the Worker, bundled as a deployment is. */
export async function startWorker(entry, options = {}) {
  const name = basename(entry, ".ts");
  const folder = join(DIST, `bench-${name}`);
  await buildWorker();
  await makeIfStale(folder, ["shared", "worker", "wrangler.toml", "test/worker", ...INPUTS], () =>
    runTool("wrangler", ["deploy", entry, "--dry-run", "--outdir", folder], { quiet: true }),
  );
  const edits = { "worker/index.js": () => readFileSync(join(folder, `${name}.js`), "utf8") };
  return TestServer.start({ page: false, edits, ...options });
}
