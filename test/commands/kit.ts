import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { ROOT } from "#scripts/command.ts";

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "sandtable-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Starts a command as its npm script does. */
export const launch = (args, env = {}, root = ROOT) =>
  begin(process.execPath, [join(root, "scripts/launch.js"), ...args], env, root);

/** Starts a program. `ended` gives its status and all that it printed, once its children have gone too. */
export function begin(program, args, env = {}, cwd = ROOT) {
  const child = spawn(program, args, { cwd, env: { ...process.env, ...env } });
  const printed = { stdout: "", stderr: "" };
  for (const stream of ["stdout", "stderr"]) {
    child[stream].on("data", (chunk) => {
      printed[stream] += chunk;
    });
  }
  const ended = once(child, "close").then(([status]) => ({ status, ...printed }));
  const stop = () => {
    child.kill();
    return ended;
  };
  onTestFinished(stop);
  const prints = (pattern) =>
    new Promise((resolve, reject) => {
      child.stdout.on("data", () => pattern.test(printed.stdout) && resolve(printed.stdout));
      ended.then(({ stderr }) => reject(new Error(`It ended first: ${stderr}`)));
    });
  return { ended, stop, prints };
}
