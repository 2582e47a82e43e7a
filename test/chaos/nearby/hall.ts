import * as v from "valibot";
import { secretFromSeed } from "#shared/engine/random/dice.ts";
import { Refusal } from "#shared/engine/refusal.ts";
import { Loans } from "#shared/room/nearby/loans.ts";
import { LoanRequestSchema } from "#shared/room/nearby/terms.ts";
import { whoIs } from "#shared/room/protocol/access/token.ts";
import { Referee } from "#shared/room/referee/referee.ts";
import { playerWith } from "#shared/room/state/room-state.ts";
import { TextLedger, tokenOf } from "#test/kit/table.ts";
import { World } from "../world.ts";
import { falsify } from "./liar.ts";
import { Phone } from "./phone.ts";

const sent = (value) => value && JSON.parse(JSON.stringify(value));

/** A world in which phones can reach each other, and each has signal of its own. */
export class Hall extends World {
  /** Links between phones: `{ lender, guest, ends, queues }`. */
  pipes = [];
  /** Requests on their way to the server. */
  calls = [];
  /** The games that loans went on as, by id. */
  forks = new Map();
  /** The stores that phones moved to such games. */
  moves = [];
  /** Every replica that was ever opened. */
  replicas = [];
  /** By loan: the latest `Lender` of it. */
  lenders = new Map();
  /** The loans that were handed back falsified. */
  falsified = new Set();
  /** The text of each entry that the room wrote in taking a game back. */
  takenBack = new Set();

  /** A page holds a lock on its game, so no two share a store. */
  newDevice(name) {
    return new Phone(this, name);
  }

  wakeRoom() {
    super.wakeRoom();
    this.loans = new Loans(this.referee, this.ledger, () => this.now);
  }

  /** What the room answers a player, or nothing if it fails. */
  ask(name, request) {
    const before = this.ledger.rows.length;
    const player = playerWith(this.room, whoIs(tokenOf(name)));
    this.ledger.failing = this.strikes("room write failed", 0.3);
    try {
      const status = this.loans.handle(player, v.parse(LoanRequestSchema, sent(request)));
      if (request.t === "return") for (const row of this.ledger.rows.slice(before)) this.takenBack.add(row);
      return status instanceof Refusal ? undefined : status;
    } catch (thrown) {
      if (thrown.message !== TextLedger.FAILURE) throw thrown;
    } finally {
      this.ledger.failing = false;
    }
  }

  #create(name, key, wanted) {
    if (this.forks.has(key)) return key;
    const fork = { ledger: new TextLedger(), peers: [], loan: wanted.origin.loan };
    const report = (fault) => this.reported.push(fault);
    fork.referee = new Referee({
      game: this.game,
      ledger: fork.ledger,
      peers: () => fork.peers,
      now: () => this.now,
      report,
    });
    const refusal = fork.referee.open({
      ...sent(wanted),
      host: whoIs(tokenOf(name)),
      secret: secretFromSeed(key),
      local: false,
    });
    if (refusal) throw new Error(`A loan could not go on as a game of its own: ${refusal.why}`);
    this.forks.set(key, fork);
    return key;
  }

  serverFor(phone) {
    const call = (serve, done, kind) => this.calls.push({ phone, serve, done, kind });
    return {
      ask: (request, done) => {
        const told = request.t === "return" && phone.lies ? falsify(this, sent(request)) : sent(request);
        call(() => this.ask(phone.name, told), done, request.t);
      },
      create: (key, wanted, done) => call(() => this.#create(phone.name, key, wanted), done, "return"),
      find: (key, done) => call(() => (this.forks.has(key) ? key : undefined), done),
    };
  }

  #serve({ phone, serve, done, kind }) {
    const often = kind === "return" ? 3 : 0.3;
    if (this.tick < phone.darkUntil || this.strikes("request lost", often / 2)) return done(undefined);
    const answer = serve();
    if (this.strikes(kind === "return" ? "return repeated" : "duplicated", often))
      this.timers.push({ at: this.now + this.rng.between(0, 20_000), act: serve });
    done(this.strikes(kind === "return" ? "return cut short" : "dropped", often) ? undefined : sent(answer));
  }

  link(lender, guest, player) {
    for (const old of this.pipes.filter((pipe) => pipe.guest === guest)) this.cut(old);
    const queues = [[], []];
    const ends = queues.map((queue) => ({ send: (bytes) => queue.push(bytes) }));
    this.pipes.push({ lender, guest, ends, queues });
    guest.nearby.connect(ends[1]);
    lender.nearby.connect(ends[0], player);
  }

  cut(pipe) {
    this.pipes = this.pipes.filter((other) => other !== pipe);
    pipe.lender.nearby.disconnect(pipe.ends[0]);
    pipe.guest.nearby.disconnect(pipe.ends[1]);
  }

  cutPipesOf(phone) {
    for (const pipe of this.pipes) if (pipe.lender === phone || pipe.guest === phone) this.cut(pipe);
  }

  hop() {
    let busy = super.hop() || this.calls.length > 0;
    for (const phone of this.devices) {
      busy ||= phone.saves.length > 0;
      while (phone.saves.length > 0 && !this.strikes("phone write failed")) phone.finishSave();
      const { lender } = phone.nearby;
      if (lender) this.lenders.set(lender.lending.terms.loan, lender);
    }
    for (const { lender, guest, queues } of this.pipes) {
      busy ||= queues.flat().length > 0;
      this.carry(queues[0], (bytes) => guest.nearby.receive(bytes));
      this.carry(queues[1], (bytes) => lender.nearby.receive(bytes));
    }
    for (const call of this.calls.splice(0)) this.#serve(call);
    return busy;
  }
}
