import { Referee } from "#shared/room/referee/referee.ts";
import { TextLedger } from "#test/kit/table.ts";
import { Device } from "./device.ts";

/** One room, its devices, and the bad network between them. Everything in it follows from one seed. */
export class World {
  now = 1_000_000_000;
  tick = 0;
  ledger = new TextLedger();
  devices = [];
  timers = [];
  /** Links that were cut with messages still on their way to the room. */
  stragglers = [];
  /** How often a message or a write goes wrong. */
  rough = 0;
  /** How many faults of each kind were injected. */
  faults = {};
  /** What players did, by id. */
  deeds = new Map();
  /** Every message that left the room, and every one that reached it, with the token hash of the other end. */
  sent = [];
  received = [];
  /** By entry: the latest message that made it. Two messages may claim one row number, so only this says which was judged. */
  causes = [];
  backup = undefined;
  restores = 0;
  /** The players that the room knew of before each restore. */
  playersBefore = [];
  /** What the referee reported, storage failures apart. */
  reported = [];

  constructor(game, rng) {
    this.game = game;
    this.rng = rng;
    this.wakeRoom();
  }

  get room() {
    return this.referee.room;
  }

  newDevice(name, store) {
    return new Device(this, name, store);
  }

  count(fault) {
    this.faults[fault] = (this.faults[fault] ?? 0) + 1;
  }

  /** Whether a fault strikes now. `share` scales how often. */
  strikes(fault, share = 1) {
    if (this.rough === 0 || !this.rng.chance(this.rough * share)) return false;
    this.count(fault);
    return true;
  }

  peer(deliver) {
    const peer = {
      who: undefined,
      send: (bytes) => {
        this.sent.push({ who: peer.who, bytes, restores: this.restores });
        deliver(bytes);
      },
    };
    return peer;
  }

  /** Starts the referee afresh from its ledger. Connections outlive this, as they do hibernation. */
  wakeRoom() {
    this.referee = new Referee({
      game: this.game,
      ledger: this.ledger,
      peers: () => this.devices.flatMap(({ link }) => link?.peer ?? []),
      now: () => this.now,
      report: (fault) => fault?.message === TextLedger.FAILURE || this.reported.push(fault),
    });
  }

  /** The room dies, and with it every connection and all that was in flight. */
  crashRoom() {
    const links = this.devices.filter(({ link }) => link);
    for (const device of links) device.link = undefined;
    this.stragglers = [];
    if (this.rng.chance(0.3)) this.ledger.forgetSnapshot();
    this.wakeRoom();
    for (const { replica } of links) replica.disconnected();
  }

  /** The room's storage goes back to an earlier copy. */
  restoreRoom() {
    this.playersBefore.push(this.room.players);
    this.ledger = this.backup.backup();
    this.restores++;
    this.crashRoom();
  }

  toRoom(peer, bytes) {
    const message = { who: peer.who, bytes };
    const before = this.ledger.rows.length;
    this.received.push(message);
    this.ledger.failing = this.strikes("room write failed", 0.3);
    this.referee.receive(peer, bytes);
    for (let entry = before; entry < this.ledger.rows.length; entry++) this.causes[entry] = message;
    this.ledger.failing = false;
  }

  /** Delivers what is waiting in one direction, badly. */
  carry(queue, deliver) {
    for (const bytes of queue.splice(0)) {
      if (this.strikes("dropped", 0.4)) continue;
      if (this.strikes("delayed", 0.5)) queue.push(bytes);
      else if (this.strikes("cut short", 0.3)) deliver(bytes.slice(0, this.rng.between(0, bytes.length - 1)));
      else {
        if (this.strikes("duplicated", 0.5)) queue.push(bytes);
        deliver(bytes);
      }
    }
  }

  #ringAlarm() {
    if ((this.referee.alarm ?? Infinity) > this.now) return false;
    this.ledger.failing = this.strikes("room write failed", 0.3);
    try {
      this.referee.wake();
    } catch (thrown) {
      if (thrown.message !== TextLedger.FAILURE) throw thrown;
    }
    this.ledger.failing = false;
    return true;
  }

  /** Moves messages, writes, timers and the alarm on by one hop. False if there was nothing to move. */
  hop() {
    const prompt = () => this.rough === 0 || this.rng.chance(0.8);
    let busy = this.#ringAlarm();
    for (const device of this.devices) {
      const { link } = device;
      busy ||= Boolean(device.write || link?.up.length || link?.down.length);
      if (device.write && prompt()) device.finishWrite(this.strikes("phone write failed"));
      if (link?.up.length && prompt()) {
        this.carry(link.up, (bytes) => this.toRoom(link.peer, bytes));
        // Between storing a verdict and delivering it, which is the worst moment.
        if (this.strikes("room crash", 0.08)) this.crashRoom();
      }
      if (device.link?.down.length && prompt())
        this.carry(link.down, (bytes) => device.replica.receive(bytes));
    }
    if (this.stragglers.length > 0 && (this.rough === 0 || this.rng.chance(0.1))) {
      const { peer, up } = this.stragglers.shift();
      for (const bytes of up) this.toRoom(peer, bytes);
      busy = true;
    }
    const due = this.timers.filter(({ at }) => at <= this.now);
    if (due.length > 0) this.timers = this.timers.filter(({ at }) => at > this.now);
    for (const { act } of due) act();
    return busy || due.length > 0;
  }

  /** Hops until all is still. */
  settle() {
    for (let hops = 0; this.hop(); hops++) {
      if (hops > 5000) throw new Error("Messages go round for ever");
    }
  }

  wait(milliseconds) {
    this.now += milliseconds;
    this.settle();
  }
}
