import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished } from "vitest";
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
  // npx's shell passes no signal on, so it is stopped as a terminal would: with its whole process group.
  const detached = program === "npx";
  const child = spawn(program, args, { cwd, detached, env: { ...process.env, ...env } });
  const printed = { stdout: "", stderr: "" };
  for (const stream of ["stdout", "stderr"]) {
    child[stream].on("data", (chunk) => {
      printed[stream] += chunk;
    });
  }
  const ended = once(child, "close").then(([status]) => ({ status, ...printed }));
  const stop = () => {
    if (detached && child.exitCode === null && child.signalCode === null) process.kill(-child.pid);
    else child.kill();
    return ended;
  };
  onTestFinished(stop);
  const prints = (pattern) =>
    new Promise((resolve, reject) => {
      child.stdout.on("data", () => pattern.test(printed.stdout) && resolve(printed.stdout));
      ended.then(({ stderr }) => reject(new Error(`It ended first: ${stderr}`)));
    });
  return { ended, stop, prints, printed, pid: child.pid };
}

/** Uses the installed command from a folder, as its user would. */
export async function expectWorkingCommand([program, ...first], cwd) {
  const sandtable = (args, env) =>
    begin(program, [...first, ...args], { INIT_CWD: cwd, DATA_DIR: "", ...env }, cwd);
  const serving = sandtable(["--lan"], { PORT: "0" });
  const printed = await serving.prints(/Games are kept in .*\n[\s\S]*\n/);
  const [, PORT] = printed.match(/localhost:(\d+)/);
  expect(printed).toContain(join(cwd, "sandtable-data"));
  for (const path of ["/", "/sw.js", "/api/health"]) {
    const response = await fetch(`http://127.0.0.1:${PORT}${path}`);
    expect([response.status, /html/.test(response.headers.get("content-type"))]).toEqual([200, path === "/"]);
  }
  const said = (stream, status, words) => ({ status, [stream]: expect.stringContaining(words) });
  for (const [args, outcome] of [
    [[], said("stderr", 1, `Port ${PORT} is already in use`)],
    [["--help"], said("stdout", 0, "DATA_DIR")],
    [["--wan"], said("stderr", 1, "Unknown option '--wan'")],
    [["playtest", "--help"], said("stdout", 0, "Usage: sandtable playtest")],
    [["playtest", "chess"], said("stderr", 1, 'no game called "chess"')],
    [["playtest", "town-raid", "--games", "2", "--json"], said("stdout", 0, '"finished":2')],
  ]) {
    expect(await sandtable(args, { PORT }).ended).toMatchObject(outcome);
  }
  await serving.stop();
}
