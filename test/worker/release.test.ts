import { afterAll, describe, expect, test } from "vitest";
import { GAMES } from "#shared/games/list.ts";
import { api, createGame, TestClient } from "#test/kit/client.ts";
import { TestServer } from "#test/kit/server.ts";
import { playThroughKills } from "./crashes.ts";

// The very bundle and page that are deployed, on the real clock.
const server = await TestServer.start();
afterAll(() => server.close());
const [game] = GAMES;

test("the health check answers, marked as ours and never to be cached", async () => {
  const { status, headers } = await api(server.url, "GET", "/health");
  expect([status, headers.get("x-sandtable"), headers.get("cache-control")]).toEqual([200, "1", "no-store"]);
});

test.each(["/", "/sw.js", "/manifest.webmanifest", "/some/route", `/play/${game.id}/x`])(
  "%s is served under the strict policy",
  async (path) => {
    const { status, headers } = await fetch(server.url + path);
    const policy = headers.get("content-security-policy");
    expect(status).toBe(200);
    expect(policy).toMatch(
      /^default-src 'none'; script-src 'self';.*worker-src 'self';.*frame-ancestors 'none'/,
    );
    expect(policy).not.toMatch(/unsafe|\*|upgrade-insecure/);
    expect(headers.get("x-content-type-options")).toBe("nosniff");
    expect(headers.get("referrer-policy")).toBe("no-referrer");
  },
);

test("every icon of the manifest is there, and is cached for offline use", async () => {
  const { icons } = await (await fetch(`${server.url}/manifest.webmanifest`)).json();
  const worker = await (await fetch(`${server.url}/sw.js`)).text();
  expect(icons.map(({ sizes, purpose }) => purpose ?? sizes)).toEqual(["192x192", "512x512", "maskable"]);
  for (const { src } of icons) {
    expect((await fetch(server.url + src)).headers.get("content-type")).toBe("image/png");
    expect(worker).toContain(src.slice(1));
  }
});

describe("a shared link unfurls", () => {
  const pageAt = async (path) => (await fetch(server.url + path)).text();

  test("with the game and its players, whose names stay text", async () => {
    const id = await createGame(server.url, game, { host: '"><script>$&</script>', open: 2 });
    const page = await pageAt(`/play/${game.id}/${id}`);
    expect(page.match(/<meta property="og:title"[^>]*>/g)).toEqual([
      `<meta property="og:title" content="${game.name}">`,
    ]);
    expect(page).toContain("At the table: &quot;&gt;&lt;script&gt;$&amp;&lt;/script&gt;. 2 seats are free.");
    expect(page).toContain('<script type="module"');
  });

  test("with the game's name alone, where there is no room", async () => {
    expect(await pageAt(`/play/${game.id}/on-one-phone`)).toContain(`"og:title" content="${game.name}"`);
    expect(await pageAt("/play/nothing/at/all")).toContain('"og:title" content="Sandtable"');
  });
});

test("bots alone finish a game, carried along by the alarm", async () => {
  const body = {
    game: game.id,
    sitters: Array(game.seats.usual).fill({ kind: "bot", bot: "random" }),
    start: true,
  };
  const { id } = await (await api(server.url, "POST", "/games", { as: "Ann", body })).json();
  const watcher = await new TestClient(server.url, game, id, "Watcher").online();
  await watcher.until(({ room }) => room.state.flow.result);
  expect(watcher.offline().replica.room.secret).toMatch(/^[0-9a-f]{64}$/);
});

test("3 SIGKILLs of workerd lose no confirmed order, and repeat none", async () => {
  expect(await playThroughKills(server, 3)).toMatchObject({ kills: 3 });
});
