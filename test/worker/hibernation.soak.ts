import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { give, reasons, rest, useHall } from "./kit.ts";

const hall = useHall();

test("an idle room hibernates through heartbeats, and the game goes on over the same sockets", async () => {
  const { id, ann, bo } = await hall.sitDown({ settings: { hours: 24, autoStandIn: true } });
  await give(ann, "draw");
  const watcher = await hall.socket(id, "Watcher");
  const greetings = () => [ann, bo].map(({ headers }) => headers.filter(({ t }) => t === "welcome").length);
  const before = greetings();

  // workerd cannot be told to hibernate. It does so after some ten idle seconds, and a look wakes it.
  let naps = 0;
  while ((await hall.look(id)).wakes === 1) {
    expect(++naps).toBeLessThan(6);
    for (let beat = 0; beat < 10; beat++) {
      await sleep(2000);
      watcher.socket.send("ping");
    }
  }

  await rest(ann);
  await rest(bo);
  await ann.until(({ room }) => room.state.open.round === 2);
  await expect.poll(() => watcher.heard.filter(({ t }) => t === "record").length).toBeGreaterThanOrEqual(2);
  expect(watcher.heard).toContain("pong");
  expect(greetings()).toEqual(before);
  expect([ann, bo].flatMap(reasons)).toEqual([]);
});

test("a room that has hibernated still knows which phone stopped pinging", async () => {
  const { id, clients } = await hall.sitDown();
  for (const client of clients) client.offline();
  const [ann, bo] = [await hall.socket(id, "Ann"), await hall.socket(id, "Bo")];
  bo.socket.send("ping");
  await expect.poll(() => bo.heard).toContain("pong");
  await hall.api("POST", "/probe/travel/60000");
  for (let naps = 0; (await hall.look(id)).wakes === 1; naps++) {
    expect(naps).toBeLessThan(6);
    ann.socket.send("ping");
    await sleep(20_000);
  }
  ann.socket.send("check");
  expect(await bo.closed).toBe(1001);
  await expect.poll(() => ann.heard.at(-1)).toEqual({ t: "present", players: [1] });
});
