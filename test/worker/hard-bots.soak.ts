import { afterAll, expect, test } from "vitest";
import { GAMES } from "#shared/games/list.ts";
import { api, sitDown, TestClient } from "#test/kit/client.ts";
import { TestServer } from "#test/kit/server.ts";

const server = await TestServer.start({ page: false });
afterAll(() => server.close());
const CHATS = 400;

// It prints the times, which depend on the machine. What it asserts does not.
test.each(GAMES.flatMap((game) => [1, 4].map((tables) => ({ game, tables }))))(
  "another table is answered many times for each order of $tables tables of Hard bots in $game.name",
  async ({ game, tables }) => {
    const { clients } = await sitDown(server.url, game, { start: false });
    const body = {
      game: game.id,
      sitters: Array(game.seats.usual).fill({ kind: "bot", bot: "search" }),
      start: true,
    };
    const create = async () =>
      (await (await api(server.url, "POST", "/games", { as: "Cy", body })).json()).id;
    const ids = await Promise.all(Array.from({ length: tables }, create));
    const watcher = await new TestClient(server.url, game, ids[0], "Watcher").online();
    const before = watcher.replica.items.length;
    const waits = [];
    while (waits.length < CHATS) {
      const sent = performance.now();
      await clients[waits.length % 2].post({ type: "chat", text: "Still here" });
      waits.push(performance.now() - sent);
    }
    const orders = watcher.replica.items.length - before;
    for (const id of ids) await api(server.url, "DELETE", `/games/${id}`, { as: "Cy" });
    for (const client of [...clients, watcher]) client.offline();
    waits.sort((a, b) => a - b);
    const [median, p99, worst] = [0.5, 0.99, 1].map((share) =>
      waits[Math.ceil(share * CHATS) - 1].toFixed(0),
    );
    console.log(
      `${game.id} x${tables}: ${orders} bot orders; ms median ${median}, p99 ${p99}, worst ${worst}`,
    );
    expect(orders).toBeLessThan(CHATS / 5);
  },
);
