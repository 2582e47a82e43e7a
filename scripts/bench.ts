import { fork, spawnSync } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { CommandError, parseCommand, ROOT } from "./command.ts";
import { makeIfStale } from "./stamp.ts";

interface Row {
  name: string;
  unit: string;
  ours: number;
  peer: number | null;
  target: number | null;
  met: boolean;
}

/** Some rows, which a function exported by a file of test/bench measures together. */
interface Part {
  about: string;
  file: string;
  /** The function, unless it has the part's own name. */
  measure?: string;
  peer?: true;
}

const PARTS: Readonly<Record<string, Part>> = {
  bytes: { about: "Bytes to a watcher per order", file: "duel.ts", peer: true },
  latency: { about: "An order until all four see it", file: "duel.ts", peer: true },
  long: { about: "One room to order 2,000: rejoining, slowdown, rate", file: "duel.ts", peer: true },
  rooms: { about: "Orders a second in 50 rooms", file: "duel.ts", peer: true },
  engine: { about: "Orders a second on the engine alone", file: "engine.ts", peer: true },
  cold: { about: "Waking and memory at 20 to 20,000 entries", file: "cold.ts" },
  cost: { about: "Rows written, hibernation and the bill", file: "cost.ts" },
  crowd: { about: "500 rooms at human pace", file: "crowd.ts" },
  page: { about: "The page, in Chromium", file: "page/rows.ts", measure: "pageRows", peer: true },
  playtest: { about: "1,000 bot games", file: "playtest.ts" },
  rulesets: { about: "Bot games of the rulesets, and an order's cost at 120 figures", file: "rulesets.ts" },
};

const USAGE = `Usage: npm run -s bench -- [part…] [--json]
Measures Sandtable against its targets, and beside boardgame.io and chessground, which it installs on first use.
It runs every part unless some are named. Leave the machine idle meanwhile.

${Object.entries(PARTS)
  .map(([name, { about }]) => `  ${name.padEnd(10)}${about}`)
  .join("\n")}

  --json    Print only JSON: {rows: [{name, unit, ours, peer, target, met}]}`;

const { values, positionals } = parseCommand(USAGE, {
  allowPositionals: true,
  options: { json: { type: "boolean" } },
});
const stranger = positionals.find((name) => !Object.hasOwn(PARTS, name));
if (stranger !== undefined) {
  throw new CommandError(`There is no part called "${stranger}". Try ${Object.keys(PARTS).join(", ")}.`);
}
const parts = Object.entries(PARTS).filter(
  ([name]) => positionals.length === 0 || positionals.includes(name),
);

function installPeer(): Promise<void> {
  const peer = "test/bench/peer";
  return makeIfStale(join(ROOT, peer, "node_modules"), [`${peer}/package-lock.json`], async () => {
    console.error("Installing boardgame.io and chessground…");
    const { status } = spawnSync("npm", ["ci", "--ignore-scripts", "--loglevel=error"], {
      cwd: join(ROOT, peer),
      stdio: ["ignore", 2, 2],
      shell: process.platform === "win32",
    });
    if (status !== 0) throw new CommandError(`\`npm ci\` failed in ${peer}, so there is no peer to measure.`);
  });
}

function tableOf(rows: readonly Row[]): string {
  const width = Math.max(...rows.map(({ name }) => name.length));
  const line = (name: string, figures: string[], rest: string): string =>
    `${name.padEnd(width)}${figures.map((figure) => figure.padStart(13)).join("")}  ${rest}`.trimEnd();
  const lines = rows.map(({ name, unit, ours, peer, target, met }) => {
    const figures = [ours, peer, target].map((figure) => figure?.toLocaleString("en") ?? "");
    const verdict = met ? "met" : "MISSED";
    return line(name, figures, `${unit.padEnd(13)}${target === null ? "" : verdict}`);
  });
  return [line("", ["Sandtable", "Peer", "Target"], ""), ...lines].join("\n");
}

/** Whatever a part prints goes to stderr, so that --json stays clean. */
async function rowsOf(name: string, { about, file, measure = name }: Part): Promise<Row[]> {
  console.error(`${about}…`);
  const child = fork(join(ROOT, "test/bench/part.ts"), [file, measure], {
    execArgv: ["--import", import.meta.resolve("tsx")],
    stdio: ["ignore", 2, 2, "ipc"],
  });
  let rows: Row[] | undefined;
  child.on("message", (sent: Row[]) => {
    rows = sent;
  });
  await once(child, "close");
  if (!rows) throw new CommandError(`The part "${name}" failed.`);
  return rows;
}

if (parts.some(([, { peer }]) => peer)) await installPeer();
const rows: Row[] = [];
for (const [name, part] of parts) rows.push(...(await rowsOf(name, part)));
console.log(values.json ? JSON.stringify({ rows }) : tableOf(rows));
