// Plain JavaScript with no dependencies, because on a fresh clone it runs before anything is installed.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";

const root = join(import.meta.dirname, "..");

function packagesIn(lockfile) {
  const path = join(root, lockfile);
  return existsSync(path) ? JSON.parse(readFileSync(path, "utf8")).packages : {};
}

function isInstalled() {
  const present = packagesIn("node_modules/.package-lock.json");
  return Object.entries(packagesIn("package-lock.json")).every(
    ([path, { version, optional }]) =>
      path === "" || (present[path] ? present[path].version === version : optional),
  );
}

// Installing runs the packaging script, which a command that is only fetching its dependencies has no use for.
if (process.env.SANDTABLE_INSTALLING) process.exit(0);

if (!isInstalled()) {
  console.error("Installing dependencies…");
  // All of npm's output goes to stderr, so that a command's --json stays clean.
  const { status } = spawnSync("npm", ["ci", "--include=dev", "--loglevel=error"], {
    cwd: root,
    env: { ...process.env, SANDTABLE_INSTALLING: "1" },
    stdio: ["ignore", 2, 2],
    shell: process.platform === "win32",
  });
  if (status !== 0) {
    console.error("`npm ci` failed, so Sandtable cannot run.");
    process.exit(1);
  }
}

// npm passes a signal to its shell, and dash dies without passing it on, which would leave a server running.
if (process.env.npm_lifecycle_event) {
  const shell = process.ppid;
  setInterval(() => process.ppid !== shell && process.kill(process.pid, "SIGTERM"), 250).unref();
}

const [name] = process.argv.splice(2, 1);
(await import("tsx/esm/api")).register();
try {
  await import(`./${name}.ts`);
} catch (thrown) {
  if (thrown?.name !== "CommandError") throw thrown;
  console.error(thrown.message);
  process.exit(1);
}
