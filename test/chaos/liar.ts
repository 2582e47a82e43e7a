import * as Y from "yjs";
import { choicesFor, deciders } from "#shared/engine/prompts.ts";
import { whoIs } from "#shared/room/protocol/access/token.ts";
import { makeSlice } from "#shared/room/protocol/list.ts";
import { makeMessage, PROTOCOL, recordOf } from "#shared/room/protocol/messages.ts";
import { lengthFor } from "#shared/room/referee/transaction.ts";
import { tokenOf } from "#test/kit/table.ts";
import { rowsReceived } from "./evidence.ts";

/** Marks the id of an order whose digest is false. */
export const FALSE_DICE = "false-dice";

/** The same order with some of its numbers and switches changed, so that it may or may not be legal. */
function bent(value, rng) {
  if (typeof value === "boolean") return rng.chance(0.3) ? !value : value;
  if (typeof value === "number") return value + rng.pick([0, 0, 0, 1, -1, 2, 30, 700, -700, 1e6]);
  if (Array.isArray(value))
    return [...value, ...value.filter(() => rng.chance(0.1))].map((item) => bent(item, rng));
  if (typeof value !== "object" || value === null) return value;
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, bent(item, rng)]));
}

/** Rows that no honest page would write. The liar is given the referee's own state, to lie as well as can be. */
function forgedRow(world, player) {
  const { game, rng, room } = world;
  const { state, seatStates, places } = room;
  const anySeat = rng.between(0, places.length - 1);
  const [due = anySeat] = deciders(game, state);
  const choices = choicesFor(game, state, due);
  const legal = choices.length > 0 ? rng.pick(choices).order : {};
  const taken = rowsReceived(world).filter(({ row }) => seatStates.some(({ last }) => last === row?.id));
  const earlier = taken.length > 0 ? rng.pick(taken).row : undefined;
  // `together` waives the digest, so that only the rules stand in the way.
  const order = (seat, given, more = { together: true }) => ({
    type: "order",
    id: `lie ${world.tick}`,
    after: seatStates[seat].last,
    seat,
    go: state.flow.go.number,
    breaks: state.flow.breaks,
    digest: 0,
    order: given,
    ...more,
  });
  const rivals = places.flatMap((place, seat) => (place.player === player ? [] : [seat]));
  const rival = rivals.length > 0 ? rng.pick(rivals) : 31;
  return rng.pick([
    order(due, legal, { id: `${FALSE_DICE} ${world.tick}` }),
    order(due, legal),
    order(anySeat, legal),
    order(due, bent(legal, rng)),
    order(due, bent(legal, rng)),
    order(due, earlier?.order ?? null),
    order(due, bent(legal, rng), { planned: true, after: seatStates[due].given }),
    order(anySeat, legal, { planned: true, next: true, after: seatStates[anySeat].given }),
    { type: "unplan", seat: rival, id: seatStates[rival]?.plan[0]?.id ?? "" },
    { type: "setSeat", seat: rival, sitter: rng.pick([{ kind: "open" }, { kind: "mine", name: "Liar" }]) },
    earlier ?? null,
    { type: "answer", seat: anySeat, window: room.windows, order: legal },
    { type: "standIn", seat: due },
    { type: "resign", seat: rival },
    { type: "policy", seat: rival, policy: game.policy?.usual ?? null },
    { type: "arm", seat: rival, reactions: [] },
  ]);
}

/** Someone with their own token, or with none that the room knows, connects and says something false. */
export function lie(world) {
  const { game, rng, referee } = world;
  const name = rng.chance(0.15) ? "Stranger" : rng.pick(world.devices).name;
  const player = referee.playerOf(whoIs(tokenOf(name)));
  const peer = world.peer(() => {});
  // Asking for another player's record must get it nowhere.
  const asked = rng.chance(0.1) ? rng.between(0, 3) : player;
  const hello = {
    t: "hello",
    n: 1,
    protocol: PROTOCOL,
    game: game.id,
    rules: game.version,
    token: tokenOf(name),
  };
  world.toRoom(
    peer,
    makeMessage({ ...hello, record: recordOf(asked), length: lengthFor(referee.tally, asked) }),
  );

  if (rng.chance(0.05)) {
    const doc = new Y.Doc();
    doc.clientID = 1;
    doc.getMap("marks").set("0", rng.pick([new Y.Text("boo"), { seat: "all" }]));
    world.toRoom(peer, makeMessage({ t: "table", n: 1 }, Y.encodeStateAsUpdate(doc)));
    return;
  }
  const rows = [JSON.stringify(forgedRow(world, player))];
  const message = makeMessage({ t: "rows" }, makeSlice({ list: 2 ** 50 + world.tick, from: 0, rows }));
  if (rng.chance(0.1)) message[rng.between(0, 30)] = rng.between(0, 255);
  world.toRoom(peer, message);
}
