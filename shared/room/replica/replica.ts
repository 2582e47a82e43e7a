import type * as Y from "yjs";
import { seals } from "#shared/engine/decide.ts";
import { digestOf } from "#shared/engine/facts.ts";
import type { Game } from "#shared/engine/game.ts";
import { parseOrder, parseValue } from "#shared/engine/parse.ts";
import { promptKeyOf } from "#shared/engine/plans/plans.ts";
import { deciders, stepOf } from "#shared/engine/prompts.ts";
import { Refusal } from "#shared/engine/refusal.ts";
import type { Seat, Types } from "#shared/engine/types.ts";
import { showHead } from "../protocol/chain.ts";
import { HOST, type Item, type Player } from "../protocol/entry.ts";
import { LIMITS, TOO_CHATTY } from "../protocol/limits.ts";
import { makeSlice, type Slice } from "../protocol/list.ts";
import { makeMessage, recordOf } from "../protocol/messages.ts";
import { isNeeded, type OrderRow, type Row, RowSchema } from "../protocol/rows.ts";
import { mayWrite, ONLY_WATCHING } from "../state/people.ts";
import { cursorOf, type RoomState } from "../state/room-state.ts";
import { hasResigned, isLive, seatsHeldBy, waitingOn } from "../state/status.ts";
import { readSettings } from "../table/table.ts";
import { Connection, type ConnectionPorts } from "./connection.ts";
import { DeadlineWatch } from "./deadline-watch.ts";
import { Outbox } from "./outbox.ts";
import { confirmed, extended, type Projection, pastWindow, replayed, tryOrder } from "./projection.ts";
import { type PlayedFromPlan, RecordCopy, type SetAside } from "./record.ts";
import { RecordList } from "./record-list.ts";
import type { StoredGame, WriteStore } from "./store.ts";
import { StoreWriter } from "./store-writer.ts";
import { type Sync, syncOf } from "./sync.ts";
import { TableCopy } from "./table-copy.ts";

/** All that a replica touches. The page and the fuzzer each supply it. */
export interface ReplicaPorts extends ConnectionPorts {
  /** A fresh random whole number below 2^32. */
  random: number;
  stored: StoredGame;
  write: WriteStore;
  /** Present if a phone is the referee. The stored record is then what has happened since `past`. */
  loan?: { id: string; player: Player; past: readonly Item[] };
  /** Something that the screen shows has changed. */
  changed(): void;
}

/** One phone's side of a game: it shows the record with its own orders on top, and keeps both in step. */
export class Replica {
  /** `null` in the lobby. */
  shown: Projection | null = null;
  #ports: ReplicaPorts;
  readonly #record: RecordCopy;
  readonly #list: RecordList;
  readonly #outbox: Outbox;
  readonly #table: TableCopy;
  readonly #writer: StoreWriter;
  readonly #connection: Connection;
  readonly #deadline: DeadlineWatch;
  /** The signal went during a live window, and what was then played past it stays on screen. */
  #pressedOn = false;

  constructor(ports: ReplicaPorts) {
    const { game, stored, random, loan } = ports;
    this.#ports = ports;
    this.#deadline = new DeadlineWatch(ports, () => {
      if (this.#connection.link === "synced") this.#settle();
    });
    this.#record = new RecordCopy(game, loan?.past);
    const record = new RecordList(stored.record, this.#record, loan && recordOf(loan.player));
    const outbox = new Outbox(stored.outbox, stored.staged, random);
    const table = new TableCopy(stored.table, () => this.#settle());
    [this.#list, this.#outbox, this.#table] = [record, outbox, table];
    const unsaved = {
      record: record.unsaved,
      outbox: outbox.unsaved,
      table: table.unsaved,
      staged: () => outbox.staged,
    };
    this.#writer = new StoreWriter(ports.write, unsaved, stored.staged, ports.changed);
    this.#connection = new Connection(ports, {
      record,
      outbox,
      table,
      cursor: this.#cursor,
      mayEditTable: () => this.player === HOST || this.seats.length > 0,
      isStarted: () => this.room.state !== null,
      isCountingDown: () => this.room.window !== null,
      changed: () => this.#settle(),
    });
    this.#project();
  }

  get room(): RoomState {
    return this.#record.room;
  }
  get items(): readonly Item[] {
    return this.#record.items;
  }
  /** The hash of the record. */
  get head(): string {
    return showHead(this.#list.headAt(this.#list.length));
  }
  get player(): Player {
    return this.#list.player;
  }
  get seats(): Seat[] {
    return seatsHeldBy(this.room, this.player);
  }
  get present(): readonly Player[] {
    return this.#connection.present;
  }
  get setAside(): readonly SetAside[] {
    return this.#record.setAside;
  }
  get played(): readonly PlayedFromPlan[] {
    return this.#record.played;
  }
  /** Edit it directly. It is a new document after the room has refused an edit. */
  get table(): Y.Doc {
    return this.#table.doc;
  }
  get unjudged(): Row[] {
    return this.#outbox.unjudged(this.#cursor);
  }
  /** The same, as the referee is sent them. */
  get outgoing(): Slice[] {
    return this.#outbox.slices(this.#cursor);
  }
  /** The orders that are still on this phone alone, oldest first. */
  get staged(): readonly OrderRow[] {
    return this.#outbox.staged;
  }
  /** The room's time, however wrong this phone's clock is. */
  get now(): number {
    return this.#ports.now() + this.#connection.skew;
  }

  get sync(): Sync {
    return syncOf(this.#connection, this.#outbox, this.unjudged, this.#table, this.#writer);
  }

  /** This phone's seats, less any that has resigned or is doing so, and none once the game has been deleted. */
  get playing(): Seat[] {
    if (this.#connection.refused?.cause === "gone") return [];
    const leaving = this.unjudged.flatMap((row) => (row.type === "resign" ? row.seat : []));
    return this.seats.filter((seat) => !leaving.includes(seat) && !hasResigned(this.room, seat));
  }

  /** This phone's seats that can give an order now. */
  get deciding(): Seat[] {
    const { shown, room } = this;
    if (!shown || shown.stopped) return [];
    const waiting = waitingOn(this.#ports.game, { ...room, state: shown.state });
    return this.playing.filter((seat) => waiting.includes(seat));
  }

  /** Gives the rules to a replica that began with only its game's lobby. */
  takeRules(game: Game): void {
    this.#ports = { ...this.#ports, game };
    this.#record.refold(game);
    this.#project();
    this.#settle();
  }

  /** Call it on every new connection, and to poll or probe an old one. */
  hello(): void {
    this.#connection.hello();
  }

  disconnected(): void {
    this.#connection.close();
    this.#project();
    this.#settle();
  }

  receive(bytes: Uint8Array): void {
    if (this.#connection.link === "offline") return;
    if (this.#connection.receive(bytes)) this.#project();
    this.#settle();
  }

  /** Takes some of the record that came by code. False if none of it was new. */
  deliver(from: number, items: readonly Item[]): boolean {
    const { id: list, length } = this.#list;
    this.#list.extend(makeSlice({ list, from, rows: items.map((item) => JSON.stringify(item)) }));
    this.#project();
    this.#settle();
    return this.#list.length > length;
  }

  /** Asks for a seat, and agrees to the dice that this phone shows. It needs signal, and asking twice does no harm. */
  join(name: string, seat?: Seat): void {
    const { dice } = this.room.state ? this.room.settings : readSettings(this.table);
    this.#connection.refused = null;
    this.#ports.send(makeMessage({ t: "join", name, seat, dice }));
    this.#settle();
  }

  /** Plays an order here and now. It stays open to undo until a roll, a reveal or a handover seals it. */
  act(seat: Seat, given: unknown): Refusal | undefined {
    const { game } = this.#ports;
    const { shown, room } = this;
    if (!shown || !this.deciding.includes(seat)) return new Refusal("turn", "It is not your turn to decide.");
    const order = parseOrder(game, given);
    if (order instanceof Refusal) return order;
    const live = this.#connection.link === "synced" && isLive(room) ? this.#listeners(seat) : undefined;
    const outcome = tryOrder(game, room, shown, seat, order, live);
    if (outcome instanceof Refusal) return outcome;
    const { go, breaks } = shown.state.flow;
    const step = stepOf(shown.state);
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
      at: step && promptKeyOf(game, step),
      ...this.#stamp,
      order,
    };
    this.#outbox.stage(row);
    if (seals(game, seat, outcome)) this.#outbox.seal();
    this.shown = extended(shown, outcome, row);
    this.#pressedOn = false;
    this.#settle();
    return undefined;
  }

  /** Adds an order to a seat's plan, for the prompt with the key `at`. A `Planner` checks it first. */
  plan(seat: Seat, order: Types["order"] | null, at: string | undefined, next: boolean): Refusal | undefined {
    const { shown, room } = this;
    if (!shown || !room.state) return new Refusal("turn", "The game has not started.");
    if (shown.planned.filter((row) => row.seat === seat).length >= LIMITS.plan) {
      return new Refusal("sync", `A plan holds at most ${LIMITS.plan} orders.`);
    }
    const { go, breaks } = room.state.flow;
    const place = { id: this.#outbox.newId(), after: shown.given[seat] ?? "", seat, go: go.number, breaks };
    this.#outbox.stage({
      type: "order",
      ...place,
      digest: 0,
      at,
      planned: true,
      ...(next && { next }),
      ...this.#stamp,
      order,
    });
    this.#project();
    this.#connection.gather();
    this.#settle();
    return undefined;
  }

  /** Takes an order out of its plan. Once it has been sent, the referee may play it first. */
  unplan(row: OrderRow): void {
    const staged = this.staged.find(({ id }) => id === row.id);
    if (staged) this.#outbox.unstage(staged);
    else this.#outbox.append({ type: "unplan", seat: row.seat, id: row.id, ...this.#stamp });
    this.#project();
    this.#settle();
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
    if (!mayWrite(this.room, this.player)) return new Refusal("seats", ONLY_WATCHING);
    if (this.#connection.refused?.cause === "gone") return new Refusal("sync", this.#connection.refused.why);
    const parsed = parseValue(RowSchema, row);
    if (!parsed.ok) return new Refusal("sync", `That cannot be sent: ${parsed.why}.`);
    if (JSON.stringify(row).length > LIMITS.row) return new Refusal("sync", "That is too large to send.");
    if (!isNeeded(row) && this.#record.chatter + this.unjudged.length >= LIMITS.chatter) {
      return new Refusal("sync", TOO_CHATTY);
    }
    const players = row.type === "start" && {
      players: Math.max(...this.room.places.map(({ player }) => player ?? HOST)),
    };
    this.#outbox.append({ ...parsed.value, ...players, ...this.#stamp });
    this.#settle();
    return undefined;
  }

  /** Tries a failed write again. */
  save(): void {
    this.#writer.flush();
  }

  readonly #cursor = (list: number): number => cursorOf(this.room, this.player, list);

  get #stamp(): { seen: number; loan?: string } {
    const { loan } = this.#ports;
    return { seen: this.room.events, ...(loan && { loan: loan.id }) };
  }

  #listeners(actor: Seat): Seat[] {
    return this.room.places.flatMap(({ player }, seat) =>
      seat !== actor && player && this.present.includes(player) && this.room.seatStates[seat]?.listening
        ? [seat]
        : [],
    );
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
    const { link, hellos } = this.#connection;
    for (const row of this.unjudged) {
      if (row.type === "order" && !this.#record.judged.has(row.id)) fits(row);
      if (row.type === "unplan")
        shown = { ...shown, planned: shown.planned.filter(({ id }) => id !== row.id) };
    }
    // These were sent by a page that died before it stored its outbox. A restored room would need them again.
    this.#outbox.seal(({ id }) => this.#record.judged.has(id));
    // A plan goes to the referee at once. So do staged orders that no longer fit, to get a verdict and not just vanish.
    const allFit = this.#outbox.staged.map(fits).every(Boolean);
    const inPlan = this.staged.some(({ id }) => shown.planned.some((row) => row.id === id));
    if (link === "synced" && (!allFit || inPlan)) this.#outbox.seal();
    const onward = link === "offline" || this.#pressedOn ? pastWindow(game, room, player, shown) : shown;
    this.#pressedOn = onward !== shown && (this.#pressedOn || hellos > 0);
    this.shown = onward;
  }

  /** After any change: send what the room lacks, store it, and redraw. */
  #settle(): void {
    const holdsOrders = this.#connection.link === "synced" && this.staged.length > 0;
    if (holdsOrders && this.#deadline.isNear(this.room, this.now)) this.#outbox.seal();
    this.#connection.flush();
    this.#writer.flush();
    this.#ports.changed();
  }
}
