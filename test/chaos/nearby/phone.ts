import { NearbyPhone } from "#shared/room/nearby/nearby-phone.ts";
import { seatTokenOf } from "#shared/room/protocol/access/seat-link.ts";
import { MemoryStore, tokenOf } from "#test/kit/table.ts";
import { Device } from "../device.ts";

/** A device that can also play phone to phone. It opens and closes loans as the page does. */
export class Phone extends Device {
  get position() {
    const { items, room, player } = this.replica;
    return { items, room, player };
  }

  get terms() {
    const { gathering, agreed, held } = this.nearby.saved;
    return (gathering ?? agreed ?? held)?.terms;
  }

  /** What is stored of the loan lives beside the store, so that it goes when that is cleared. */
  open() {
    const { world, store } = this;
    world.cutPipesOf(this);
    this.nearby?.close();
    this.saves = [];
    this.clearEndedLoan();
    const nearby = new NearbyPhone({
      game: world.game,
      address: "the-room",
      token: tokenOf(this.name),
      saved: JSON.parse(store.nearby ?? "{}"),
      server: world.serverFor(this),
      save: (saved, done) => this.nearby === nearby && this.saves.push({ text: JSON.stringify(saved), done }),
      now: () => world.now + this.skew,
      after: (wait, act) => world.timers.push({ at: world.now + wait, act }),
      report: (fault) => world.reported.push(fault),
      changed() {},
      reopen: () => this.reopen(),
    });
    this.nearby = nearby;
    this.openReplica();
  }

  openReplica() {
    const { store, nearby } = this;
    const ports = nearby.replicaPorts;
    const name = `record of ${ports?.loan.id}`;
    if (ports) store.docs[name] ??= [];
    const write = ({ record, table: _, ...writes }, done) => {
      const stored = (failure) => {
        if (record && !failure)
          store.docs[name] = [...(record.replace ? [] : store.docs[name]), record.update];
        done(failure);
      };
      this.write = { writes, done: stored };
    };
    const member = nearby.saved.agreed ? undefined : nearby.member;
    const stored = { ...store.stored, record: store.docs[name], table: [] };
    super.open(ports && { ...ports, write, stored, send: (message) => member?.send(message) });
    member?.attach(this.replica);
    this.world.replicas.push(this.replica);
  }

  /** The page stores all that it has, and then opens the game afresh. */
  reopen() {
    this.disconnect();
    for (this.replica.save(); this.write; ) this.finishWrite(false);
    if (this.nearby.saved.ended) this.open();
    else this.openReplica();
  }

  clearEndedLoan() {
    const { store, world } = this;
    const { ended, held, agreed } = JSON.parse(store.nearby ?? "{}");
    if (!ended) return;
    if (ended.to) {
      const { terms, player } = agreed ?? held;
      const moved = new MemoryStore();
      [moved.docs.outbox, moved.staged] = [store.docs.outbox, store.staged];
      [store.docs.outbox, store.staged] = [[], new Map()];
      const token = tokenOf(this.name);
      world.moves.push({
        to: ended.to,
        store: moved,
        token: player === terms.referee ? token : seatTokenOf(token, terms.loan),
      });
    }
    store.nearby = undefined;
  }

  finishSave() {
    const { text, done } = this.saves.shift();
    this.store.nearby = text;
    done();
  }

  connect() {
    if (!this.nearby.isAway) super.connect();
  }
}
