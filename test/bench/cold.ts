// What a long game costs its room.
import { setTimeout as sleep } from "node:timers/promises";
import { freePort } from "#test/kit/server.ts";
import { built, startWorker } from "./built.ts";
import { atMost, inTurn, median, timed, times } from "./figures.ts";
import { heapOf } from "./heap.ts";

const { api } = built;

const LENGTHS = [20, 2000, 20_000];
const COPIES = 5;
const NAPS = 2;
/** workerd cannot be told to hibernate a room. It does so after ten idle seconds. */
const NAP = 11_500;
const MB = 1_000_000;

async function copyOf({ url }, { stored, record }) {
  const { id, bytes } = await (await api(url, "POST", "/bench/copy", { body: stored })).json();
  const client = new built.TestClient(url, built.tearsLikeRain, id, "Ann");
  client.store.docs.record = [record];
  return { id, bytes, client: client.reload() };
}

async function giveOrder({ client }) {
  built.dawdle(client, () => client.follow());
  client.replica.seal();
  await client.settled();
  const [aside] = client.replica.setAside;
  if (aside) throw new Error(aside.why);
}

/** The heap that one room of each length adds, once it has woken and judged an order. */
async function weigh(server, inspectorPort, spare, byLength) {
  const ids = [];
  const heaps = await inTurn([[spare], ...byLength], async (rooms) => {
    for (const room of rooms) {
      await room.client.online();
      await giveOrder(room);
      ids.push(room.id);
    }
    // The rooms already weighed must stay awake.
    await api(server.url, "POST", "/games/status", { as: "Ann", body: { ids } });
    return heapOf(inspectorPort);
  });
  return byLength.map((_, length) => (heaps[length + 1] - heaps[length]) / COPIES);
}

/** The median time to a verdict from a hibernating room, for each length. The lengths take turns. */
async function timeWaking({ url }, byLength) {
  const wakes = async () => (await api(url, "GET", "/bench/wakes")).json();
  const took = byLength.map(() => []);
  for (let nap = 0; nap < NAPS; nap++) {
    await sleep(NAP);
    const before = await wakes();
    for (let copy = 0; copy < COPIES; copy++) {
      for (const [length, rooms] of byLength.entries())
        took[length].push(await timed(() => giveOrder(rooms[copy])));
    }
    if ((await wakes()) - before !== byLength.flat().length) throw new Error("Some rooms never hibernated");
  }
  return took.map(median);
}

export async function cold() {
  const games = built.longGameAt(LENGTHS);
  const inspectorPort = await freePort();
  const server = await startWorker("test/bench/worker.ts", { options: { inspectorPort } });
  try {
    const spare = await copyOf(server, games[0]);
    const byLength = await inTurn(games, (game) => inTurn(times(COPIES, Number), () => copyOf(server, game)));
    await server.restart();
    const [, heap, longHeap] = await weigh(server, inspectorPort, spare, byLength);
    const [short, usual, long] = await timeWaking(server, byLength);
    for (const { client } of [spare, ...byLength.flat()]) client.offline();
    const stored = byLength[1][0].bytes;
    return [
      atMost("A cold room's first order at 2,000 entries, against twice that at 20", "ms", usual, 2 * short),
      atMost("The same at 20,000, against ten times that at 2,000", "ms", long, 10 * usual),
      atMost("A room's heap and storage at 2,000 entries", "MB", (heap + stored) / MB, 5),
      atMost(
        "A room's heap at 20,000, against ten times that at 2,000",
        "MB",
        longHeap / MB,
        (10 * heap) / MB,
      ),
    ];
  } finally {
    await server.close();
  }
}
