// A convention's worth of tables on the Worker as it ships, with their phones on the same machine.
import { setTimeout as sleep } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import { Rng } from "#shared/engine/random/rng.ts";
import { HEARTBEAT } from "#shared/room/protocol/api.ts";
import { TestServer } from "#test/kit/server.ts";
import { built } from "./built.ts";
import { atMost, inTurn, stated, timed, times } from "./figures.ts";

const ROOMS = 500;
const ORDERS = 3;
/** Milliseconds between one room's orders. Some pauses are long enough for it to hibernate. */
const PAUSE = [2000, 14_000];
const PATIENCE = 10_000;

const greetings = ({ headers }) => headers.filter(({ t }) => t === "welcome").length;

async function giveOrder(clients) {
  const actor = clients.find(({ replica }) => replica.deciding.length > 0);
  actor.follow();
  actor.replica.seal();
  await actor.settled();
  const { state } = actor.replica.room;
  await Promise.all(
    clients.map((client) => client.until(({ room }) => isDeepStrictEqual(room.state, state))),
  );
}

/** The time of each order, until one that the four phones never agree on. */
async function play(clients, rng) {
  const took = [];
  while (took.length < ORDERS) {
    await sleep(rng.between(...PAUSE));
    const time = await Promise.race([timed(() => giveOrder(clients)), sleep(PATIENCE, null, { ref: false })]);
    if (time === null) break;
    took.push(time);
  }
  return took;
}

export async function crowd() {
  const server = await TestServer.start({ page: false });
  const sitDown = () => built.sitDown(server.url, built.tearsLikeRain, { names: built.NAMES });
  try {
    const batches = await inTurn(times(ROOMS / 10, Number), () => Promise.all(times(10, sitDown)));
    const tables = batches.flat().map(({ clients }) => clients);
    const phones = tables.flat();
    const greeted = phones.map(greetings);
    const heartbeats = setInterval(() => {
      for (const phone of phones) phone.send(HEARTBEAT.ping);
    }, 3000).unref();
    const took = (await Promise.all(tables.map((clients, room) => play(clients, new Rng(room))))).flat();
    clearInterval(heartbeats);
    const troubled = phones.filter((phone, index) => {
      const { sync, setAside } = phone.replica;
      return phone.lastError || greetings(phone) > greeted[index] || sync.refused || setAside.length > 0;
    });
    const errors = ROOMS * ORDERS - took.length + troubled.length + server.log.length;
    for (const line of server.log) console.error(line);
    for (const phone of phones) phone.offline();
    const slow = took.toSorted((a, b) => a - b)[Math.floor(took.length * 0.95)];
    return [
      atMost("Errors in 500 rooms of four phones at human pace", "errors", errors, 0),
      stated("An order there until all four see it, p95", "ms", slow),
    ];
  } finally {
    await server.close();
  }
}
