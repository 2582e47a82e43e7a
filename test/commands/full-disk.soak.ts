import { spawnSync } from "node:child_process";
import { rmSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { GAMES } from "#shared/games/list.ts";
import { api, playUntil, sitDown } from "#test/kit/client.ts";
import { expectRefusal } from "#test/worker/kit.ts";
import { begin, scratchFolder } from "./kit.ts";

/** Linux can give one process a small disk of its own. */
const OWN_MOUNTS = ["--map-root-user", "--mount"];
const possible = spawnSync("unshare", [...OWN_MOUNTS, "true"]).status === 0;

test.runIf(possible)("a disk that really fills is reported, and loses no order", async () => {
  const DATA_DIR = scratchFolder();
  const script = 'mount -t tmpfs -o size=48m tmpfs "$DATA_DIR" && exec "$0" scripts/launch.js start';
  const server = begin("unshare", [...OWN_MOUNTS, "sh", "-c", script, process.execPath], {
    PORT: "0",
    DATA_DIR,
  });
  const url = `http://127.0.0.1:${(await server.prints(/localhost:\d+\n/)).match(/localhost:(\d+)/)[1]}`;
  const { clients } = await sitDown(url, GAMES[0]);
  const length = () => clients[0].replica.items.length;
  const filler = `/proc/${server.pid}/root${DATA_DIR}/filler`;

  for (let round = 0; round < 3; round++) {
    expect(() => writeFileSync(filler, Buffer.alloc(50 << 20))).toThrow(/ENOSPC/);
    const goal = length() + 20;
    const playing = playUntil(clients, () => length() >= goal);
    await expect.poll(async () => (await api(url, "GET", "/health")).status).toBe(503);
    await clients[0].until(({ sync }) => sync.link === "offline");
    await expect.poll(() => server.printed.stderr.match(/disk is full, so/g)?.length).toBe(round + 1);
    await expectRefusal(api(url, "GET", "/health"), 503, "fault", /disk is full/);
    expect(length()).toBeLessThan(goal);
    rmSync(filler);
    await playing;
  }
  expect(clients.flatMap((client) => client.offline().replica.setAside)).toEqual([]);
});
