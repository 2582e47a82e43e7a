import { spawn } from "node:child_process";
import { once } from "node:events";
import { join, resolve } from "node:path";
import { type ParseArgsConfig, parseArgs } from "node:util";
import { messageOf } from "#shared/room/protocol/json.ts";

export const ROOT: string = join(import.meta.dirname, "..");

export const DIST: string = join(ROOT, "dist");

/** Miniflare's reading of wrangler.toml, kept beside the bundle so that serving need not load Wrangler. */
export const WORKER_OPTIONS = "worker/miniflare.json";

/** Wrangler and Miniflare call out unless they are told not to. */
export const NO_CALLS_OUT = {
  WRANGLER_SEND_METRICS: "false",
  WRANGLER_SEND_ERROR_REPORTS: "false",
  WRANGLER_HIDE_BANNER: "true",
  CLOUDFLARE_CF_FETCH_ENABLED: "false",
} as const;

/** Something that whoever ran the command can mend. It is printed without a stack. */
export class CommandError extends Error {
  override readonly name = "CommandError";
}

/** npm runs scripts from the project's root, but a relative path means one from where it was typed. */
export const typedPath = (path: string): string => resolve(process.env.INIT_CWD ?? ".", path);

/** Reads the command line. `--help` prints the usage and exits. */
export function parseCommand<Config extends ParseArgsConfig>(
  usage: string,
  config: Config,
): ReturnType<typeof parseArgs<Config>> {
  if (process.argv.includes("--help") || process.argv.includes("-h")) {
    console.log(usage);
    process.exit(0);
  }
  try {
    return parseArgs(config);
  } catch (thrown) {
    throw new CommandError(`${messageOf(thrown).split(". ")[0]}\n\n${usage}`);
  }
}

export function parseWhole(name: string, text: string, least: number, most: number): number {
  const value = /^\d+$/.test(text) ? Number(text) : Number.NaN;
  if (value >= least && value <= most) return value;
  throw new CommandError(`${name} must be a whole number from ${least} to ${most}, not "${text}".`);
}

export function isAlive(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (thrown) {
    return (thrown as NodeJS.ErrnoException).code === "EPERM";
  }
}

interface RunOptions {
  env?: Record<string, string>;
  /** Shows the output only if it fails. */
  quiet?: boolean;
}

/** Runs a program in the project's root, and throws if it fails. */
export async function run(
  program: string,
  args: readonly string[],
  { env, quiet }: RunOptions = {},
): Promise<void> {
  const child = spawn(program, args, {
    cwd: ROOT,
    env: { ...process.env, ...NO_CALLS_OUT, ...env },
    stdio: quiet ? ["ignore", "pipe", "pipe"] : "inherit",
  });
  let output = "";
  for (const stream of [child.stdout, child.stderr]) {
    stream?.on("data", (chunk) => {
      output += chunk;
    });
  }
  const [status] = await once(child, "close");
  if (status !== 0) throw new CommandError(`${output}\`${[program, ...args].join(" ")}\` failed.`);
}

const TOOLS = {
  biome: "@biomejs/biome/bin/biome",
  playwright: "playwright-core/cli.js",
  tsc: "typescript/bin/tsc",
  vite: "vite/bin/vite.js",
  vitest: "vitest/vitest.mjs",
  wrangler: "wrangler/bin/wrangler.js",
} as const;

export const runTool = (
  tool: keyof typeof TOOLS,
  args: readonly string[],
  options?: RunOptions,
): Promise<void> => run(process.execPath, [join(ROOT, "node_modules", TOOLS[tool]), ...args], options);
