// Whole games on the tests' probed Worker, whose clock is moved on at a human pace, and what they would be billed.
import { setTimeout as sleep } from "node:timers/promises";
import { sum } from "#shared/engine/lists.ts";
import { HEARTBEAT } from "#shared/room/protocol/api.ts";
import { PushService } from "#test/kit/push-service.ts";
import { built, startWorker } from "./built.ts";
import { atLeast, atMost, inTurn, stated } from "./figures.ts";
import { dollarsToKeepAMillion, dollarsToPlayAMillion, freeGamesADay, freeGamesKept } from "./prices.ts";

const { api } = built;

/** `pace` is the milliseconds between orders. */
const LIVE = { hours: 0, pace: 15_000 };
const OVER_DAYS = { hours: 24, pace: 600_000 };
/** A page sends a heartbeat after this much silence. */
const QUIET = 3000;

/** A room's meters once its alarm and its pushes have run their course. */
async function look({ url }, id) {
  for (;;) {
    const seen = await (await api(url, "GET", `/probe/look/${id}`)).json();
    if (seen.idle) return seen;
  }
}

/** Gives the suggested order, or passes at a countdown. */
async function decide(clients) {
  const { window, places } = clients[0].replica.room;
  const seat = window?.listeners.find((one) => !clients[one].replica.room.window.answers.length);
  if (seat !== undefined) {
    await clients[places[seat].player - 1].post({ type: "answer", seat, window: window.number, order: null });
    return;
  }
  const client = clients.find(({ replica }) => replica.deciding.length > 0);
  client.follow();
  await client.settled();
}

/** Resolves when every phone has all that the room has stored. */
const caughtUp = (clients) =>
  Promise.all(
    clients.map(async (client) => {
      const { url, id, name } = client;
      const { games } = await (
        await api(url, "POST", "/games/status", { as: name, body: { ids: [id] } })
      ).json();
      await client.until(({ items }) => items.length >= games[id].length);
    }),
  );

async function playGame(server, push, game, { hours, pace }) {
  const { url } = server;
  const names = built.NAMES.slice(0, game.seats.usual);
  const directory = await look(server, "directory");
  const { id, clients } = await built.sitDown(url, game, { names, settings: { hours } });
  await api(url, "POST", `/games/${id}/code`, { as: names[0] });
  for (const as of hours > 0 ? names : []) {
    await api(url, "PUT", `/games/${id}/push`, { as, body: push.device().subscription });
  }
  const setUp = await look(server, id);
  let orders = 0;
  for (; !clients[0].replica.room.state.flow.result; orders++) {
    await decide(clients);
    if (!clients[0].replica.room.window) await api(url, "POST", `/probe/travel/${pace}`);
    await look(server, id);
    await caughtUp(clients);
  }
  const { written, read, alarms, bytes } = await look(server, id);
  const usage = {
    written: written + (await look(server, "directory")).written - directory.written,
    read,
    alarms,
    bytes,
    // The link's page and a socket for each player, the new game, and its code's two objects.
    calls: 2 * names.length + 3,
    messages: clients.reduce((count, { sent }) => count + sent, 0),
    heartbeats: (names.length * orders * pace) / QUIET,
  };
  for (const client of clients) client.offline();
  return { ...usage, orders, inPlay: written - setUp.written };
}

/** Leaves a game under way with nothing but heartbeats. Returns whether its room had to wake, and what that read. */
async function idle(server) {
  const { id, clients } = await built.sitDown(server.url, built.tearsLikeRain, { names: built.NAMES });
  // The longest tail that waking can have to read.
  while ((await look(server, id)).tables.entries.length < 24) {
    await decide(clients);
    await caughtUp(clients);
  }
  const before = await look(server, id);
  for (let beat = 0; beat < 4; beat++) {
    await sleep(QUIET);
    for (const client of clients) client.send(HEARTBEAT.ping);
  }
  const after = await look(server, id);
  for (const client of clients) client.offline();
  return { slept: after.wakes - before.wakes, readOnWaking: after.read - before.read };
}

export async function cost() {
  const push = await PushService.start();
  const server = await startWorker("test/worker/probe.ts", { outbound: push.outbound });
  try {
    const { slept, readOnWaking } = await idle(server);
    const playAll = (table) => inTurn(built.GAMES, (game) => playGame(server, push, game, table));
    const live = (await playAll(LIVE)).map((usage) => ({ ...usage, readOnWaking }));
    const overDays = await playAll(OVER_DAYS);
    const worst = (games) => Math.max(...games.map(({ inPlay, orders }) => inPlay / orders));
    const pooled = sum(overDays.map(({ inPlay }) => inPlay)) / sum(overDays.map(({ orders }) => orders));
    return [
      atMost("Rows written per order at a live table, worst game", "rows", worst(live), 3),
      atMost("The same over days with push notices, all games", "rows", pooled, 3),
      atMost("The same over days with push notices, worst game", "rows", worst(overDays), 3),
      atLeast("Hibernations of a room left 12 s with four open sockets", "times", slept, 1),
      stated("Games a day on the free plan, worst game", "games", Math.min(...live.map(freeGamesADay))),
      stated("Games that the free plan can store, worst game", "games", Math.min(...live.map(freeGamesKept))),
      stated("Playing a million games, worst game", "$", Math.max(...live.map(dollarsToPlayAMillion))),
      stated("Storing them until they expire", "$", Math.max(...live.map(dollarsToKeepAMillion))),
    ];
  } finally {
    await server.close();
    await push.close();
  }
}
