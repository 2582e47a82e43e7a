import { fork } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { SEATS, seatAt } from "../small-game.ts";
import { argumentsOf, gameWith, load } from "./game.ts";

const { Client, LobbyClient } = load("boardgame.io/client");
const { SocketIO } = load("boardgame.io/multiplayer");

/** Resolves when a client's store holds the state after so many orders. */
function reaching({ store }, orders) {
  return new Promise((resolve) => {
    const check = () => {
      if (!(store.getState()?._stateID >= orders)) return;
      unsubscribe();
      resolve();
    };
    const unsubscribe = store.subscribe(check);
    check();
  });
}

async function openRoom(url, deltaState) {
  const game = gameWith(deltaState);
  const lobby = new LobbyClient({ server: url });
  const { matchID } = await lobby.createMatch(game.name, { numPlayers: SEATS });
  const keys = [];
  for (let seat = 0; seat < SEATS; seat++) {
    keys.push(await lobby.joinMatch(game.name, matchID, { playerID: `${seat}`, playerName: `Seat ${seat}` }));
  }
  const clients = new Map();
  return {
    async connect(seat, server, deflate, orders) {
      const socketOpts = { transports: ["websocket"], forceNew: true, perMessageDeflate: deflate };
      const multiplayer = SocketIO({ server, socketOpts });
      const { playerID, playerCredentials: credentials } = keys[seat];
      const client = Client({ game, debug: false, multiplayer, matchID, playerID, credentials });
      clients.set(seat, client);
      client.start();
      await reaching(client, orders);
    },
    disconnect(seat) {
      clients.get(seat)?.stop();
      clients.delete(seat);
    },
    async give(orders, first) {
      const actor = clients.get(seatAt(first));
      for (const [offset, order] of orders.entries()) {
        actor.moves[order.type](...argumentsOf(order));
        // It plays on from a move at once, but only its server can roll.
        await reaching(actor, first + offset + 1);
      }
      await Promise.all([...clients.values()].map((client) => reaching(client, first + orders.length)));
    },
    tables: () => [...clients.values()].map((client) => client.getState().G),
  };
}

/** boardgame.io's server, as two venues: with `deltaState`, and without. */
export async function startPeer() {
  const folder = mkdtempSync(join(tmpdir(), "sandtable-peer-"));
  const child = fork(join(import.meta.dirname, "server.ts"), [folder], {
    execArgv: ["--import", import.meta.resolve("tsx")],
    stdio: ["ignore", 2, 2, "ipc"],
  });
  const ended = once(child, "exit");
  const [port] = await Promise.race([once(child, "message"), ended.then(() => [])]);
  if (!port) throw new Error("boardgame.io's server did not start");
  const url = `http://127.0.0.1:${port}`;
  return {
    venues: [true, false].map((deltaState) => ({ port, url, open: () => openRoom(url, deltaState) })),
    async close() {
      child.kill();
      await ended;
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
