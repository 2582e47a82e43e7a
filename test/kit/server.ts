import { once } from "node:events";
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { Response } from "miniflare";
import { buildWeb, buildWorker } from "#scripts/bundles.ts";
import { DIST } from "#scripts/command.ts";
import { serve } from "#scripts/hosting/serve.ts";

/**
 * A port below the range that systems hand out by themselves, so that nothing else is given it while its
 * server is down for a restart. It is above 10080, the last port that browsers and `fetch` refuse.
 */
export async function freePort() {
  for (;;) {
    const port = 11_000 + Math.floor(Math.random() * 20_000);
    const probe = createServer().listen(port, "127.0.0.1");
    const [{ status }] = await Promise.allSettled([once(probe, "listening")]);
    if (status === "fulfilled") return once(probe.close(), "close").then(() => port);
  }
}

/** The production bundle on real workerd, on a loopback port, with games in a temporary folder. */
export class TestServer {
  /** Every line that the Worker has printed. */
  log = [];
  #folder = mkdtempSync(join(tmpdir(), "sandtable-"));
  dataDir = join(this.#folder, "data");
  /** Its own copy of the build. */
  dist = join(this.#folder, "dist");
  #serving;

  /**
   * `page: false` skips building the page. `edits` are as for `redeploy`. `outbound` is handed every request
   * that the Worker makes, and by default refuses it, so that nothing leaves the machine.
   */
  static async start({ page = true, edits = {}, outbound, options } = {}) {
    if (page) await buildWeb();
    await buildWorker();
    const server = new TestServer();
    cpSync(join(DIST, "worker"), join(server.dist, "worker"), { recursive: true });
    if (page) cpSync(join(DIST, "web"), join(server.dist, "web"), { recursive: true });
    else cpSync(join(DIST, "../web/public"), join(server.dist, "web"), { recursive: true });
    server.options = {
      outboundService: outbound ?? (() => new Response("Tests make no calls out", { status: 502 })),
      handleRuntimeStdio(...streams) {
        for (const input of streams) createInterface({ input }).on("line", (line) => server.log.push(line));
      },
      ...options,
    };
    server.port = await freePort();
    server.url = `http://127.0.0.1:${server.port}`;
    await server.redeploy(edits);
    return server;
  }

  /** Starts again on the same port with the same games, whether it was running, stopped or killed. */
  async restart() {
    await this.stop();
    const { port, dataDir, dist, options } = this;
    this.#serving = await serve({ port, dataDir, dist, options });
  }

  /** Restarts with files of the build edited: `{"worker/index.js": (text) => …, "web/sw.js": (text) => …}`. */
  async redeploy(edits) {
    await this.stop();
    for (const [file, edit] of Object.entries(edits)) {
      const before = readFileSync(join(this.dist, file), "utf8");
      const after = edit(before);
      if (after === before) throw new Error(`The edit of ${file} changed nothing`);
      writeFileSync(join(this.dist, file), after);
    }
    await this.restart();
  }

  /** Ends workerd by SIGKILL, with no warning. */
  async kill() {
    const { workerd } = this.#serving;
    const ended = once(workerd, "exit");
    process.kill(workerd.pid, "SIGKILL");
    await ended;
    await this.stop();
  }

  async stop() {
    const serving = this.#serving;
    this.#serving = undefined;
    await serving?.close();
  }

  async close() {
    await this.stop();
    rmSync(this.#folder, { recursive: true, force: true });
  }
}
