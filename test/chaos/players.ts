import { suggest } from "#shared/engine/bots/bots.ts";
import { choicesFor } from "#shared/engine/prompts.ts";
import { viewOf } from "#shared/engine/state.ts";
import { deadlineOf, waitingOn } from "#shared/room/state/status.ts";
import { marksIn } from "#shared/room/table/table.ts";

/** A value for a policy's schema, as its form might give. */
function anyValue(schema, usual, rng) {
  const bound = (type, otherwise) =>
    schema.pipe?.find((check) => check.type === type)?.requirement ?? otherwise;
  if (schema.wrapped) return anyValue(schema.wrapped, usual, rng);
  if (schema.type === "boolean") return rng.chance(0.5);
  if (schema.type === "picklist") return rng.pick(schema.options);
  if (schema.type === "number") return rng.between(bound("min_value", usual), bound("max_value", usual));
  if (!schema.entries) return usual;
  const fields = Object.entries(schema.entries);
  return Object.fromEntries(fields.map(([key, field]) => [key, anyValue(field, usual?.[key], rng)]));
}

/** The seats that can give an order now, for real or in a plan. `ahead` takes in those whose go it is not. */
export function ableSeats({ replica, planner }, ahead = false) {
  return replica.seats.filter((seat) => {
    if (!planner.isPlanning(seat)) return replica.deciding.includes(seat);
    const due = replica.shown.state.flow.go.seat === seat || replica.deciding.includes(seat);
    return (due || ahead) && planner.planOf(seat)?.open;
  });
}

export function giveOrder(world, device, seat) {
  const { game, rng } = world;
  const { replica, planner } = device;
  const { facts } = replica.shown;
  const { state } = planner.isPlanning(seat) ? planner.planOf(seat) : replica.shown;
  const order = rng.chance(0.6)
    ? suggest(game, viewOf(state, seat))
    : rng.pick(choicesFor(game, state, seat)).order;
  const offline = replica.sync.link === "offline";
  const refusal = planner.act(seat, order);
  if (refusal) throw new Error(`${JSON.stringify(order)} was offered, but: ${refusal.why}`);
  const id = replica.shown.given[seat];
  const planned = replica.shown.planned.some((row) => row.id === id);
  device.did(id, {
    shown: planned ? undefined : replica.shown.facts.slice(facts.length),
    planned,
    offline,
    order,
    go: state.flow.go.number,
    loan: replica.room.nearby?.loan,
  });
}

/** Takes an order out of a plan, or changes whether the stand-in is to finish it. */
export function changePlan(world, { replica, planner }) {
  const { rng } = world;
  const row = rng.pick(replica.shown.planned);
  if (row.order === null || rng.chance(0.5)) return planner.setStandIn(row.seat, row.order !== null);
  const deed = world.deeds.get(row.id);
  if (deed) deed.excused = true;
  replica.unplan(row);
}

export function answerWindow({ game, rng }, { replica }) {
  const { window, state } = replica.room;
  const given = [...window.answers, ...replica.unjudged.filter(({ type }) => type === "answer")];
  for (const seat of replica.seats) {
    if (!window.listeners.includes(seat) || given.some((answer) => answer.seat === seat)) continue;
    const choices = rng.chance(0.3) ? choicesFor(game, state, seat) : [];
    const order = choices.length > 0 ? rng.pick(choices).order : null;
    replica.post({ type: "answer", seat, window: window.number, order });
  }
}

export function armReactions({ game, rng }, { replica }, seat) {
  if (!game.reactions) return;
  const names = replica.room.places.map(({ name }) => name);
  const offered = rng.shuffled(game.reactions.offered(viewOf(replica.shown.state, seat), names));
  const reactions = offered
    .slice(0, rng.between(0, 4))
    .map((when) => ({ when, handMe: rng.chance(0.5), repeat: rng.chance(0.5) }));
  replica.post({ type: "arm", seat, reactions });
}

/** All else that a seated player does, with how often. */
const SIDELINES = [
  [8, armReactions],
  [
    5,
    ({ game: { policy }, rng }, { replica }, seat) =>
      policy && replica.post({ type: "policy", seat, policy: anyValue(policy.schema, policy.usual, rng) }),
  ],
  [3, ({ rng }, { replica }, seat) => replica.post({ type: "listen", seat, on: rng.chance(0.5) })],
  [
    4,
    (world, device) => {
      const text = `${device.name} 🐎 ${world.deeds.size}`;
      if (!device.replica.post({ type: "chat", text })) device.did(text);
    },
  ],
  [
    2,
    ({ rng, tick }, { replica }, seat) => {
      const [marks, key] = [marksIn(replica.table), `${rng.between(0, 2)}`];
      // Yjs draws a client id at random, and the winner of a clash depends on it.
      if (!replica.table.store.clients.has(replica.table.clientID))
        replica.table.clientID = rng.between(1, 2 ** 32);
      if (marks.has(key) && rng.chance(0.5)) marks.delete(key);
      else marks.set(key, { seat, at: { x: tick, y: 0 } });
    },
  ],
  [
    0.5,
    ({ rng }, { replica }, mine) => {
      const seat = rng.chance(0.5) ? rng.between(0, replica.room.places.length - 1) : mine;
      const sitter = rng.pick([{ kind: "open" }, { kind: "open" }, { kind: "bot", bot: "easy" }]);
      replica.post({ type: "setSeat", seat, sitter });
    },
  ],
  [1.5, ({ rng }, { replica }) => replica.post({ type: "trust", agrees: rng.chance(0.85) })],
  [0.1, (_world, { replica }, seat) => replica.post({ type: "resign", seat })],
];
const TOTAL = SIDELINES.reduce((total, [weight]) => total + weight, 0);

export function meddle(world, device) {
  const { rng } = world;
  const { replica } = device;
  if (replica.seats.length === 0) {
    if (rng.chance(0.3)) replica.join(device.name);
    return;
  }
  for (const { player } of replica.room.requests)
    replica.post({ type: "approve", player, agrees: rng.chance(0.8) });
  let left = rng.fraction() * TOTAL;
  for (const [weight, act] of SIDELINES) {
    left -= weight;
    if (left < 0) return act(world, device, rng.pick(replica.seats));
  }
}

export function undo(world, { replica }) {
  const deed = world.deeds.get(replica.staged.at(-1).id);
  if (deed) deed.excused = true;
  replica.undo();
}

export function callStandIn({ game }, { replica }) {
  if (replica.now < (deadlineOf(replica.room) ?? Infinity) || replica.unjudged.length > 0) return;
  for (const seat of waitingOn(game, replica.room)) {
    if (!replica.seats.includes(seat)) replica.post({ type: "standIn", seat });
  }
}
