import type { Game } from "#shared/engine/game.ts";
import { type Player, SPECTATOR } from "../protocol/entry.ts";
import {
  type Cause,
  type Message,
  makeMessage,
  PROTOCOL,
  parseToPhone,
  type ToPhone,
} from "../protocol/messages.ts";
import type { Outbox } from "./outbox.ts";
import type { RecordList } from "./record-list.ts";
import type { TableCopy } from "./table-copy.ts";
import { Watchdog } from "./watchdog.ts";

export interface ConnectionPorts {
  game: Game;
  token: string;
  /** May lose the message: whatever matters is sent again after the next `hello`. */
  send(message: Uint8Array<ArrayBuffer>): void;
  now(): number;
  after(milliseconds: number, act: () => void): void;
}

/** What a connection keeps in step with the room, and what it must know of the game to do so. */
export interface Documents {
  record: RecordList;
  outbox: Outbox;
  table: TableCopy;
  /** How many rows of a list have a verdict. */
  cursor(list: number): number;
  mayEditTable(): boolean;
  isStarted(): boolean;
  /** A countdown is running, during which the room holds orders back. */
  isCountingDown(): boolean;
  /** Call `flush` when this is called. */
  changed(): void;
}

/** The phone's side of the protocol: greeting the room, catching up, and sending until all has a verdict. */
export class Connection {
  /** "synced" only once the room has answered on this connection and the record has caught up. */
  link: "offline" | "greeting" | "synced" = "offline";
  /** The room's latest complaint. */
  refused: { cause: Cause; why: string } | null = null;
  present: readonly Player[] = [];
  /** The room was restored from a backup, and this phone's rows wait for other phones'. */
  awaitsOthers = false;
  /** The room's clock, less this phone's. */
  skew = 0;
  hellos = 0;
  readonly #ports: ConnectionPorts;
  readonly #documents: Documents;
  readonly #watchdog: Watchdog;
  /** The latest hello that was answered, or given up on. */
  #answered = 0;
  /** The record's length when the room welcomed us, or `null` while a welcome is awaited. */
  #target: number | null = null;
  readonly #sent = new Map<number, number>();
  #held = false;
  #gathering = false;

  constructor(ports: ConnectionPorts, documents: Documents) {
    this.#ports = ports;
    this.#documents = documents;
    this.#watchdog = new Watchdog(
      (milliseconds, act) => ports.after(milliseconds, act),
      () => this.#awaiting,
      () => this.hello(),
    );
  }

  hello(): void {
    const { game, token, send } = this.#ports;
    const { record, table, changed } = this.#documents;
    const header = {
      protocol: PROTOCOL,
      game: game.id,
      rules: game.version,
      token,
      record: record.id,
      length: record.length,
    };
    this.#target = null;
    if (this.link === "offline") this.link = "greeting";
    send(makeMessage({ t: "hello", n: ++this.hellos, ...header }, table.vector));
    changed();
  }

  close(): void {
    this.link = "offline";
    this.#target = null;
    this.#answered = this.hellos;
    this.present = [];
  }

  /** True if the record, or how far it can be trusted, may have changed. */
  receive(bytes: Uint8Array): boolean {
    const message = parseToPhone(bytes);
    const kind = message.ok ? message.value.header.t : undefined;
    if (kind === "record" || kind === "kept") this.#watchdog.progressed();
    if (message.ok) this.#handle(message.value);
    else this.hello();
    const before = this.link;
    if (this.#target !== null && this.#documents.record.length >= this.#target) this.link = "synced";
    return before !== this.link || kind === "welcome" || kind === "record";
  }

  /** Puts off sending until this task is over, so that the orders given in it share a message. */
  gather(): void {
    if (this.#gathering || this.link !== "synced") return;
    this.#gathering = true;
    this.#ports.after(0, () => {
      this.#gathering = false;
      this.#documents.changed();
    });
  }

  /** Sends what the room lacks. */
  flush(): void {
    const { send } = this.#ports;
    const { table, outbox, cursor, isStarted } = this.#documents;
    if (this.link === "synced" && this.#target !== null && !this.#held && !this.#gathering) {
      const edit = table.next();
      if (edit) send(makeMessage({ t: "table", n: edit.n }, edit.update));
      // The game starts from the room's copy of the draft, so edits go first.
      const rows = table.unsent && !isStarted() ? undefined : outbox.next(cursor, this.#sent);
      if (rows) this.#sent.set(rows.list, rows.to);
      if (rows) send(makeMessage({ t: "rows" }, rows.update));
    }
    this.#watchdog.watch();
  }

  /** The room owes this phone an answer. */
  get #awaiting(): boolean {
    const { record, table, outbox, cursor } = this.#documents;
    if (this.link === "offline") return false;
    const behind = this.#target === null || record.length < this.#target;
    return behind || table.unsent || outbox.unjudged(cursor).length > 0;
  }

  #handle({ header, parts: [first, second, third] }: Message<ToPhone>): void {
    const { record, table, isCountingDown } = this.#documents;
    if (header.t === "welcome" && header.n > this.#answered && first && second && third) {
      this.#welcome(header, first, second, third);
    } else if (header.t === "record" && first) {
      if (!record.extend(first) && this.#target !== null) this.#askAgain();
      if (this.#held && (this.awaitsOthers || !isCountingDown())) this.#resend();
    } else if (header.t === "table" && first) {
      if (header.replace) table.replace(first);
      else if (!table.merge(first) && this.#target !== null) this.hello();
    } else if (header.t === "kept" && first) table.kept(header.n, first);
    else if (header.t === "present") {
      this.present = header.players;
      if (this.awaitsOthers) this.#resend();
    } else if (header.t === "again") this.hello();
    else if (header.t === "refused") this.refused = { cause: header.cause, why: header.why };
    else if (header.t === "later") this.#wait(header);
  }

  #welcome(
    header: ToPhone & { t: "welcome" },
    rows: Uint8Array,
    edits: Uint8Array,
    vector: Uint8Array,
  ): void {
    const { record, table, mayEditTable } = this.#documents;
    this.#answered = header.n;
    const rejoin = record.welcome(header);
    if (rejoin) this.#ports.send(makeMessage(rejoin));
    const joined = record.extend(rows);
    table.merge(edits);
    table.welcomed(vector, mayEditTable(), record.player !== SPECTATOR);
    this.#target = header.length;
    this.skew = header.now - this.#ports.now();
    if (this.refused?.cause !== "seat") this.refused = null;
    this.#resend();
    if (!joined) this.#askAgain();
  }

  /** A phone whose record has just been dropped is not synced, whatever it was before. */
  #askAgain(): void {
    if (this.#documents.record.length === 0) this.link = "greeting";
    this.hello();
  }

  #wait({ wait, restored }: ToPhone & { t: "later" }): void {
    this.#held = true;
    this.awaitsOthers = restored === true;
    this.#ports.after(wait, () => {
      if (!this.#held) return;
      if (this.refused?.cause === "fault") this.refused = null;
      this.#resend();
      this.#documents.changed();
    });
  }

  #resend(): void {
    this.#held = false;
    this.#sent.clear();
    this.#documents.table.resend();
  }
}
