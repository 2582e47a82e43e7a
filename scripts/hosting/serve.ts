import { AsyncLocalStorage } from "node:async_hooks";
import type { ChildProcess } from "node:child_process";
import { subscribe } from "node:diagnostics_channel";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Miniflare, type MiniflareOptions } from "miniflare";
import { DIST, WORKER_OPTIONS } from "../command.ts";

export interface ServeOptions {
  /** 0 for any free one. */
  port: number;
  dataDir: string;
  /** The build to serve. */
  dist?: string;
  /** Laid over the options that wrangler.toml gives. */
  options?: Partial<MiniflareOptions>;
}

export interface Serving {
  port: number;
  workerd: ChildProcess;
  close(): Promise<void>;
}

// Miniflare does not say which process it started, but Node announces every child.
const children = new AsyncLocalStorage<ChildProcess[]>();
subscribe("child_process", (message) =>
  children.getStore()?.push((message as { process: ChildProcess }).process),
);

/** Runs the built Worker and page on local workerd, for this machine alone. The gateway lets others in. */
export async function serve({ port, dataDir, dist = DIST, options }: ServeOptions): Promise<Serving> {
  const { assets, ...configured } = JSON.parse(readFileSync(join(dist, WORKER_OPTIONS), "utf8"));
  const started: ChildProcess[] = [];
  const miniflare = children.run(
    started,
    () =>
      new Miniflare({
        ...configured,
        // Stored games are filed under this name.
        name: "sandtable",
        modulesRoot: join(dist, "worker"),
        modules: [{ type: "ESModule", path: join(dist, "worker/index.js") }],
        assets: { ...assets, directory: join(dist, "web") },
        defaultPersistRoot: dataDir,
        cf: false,
        // Miniflare opens a control port, with no password, on whatever host it is given.
        host: "127.0.0.1",
        port,
        ...options,
      }),
  );
  try {
    const url = await miniflare.ready;
    const workerd = started.find(({ spawnfile }) => spawnfile.includes("workerd"));
    if (!workerd) throw new Error("Miniflare started no workerd");
    return { port: Number(url.port), workerd, close: () => miniflare.dispose() };
  } catch (thrown) {
    await Promise.allSettled([miniflare.dispose()]);
    throw thrown;
  }
}
