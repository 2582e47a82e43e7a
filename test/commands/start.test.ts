import { once } from "node:events";
import {
  cpSync,
  existsSync,
  readdirSync,
  readFileSync,
  realpathSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { unstable_readConfig } from "wrangler";
import { isAlive, ROOT } from "#scripts/command.ts";
import { claimFolder } from "#scripts/hosting/claim.ts";
import { GAMES } from "#shared/games/list.ts";
import { api, createGame } from "#test/kit/client.ts";
import { begin, launch, scratchFolder } from "./kit.ts";

function claimIn(dataDir) {
  const claims = readdirSync(join(dataDir, "servers"));
  expect(claims).toHaveLength(1);
  return JSON.parse(readFileSync(join(dataDir, "servers", claims[0]), "utf8"));
}

/** The TCP ports that a process listens on. */
function listenersOf(pid) {
  const held = readdirSync(`/proc/${pid}/fd`).flatMap(
    (fd) => statSync(`/proc/${pid}/fd/${fd}`, { throwIfNoEntry: false })?.ino ?? [],
  );
  return ["/proc/net/tcp", "/proc/net/tcp6"]
    .filter(existsSync)
    .flatMap((table) => readFileSync(table, "utf8").split("\n"))
    .map((line) => line.trim().split(/\s+/))
    .filter((fields) => fields[3] === "0A" && held.includes(Number(fields[9])))
    .map(([, local]) => ({
      port: Number.parseInt(local.split(":")[1], 16),
      loopback: local.startsWith("0100007F:"),
    }));
}

async function start(args, DATA_DIR) {
  const command = begin("npm", ["start", "--", ...args], { PORT: "0", DATA_DIR });
  const printed = await command.prints(/Games are kept in .*\n[\s\S]*\n/);
  return { ...command, printed, url: `http://127.0.0.1:${printed.match(/localhost:(\d+)/)[1]}` };
}

test("start serves the app and keeps games in DATA_DIR, and --lan shows phones the way", async () => {
  const dataDir = join(scratchFolder(), "our games");
  const first = await start([], dataDir);
  expect(await (await fetch(first.url)).text()).toContain("Sandtable");
  const id = await createGame(first.url, GAMES[0], { start: true });
  const rival = await launch(["start"], { PORT: "0", DATA_DIR: dataDir }).ended;
  const complaint = `at ${first.url.replace("127.0.0.1", "localhost")}) is using ${realpathSync(dataDir)}. Stop it`;
  expect(rival).toMatchObject({ status: 1, stdout: "", stderr: expect.stringContaining(complaint) });
  const file = await (await api(first.url, "GET", `/games/${id}/file`)).json();
  await first.stop();
  await expect
    .poll(() =>
      api(first.url, "GET", "/health").then(
        () => "up",
        () => "down",
      ),
    )
    .toBe("down");

  const second = await start(["--lan"], dataDir);
  expect(await (await api(second.url, "GET", `/games/${id}/file`)).json()).toEqual(file);
  expect(second.printed).toMatch(/can open http:\/\/[\d.]+:\d+.*\n.*\[1;47m|on no network yet/);
  // Only Linux lists its sockets in files.
  const { server, workerd } = claimIn(dataDir);
  if (existsSync("/proc/net/tcp")) {
    const open = [server, workerd].flatMap(({ pid }) => listenersOf(pid)).filter(({ loopback }) => !loopback);
    expect(open).toEqual([{ port: Number(new URL(second.url).port), loopback: false }]);
  }
});

test("a killed server's folder is free once its workerd has gone too, and a copy of it is free at once", async () => {
  const [dataDir, backup] = [scratchFolder(), scratchFolder()];
  const first = launch(["start"], { PORT: "0", DATA_DIR: dataDir });
  await first.prints(/Games are kept in/);
  const { workerd } = claimIn(dataDir);
  cpSync(join(dataDir, "servers"), join(backup, "servers"), { recursive: true });
  await claimFolder(backup, 1);

  process.kill(first.pid, "SIGKILL");
  await expect.poll(() => isAlive(first.pid)).toBe(false);
  const refusal = await claimFolder(dataDir, 1).catch(({ message }) => message);
  process.kill(workerd.pid, "SIGKILL");
  expect(refusal).toMatch(`left workerd (process ${workerd.pid})`);
  await expect.poll(() => claimFolder(dataDir, 1).then(() => "free")).toBe("free");
});

test("start names what is wrong, without a stack", async () => {
  const taken = createServer().listen(0, "127.0.0.1");
  onTestFinished(() => void taken.close());
  await once(taken, "listening");
  const { port } = taken.address();
  const file = join(scratchFolder(), "file");
  writeFileSync(file, "");
  const cases = [
    [[], { PORT: `${port}` }, `Port ${port} is already in use. Set PORT`],
    [[], { PORT: "eighty" }, 'PORT must be a whole number from 0 to 65535, not "eighty"'],
    [[], { PORT: "0", DATA_DIR: file }, `Games cannot be kept in ${file}`],
    [["--wan"], {}, "Unknown option '--wan'"],
  ];
  for (const [args, env, complaint] of cases) {
    const { status, stderr } = await launch(["start", ...args], env).ended;
    expect([status, stderr]).toEqual([1, expect.stringContaining(complaint)]);
    expect(stderr).not.toMatch(/^\s+at /m);
  }
});

test("start explains itself", async () => {
  const { status, stdout } = await launch(["start", "--help"]).ended;
  expect([status, stdout]).toEqual([0, expect.stringMatching(/--lan[\s\S]*PORT[\s\S]*DATA_DIR/)]);
});

test("a dry run of deploy needs no account, and has every binding", async () => {
  const { status, stdout } = await launch(["deploy", "--dry-run"]).ended;
  expect(status).toBe(0);
  for (const line of ["env.ROOMS", "env.DIRECTORY", "env.ASSETS", "--dry-run: exiting now"]) {
    expect(stdout).toContain(line);
  }
});

test("a deployment keeps its log, without the addresses of games", () => {
  const { observability } = unstable_readConfig({ config: join(ROOT, "wrangler.toml") });
  expect(observability).toEqual({ enabled: true, logs: { invocation_logs: false } });
});
