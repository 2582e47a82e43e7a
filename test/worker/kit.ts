import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, afterEach, beforeAll, expect } from "vitest";
import { buildWorker } from "#scripts/bundles.ts";
import { DIST, runTool } from "#scripts/command.ts";
import { makeIfStale } from "#scripts/stamp.ts";
import { makeMessage, PROTOCOL, parseToPhone } from "#shared/room/protocol/messages.ts";
import { cairns } from "#test/kit/cairns.ts";
import { api, openSocket, sitDown, TestClient } from "#test/kit/client.ts";
import { TestServer } from "#test/kit/server.ts";
import { tokenOf } from "#test/kit/table.ts";

export const [MINUTE, HOUR, DAY] = [60_000, 3_600_000, 86_400_000];

async function probeBundle() {
  const folder = join(DIST, "probe");
  const entry = "test/worker/probe.ts";
  const inputs = [
    "shared",
    "worker",
    "wrangler.toml",
    "test/kit/cairns.ts",
    entry,
    "test/worker/probe-setup.ts",
  ];
  await buildWorker();
  await makeIfStale(folder, inputs, () =>
    runTool("wrangler", ["deploy", entry, "--dry-run", "--outdir", folder], { quiet: true }),
  );
  return readFileSync(join(folder, "probe.js"), "utf8");
}

export const hello = (name, fields = {}) =>
  makeMessage({
    t: "hello",
    n: 1,
    protocol: PROTOCOL,
    game: cairns.id,
    rules: cairns.version,
    token: tokenOf(name),
    record: 0,
    length: 0,
    ...fields,
  });

export async function expectRefusal(request, status, cause, why = /\w/) {
  const response = await request;
  expect({ status: response.status, ...(await response.json()) }).toEqual({
    status,
    cause,
    why: expect.stringMatching(why),
  });
  expect(response.headers.get("x-sandtable")).toBe("1");
}

/** A probed server (see probe.ts) for the tests of one file. Whatever a test connects is closed after it. */
export function useHall(options = {}) {
  const leavings = [];
  const hall = {
    server: undefined,
    api: (...request) => api(hall.server.url, ...request),

    /** A game of Cairns, in which Ann has the first go. */
    async sitDown(asked, url = hall.server.url) {
      const { id, clients } = await sitDown(url, cairns, asked);
      leavings.push(() => clients.map((client) => client.offline()));
      const [ann, bo, cy] = clients;
      return { id, clients, ann, bo, cy };
    },

    client(id, name, { game = cairns, url = hall.server.url, over } = {}) {
      const client = new TestClient(url, game, id, name, { over });
      leavings.push(() => client.offline());
      return client;
    },

    /** A bare socket, which says hello if it is given a name. `heard` holds the headers sent to it. */
    async socket(id, name) {
      const socket = openSocket(hall.server.url, id);
      leavings.push(() => socket.terminate());
      const heard = [];
      socket.on("message", (data, binary) =>
        heard.push(binary ? parseToPhone(data).value.header : `${data}`),
      );
      const closed = new Promise((resolve) => socket.on("close", resolve));
      await once(socket, "open");
      if (name) socket.send(hello(name));
      while (name && heard.length === 0) await once(socket, "message");
      return { socket, heard, closed };
    },

    /** A room's storage and meters, or the directory's, once its alarm and its pushes have run their course. */
    async look(id = "directory") {
      for (;;) {
        const seen = await (await hall.api("GET", `/probe/look/${id}`)).json();
        if (seen.idle) return seen;
      }
    },

    /** Moves the clock on, and lets an alarm that has come due fire. */
    async travel(milliseconds, id?) {
      await hall.api("POST", `/probe/travel/${milliseconds}`);
      return hall.look(id);
    },

    release: (name) =>
      hall.server.redeploy({
        "worker/index.js": (text) => text.replace(/release: "\w+"/, `release: "${name}"`),
      }),
  };
  beforeAll(async () => {
    const bundle = await probeBundle();
    hall.server = await TestServer.start({
      page: false,
      edits: { "worker/index.js": () => bundle },
      ...options,
    });
  });
  afterEach(() => {
    for (const leave of leavings.splice(0)) leave();
  });
  afterAll(() => hall.server?.close());
  return hall;
}

/** Gives orders of Cairns in the client's own seat, and waits for their verdicts. */
export function give(client, ...types) {
  for (const type of types) {
    const refusal = client.replica.act(client.replica.seats[0], { type });
    if (refusal) throw new Error(refusal.why);
  }
  return client.settled();
}

/** Waits for the client's go, and passes it. */
export async function rest(client) {
  await client.until(({ deciding }) => deciding.length > 0);
  return give(client, "rest");
}

export const reasons = (client) => client.replica.setAside.map(({ why }) => why);
