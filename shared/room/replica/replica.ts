import type * as Y from "yjs";
import { seals } from "#shared/engine/decide.ts";
import { digestOf } from "#shared/engine/facts.ts";
import type { Game } from "#shared/engine/game.ts";
import { deciders } from "#shared/engine/prompts.ts";
import { Refusal } from "#shared/engine/refusal.ts";
import type { Seat } from "#shared/engine/types.ts";
import { HOST, type Item, type Player, SPECTATOR } from "../protocol/entry.ts";
import { parseValue } from "../protocol/json.ts";
import { LIMITS, TOO_CHATTY } from "../protocol/limits.ts";
import {
  type Cause,
  type Message,
  makeMessage,
  PROTOCOL,
  parseToPhone,
  type ToPhone,
} from "../protocol/messages.ts";
import { isNeeded, type OrderRow, type Row, RowSchema } from "../protocol/rows.ts";
import { cursorOf, type RoomState } from "../state/room-state.ts";
import { deadlineOf, isLive, seatsHeldBy, waitingOn } from "../state/status.ts";
import { Outbox } from "./outbox.ts";
import { confirmed, extended, type Projection, pastWindow, replayed, tryOrder } from "./projection.ts";
import { RecordCopy, type SetAside } from "./record.ts";
import type { StoredGame, WriteStore } from "./store.ts";
import { StoreWriter } from "./store-writer.ts";
import { TableCopy } from "./table-copy.ts";
import { Watchdog } from "./watchdog.ts";

/** All that a replica touches. The page, the service worker and the fuzzer each supply it. */
export interface ReplicaPorts {
  game: Game;
  token: string;
  /** A fresh random whole number below 2^32. */
  random: number;
  stored: StoredGame;
  write: WriteStore;
  /** May lose the message: whatever matters is sent again after the next `hello`. */
  send(message: Uint8Array<ArrayBuffer>): void;
  now(): number;
  after(milliseconds: number, act: () => void): void;
  /** Something that the screen shows has changed. */
  changed(): void;
}

/** What the sync indicator says. */
export interface Sync {
  /** "synced" only once the room has answered on this connection and the record has caught up. */
  link: "offline" | "greeting" | "synced";
  /** Rows with no verdict yet. */
  unsent: number;
  staged: number;
  tableUnsent: boolean;
  /** Every change is known to be in this phone's storage. */
  saved: boolean;
  storageFailure: string | null;
  /** The room's latest complaint. */
  refused: { cause: Cause; why: string } | null;
}

/** How long before a deadline staged orders are sent, in milliseconds. */
const LAST_CALL = 20_000;

/** One phone's side of a game: it shows the record with its own orders on top, and keeps both in step. */
export class Replica {
  /** `null` in the lobby. */
  shown: Projection | null = null;
  present: readonly Player[] = [];
  readonly #ports: ReplicaPorts;
  readonly #record: RecordCopy;
  readonly #outbox: Outbox;
  readonly #table: TableCopy;
  readonly #writer: StoreWriter;
  readonly #watchdog: Watchdog;
  #link: Sync["link"] = "offline";
  #refused: Sync["refused"] = null;
  #hellos = 0;
  /** The latest hello that was answered, or given up on. */
  #answered = 0;
  /** The record's length when the room welcomed us, or `null` while a welcome is awaited. */
  #target: number | null = null;
  #skew = 0;
  #sent = new Map<number, number>();
  #held = false;
  #lastCall: number | null = null;
  /** The signal went during a live window, and what was then played past it stays on screen. */
  #pressedOn = false;

  constructor(ports: ReplicaPorts) {
    const { game, stored, random } = ports;
    this.#ports = ports;
    this.#record = new RecordCopy(game, stored.record);
    this.#outbox = new Outbox(stored.outbox, stored.staged, random);
    this.#table = new TableCopy(stored.table, () => this.#settle());
    const documents = {
      record: this.#record.unsaved,
      outbox: this.#outbox.unsaved,
      table: this.#table.unsaved,
      staged: () => this.#outbox.staged,
    };
    this.#writer = new StoreWriter(ports.write, documents, stored.staged, ports.changed);
    this.#watchdog = new Watchdog(
      (milliseconds, act) => ports.after(milliseconds, act),
      () => this.#awaiting,
      () => this.hello(),
    );
    this.#project();
  }

  get room(): RoomState {
    return this.#record.room;
  }
  get items(): readonly Item[] {
    return this.#record.items;
  }
  get player(): Player {
    return this.#record.player;
  }
  get seats(): Seat[] {
    return seatsHeldBy(this.room, this.player);
  }
  get setAside(): readonly SetAside[] {
    return this.#record.setAside;
  }
  /** Edit it directly. It is a new document after the room has refused an edit. */
  get table(): Y.Doc {
    return this.#table.doc;
  }
  get unjudged(): Row[] {
    return this.#outbox.unjudged(this.#cursor);
  }
  /** The orders that can still be undone, oldest first. */
  get staged(): readonly OrderRow[] {
    return this.#outbox.staged;
  }
  /** The room's time, however wrong this phone's clock is. */
  get now(): number {
    return this.#ports.now() + this.#skew;
  }

  get sync(): Sync {
    return {
      link: this.#link,
      unsent: this.unjudged.length,
      staged: this.#outbox.staged.length,
      tableUnsent: this.#table.unsent,
      saved: this.#writer.saved,
      storageFailure: this.#writer.failure,
      refused: this.#refused,
    };
  }

  /** This phone's seats that can give an order now. */
  get deciding(): Seat[] {
    const { shown, room } = this;
    if (!shown || shown.stopped) return [];
    const waiting = waitingOn(this.#ports.game, { ...room, state: shown.state });
    return this.seats.filter((seat) => waiting.includes(seat));
  }

  /** Call it on every new connection, and to poll or probe an old one. */
  hello(): void {
    const { game, token, send } = this.#ports;
    const [record, length] = [this.#record.id, this.items.length];
    const header = { protocol: PROTOCOL, game: game.id, rules: game.version, token, record, length };
    this.#target = null;
    if (this.#link === "offline") this.#link = "greeting";
    send(makeMessage({ t: "hello", n: ++this.#hellos, ...header }, this.#table.vector));
    this.#settle();
  }

  disconnected(): void {
    this.#link = "offline";
    this.#target = null;
    this.#answered = this.#hellos;
    this.present = [];
    this.#project();
    this.#settle();
  }

  receive(bytes: Uint8Array): void {
    const message = parseToPhone(bytes);
    if (this.#link === "offline") return;
    if (message.ok && ["record", "kept"].includes(message.value.header.t)) this.#watchdog.progressed();
    if (message.ok) this.#handle(message.value);
    else this.hello();
    const before = this.#link;
    if (this.#target !== null && this.items.length >= this.#target) this.#link = "synced";
    if (before !== this.#link || (message.ok && ["welcome", "record"].includes(message.value.header.t)))
      this.#project();
    this.#settle();
  }

  /** Asks for a seat. It needs signal, and asking twice does no harm. */
  join(name: string, seat?: Seat): void {
    this.#refused = null;
    this.#ports.send(makeMessage({ t: "join", name, seat }));
    this.#settle();
  }

  /** Plays an order here and now. It stays open to undo until a roll, a reveal or a handover seals it. */
  act(seat: Seat, given: unknown): Refusal | undefined {
    const { game } = this.#ports;
    const { shown, room } = this;
    if (!shown || !this.deciding.includes(seat)) return new Refusal("turn", "It is not your turn to decide.");
    const parsed = parseValue(game.order, given);
    if (!parsed.ok) return new Refusal("sync", `That is no order of this game (${parsed.why}).`);
    const live = this.#link === "synced" && isLive(room) ? this.#listeners(seat) : undefined;
    const outcome = tryOrder(game, room, shown, seat, parsed.value, live);
    if (outcome instanceof Refusal) return outcome;
    const { go, breaks } = shown.state.flow;
    const row: OrderRow = {
      type: "order",
      id: this.#outbox.newId(),
      after: shown.last[seat] ?? "",
      seat,
      go: go.number,
      breaks,
      digest: digestOf(outcome.facts),
      ...(live && { live }),
      ...(deciders(game, shown.state).length > 1 && { together: true }),
      order: parsed.value,
    };
    this.#outbox.stage(row);
    if (seals(game, seat, outcome)) this.#outbox.seal();
    this.shown = extended(shown, outcome, row);
    this.#pressedOn = false;
    this.#settle();
    return undefined;
  }

  /** Gives up undoing the staged orders, so that they go to the room now. */
  seal(): void {
    if (this.staged.length === 0) return;
    this.#outbox.seal();
    this.#settle();
  }

  undo(): void {
    this.#outbox.staged = this.#outbox.staged.slice(0, -1);
    this.#project();
    this.#settle();
  }

  /** Writes anything but an order to the outbox. */
  post(row: Exclude<Row, OrderRow>): Refusal | undefined {
    if (this.player === SPECTATOR) return new Refusal("seats", "Spectators cannot write. Take a seat first.");
    const parsed = parseValue(RowSchema, row);
    if (!parsed.ok) return new Refusal("sync", `That cannot be sent: ${parsed.why}.`);
    if (JSON.stringify(row).length > LIMITS.row) return new Refusal("sync", "That is too large to send.");
    if (!isNeeded(row) && this.#record.chatter + this.unjudged.length >= LIMITS.chatter) {
      return new Refusal("sync", TOO_CHATTY);
    }
    this.#outbox.append(parsed.value);
    this.#settle();
    return undefined;
  }

  /** Tries a failed write again. */
  save(): void {
    this.#writer.flush();
  }

  readonly #cursor = (list: number): number => cursorOf(this.room, this.player, list);

  /** The room owes this phone an answer. */
  get #awaiting(): boolean {
    if (this.#link === "offline") return false;
    const behind = this.#target === null || this.items.length < this.#target;
    return behind || this.#table.unsent || this.unjudged.length > 0;
  }

  #listeners(actor: Seat): Seat[] {
    return this.room.places.flatMap(({ player }, seat) =>
      seat !== actor && player && this.present.includes(player) && this.room.seatStates[seat]?.listening
        ? [seat]
        : [],
    );
  }

  #handle({ header, parts: [first, second, third] }: Message<ToPhone>): void {
    if (header.t === "welcome" && header.n > this.#answered && first && second && third) {
      this.#answered = header.n;
      if (header.record !== this.#record.id || header.anew) this.#record.replace(header.record);
      this.#record.extend(first);
      this.#table.merge(second);
      this.#table.welcomed(third, this.player === HOST || this.seats.length > 0);
      this.#target = header.length;
      this.#skew = header.now - this.#ports.now();
      if (this.#refused?.cause !== "seat") this.#refused = null;
      this.#resend();
    } else if (header.t === "record" && first) {
      if (!this.#record.extend(first) && this.#target !== null) this.hello();
      if (this.#held && !this.room.window) this.#resend();
    } else if (header.t === "table" && first) {
      if (header.replace) this.#table.replace(first);
      else if (!this.#table.merge(first) && this.#target !== null) this.hello();
    } else if (header.t === "kept" && first) this.#table.kept(header.n, first);
    else if (header.t === "present") this.present = header.players;
    else if (header.t === "again") this.hello();
    else if (header.t === "refused") this.#refused = { cause: header.cause, why: header.why };
    else if (header.t === "later") this.#wait(header.wait);
  }

  #wait(milliseconds: number): void {
    this.#held = true;
    this.#ports.after(milliseconds, () => {
      if (!this.#held) return;
      if (this.#refused?.cause === "fault") this.#refused = null;
      this.#resend();
      this.#settle();
    });
  }

  #resend(): void {
    this.#held = false;
    this.#sent.clear();
    this.#table.resend();
  }

  #project(): void {
    const { game } = this.#ports;
    const { room, player } = this;
    this.shown = room.state && confirmed(room, room.state);
    if (!this.shown || room.broken !== null) return;
    let shown = this.shown;
    const fits = (row: OrderRow): boolean => {
      const next = replayed(game, room, player, shown, row);
      shown = next ?? shown;
      return next !== undefined;
    };
    for (const row of this.unjudged) if (row.type === "order") fits(row);
    this.#outbox.staged = this.#outbox.staged.filter(({ id }) => !this.#record.judged.has(id));
    // Staged orders that no longer fit go to the referee, so that they get a verdict and do not just vanish.
    const caughtUp = this.#link === "synced";
    if (!this.#outbox.staged.map(fits).every(Boolean) && caughtUp) this.#outbox.seal();
    const onward =
      this.#link === "offline" || this.#pressedOn ? pastWindow(game, room, player, shown) : shown;
    this.#pressedOn = onward !== shown && (this.#pressedOn || this.#hellos > 0);
    this.shown = onward;
  }

  /** The room cannot see staged orders. So where they would keep the stand-in away, they go just in time. */
  #beatDeadline(): void {
    const { hours, autoStandIn } = this.room.settings;
    const deadline = deadlineOf(this.room);
    if (deadline === null || this.staged.length === 0 || (hours > 0 && !autoStandIn)) return;
    const wait = deadline - LAST_CALL - this.now;
    if (wait <= 0) this.#outbox.seal();
    if (wait <= 0 || this.#lastCall === deadline) return;
    this.#lastCall = deadline;
    this.#ports.after(wait, () => {
      this.#lastCall = null;
      if (this.#link === "synced") this.#settle();
    });
  }

  /** After any change: store it, send what the room lacks, and redraw. */
  #settle(): void {
    const { send, changed } = this.#ports;
    if (this.#link === "synced") this.#beatDeadline();
    this.#writer.flush();
    if (this.#link === "synced" && this.#target !== null && !this.#held) {
      const edit = this.#table.next();
      if (edit) send(makeMessage({ t: "table", n: edit.n }, edit.update));
      // The game starts from the room's copy of the draft, so edits go first.
      const rows =
        this.#table.unsent && !this.room.state ? undefined : this.#outbox.next(this.#cursor, this.#sent);
      if (rows) this.#sent.set(rows.list, rows.to);
      if (rows) send(makeMessage({ t: "rows" }, rows.update));
    }
    this.#watchdog.watch();
    changed();
  }
}
