import { decide, runOn } from "#shared/engine/decide.ts";
import { diceBox, secretFromSeed } from "#shared/engine/random/dice.ts";
import { blankState } from "#shared/engine/state.ts";
import { sitDown } from "#test/kit/client.ts";
import { smallGame } from "./game.ts";
import { SEATS, seatAt } from "./small-game.ts";

export const NAMES = ["Ann", "Bo", "Cy", "Di"];

/** Resolves when a phone's record, which holds only what the room has stored, has so many orders. */
const reaching = (client, orders) => client.until(({ room }) => room.state.open.orders >= orders);

/** A room of the small game, with four real replicas. */
export async function openRoom(url) {
  const { clients } = await sitDown(url, smallGame, { names: NAMES });
  for (const client of clients) client.offline();
  const present = new Set();
  return {
    async connect(seat, through, deflate, orders) {
      present.add(await Object.assign(clients[seat], { url: through, deflate }).online());
      await reaching(clients[seat], orders);
    },
    disconnect: (seat) => present.delete(clients[seat].offline()),
    give(orders, first) {
      const seat = seatAt(first);
      const { replica, planner } = clients[seat];
      for (const order of orders) {
        const refusal = planner.act(seat, order);
        if (refusal) throw new Error(refusal.why);
      }
      // A phone would keep a last move for undo, until the next shot.
      replica.seal();
      return Promise.all([...present].map((client) => reaching(client, first + orders.length)));
    },
    tables: () => [...present].map(({ replica }) => replica.room.state.open),
  };
}

/** Plays orders on the bare engine, with the real dice, and returns the table. */
export function playOnOurs(orders) {
  const authority = { dice: diceBox(secretFromSeed("bench")), answers: () => [] };
  let { state } = runOn(smallGame, blankState(smallGame, {}, SEATS), authority);
  orders.forEach((order, number) => {
    ({ state } = decide(smallGame, state, seatAt(number), order, authority));
  });
  return state.open;
}
