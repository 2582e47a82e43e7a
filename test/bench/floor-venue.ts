import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Miniflare } from "miniflare";
import { WebSocket } from "ws";
import { seatAt } from "./small-game.ts";

function openRoom(name) {
  const sockets = new Map();
  return {
    async connect(seat, url, deflate) {
      sockets.set(seat, new WebSocket(`${url}/${name}`, { perMessageDeflate: deflate }));
      await once(sockets.get(seat), "open");
    },
    disconnect: (seat) => sockets.get(seat).close(),
    async give(orders, first) {
      for (const order of orders) {
        sockets.get(seatAt(first)).send(Buffer.from(JSON.stringify(order)));
        await Promise.all([...sockets.values()].map((socket) => once(socket, "message")));
      }
    },
    tables: () => [],
  };
}

/** The bare Durable Object of floor.js, on a workerd of its own, with bare sockets for clients. */
export async function startFloor() {
  const folder = mkdtempSync(join(tmpdir(), "sandtable-floor-"));
  const miniflare = new Miniflare({
    modulesRoot: import.meta.dirname,
    modules: [{ type: "ESModule", path: join(import.meta.dirname, "floor.js") }],
    compatibilityDate: "2026-04-26",
    durableObjects: { FLOOR: { className: "Floor", useSQLite: true } },
    defaultPersistRoot: folder,
    cf: false,
    host: "127.0.0.1",
  });
  const { origin } = await miniflare.ready;
  let rooms = 0;
  return {
    url: origin,
    open: () => openRoom(rooms++),
    close: () => miniflare.dispose().finally(() => rmSync(folder, { recursive: true, force: true })),
  };
}
