import * as v from "valibot";
import { patch } from "#shared/engine/lists.ts";
import { refuse } from "#shared/engine/refusal.ts";
import { toggle, whole } from "#shared/engine/scenario/fields.ts";
import { leaders, REFEREE, seatsOf } from "#shared/engine/types.ts";

const ACTIONS = 3;
const plain = (type) => ({ label: type, order: { type } });
const others = (open, seat) => seatsOf(open.camps.length).filter((other) => other !== seat);
const charmed = (open, seat) => others(open, seat).filter((other) => open.camps[other].charms > 0);
const gain = (play, seat, stones) => play.emit({ type: "gained", seat, stones });
const scores = (open) => open.camps.map(({ stones }) => stones);

function draw(play, seat) {
  const rune = play.roll({ check: "rune", subject: seat, sides: 1_000_000, secretTo: seat });
  play.tell(seat, { type: "drew", rune });
}

/** A window at which the first rival to answer `type` spends a charm. */
const charmWindow = (type, act) => ({
  rivals: (open, { seat }) => charmed(open, seat),
  ask: () => `Will you ${type}?`,
  choices: () => [plain(type)],
  byReaction: (_view, _step, { on }) => (on === type ? { type } : undefined),
  resolve(play, step, [answer]) {
    if (!answer) return;
    play.interrupt(answer, () => {
      play.emit({ type: "charmed", seat: answer.seat });
      act(play, step, answer.seat);
    });
  },
});

const steps = {
  deal: {
    run(play) {
      play.tell(REFEREE, {
        type: "buried",
        rune: play.roll({ check: "rune", subject: "pit", secretTo: REFEREE }),
      });
      for (const seat of seatsOf(play.seats)) draw(play, seat);
      play.next({ kind: "round" });
    },
  },
  round: {
    run(play) {
      if (play.open.round === play.scenario.rounds) {
        const final = scores(play.open);
        return play.finish({ winners: leaders(final), scores: final, ending: "dusk" });
      }
      play.emit({ type: "dawned" });
      if (play.scenario.bidding) play.next({ kind: "bid" }, { kind: "reveal" });
      for (const seat of seatsOf(play.seats)) play.next({ kind: "begin", seat });
      play.next({ kind: "round" });
    },
  },
  bid: {
    who: (open) => seatsOf(open.camps.length).filter((seat) => !open.camps[seat].bid),
    ask: () => "Bid in secret.",
    choices: () => [0, 1, 2].map((amount) => ({ label: `Bid ${amount}`, order: { type: "bid", amount } })),
    take(play, step, order, seat) {
      if (order.type !== "bid") refuse("bid", "You must bid.");
      play.tell(seat, { type: "wrote", amount: order.amount });
      play.emit({ type: "bid", seat });
      if (play.open.camps.some(({ bid }) => !bid)) play.next(step);
    },
  },
  reveal: {
    run(play) {
      for (const seat of leaders(seatsOf(play.seats).map((one) => play.own(one).amount))) gain(play, seat, 1);
    },
  },
  begin: {
    run(play, { seat }) {
      play.beginGo(seat);
      play.next({ kind: "opening", seat }, { kind: "act", seat, left: ACTIONS }, { kind: "end" });
    },
  },
  opening: charmWindow("ambush", (play, { seat }) => gain(play, seat, -1)),
  act: {
    who: (_open, { seat }) => [seat],
    ask: () => "Act.",
    choices: ({ open, seat }) => [
      ...["throw", "walk", "draw", "rest"].map(plain),
      ...others(open, seat).map((target) => ({ label: `Raid ${target}`, order: { type: "raid", target } })),
    ],
    take(play, step, order, seat) {
      if (order.type === "rest") return;
      if (order.type === "walk") play.emit({ type: "walked", seat });
      else if (order.type === "draw") draw(play, seat);
      else if (order.type === "throw") {
        if (play.test({ check: "throw", subject: seat, needs: { atLeast: 4 } }).passed) gain(play, seat, 2);
        play.next({ kind: "thrown", seat });
      } else if (order.type === "raid" && others(play.open, seat).includes(order.target)) {
        play.next({ kind: "raided", seat, target: order.target });
      } else refuse("act", "You cannot do that now.");
      if (step.left > 1) play.next({ ...step, left: step.left - 1 });
    },
  },
  raided: {
    rivals: (_open, { target }) => [target],
    ask: () => "Guard or yield?",
    choices: () => ["guard", "yield"].map(plain),
    byPolicy: (_open, _step, { guard }) => ({ type: guard ? "guard" : "yield" }),
    resolve(play, { seat, target }, [{ order }]) {
      play.emit({ type: "met", seat: target, how: order.type });
      const needs = { atLeast: 4 };
      if (order.type === "yield") gain(play, seat, 1);
      else if (!play.test({ check: "guard", subject: target, needs }).passed) gain(play, seat, 2);
    },
  },
  thrown: charmWindow("jinx", (play, { seat }, rival) => play.next({ kind: "curse", seat: rival, on: seat })),
  curse: {
    who: (_open, { seat }) => [seat],
    ask: () => "Topple or pilfer?",
    choices: () => ["topple", "pilfer"].map(plain),
    take(play, { on }, order, seat) {
      if (order.type === "topple") gain(play, on, -play.roll({ check: "topple", subject: on, sides: 3 }));
      else if (order.type === "pilfer") gain(play, seat, 1);
      else refuse("curse", "Topple or pilfer.");
    },
  },
  end: { run: (play) => play.handover() },
};

function evolve(open, event) {
  const camp = open.camps[event.seat];
  const change = (fields) => ({ ...open, camps: patch(open.camps, event.seat, fields) });
  switch (event.type) {
    case "dawned":
      return { round: open.round + 1, camps: open.camps.map((other) => ({ ...other, bid: false })) };
    case "bid":
      return change({ bid: true });
    case "walked":
      return change({ paces: camp.paces + 1 });
    case "gained":
      return change({ stones: camp.stones + event.stones });
    case "charmed":
      return change({ charms: camp.charms - 1 });
    case "met":
      return open;
    default:
      throw new Error(`No such event as "${event.type}"`);
  }
}

const small = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(3));
const WORDS = "throw walk draw rest guard yield ambush jinx topple pilfer".split(" ");

/**
 * The smallest game that uses all of the engine. Each round everyone bids at once, in secret, and then takes a
 * go of three actions: walk (no dice), throw (dice, then a reaction window), raid (a policy window) or draw (a
 * secret). Seats go in order, whatever the dice.
 */
export const cairns = {
  id: "cairns",
  name: "Cairns",
  version: 1,
  seats: { min: 2, max: 4, usual: 2 },
  scenario: v.strictObject({
    rounds: whole(3, [1, 500], { title: "Rounds" }),
    charms: whole(2, [0, 9], { title: "Charms" }),
    bidding: toggle(false, { title: "Bidding" }),
  }),
  presets: [{ id: "usual", name: "Usual", blurb: "Three rounds.", scenario: {} }],
  problems: () => [],
  map: { size: () => ({ w: 100, h: 100 }), snap: 1, kinds: {}, pieces: () => [] },
  order: v.variant("type", [
    v.object({ type: v.picklist(WORDS) }),
    v.object({ type: v.literal("bid"), amount: v.pipe(small, v.maxValue(2)) }),
    v.object({ type: v.literal("raid"), target: small }),
  ]),
  policy: { schema: v.object({ guard: v.boolean() }), usual: { guard: true } },
  reactions: {
    schema: v.object({ on: v.picklist(["ambush", "jinx"]) }),
    offered: () => [{ on: "ambush" }, { on: "jinx" }],
    describe: ({ on }) => on,
  },
  secrets: {
    own: { runes: [], amount: 0 },
    hidden: { rune: 0 },
    evolveOwn: (own, { type, rune, amount }) =>
      type === "drew" ? { ...own, runes: [...own.runes, rune] } : { ...own, amount },
    evolveHidden: (_hidden, { rune }) => ({ rune }),
    imagine: ({ seats, seat, own }) => ({
      own: seatsOf(seats).map((other) => (other === seat ? own : { runes: [], amount: 0 })),
      hidden: { rune: 0 },
    }),
  },
  blank: ({ charms }, seats) => ({
    round: 0,
    camps: seatsOf(seats).map(() => ({ stones: 0, paces: 0, charms, bid: false })),
  }),
  plans: {
    nextGo(play, seat) {
      play.next({ kind: "begin", seat });
    },
  },
  firstStep: { kind: "deal" },
  steps,
  evolve,
  scores,
  advise: (view, step) => ("take" in steps[step.kind] ? steps[step.kind].choices(view, step)[0].order : null),
  narrate(event, { names }) {
    if (event.type === "gained") return { text: `${names[event.seat]}'s cairn changes by ${event.stones}.` };
    if (event.type === "drew") return { text: `The rune is ${event.rune}.` };
    return event.type === "walked" ? { text: `${names[event.seat]} walks.` } : null;
  },
  checks: {
    rune: { text: "Rune" },
    throw: { text: "Throw" },
    guard: { text: "Guard" },
    topple: { text: "Topple" },
  },
  endings: { dusk: "Dusk fell." },
  measures: { events: {}, fell: () => undefined, habit: () => undefined, prospects: () => 0.5 },
};

/** Cairns with one rule changed. */
export const withRule = (kind, change) => ({
  ...cairns,
  steps: { ...steps, [kind]: { ...steps[kind], ...change } },
});
