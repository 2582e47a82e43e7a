import * as v from "valibot";
import { suggest } from "#shared/engine/bots/bots.ts";
import { secretFromSeed } from "#shared/engine/random/dice.ts";
import { Rng } from "#shared/engine/random/rng.ts";
import { viewOf } from "#shared/engine/state.ts";
import { whoIs } from "#shared/room/protocol/access/token.ts";
import { SettingsSchema } from "#shared/room/protocol/settings.ts";
import { Referee } from "#shared/room/referee/referee.ts";
import { Planner } from "#shared/room/replica/planner.ts";
import { Replica } from "#shared/room/replica/replica.ts";

export const tokenOf = (name) => `token-${Buffer.from(name).toString("hex")}`.padEnd(24, "0");

/** A ledger that keeps JSON text, as the real ones do, and can be made to fail. */
export class TextLedger {
  static FAILURE = "The disk is full";
  rows = [];
  failing = false;
  #snapshot;
  #table;

  entries(from, to) {
    return this.rows.slice(from, to).map((row) => JSON.parse(row));
  }
  snapshot() {
    return this.#snapshot && JSON.parse(this.#snapshot);
  }
  forgetSnapshot() {
    this.#snapshot = undefined;
  }
  table() {
    return this.#table;
  }
  backup() {
    const copy = new TextLedger();
    [copy.rows, copy.#snapshot, copy.#table] = [[...this.rows], this.#snapshot, this.#table];
    return copy;
  }
  write({ from, entries, snapshot, table }) {
    if (this.failing) throw new Error(TextLedger.FAILURE);
    if (from !== this.rows.length) throw new Error(`Entry ${from} cannot follow ${this.rows.length} others`);
    this.rows.push(...entries.map((entry) => JSON.stringify(entry)));
    if (snapshot) this.#snapshot = JSON.stringify(snapshot);
    if (table) this.#table = table;
  }
}

/** A phone's storage, in memory. */
export class MemoryStore {
  docs = { record: [], outbox: [], table: [] };
  staged = new Map();

  get stored() {
    return structuredClone({ ...this.docs, staged: [...this.staged.values()] });
  }
  store(writes) {
    for (const name of ["record", "outbox", "table"]) {
      const addition = writes[name];
      if (addition?.replace) this.docs[name] = [];
      if (addition) this.docs[name].push(addition.update);
    }
    for (const order of writes.stage ?? []) this.staged.set(order.id, structuredClone(order));
    for (const id of writes.unstage ?? []) this.staged.delete(id);
  }
}

/** A real `Replica` on a perfect link to a `Table`. Each method delivers every message before it returns. */
export class TestPhone {
  store = new MemoryStore();
  /** Every message that the room ever sent it. */
  heard = [];
  storageFailure = undefined;
  peer = undefined;
  /** How wrong its clock is. */
  skew = 0;

  constructor(table, name) {
    this.table = table;
    this.name = name;
    this.reload();
  }

  /** Starts again from storage, with no signal. */
  reload() {
    const { table } = this;
    if (this.peer) this.offline();
    this.replica = new Replica({
      game: table.game,
      token: tokenOf(this.name),
      random: table.rng.between(0, 0xffffffff),
      stored: this.store.stored,
      write: (writes, done) => {
        if (!this.storageFailure) this.store.store(writes);
        table.queue.push(() => done(this.storageFailure));
      },
      send: (bytes) => this.send(bytes),
      now: () => table.now + this.skew,
      after: (wait, act) => table.timers.push({ at: table.now + wait, act }),
      changed() {},
    });
    this.planner = new Planner(table.game, this.replica);
    return this;
  }

  /** Queues raw bytes for the room. */
  send(bytes) {
    const { peer, table } = this;
    if (peer) table.queue.push(() => table.referee.receive(peer, bytes));
  }

  online() {
    const peer = {
      who: undefined,
      send: (bytes) => {
        this.heard.push(bytes);
        this.table.queue.push(() => this.peer === peer && this.replica.receive(bytes));
      },
    };
    this.peer = peer;
    this.replica.hello();
    return this.#settled(this);
  }

  offline() {
    this.peer = undefined;
    this.replica.disconnected();
    this.table.referee.announce();
    return this.#settled(this);
  }

  join(seat) {
    this.replica.join(this.name, seat);
    return this.#settled(this);
  }
  /** Returns the refusal, if there is one. */
  act(order, seat = this.replica.deciding[0] ?? this.replica.seats[0]) {
    return this.#settled(this.replica.act(seat, order));
  }
  /** Gives an order as the page does: for real where it can, and otherwise as part of a plan. */
  give(order, seat = this.replica.seats[0]) {
    return this.#settled(this.planner.act(seat, order));
  }
  get plan() {
    return this.planner.planOf(this.replica.seats[0]);
  }
  /** Plans all that is left of a go as the normal bot would. */
  planAll({ standIn = false } = {}) {
    const [seat] = this.replica.seats;
    while (this.plan?.open) {
      const refusal = this.planner.act(seat, suggest(this.table.game, viewOf(this.plan.state, seat)));
      if (refusal) throw new Error(refusal.why);
    }
    this.planner.setStandIn(seat, standIn);
    return this.#settled(this);
  }
  post(row) {
    return this.#settled(this.replica.post(row));
  }
  view(seat = this.replica.deciding[0] ?? this.replica.seats[0]) {
    return viewOf(this.replica.shown.state, seat);
  }
  /** Gives the suggested order. */
  follow() {
    const refusal = this.act(suggest(this.table.game, this.view()));
    if (refusal) throw new Error(refusal.why);
  }

  #settled(value) {
    this.table.settle();
    return value;
  }
}

/** A real `Referee` and its phones in one process, with a clock that moves only when told. */
export class Table {
  now = 1_000_000;
  ledger = new TextLedger();
  phones = [];
  queue = [];
  timers = [];
  faults = [];

  /** `names` sit down in order, the first as host, and `bots` take the seats after them. `history` is carried on. */
  constructor(
    game,
    { names = ["Ann", "Bo"], bots = [], scenario = {}, settings = {}, seed = 1, start = true, history } = {},
  ) {
    this.game = game;
    this.rng = new Rng(seed);
    this.restart();
    const refusal = this.referee.open({
      host: whoIs(tokenOf(names[0])),
      secret: secretFromSeed(`${seed}`),
      local: false,
      sitters: [
        ...names.map((name, seat) => (seat === 0 ? { kind: "mine", name } : { kind: "open" })),
        ...bots.map((bot) => ({ kind: "bot", bot })),
      ],
      scenario,
      settings: v.parse(SettingsSchema, settings),
      history,
    });
    if (refusal) throw new Error(refusal.why);
    for (const name of names) this.phone(name).join();
    if (start && !history) this.phones[0].post({ type: "start" });
  }

  get state() {
    return this.referee.room.state;
  }
  /** The first phone that has a decision to make. */
  get active() {
    return this.phones.find(({ replica }) => replica.deciding.length > 0);
  }

  /** A new connected phone: a spectator until it joins, or a second device if the name is known. */
  phone(name) {
    const phone = new TestPhone(this, name);
    this.phones.push(phone);
    return phone.online();
  }

  /** Wakes the room afresh from its ledger, as after hibernation, perhaps with other rules. */
  restart(game = this.game) {
    this.referee = new Referee({
      game,
      ledger: this.ledger,
      peers: () => this.phones.flatMap(({ peer }) => peer ?? []),
      now: () => this.now,
      report: (fault) => this.faults.push(fault),
    });
  }

  /** Puts an earlier ledger back. Every connection is lost. */
  restore(backup) {
    for (const phone of this.phones) phone.offline();
    this.ledger = backup.backup();
    this.restart();
  }

  settle() {
    for (;;) {
      const due = this.timers.findIndex(({ at }) => at <= this.now);
      if (this.queue.length > 0) this.queue.shift()();
      else if ((this.referee.alarm ?? Infinity) <= this.now) this.referee.wake();
      else if (due >= 0) this.timers.splice(due, 1)[0].act();
      else return;
    }
  }

  wait(milliseconds) {
    this.now += milliseconds;
    this.settle();
  }

  /** Follows suggestions, and lets countdowns run out, until something holds or the game ends. */
  playUntil(holds = () => false) {
    while (!holds() && !this.state.flow.result) {
      const { window } = this.referee.room;
      if (this.active) this.active.follow();
      else if (window) this.wait(window.closes - this.now);
      else throw new Error("Nobody can play");
    }
  }
}
