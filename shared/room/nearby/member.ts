// One phone's side of a loan that has begun: it signs its replica's rows, and if it is the witness, each step's dice.
import { refuse } from "#shared/engine/refusal.ts";
import type { Signer } from "../protocol/access/signing.ts";
import type { Item, Player } from "../protocol/entry.ts";
import { parseSlice, type Slice } from "../protocol/list.ts";
import { parseToRoom } from "../protocol/messages.ts";
import type { Replica } from "../replica/replica.ts";
import { isOver } from "../state/status.ts";
import { judgedOf } from "./holdings.ts";
import type { Pipe } from "./lender.ts";
import type { Letter, Post } from "./letters.ts";
import { Story } from "./story.ts";
import {
  diceStatement,
  type Report,
  type Sent,
  type Start,
  sentStatement,
  type Terms,
  type Witnessed,
} from "./terms.ts";

/** What every phone stores of a loan. */
export interface Held {
  terms: Terms;
  player: Player;
  /** This phone's record up to the loan. What follows is a record of its own. */
  past: Item[];
  /** Absent until play has begun. */
  start?: Start;
  /** Its seats are played on the refereeing phone. */
  delegate: boolean;
  witnessed?: Witnessed;
}

export interface MemberPorts {
  signer: Signer;
  post: Post;
  /** The game is being handed back. */
  stopped(): boolean;
  save(done: () => void): void;
}

export class Member {
  readonly held: Held;
  readonly #ports: MemberPorts;
  readonly #story = new Story();
  #replica: Replica | undefined;
  #pipe: Pipe | undefined;
  /** Items that came before the page had opened the game afresh. */
  #early: { from: number; items: Item[] } | undefined;

  constructor(held: Held, ports: MemberPorts) {
    this.held = held;
    this.#ports = ports;
  }

  get linked(): boolean {
    return this.#pipe !== undefined;
  }

  /** The items so far, with the past. */
  get items(): readonly Item[] {
    return this.#replica?.items ?? this.held.past;
  }

  attach(replica: Replica | undefined): void {
    this.#replica = replica;
    if (replica && this.#early) replica.deliver(this.#early.from, this.#early.items);
    if (replica) this.#early = undefined;
    if (this.#pipe) replica?.hello();
  }

  connect(pipe: Pipe | undefined): void {
    this.#pipe = pipe;
    this.#replica?.disconnected();
    if (pipe) this.#replica?.hello();
  }

  disconnect(pipe: Pipe): void {
    if (pipe === this.#pipe) this.connect(undefined);
  }

  /** Takes a message from the replica. */
  send(message: Uint8Array): void {
    const parsed = parseToRoom(message);
    const [part] = parsed.ok && parsed.value.header.t === "rows" ? parsed.value.parts : [];
    const slice = part && parseSlice(part);
    if (slice) this.#write({ t: "rows", sent: [this.#signed(slice)] });
    else this.#write({ t: "message" }, message);
  }

  /** The code that takes this phone's orders to the refereeing phone. */
  code(): Uint8Array {
    const replica = this.#replica ?? refuse("code", "The game is still opening.");
    replica.seal();
    const letter: Letter = {
      t: "rows",
      sent: replica.outgoing.map((slice) => this.#signed(slice)),
      length: replica.items.length - this.held.past.length,
    };
    return this.#ports.post.seal(this.held.terms.key, letter);
  }

  /** Takes a letter that has been opened. True if it held anything new. */
  receive(letter: Letter, [part]: Uint8Array[]): boolean {
    if (letter.t === "message" && part) this.#replica?.receive(part);
    if (letter.t === "witness") this.#witness(letter.number, letter.digest);
    if (letter.t !== "record" || letter.items.length === 0) return false;
    if (this.#replica) return this.#replica.deliver(letter.from, letter.items);
    this.#early = letter;
    return true;
  }

  report(): Omit<Report, "stopped"> | undefined {
    const { terms, start, witnessed, player } = this.held;
    const replica = this.#replica;
    if (start && !replica) return undefined;
    const orders = replica ? [...replica.unjudged, ...replica.staged] : [];
    const owes =
      start?.witness === null &&
      orders.some((row) => row.type === "order" && !row.planned && row.loan === terms.loan);
    const judged = replica ? judgedOf(replica.room, player) : [];
    return {
      t: "report",
      terms,
      start,
      witnessed,
      point: this.#story.follow(this.items).point,
      judged,
      owes,
      over: Boolean(replica && isOver(replica.room)),
    };
  }

  #signed({ list, from, rows }: Slice): Sent {
    const sent = { list, from, rows: [...rows], point: this.#story.follow(this.items).point };
    return {
      ...sent,
      player: this.held.player,
      signature: this.#ports.signer.sign(sentStatement(this.held.terms.loan, sent)),
    };
  }

  /** Each step is signed once, and only after that is stored, so the refereeing phone can never try another. */
  #witness(number: number, digest: string): void {
    const { held } = this;
    const last = held.witnessed;
    const again = last?.number === number && last.digest === digest;
    const next = number === (last?.number ?? -1) + 1 && !this.#ports.stopped();
    if (held.start?.witness !== held.player || !(again || next)) return;
    const value = again
      ? last.value
      : this.#ports.signer.sign(diceStatement(held.terms.loan, number, digest));
    held.witnessed = { number, digest, value };
    this.#ports.save(() => this.#write({ t: "value", number, value }));
  }

  #write(letter: Letter, ...parts: Uint8Array[]): void {
    this.#pipe?.send(this.#ports.post.seal(this.held.terms.key, letter, ...parts));
  }
}
