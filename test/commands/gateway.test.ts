import { once } from "node:events";
import { createServer, request } from "node:http";
import { text } from "node:stream/consumers";
import { afterAll, afterEach, describe, expect, onTestFinished, test } from "vitest";
import { DISK_FULL, diskFault } from "#scripts/hosting/disk.ts";
import { openGateway } from "#scripts/hosting/gateway.ts";
import { GAMES } from "#shared/games/list.ts";
import { LIMITS } from "#shared/room/protocol/limits.ts";
import { api, createGame, openSocket, playUntil, sitDown } from "#test/kit/client.ts";
import { TestServer } from "#test/kit/server.ts";
import { expectRefusal } from "#test/worker/kit.ts";
import { scratchFolder } from "./kit.ts";

async function gatewayTo(upstream, fault = () => undefined) {
  const gateway = await openGateway({ host: "127.0.0.1", port: 0, upstream, fault });
  onTestFinished(gateway.close);
  return { ...gateway, url: `http://127.0.0.1:${gateway.port}` };
}

describe("what reaches the app", () => {
  /** `ask` sends a path exactly as written, which `fetch` would tidy. */
  async function recorded() {
    const seen = [];
    const app = createServer(({ url, headers }, response) => {
      seen.push({ url, headers });
      response.writeHead(200, { "mf-anything": "1", etag: "kept", connection: "close" }).end();
    });
    await once(app.listen(0, "127.0.0.1"), "listening");
    onTestFinished(() => void app.close());
    const { port } = await gatewayTo(() => app.address().port);
    async function ask(path, headers = {}) {
      const [answer] = await once(
        request({ host: "127.0.0.1", port, path, headers, agent: false }).end(),
        "response",
      );
      await text(answer);
      return answer;
    }
    return { seen, ask };
  }
  const UPGRADE = { connection: "Upgrade", upgrade: "websocket" };

  test.each([
    ["a request", {}],
    ["an upgrade", UPGRADE],
  ])("%s has its true address, and none of Miniflare's headers", async (_, more) => {
    const { seen, ask } = await recorded();
    const claimed = { "CF-Connecting-IP": "10.1.1.1", "MF-Original-URL": "x", "MF-CF-Blob": "{}" };
    const answer = await ask("/api/codes/x?y=1", { ...claimed, authorization: "Bearer mine", ...more });
    const [{ url, headers }] = seen;
    expect(url).toBe("/api/codes/x?y=1");
    expect(headers).toMatchObject({ "cf-connecting-ip": "127.0.0.1", authorization: "Bearer mine" });
    expect(Object.keys({ ...headers, ...answer.headers }).filter((name) => name.startsWith("mf-"))).toEqual(
      [],
    );
  });

  test("none of Miniflare's routes does, however it is spelt", async () => {
    const { seen, ask } = await recorded();
    const spellings = [
      "/cdn-cgi/x",
      "/a/../cdn-cgi/x",
      "/a/%2e%2e/cdn-cgi/x",
      "/a\\..\\cdn-cgi/x",
      "//a/cdn-cgi/x",
    ];
    for (const path of [...spellings, "http://localhost/cdn-cgi/x", "/__open-in-editor"]) {
      expect([(await ask(path)).statusCode, (await ask(path, UPGRADE)).statusCode], path).toEqual([404, 503]);
    }
    expect(seen).toEqual([]);
  });
});

describe("in front of the Worker", async () => {
  const server = await TestServer.start({ page: false });
  const [game] = GAMES;
  const clients = [];
  afterEach(() => clients.splice(0).map((client) => client.offline()));
  afterAll(() => server.close());

  test("a full disk is named, exports still work, and play goes on when there is room", async () => {
    let fault: string | undefined;
    const { url, dropSockets } = await gatewayTo(
      () => server.port,
      () => fault,
    );
    const table = await sitDown(url, game);
    clients.push(...table.clients);
    fault = DISK_FULL;
    dropSockets();
    await clients[0].until(({ sync }) => sync.link === "offline");
    await expectRefusal(api(url, "GET", "/health"), 503, "fault", /disk is full/);
    await expect(createGame(url, game)).rejects.toThrow(/disk is full/);
    expect((await once(openSocket(url, table.id), "error"))[0].message).toMatch(/503/);
    expect((await api(url, "GET", `/games/${table.id}/file`)).status).toBe(200);

    fault = undefined;
    expect(await (await api(url, "GET", "/health")).json()).toEqual({ ok: true });
    const before = clients[0].replica.items.length;
    await playUntil(clients, () => clients[0].replica.items.length > before + 3);
  });

  test("a large upload gets the Worker's own answer, whether or not it was read", async () => {
    const { url } = await gatewayTo(() => server.port);
    const body = new Uint8Array(LIMITS.file + 1);
    await expectRefusal(api(url, "POST", "/games", { as: "Ann", body }), 413, "limit");
    await expectRefusal(api(url, "POST", "/games", { body: body.subarray(0, 1000) }), 401, "forbidden");
  });

  test("while workerd is down, the gateway says so", async () => {
    const { url } = await gatewayTo(() => server.port);
    await server.kill();
    await expectRefusal(api(url, "GET", "/health"), 503, "fault", /starting again/);
    await server.restart();
    expect((await api(url, "GET", "/health")).status).toBe(200);
  });
});

test("a folder that has gone, as on a disk that was unplugged, is a fault", () => {
  const folder = scratchFolder();
  expect([diskFault(folder), diskFault(`${folder}/gone`)]).toEqual([
    undefined,
    expect.stringMatching(/ENOENT/),
  ]);
});
