// The refereeing phone, once play has begun. It fixes each step, has the witness sign it, stores it, and then plays it.
import type { Game } from "#shared/engine/game.ts";
import { refuse } from "#shared/engine/refusal.ts";
import { isSignedBy } from "../protocol/access/signing.ts";
import { type Item, itemFor, type Player } from "../protocol/entry.ts";
import { parseToRoom } from "../protocol/messages.ts";
import { cursorOf } from "../state/room-state.ts";
import { mayReturn } from "./adoption.ts";
import type { Letter, Post } from "./letters.ts";
import { LoanTable, nearbyToken } from "./loan-table.ts";
import { eventsSince, type Pool } from "./pooling.ts";
import { Story } from "./story.ts";
import {
  diceStatement,
  digestAfter,
  firstDigest,
  LOAN_LIMITS,
  type Sent,
  type Step,
  type Stretch,
  sentStatement,
} from "./terms.ts";

/** All that the refereeing phone stores. Playing the steps again gives the rest. */
export interface Lending extends Omit<Stretch, "end"> {
  pool: Pool;
  /** The hash of each guest's token for the game that this may go on as. */
  whos: Record<Player, string>;
  /** Loans that this one goes on from, which the room may still be owed. */
  earlier: Stretch[];
  /** A step that is fixed, and waits for the witness's value. */
  fixed?: Step;
  /** How much of its record each phone is known to have, for codes. */
  known: Record<Player, number>;
  /** It has been handed back, and the room's answer may have been lost. No step is ever added. */
  closed: boolean;
}

/** A live link to one phone. */
export interface Pipe {
  send(bytes: Uint8Array): void;
}

export interface LenderPorts {
  game: Game;
  post: Post;
  /** Stores the lending as it now is. `done` is called only once that has worked. */
  save(done: () => void): void;
  now(): number;
  after(milliseconds: number, act: () => void): void;
  report(fault: unknown): void;
  changed(): void;
}

export class Lender {
  readonly lending: Lending;
  readonly table: LoanTable;
  /** It takes no new step, so that the game can be handed back. */
  paused = false;
  readonly #ports: LenderPorts;
  readonly #pipes = new Map<Player, Pipe>();
  #waiting: Sent[] = [];
  #digest: string;
  #saving = false;
  #alarm: number | null = null;

  constructor(lending: Lending, ports: LenderPorts) {
    this.lending = lending;
    this.#ports = ports;
    const send = (player: Player, message: Uint8Array): void =>
      this.#write(player, { t: "message" }, message);
    this.table = new LoanTable(ports.game, lending.pool.room, lending, { send, report: ports.report });
    for (const step of lending.steps) this.table.apply(step);
    this.#digest = lending.steps.reduce(digestAfter, firstDigest(lending.terms, lending.start));
  }

  /** The players whose phones are linked. */
  get present(): Player[] {
    return [...this.#pipes.keys()].sort((a, b) => a - b);
  }

  get isFull(): boolean {
    const { steps, earlier } = this.lending;
    return (
      earlier.reduce((count, stretch) => count + stretch.steps.length, steps.length) >= LOAN_LIMITS.steps
    );
  }

  get stretch(): Stretch {
    const { terms, start, secret, holdings, steps, pool } = this.lending;
    return { terms, start, secret, holdings, steps, end: new Story(pool.past).add(this.table.entries).point };
  }

  /** Every step has been stored and played. */
  get isIdle(): boolean {
    return !this.#saving;
  }

  /** Nothing is left that needs no person. */
  get isSettled(): boolean {
    return (
      this.isIdle &&
      this.#waiting.length === 0 &&
      (this.table.referee.alarm ?? Number.POSITIVE_INFINITY) > this.#time
    );
  }

  get mayReturn(): boolean {
    return this.isFull || mayReturn(this.table, this.lending.pool.room.state?.flow.go.number ?? 0);
  }

  playerWith(key: string): Player | undefined {
    return this.lending.start.consents.find((consent) => consent.key === key)?.player;
  }

  connect(player: Player, pipe: Pipe): void {
    this.#pipes.set(player, pipe);
    pipe.send(this.#seal(player, { t: "record", begin: this.#beginFor(player), from: 0, items: [] }));
    this.#askWitness();
    this.advance();
  }

  disconnect(pipe: Pipe): void {
    for (const [player, other] of this.#pipes) if (other === pipe) this.#pipes.delete(player);
    this.table.announce(this.present);
    this.#ports.changed();
  }

  tellAll(letter: Letter): void {
    for (const player of this.present) this.#write(player, letter);
  }

  /** The code that brings a phone up to date. */
  codeFor(player: Player): Uint8Array {
    const from = this.lending.known[player] ?? 0;
    const begin = from === 0 ? this.#beginFor(player) : undefined;
    return this.#seal(player, { t: "record", begin, from, items: this.#recordOf(player).slice(from) });
  }

  /** Takes a letter that has been opened. It refuses a code that holds nothing new. */
  receive(player: Player, letter: Letter, [part]: Uint8Array[]): void {
    if (letter.t === "value" && player === this.lending.start.witness)
      this.takeValue(letter.number, letter.value);
    else if (letter.t === "rows") this.#takeRows(player, letter);
    else if (letter.t === "message" && part) {
      const message = parseToRoom(part);
      const header = message.ok ? message.value.header : undefined;
      const harmless =
        header?.t === "table" || (header?.t === "hello" && header.token === nearbyToken(player));
      if (harmless) this.table.converse(player, part, this.present, this.#time);
      // A hello may mean that the link lost something.
      if (header?.t === "hello") this.#askWitness();
    }
  }

  takeValue(number: number, value: string): void {
    const { fixed, steps, terms, start, closed } = this.lending;
    if (!fixed || closed || this.#saving || number !== steps.length) return;
    const key = start.consents.find(({ player }) => player === start.witness)?.key ?? "";
    if (isSignedBy(key, diceStatement(terms.loan, number, digestAfter(this.#digest, fixed)), value))
      this.#play({ ...fixed, value });
  }

  /** Takes the next step, if there is one and nothing is in its way. */
  advance(): void {
    const { lending, table } = this;
    if (this.#saving || lending.fixed || lending.closed || this.paused || this.isFull) return;
    this.#waiting = this.#waiting.filter((sent) => this.#isNew(sent));
    const at = this.#time;
    const { alarm } = table.referee;
    // The first step has nobody present, so that a countdown which the room had begun just ends.
    const first = lending.steps.length === 0;
    const sent = first ? undefined : this.#waiting.shift();
    if (!first && !sent && (alarm === null || alarm > at)) {
      this.#wakeAt(alarm, at);
      return;
    }
    const step = { at, present: first ? [] : this.present, ...(sent && { sent }) };
    if (lending.start.witness === null) this.#play(step);
    else {
      lending.fixed = step;
      this.#store(() => this.#askWitness());
    }
  }

  get #time(): number {
    const { steps, start } = this.lending;
    return Math.max(Math.round(this.#ports.now()), steps.at(-1)?.at ?? start.at);
  }

  #wakeAt(alarm: number | null, now: number): void {
    if (alarm === null || alarm === this.#alarm) return;
    this.#alarm = alarm;
    this.#ports.after(alarm - now, () => {
      this.#alarm = null;
      this.advance();
    });
  }

  #isNew({ player, list, from, rows }: Sent): boolean {
    return cursorOf(this.table.referee.room, player, list) < from + rows.length;
  }

  #takeRows(player: Player, { sent, length }: Letter & { t: "rows" }): void {
    const { terms, start, known } = this.lending;
    const key = start.consents.find((consent) => consent.player === player && !consent.delegate)?.key ?? "";
    const fresh = sent.filter(
      (one) =>
        one.player === player &&
        this.#isNew(one) &&
        isSignedBy(key, sentStatement(terms.loan, one), one.signature),
    );
    if (length !== undefined) {
      if (fresh.length === 0 && length <= (known[player] ?? 0))
        refuse("code", "You have scanned that code already.");
      known[player] = Math.max(known[player] ?? 0, Math.min(length, this.#recordOf(player).length));
    }
    const replaced = (old: Sent): boolean =>
      fresh.some((one) => one.player === old.player && one.list === old.list && one.from === old.from);
    this.#waiting = [...this.#waiting.filter((old) => !replaced(old)), ...fresh];
    this.advance();
  }

  #askWitness(): void {
    const { fixed, steps, start } = this.lending;
    if (!fixed || this.#saving || start.witness === null) return;
    this.#write(start.witness, {
      t: "witness",
      number: steps.length,
      digest: digestAfter(this.#digest, fixed),
    });
  }

  #play(step: Step): void {
    this.lending.fixed = undefined;
    this.lending.steps.push(step);
    this.#digest = digestAfter(this.#digest, step);
    this.#store(() => {
      this.table.apply(step);
      // The first step told nobody what it did.
      if (step.present.length === 0)
        for (const player of this.present)
          this.#write(player, { t: "record", from: 0, items: this.#recordOf(player) });
      this.advance();
    });
  }

  #store(then: () => void): void {
    this.#saving = true;
    this.#ports.save(() => {
      this.#saving = false;
      then();
      this.#ports.changed();
    });
  }

  #recordOf(player: Player): Item[] {
    return this.table.entries.flatMap((entry) => itemFor(entry, player) ?? []);
  }

  #beginFor(player: Player): (Letter & { t: "record" })["begin"] {
    const { terms, start, pool } = this.lending;
    const point = start.consents.find((consent) => consent.player === player)?.point;
    const isNew = terms.number === 0 && !terms.after;
    if (isNew || !point || !pool.room.state) return { player, start, missed: pool.past };
    return { player, start, missed: eventsSince(new Story(pool.past), point, pool.room.state, start.at) };
  }

  #seal(player: Player, letter: Letter, ...parts: Uint8Array[]): Uint8Array {
    const key = this.lending.start.consents.find((consent) => consent.player === player)?.key ?? "";
    return this.#ports.post.seal(key, letter, ...parts);
  }

  #write(player: Player, letter: Letter, ...parts: Uint8Array[]): void {
    this.#pipes.get(player)?.send(this.#seal(player, letter, ...parts));
  }
}
