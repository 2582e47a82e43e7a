import { Rng } from "#shared/engine/random/rng.ts";
import { Replica } from "#shared/room/replica/replica.ts";
import { loanOut } from "#shared/room/state/status.ts";
import { desert, mend, reportOf, seatPlayers, spanOf, tick } from "../run.ts";
import { subjectOf } from "../subjects.ts";
import { DETECTORS, gatherEvidence } from "./detectors.ts";
import { Hall } from "./hall.ts";
import { attend, offer, recall } from "./people.ts";

const TICKS = 13;
/** A step under a loan takes this many hops, from the order to its verdict. */
const HOPS = 3;

function misfortunes(hall) {
  const { rng, devices } = hall;
  const phone = rng.pick(devices);
  const lending = devices.some(({ nearby }) => nearby.isAway);
  if (!lending && hall.tick < TICKS - 5 && rng.chance(0.5)) {
    // The signal goes, for everyone or for some.
    const until = hall.tick + rng.between(2, 10);
    for (const other of devices.filter(() => rng.chance(0.85))) {
      other.disconnect();
      other.darkUntil = until + rng.between(0, 3);
    }
    offer(hall, phone);
  }
  if (hall.pipes.length > 0 && hall.strikes("link cut", 0.6)) hall.cut(rng.pick(hall.pipes));
  if (lending && hall.strikes("signal flickers", 1.5)) phone.darkUntil = hall.tick + rng.pick([0, 0, 4]);
  if (phone.nearby.lender && hall.strikes("refereeing phone dies", 0.2)) phone.wipe();
  if (lending && hall.strikes("offer during a loan", 0.1)) offer(hall, phone);
  if (lending && hall.strikes("called back", 0.1)) recall(hall, phone);
}

/** The signal returns. Games go back unasked, and those that nobody can hand back are called back. */
function* comeBack(hall) {
  hall.rough = 0;
  const lent = () => loanOut(hall.room) || hall.devices.some(({ nearby }) => nearby.isAway);
  for (let rounds = 0; lent() && rounds < 60; rounds++) {
    for (const phone of hall.devices) {
      phone.darkUntil = 0;
      if (!phone.link) phone.connect();
    }
    attend(hall, true);
    hall.wait(4000);
    if (rounds % 20 === 19) for (const phone of hall.devices) recall(hall, phone);
  }
  if (lent()) yield `The game never came back: ${JSON.stringify(hall.room.loans)}`;
}

/** Each phone that moved to a game of its own opens it, and sends what it had left. */
function visitForks(hall) {
  const queue = [];
  for (const move of hall.moves) {
    const { referee, peers } = hall.forks.get(move.to);
    const peer = { who: undefined, send: (bytes) => queue.push(() => move.replica.receive(bytes)) };
    peers.push(peer);
    const send = (bytes) => queue.push(() => referee.receive(peer, bytes));
    const { game, now } = hall;
    move.replica = new Replica({
      game,
      token: move.token,
      random: 1,
      stored: move.store.stored,
      send,
      now: () => now,
      write() {},
      after() {},
      changed() {},
    });
    hall.replicas.push(move.replica);
    move.replica.hello();
  }
  for (const act of queue) act();
}

/** One run. It depends on nothing but its game, the seed and its number. */
export function nearbyRun(id, seed, number) {
  const { game, samples } = subjectOf(id);
  const rng = new Rng(`nearby/${seed}/${number}`);
  const [sample, dice] = [rng.pick(samples), rng.pick(["phone", "room", "room"])];
  const hall = new Hall(game, rng);
  return reportOf({ game: id, number, sample: sample.name, dice }, hall, DETECTORS, () => {
    seatPlayers(hall, sample, spanOf(game, sample, seed, rng).history, dice);
    hall.rough = rng.pick([0.02, 0.05, 0.1]);
    while (hall.tick < TICKS) {
      misfortunes(hall);
      attend(hall);
      tick(hall);
      for (let hops = 1; hops < HOPS; hops++) hall.hop();
    }
    const stuck = [...comeBack(hall), ...mend(hall, true), ...desert(hall, false), ...mend(hall)];
    visitForks(hall);
    const evidence = gatherEvidence(hall);
    return { evidence, stuck, work: workDone(evidence) };
  });
}

/** Counts that show a run was not idle. */
function workDone({ world, loans, forks }) {
  const orders = [...world.deeds.values()].filter(({ order }) => order);
  const aside = new Set(world.replicas.flatMap(({ setAside }) => setAside.map(({ row }) => row?.id)));
  const adopted = loans.filter(({ fate }) => fate === "adopted");
  const played = (some) => some.flatMap(({ entries }) => entries.flatMap(({ applied }) => applied)).length;
  const fair = adopted.filter(({ lending }) => lending.start.witness !== null);
  const seen = {
    "orders played by phones": played(loans),
    "adopted with fair dice": played(fair),
    "adopted with dice on trust": played(adopted) - played(fair),
    "forked for a missed secret": world.room.loans.filter(({ why }) => why?.includes("its secrets")).length,
    "loans that went on from another": loans.filter(({ lending }) => lending.terms.after).length,
    "falsified and refused": loans.filter(({ id, fate }) => world.falsified.has(id) && fate !== "adopted")
      .length,
  };
  return {
    orders: orders.length,
    plans: new Set(orders.filter(({ planned }) => planned).map(({ device, go }) => `${device.name}/${go}`))
      .size,
    setAside: orders.filter(({ id }) => aside.has(id)).length,
    lending: { loans: loans.length, adopted: adopted.length, forked: forks.length },
    seen,
  };
}
