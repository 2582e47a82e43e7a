import type { Game } from "#shared/engine/game.ts";
import { type DiceBox, diceBox } from "#shared/engine/random/dice.ts";
import { attempt, Refusal } from "#shared/engine/refusal.ts";
import { type GameFile, makeGameFile } from "../files/game-file.ts";
import { Signer } from "../protocol/access/signing.ts";
import { whoIs } from "../protocol/access/token.ts";
import type { RecordStatus } from "../protocol/api.ts";
import { HOST, itemFor, NOBODY, type Player, SPECTATOR } from "../protocol/entry.ts";
import { messageOf } from "../protocol/json.ts";
import { FULL, LIMITS } from "../protocol/limits.ts";
import { NO_UPDATE, parseSlice, type Slice } from "../protocol/list.ts";
import { makeMessage, PROTOCOL, parseToRoom, type ToRoom } from "../protocol/messages.ts";
import type { Settings } from "../protocol/settings.ts";
import { mayWrite, ONLY_WATCHING } from "../state/people.ts";
import { playerWith, type RoomState } from "../state/room-state.ts";
import { deadlineOf, faultIn, isOver, seatsHeldBy } from "../state/status.ts";
import { newTable, readSettings, tableFrom } from "../table/table.ts";
import { takeIn } from "./intake.ts";
import { Journal } from "./journal.ts";
import type { Ledger, Tally } from "./ledger.ts";
import { type Opening, open } from "./opening.ts";
import { type Peer, refuse } from "./peer.ts";
import { autoplay, nextAlarm, nextSearch } from "./play/autoplay.ts";
import { Thinker } from "./play/thinker.ts";
import { newsOf } from "./records.ts";
import { resume } from "./restore.ts";
import { join } from "./seating.ts";
import { editTable } from "./table-edits.ts";
import { Throttle } from "./throttle.ts";
import { Transaction } from "./transaction.ts";
import { welcome } from "./welcome.ts";

/** All that a referee touches. A Durable Object, a Web Worker and the fuzzer each supply it. */
export interface RefereePorts {
  game: Game;
  ledger: Ledger;
  peers(): Iterable<Peer>;
  now(): number;
  /** The dice to roll just now, if they are not those of the room's secret. */
  dice?(): DiceBox;
  /** Told of rules that throw and of storage that fails, neither of which stops the room. */
  report(fault: unknown): void;
}

/** An edit of the table rewrites all of it, so it counts as this many rows. */
const EDIT_COST = 10;

/** A room that wakes this long after a deadline was not there for it, and nor could its players be. */
const OUTAGE = 60_000;

/** The authority of one game: messages in; writes, and only then messages, out. */
export class Referee {
  readonly #ports: RefereePorts;
  readonly #journal: Journal;
  readonly #thinker = new Thinker();
  readonly #throttle = new Throttle<Player>(LIMITS.rowsPerSecond);
  /** Why play cannot go on. It is never stored, so mended rules pick the game up again. */
  #stuck: string | null = null;
  /** Kept between transactions, since deriving its keys takes longer than judging most orders. */
  #box: { secret: string; dice: DiceBox } | undefined;

  readonly #wokeAt: number;

  constructor(ports: RefereePorts) {
    this.#wokeAt = ports.now();
    this.#ports = ports;
    this.#journal = new Journal(ports.game, ports.ledger);
  }

  get room(): RoomState {
    return this.#journal.room;
  }

  get tally(): Tally {
    return this.#journal.tally;
  }

  /** In the lobby, they are still part of the table document. */
  get settings(): Settings {
    return this.room.state ? this.room.settings : readSettings(tableFrom(this.#ports.ledger.table()));
  }

  /** When `wake` should next be called. */
  get alarm(): number | null {
    if (this.#stuck !== null) return null;
    try {
      return nextAlarm(this.#begin());
    } catch (thrown) {
      this.#ports.report(thrown);
      return null;
    }
  }

  /** The player with this hash, or `SPECTATOR`. */
  playerOf(who: string | undefined): Player {
    return who === undefined ? SPECTATOR : playerWith(this.room, who);
  }

  statusFor(reader: Player): RecordStatus {
    return this.#journal.statusFor(reader);
  }

  /** The game as a file. While an online game is under way, it holds only what this player may see. */
  fileFor(who: string | undefined): GameFile {
    const { game, ledger } = this.#ports;
    const everything = this.room.local || isOver(this.room);
    const reader = this.playerOf(who);
    const entries = ledger.entries(0);
    const items = everything ? entries : entries.flatMap((entry) => itemFor(entry, reader) ?? []);
    return makeGameFile(game, this.room, items, everything);
  }

  /** Creates the game in an empty ledger. Nothing is stored if it is refused. */
  open(opening: Opening): Refusal | undefined {
    const tx = this.#begin();
    const refusal = attempt(() => open(tx, opening));
    if (refusal instanceof Refusal) return refusal;
    const table = newTable(tx.room.state ? {} : opening.scenario, opening.settings);
    if (!table.ok) return new Refusal("scenario", `That scenario cannot be used: ${table.why}.`);
    this.#autoplay(tx);
    if (opening.history && this.#stuck !== null) {
      return new Refusal("file", `That game cannot be played on (${this.#stuck}).`);
    }
    for (const fault of tx.faults) this.#ports.report(fault);
    this.#journal.commit(tx, table.value);
    return undefined;
  }

  /** Gets on with a bot's search until told to `pause`, so that `wake` is quick. Says whether there is more. */
  think(pause: () => boolean): boolean {
    const tx = this.#begin();
    const turn = nextSearch(tx);
    return turn !== undefined && this.#thinker.advance(tx, turn, pause);
  }

  /** Does whatever has come due. It throws if the ledger does, so that the alarm can be tried again. */
  wake(): void {
    const tx = this.#begin();
    this.#autoplay(tx, true);
    this.#commit(tx);
  }

  /** Stores and sends whatever `change` adds. If it throws, nothing has happened. */
  transact(change: (tx: Transaction) => void): void {
    const tx = this.#begin();
    change(tx);
    this.#commit(tx);
  }

  /** Tells everyone who is connected. Call it when a peer has gone. */
  announce(): void {
    const message = makeMessage({ t: "present", players: [...this.#present()].sort((a, b) => a - b) });
    for (const peer of this.#ports.peers()) if (peer.who) peer.send(message);
  }

  /** Never throws: whatever is wrong with a message, its sender is told. */
  receive(peer: Peer, bytes: Uint8Array): void {
    const message = parseToRoom(bytes);
    if (!message.ok) {
      refuse(peer, "unreadable", `The room could not read a message: ${message.why}.`);
      return;
    }
    const {
      header,
      parts: [part = NO_UPDATE],
    } = message.value;
    try {
      if (header.t === "hello") this.#hello(peer, header, part);
      else if (!peer.who) peer.send(makeMessage({ t: "again" }));
      else if (header.t === "join") this.#join(peer, peer.who, header);
      else if (header.t === "rows") this.#rows(peer, parseSlice(part));
      else this.#table(peer, header.n, part);
    } catch (thrown) {
      this.#ports.report(thrown);
      refuse(peer, "fault", "The room could not store that. Your phone will send it again.");
      peer.send(makeMessage({ t: "later", wait: 2000 }));
    }
  }

  #hello(peer: Peer, hello: ToRoom & { t: "hello" }, vector: Uint8Array): void {
    const { game, ledger, now } = this.#ports;
    if (hello.game !== game.id) {
      refuse(peer, "gone", `This table plays ${game.name}. Ask for its link again.`);
      return;
    }
    if (hello.protocol !== PROTOCOL || hello.rules !== game.version) {
      peer.who = undefined;
      refuse(
        peer,
        "outdated",
        "This page and the room are different versions. Your orders are kept: update to send them.",
      );
      return;
    }
    const known = this.#present();
    peer.who = whoIs(hello.token);
    const reader = this.playerOf(peer.who);
    for (const message of welcome(hello, vector, reader, this.#journal, ledger.table(), now()))
      peer.send(message);
    if (reader !== SPECTATOR && !known.has(reader)) this.announce();
    else peer.send(makeMessage({ t: "present", players: [...known].sort((a, b) => a - b) }));
    const fault = this.room.broken ?? this.#stuck;
    if (fault !== null) refuse(peer, "fault", stuckWords(game, fault));
    if (reader !== SPECTATOR) this.#noteSigner(reader, peer.who, hello.token);
  }

  /** The record holds each player's public key before the signal can go. The next hello tries again if this fails. */
  #noteSigner(player: Player, who: string, token: string): void {
    const { local, nearby, signing, seal } = this.room;
    if (local || nearby || signing.includes(who) || isOver(this.room) || this.tally.entries >= LIMITS.entries)
      return;
    const { key } = new Signer(token, seal);
    try {
      this.transact((tx) =>
        tx.copy({
          notes: [
            { type: "signer", player, publicKey: key },
            { type: "signs", who, to: NOBODY },
          ],
        }),
      );
    } catch (thrown) {
      this.#ports.report(thrown);
    }
  }

  #join(peer: Peer, who: string, { name, seat, dice }: ToRoom & { t: "join" }): void {
    const tx = this.#begin();
    const newcomer = this.playerOf(who) === SPECTATOR;
    const trusts = this.settings.dice === "phone" && dice !== "room";
    const ruling = attempt(() => join(tx, { who, name, seat, trusts }));
    if (ruling instanceof Refusal) refuse(peer, "seat", ruling.why);
    if (!ruling || ruling instanceof Refusal) return;
    if (this.tally.entries >= LIMITS.entries) {
      refuse(peer, "limit", FULL);
      return;
    }
    tx.add(ruling);
    this.#autoplay(tx);
    this.#commit(tx);
    if (!newcomer) return;
    for (const other of this.#ports.peers()) if (other.who === who) other.send(makeMessage({ t: "again" }));
    this.announce();
  }

  #rows(peer: Peer, slice: Slice | undefined): void {
    const player = this.playerOf(peer.who);
    if (!mayWrite(this.room, player)) refuse(peer, "forbidden", ONLY_WATCHING);
    else if (!slice) refuse(peer, "unreadable", "The room could not read your outbox.");
    else if (slice.rows.length > LIMITS.rowsInMessage) {
      refuse(peer, "limit", `A message may carry at most ${LIMITS.rowsInMessage} rows.`);
    } else {
      const tx = this.#begin();
      const reply = takeIn(tx, player, slice, {
        table: () => this.#ports.ledger.table(),
        allowed: () => this.#throttle.allows(player, tx.now),
        autoplay: () => this.#autoplay(tx),
      });
      this.#commit(tx);
      if (reply) peer.send(makeMessage(reply));
    }
  }

  #table(peer: Peer, n: number, update: Uint8Array): void {
    const { game, ledger, now } = this.#ports;
    const player = this.playerOf(peer.who);
    const seated = player === HOST || seatsHeldBy(this.room, player).length > 0;
    if (seated && !this.#throttle.allows(player, now(), EDIT_COST)) {
      peer.send(makeMessage({ t: "later", wait: 250 }));
      return;
    }
    const stored = ledger.table() ?? NO_UPDATE;
    const edit = editTable(game, this.room, seated ? player : SPECTATOR, stored, update, n);
    if (edit.table) this.#journal.commit(this.#begin(), edit.table);
    for (const other of this.#ports.peers())
      if (edit.toOthers && other.who && other !== peer) other.send(edit.toOthers);
    for (const message of edit.toEditor) peer.send(message);
  }

  #present(): Set<Player> {
    const players = new Set<Player>();
    for (const { who } of this.#ports.peers()) players.add(this.playerOf(who));
    players.delete(SPECTATOR);
    return players;
  }

  #begin(): Transaction {
    const { game, now } = this.#ports;
    return new Transaction(game, this.room, this.tally, now(), this.#present(), this.#diceOf);
  }

  readonly #diceOf = (secret: string): DiceBox => {
    if (this.#ports.dice) return this.#ports.dice();
    if (this.#box?.secret !== secret) this.#box = { secret, dice: diceBox(secret) };
    return this.#box.dice;
  };

  /** False if the rules have failed. */
  #autoplay(tx: Transaction, unhurried = false): boolean {
    try {
      if (
        tx.room.settings.autoStandIn &&
        this.#wokeAt > (deadlineOf(tx.room) ?? Number.POSITIVE_INFINITY) + OUTAGE
      )
        resume(tx);
      autoplay(tx, unhurried, this.#thinker);
      this.#stuck = null;
    } catch (thrown) {
      const news = this.#stuck === null;
      this.#stuck = messageOf(thrown);
      if (!news) return false;
      this.#ports.report(thrown);
      const words = stuckWords(tx.game, this.#stuck);
      for (const peer of this.#ports.peers()) if (peer.who) refuse(peer, "fault", words);
    }
    return this.#stuck === null;
  }

  /** Stores a transaction's entries, then sends each reader its part of them. */
  #commit(tx: Transaction): void {
    const before = this.tally;
    for (const fault of tx.faults) this.#ports.report(fault);
    this.#journal.commit(tx);
    const newsFor = newsOf(before, tx.entries);
    for (const peer of this.#ports.peers())
      for (const message of peer.who ? newsFor(this.playerOf(peer.who)) : []) peer.send(message);
  }
}

const stuckWords = (game: Game, fault: string): string =>
  `The rules have failed${faultIn(game, fault)}. Nothing is lost: you can wait for an update, export the game or resign.`;
