import { expect } from "vitest";
import { Rng } from "#shared/engine/random/rng.ts";
import { GAMES } from "#shared/games/list.ts";
import { firstTo, sitDown, TestClient } from "#test/kit/client.ts";

const [game] = GAMES;
const over = ({ room }) => room.state.flow.result;
const ready = ({ deciding, sync }) => deciding.length > 0 && sync.link === "synced" && sync.unsent === 0;
const taken = (items) => items.flatMap(({ notes = [] }) => notes.flatMap(({ took }) => took?.id ?? []));

/**
 * Plays real games, and SIGKILLs workerd so many times: in turn, the instant that an order is confirmed, and
 * with one still on its way. After each, a phone with empty storage checks what the room remembers.
 */
export async function playThroughKills(server, kills) {
  const rng = new Rng(kills);
  const tally = { kills: 0, games: 0, confirmed: 0 };
  while (tally.kills < kills) {
    // Over days there are no countdowns to wait for.
    const { id, clients } = await sitDown(server.url, game, {
      names: ["Ann", "Bo", "Cy"],
      settings: { hours: 24 },
    });
    tally.games++;
    const given = new Set();

    /** Gives orders up to one that is sent, and returns its client. */
    async function sendOne() {
      const client = await firstTo(clients, (replica) => over(replica) || ready(replica));
      while (ready(client.replica)) client.follow();
      for (const row of client.replica.unjudged) given.add(row.id);
      return client;
    }

    while (tally.kills < kills && !clients.some(({ replica }) => over(replica))) {
      for (let warm = rng.between(0, 3); warm > 0; warm--) await sendOne();
      const last = await sendOne();
      if (tally.kills % 2 === 0) await last.settled();
      await server.kill();
      tally.kills++;
      const confirmed = clients.map((client) => [...client.offline().replica.items]);
      await server.restart();
      for (const [seat, client] of clients.entries()) {
        const { items } = (await new TestClient(server.url, game, id, client.name).online()).offline()
          .replica;
        expect(items.slice(0, confirmed[seat].length)).toEqual(confirmed[seat]);
      }
      for (const client of clients) await (await client.online()).settled();
    }

    for (const client of clients) (await client.online()).offline();
    const accepted = clients.flatMap(({ replica }) => taken(replica.items));
    expect(accepted.toSorted()).toEqual([...given].sort());
    for (const { replica } of clients)
      expect(replica.room.state.open).toEqual(clients[0].replica.room.state.open);
    tally.confirmed += accepted.length;
  }
  expect(tally.confirmed).toBeGreaterThanOrEqual(kills);
  return tally;
}
