import { Planner } from "#shared/room/replica/planner.ts";
import { Replica } from "#shared/room/replica/replica.ts";
import { MemoryStore, tokenOf } from "#test/kit/table.ts";

const DAY = 86_400_000;

/** A page running a real `Replica`, whose link, storage and life the fuzzer holds in its hands. */
export class Device {
  /** `{ peer, up, down }`: the connection, and the messages in flight each way. */
  link = undefined;
  /** The tick until which it has no signal. */
  darkUntil = 0;
  /** The write that storage is working on. */
  write = undefined;
  /** What the player has done that the page has not yet called saved. */
  unsaved = [];

  /** Two devices with one store are two tabs. */
  constructor(world, name, store = new MemoryStore()) {
    this.world = world;
    this.name = name;
    this.store = store;
    this.skew = world.rng.pick([0, 0, DAY, -DAY]);
    this.open();
  }

  /** `ports` replace the usual ones. */
  open(ports = {}) {
    const { world } = this;
    const replica = new Replica({
      game: world.game,
      token: tokenOf(this.name),
      random: world.rng.between(0, 0xffffffff),
      stored: this.store.stored,
      write: (writes, done) => {
        this.write = { writes, done };
      },
      send: (bytes) => this.link?.up.push(bytes),
      now: () => world.now + this.skew,
      after: (wait, act) =>
        world.timers.push({ at: world.now + wait, act: () => this.replica === replica && act() }),
      changed: () => this.#noteSaved(),
      ...ports,
    });
    this.replica = replica;
    this.planner = new Planner(world.game, replica);
  }

  /** Notes an order or a chat line, which from now on must not vanish. */
  did(id, more) {
    const deed = { id, device: this, saved: false, excused: false, ...more };
    this.world.deeds.set(id, deed);
    this.unsaved.push(deed);
    this.#noteSaved();
  }

  #noteSaved() {
    if (this.unsaved.length === 0 || !this.replica.sync.saved) return;
    for (const deed of this.unsaved.splice(0)) deed.saved = true;
  }

  connect() {
    const link = { up: [], down: [] };
    link.peer = this.world.peer((bytes) => link.down.push(bytes));
    this.link = link;
    this.replica.hello();
  }

  /** What was on its way to the room may yet arrive, long after. */
  disconnect() {
    const { link, world } = this;
    if (!link) return;
    this.link = undefined;
    if (world.rough && link.up.length > 0 && world.rng.chance(0.5)) world.stragglers.push(link);
    this.replica.disconnected();
    world.referee.announce();
  }

  /** Storage may store any of the documents before it fails, but drops staged orders only after the outbox. */
  #storeSome({ record, outbox, table, stage, unstage }) {
    const some = (part) => (this.world.rng.chance(0.5) ? part : undefined);
    const stored = { record: some(record), outbox: some(outbox), table: some(table), stage: some(stage) };
    this.store.store({ ...stored, unstage: stored.outbox === outbox ? some(unstage) : undefined });
  }

  finishWrite(fails) {
    const { writes, done } = this.write;
    this.write = undefined;
    if (fails) this.#storeSome(writes);
    else this.store.store(writes);
    done(fails ? "The disk is full" : undefined);
  }

  /** The page dies with a write half done, and is opened again. */
  crash() {
    const { write } = this;
    for (const deed of this.unsaved.splice(0)) deed.excused = true;
    this.disconnect();
    if (write) this.#storeSome(write.writes);
    this.write = undefined;
    this.open();
  }

  /** The browser clears the site's storage. What had not reached the room is gone, but nothing else may be. */
  wipe() {
    for (const deed of this.world.deeds.values()) if (deed.device === this) deed.excused = true;
    this.store = new MemoryStore();
    this.write = undefined;
    this.crash();
  }
}
