import * as v from "valibot";
import { deciders } from "#shared/engine/prompts.ts";
import { secretFromSeed } from "#shared/engine/random/dice.ts";
import { Rng } from "#shared/engine/random/rng.ts";
import { whoIs } from "#shared/room/protocol/access/token.ts";
import { allowance, SettingsSchema } from "#shared/room/protocol/settings.ts";
import { tokenOf } from "#test/kit/table.ts";
import { DETECTORS } from "./detectors.ts";
import { gatherEvidence } from "./evidence.ts";
import { lie } from "./liar.ts";
import {
  ableSeats,
  answerWindow,
  armReactions,
  callStandIn,
  changePlan,
  giveOrder,
  meddle,
  undo,
} from "./players.ts";
import { condensed, pooledGame, subjectOf } from "./subjects.ts";
import { World } from "./world.ts";

const NAMES = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo"];
/** A bounded run's length, in ticks of about a second. */
const TICKS = 20;
/** A run that is played to the end leaves the rest to the stand-in after this many. */
const MOST_TICKS = 250;
const POOLED_GAMES = 2;

/** Where a run starts: 1 in 200 plays a whole game, 12 its start, 16 its end, and the rest some of its middle. */
export function spanOf(game, sample, seed, rng) {
  const lot = rng.between(1, 200);
  if (lot <= 13) return { toEnd: lot === 1 };
  const whole = pooledGame(game, sample, `${seed}/${rng.between(1, POOLED_GAMES)}`);
  const toEnd = lot <= 29;
  const entries = rng.between(toEnd ? Math.max(1, whole.length - 6) : 1, whole.length - 1);
  return { toEnd, history: condensed(whole.slice(0, entries)) };
}

export function seatPlayers(world, { seats, scenario }, history, dice) {
  const { game, rng } = world;
  const people = NAMES.slice(0, Math.min(seats, rng.pick([2, 2, 3, 4])));
  // The host sits first. The seats left over go to bots, or are shared with the host's phone.
  const sitters = rng.shuffled(
    NAMES.slice(0, seats).map((name, index) => {
      if (index > 0 && index < people.length) return { kind: "open" };
      return index === 0 || rng.chance(0.3) ? { kind: "mine", name } : { kind: "bot", bot: "easy" };
    }),
  );
  const settings = { dice, hours: rng.pick([0, 0, 24]), autoStandIn: rng.chance(0.25), countdown: 3 };
  const refusal = world.referee.open({
    host: whoIs(tokenOf(people[0])),
    secret: secretFromSeed(`${rng.fraction()}`),
    local: false,
    sitters,
    scenario,
    settings: v.parse(SettingsSchema, settings),
    history,
  });
  if (refusal) throw new Error(`${game.name} would not open: ${refusal.why}`);

  const arrive = (name, store) => {
    const device = world.newDevice(name, store);
    world.devices.push(device);
    device.connect();
    return device;
  };
  for (const name of people) arrive(name).replica.join(name);
  world.settle();
  if (rng.chance(0.4)) {
    const { name, store } = rng.pick(world.devices);
    const tab = rng.chance(0.3);
    world.count(tab ? "second tab" : "second device");
    arrive(name, tab ? store : undefined);
  }
  if (rng.chance(0.15)) arrive("Watcher");
  if (!history) world.devices[0].replica.post({ type: "start" });
  world.settle();
  for (const device of world.devices)
    for (const seat of device.replica.seats) armReactions(world, device, seat);
  world.settle();
}

function misfortunes(world) {
  const { rng, devices } = world;
  // Whoever is playing has most to lose.
  const victim =
    (rng.chance(0.6) && devices.find(({ replica }) => replica.deciding.length > 0)) || rng.pick(devices);
  if (world.strikes("partition", 1.2)) {
    victim.disconnect();
    victim.darkUntil = world.tick + rng.pick([1, 2, 5, 12]);
  }
  if (world.strikes("page crash", 0.4)) victim.crash();
  if (
    !devices.some((other) => other !== victim && other.store === victim.store) &&
    world.strikes("storage cleared", 0.03)
  ) {
    victim.wipe();
  }
  if (world.strikes("room crash", 0.1)) world.crashRoom();
  if (!world.backup && rng.chance(0.2)) world.backup = world.ledger.backup();
  else if (world.backup && world.strikes("restore", 0.15)) {
    world.restoreRoom();
    // One phone stays away, perhaps until the record has grown past its own.
    rng.pick(devices).darkUntil = world.tick + rng.pick([0, 5, 30]);
  }
  if (world.strikes("hibernation", 0.3)) world.wakeRoom();
  if (world.strikes("lie", 1.2)) lie(world);
  if (world.strikes("deadline", 0.25)) world.now += allowance(world.room.settings);
}

export function tick(world) {
  const { rng } = world;
  world.tick++;
  world.now += rng.between(100, 2000);
  misfortunes(world);
  for (const device of world.devices) {
    const { replica } = device;
    if (!device.link && world.tick >= device.darkUntil) device.connect();
    else if (device.link && rng.chance(0.03)) replica.hello();
    if (!replica.shown) continue;
    if (replica.staged.length > 0 && rng.chance(0.1)) undo(world, device);
    const ahead = rng.chance(0.15);
    for (let orders = rng.between(0, device.link ? 2 : 4); orders > 0; orders--) {
      const seats = ableSeats(device, ahead);
      if (seats.length > 0) giveOrder(world, device, rng.pick(seats));
    }
    if (replica.shown.planned.length > 0 && rng.chance(0.15)) changePlan(world, device);
    if (replica.room.window && rng.chance(0.7)) answerWindow(world, device);
    if (rng.chance(0.08)) meddle(world, device);
    if (rng.chance(0.3)) callStandIn(world, device);
  }
  world.hop();
}

/** The network mends. With no help but time, every phone must get its rows judged. */
export function* mend(world, wasRough = world.rough > 0) {
  world.rough = 0;
  for (const device of world.devices) if (!device.link) device.connect();
  world.settle();
  const behind = ({ replica: { sync, seats } }) => {
    // A restore can take away a seat that the table must approve again. Until then its rows stay on the phone.
    const unseated = world.restores > 0 && seats.length === 0 && sync.refused?.cause === "forbidden";
    return sync.link !== "synced" || (sync.unsent > 0 && !unseated) || sync.tableUnsent;
  };
  for (let waits = 0; waits < 2000 && (world.room.window || world.devices.some(behind)); waits++)
    world.wait(
      world.devices.some(({ replica }) => replica.sync.awaitsOthers)
        ? allowance(world.room.settings) / 4
        : 5000,
    );
  for (const { name, replica } of world.devices.filter(behind))
    yield `${name} is stuck at ${JSON.stringify(replica.sync)}`;
  if (!wasRough) return;
  // Only a probe can tell a phone that the very last message to it was lost.
  for (const { replica } of world.devices) replica.hello();
  world.settle();
}

/** Everyone but the host walks away, and the host does nothing but call the stand-in. Play must go on. */
export function* desert(world, toEnd) {
  const [host, ...others] = world.devices;
  for (const device of others) device.disconnect();
  for (let calls = 0; !world.room.state.flow.result && (toEnd || calls === 0); calls++) {
    const { state, settings, window } = world.room;
    world.wait(window ? window.closes - world.now : allowance(settings));
    if (world.room.state === state) {
      for (const seat of deciders(world.game, state)) host.replica.post({ type: "standIn", seat });
      world.settle();
    }
    if (world.room.state === state || calls > 20_000) {
      yield `Play cannot get past ${JSON.stringify(state.flow.steps.at(-1))}`;
      return;
    }
  }
}

function play(world, toEnd) {
  world.rough = world.rng.pick([0.04, 0.1, 0.2]);
  // A few ticks past the end, for orders that come too late.
  for (let left = toEnd ? MOST_TICKS : TICKS; left > 0; left--) {
    tick(world);
    if (world.room.state.flow.result) left = Math.min(left, 5);
  }
  return [...mend(world), ...desert(world, toEnd), ...mend(world)];
}

/** Plays a run, and reports on it for the command. One that throws has stalled. */
export function reportOf(about, { faults }, detectors, playOut) {
  const run = { ...about, orders: 0, plans: 0, setAside: 0, faults, seen: {} };
  try {
    const { evidence, stuck, work } = playOut();
    const breaches = Object.entries(detectors).flatMap(([kind, detect]) =>
      [...detect(evidence, stuck)].map((text) => ({ kind, text })),
    );
    return { ...run, ...work, breaches };
  } catch (thrown) {
    return {
      ...run,
      breaches: [{ kind: "stalled", text: `The run threw: ${thrown?.stack ?? JSON.stringify(thrown)}` }],
    };
  }
}

/** One run. It depends on nothing but its game, the seed and its number. */
export function chaosRun(id, seed, number, subject = subjectOf(id)) {
  const { game, samples } = subject;
  const rng = new Rng(`${seed}/${number}`);
  const [sample, dice] = [rng.pick(samples), rng.pick(["phone", "phone", "room", "room"])];
  const world = new World(game, rng);
  return reportOf({ game: id, number, sample: sample.name, dice }, world, DETECTORS, () => {
    const { history, toEnd } = spanOf(game, sample, seed, rng);
    seatPlayers(world, sample, history, dice);
    const stuck = play(world, toEnd);
    const evidence = gatherEvidence(world);
    return { evidence, stuck, work: workDone(evidence) };
  });
}

/** Counts that show a run was not idle. */
function workDone({ world, verdicts, notes, applied }) {
  const orders = new Set(
    verdicts.filter(({ row }) => row?.type === "order" && world.deeds.has(row.id)).map(({ id }) => id),
  );
  const taken = applied.filter(({ id }) => orders.has(id)).map(({ id }) => world.deeds.get(id));
  const noted = (type) => notes.filter((note) => note.type === type).length;
  const offline = taken.filter((deed) => deed.offline);
  const planned = notes.filter(({ type, row }) => type === "planned" && row.planned).map(({ row }) => row);
  const setAside = [...verdicts.filter(({ aside }) => aside), ...notes.filter(({ how }) => how === "aside")];
  const unplayed = new Set(
    setAside.map(({ id }) => id).filter((id) => orders.has(id) && !applied.some((one) => one.id === id)),
  );
  const seen = {
    "orders applied": taken.length,
    "orders given offline": offline.length,
    "dice rolled offline": offline.filter(({ shown }) => shown?.some(({ type }) => type === "$roll")).length,
    "orders played from plans": applied.filter(({ fromPlan }) => fromPlan).length,
    "orders planned a go ahead": planned.filter(({ next }) => next).length,
    "changes of dice": noted("dice"),
    "reactions fired": noted("fired"),
    "live windows": noted("window"),
    "orders by a stand-in or proxy": noted("played"),
    "games finished": world.room.state.flow.result ? 1 : 0,
  };
  const plans = new Set(planned.map(({ seat, go, next }) => `${seat}/${go}/${next}`)).size;
  return { orders: orders.size, plans, setAside: unplayed.size, seen };
}
