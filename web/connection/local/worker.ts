import type { Game } from "#shared/engine/game.ts";
import { GAMES } from "#shared/games/list.ts";
import { whoIs } from "#shared/room/protocol/access/token.ts";
import { messageOf } from "#shared/room/protocol/json.ts";
import { gameIn } from "#shared/room/referee/journal.ts";
import { entriesOf, library } from "#web/storage/library.ts";
import type { LocalAnswer, LocalCall } from "./calls.ts";
import { LocalRoom, PhoneLedger } from "./room.ts";

const rooms = new Map<string, LocalRoom>();

function gameNamed(id: string | undefined): Game {
  const game = GAMES.find((known) => known.id === id);
  if (!game)
    throw new Error("This game is not on this phone. A game on one phone stays on the phone that began it.");
  return game;
}

/** Reads a game afresh, since another tab may have played on, unless memory holds its only copy. */
async function roomOf(id: string): Promise<LocalRoom> {
  const known = rooms.get(id);
  if (known && (await known.holdsUnsaved())) return known;
  const [entries, table] = await library.use((database) =>
    Promise.all([database.getAll("entries", entriesOf(id)), database.get("tables", id)]),
  );
  const ledger = new PhoneLedger(entries, table);
  return new LocalRoom(id, gameNamed(gameIn(ledger)), ledger);
}

async function answer(call: LocalCall, port: MessagePort): Promise<LocalAnswer> {
  if (call.type === "file") return { type: "done", file: (await roomOf(call.id)).referee.fileFor(undefined) };
  if (call.type === "connect") {
    rooms.get(call.id)?.leave();
    const room = await roomOf(call.id);
    rooms.set(call.id, room);
    room.connect(port);
    return { type: "done" };
  }
  const room = new LocalRoom(call.id, gameNamed(call.game), new PhoneLedger());
  const refusal = room.referee.open({ ...call.opening, host: whoIs(call.token) });
  if (refusal) return { type: "failed", why: refusal.why };
  await room.work(() => undefined);
  if (room.failure)
    return { type: "failed", why: `${room.failure} A game on one phone has nowhere else to be kept.` };
  rooms.set(call.id, room);
  return { type: "done" };
}

addEventListener("message", async ({ data, ports: [port] }: MessageEvent<LocalCall>) => {
  if (!port) return;
  port.postMessage(await answer(data, port).catch((fault) => ({ type: "failed", why: messageOf(fault) })));
});
