// All that one phone does to play one game phone to phone. It touches nothing but its ports.
import type { Game } from "#shared/engine/game.ts";
import { attempt, Refusal, refuse } from "#shared/engine/refusal.ts";
import type { State } from "#shared/engine/state.ts";
import { Signer } from "../protocol/access/signing.ts";
import type { Note, Player } from "../protocol/entry.ts";
import type { ReplicaPorts } from "../replica/replica.ts";
import {
  addShare,
  begin,
  checkOffer,
  type Gathering,
  gather,
  missingFrom,
  type NewTable,
  NOWHERE,
  type Position,
  shareOf,
} from "./gathering.ts";
import { judgedOf } from "./holdings.ts";
import { Lender, type Lending, type Pipe } from "./lender.ts";
import { addressOf, type Begin, type Letter, makeOffer, type Offer, Post } from "./letters.ts";
import { nearbyToken } from "./loan-table.ts";
import { type Held, Member } from "./member.ts";
import { eventsSince, foldItems } from "./pooling.ts";
import { Returner, type Server } from "./returner.ts";
import { Story } from "./story.ts";
import type { Terms } from "./terms.ts";

/** What a phone stores. While it holds any of this, it sends the room none of its rows. */
export interface Saved {
  /** The loan that it plays under, and if it referees, the lending. */
  held?: Held;
  lending?: Lending;
  /** An offer that it has made, or one that it has agreed to, which has not begun. */
  gathering?: Gathering;
  agreed?: Held;
  /** The loan is over, and the page has yet to clear it away. */
  ended?: Ending;
}

export interface Ending {
  adopted: boolean;
  /** The game that it went on as. */
  to?: string;
}

export interface NearbyPorts {
  game: Game;
  address: string;
  token: string;
  saved: Saved;
  server: Server;
  /** Calls `done` once it is stored, trying again for as long as that takes. */
  save(saved: Saved, done: () => void): void;
  now(): number;
  after(milliseconds: number, act: () => void): void;
  report(fault: unknown): void;
  changed(): void;
  /** A loan has begun or ended, so the game must be opened afresh. */
  reopen(): void;
}

export class NearbyPhone {
  saved: Saved;
  member: Member | undefined;
  lender: Lender | undefined;
  returner: Returner | undefined;
  readonly #ports: NearbyPorts;
  readonly #posts = new Map<string, { signer: Signer; post: Post }>();
  /** Links that opened before play began, by player. A guest's one link is under 0. */
  readonly #pipes = new Map<Player, Pipe>();
  /** The offers that are on screen or have been, and can still be answered. */
  readonly #nonces = new Set<number>();
  /** Raised whenever the parts above are made afresh, so that the old ones fall silent. */
  #life = 0;

  constructor(ports: NearbyPorts) {
    this.#ports = ports;
    this.saved = ports.saved;
    ports.after(0, this.#build());
  }

  /** Whether this phone has left the room's game alone, and so must send it nothing. */
  get isAway(): boolean {
    return Object.values(this.saved).some(Boolean);
  }

  /** What a replica needs to play under the loan. It is attached to `member`, and sends through that. */
  get replicaPorts(): Required<Pick<ReplicaPorts, "token" | "loan">> | undefined {
    const { saved } = this;
    if (!saved.held) return undefined;
    const { terms, player, past } = saved.held;
    return { token: nearbyToken(player), loan: { id: terms.loan, player, past } };
  }

  /** Stops all its timers. */
  close(): void {
    this.#life++;
  }

  /** The players whom an offer still waits for. */
  missing({ room }: Position): Player[] {
    return this.saved.gathering ? missingFrom(this.saved.gathering, room) : [];
  }

  /** Offers to referee. `secret` is 32 random bytes, in hex. */
  offer(from: Position | NewTable, secret: string): void {
    const { game, address, token } = this.#ports;
    this.#change({
      gathering: gather({ game, address, token, secret, after: this.saved.held?.terms }, from),
      agreed: undefined,
    });
  }

  /** Withdraws an offer or an agreement that has not begun. */
  cancel(): void {
    this.#pipes.clear();
    this.#restart({ ...this.saved, gathering: undefined, agreed: undefined });
  }

  /** The code that one more phone scans, to agree or to pair again. */
  offerCode(nonce: number, sdp?: string): Uint8Array {
    const { gathering, lending } = this.saved;
    const { terms } = gathering ?? lending ?? refuse("loan", "This phone is not refereeing.");
    this.#nonces.add(nonce);
    return makeOffer(this.#keys(terms).signer, {
      terms,
      point: new Story(gathering?.past).point,
      nonce,
      sdp,
    });
  }

  /** Refuses an offer, or says whether this phone has agreed to it before and need only pair again. */
  consider(offer: Offer, position: Position = NOWHERE): boolean {
    checkOffer(this.#ports.game, offer, position, this.saved.held?.terms);
    return offer.terms.loan === this.saved.held?.terms.loan;
  }

  /** Agrees to an offer, and gives `done` the code that says so. */
  agree(
    offer: Offer,
    position: Position,
    as: { name: string; delegate: boolean; sdp?: string },
    done: (code: Uint8Array) => void,
  ): void {
    const { terms, nonce, point } = offer;
    const again = this.consider(offer, position);
    const share = again
      ? undefined
      : shareOf(this.#ports.token, terms, point, position, as.name, as.delegate);
    const code = this.#keys(terms).post.seal(terms.key, { t: "agree", nonce, sdp: as.sdp, share });
    const agreed = again
      ? undefined
      : { terms, player: position.player, past: [...position.items], delegate: as.delegate };
    this.#change({ agreed, gathering: undefined }, () => done(code));
  }

  /** Takes any code but an offer. For an answer to an offer, it returns whose it is and how to link to them. */
  scan(
    bytes: Uint8Array,
    position: Position = NOWHERE,
  ): { player: Player; nonce: number; sdp?: string } | undefined {
    const { from, letter, parts, terms } = this.#open(bytes);
    if (letter.t !== "agree") {
      if (!this.#take(terms, from, letter, parts)) refuse("code", "You have scanned that code already.");
      return undefined;
    }
    const { gathering } = this.saved;
    if (!this.#nonces.has(letter.nonce))
      refuse(
        "code",
        "That answers an old code, or has been scanned already. They should scan the one on your screen.",
      );
    const player =
      gathering?.terms === terms && letter.share
        ? addShare(this.#ports.game, gathering, position.room, from, letter.share)
        : this.lender?.playerWith(from);
    if (player === undefined) refuse("code", "That phone was not there when this game was agreed.");
    this.#nonces.delete(letter.nonce);
    this.#change({});
    return { player, nonce: letter.nonce, sdp: letter.sdp };
  }

  /** Begins play with those who have agreed. */
  begin({ room }: Position, byHand = false): void {
    const { game, now } = this.#ports;
    const { gathering, lending: old } = this.saved;
    if (!gathering) return;
    const idle = { ...this.#ports, post: this.#keys(gathering.terms).post, save() {} };
    const earlier = old ? [...old.earlier, new Lender(old, idle).stretch] : [];
    const lending = begin(game, gathering, room, {
      linked: [...this.#pipes.keys()],
      byHand,
      earlier,
      now: now(),
    });
    const { terms, start, pool } = lending;
    const own = gathering.table ? [] : gathering.past;
    const judged = judgedOf(pool.room, terms.referee).map(
      ([outbox, rows]): Note => ({ type: "verdict", outbox, row: rows - 1, to: terms.referee }),
    );
    const missed = gathering.table
      ? [...pool.past, { at: start.at, notes: judged }]
      : eventsSince(new Story(pool.past), new Story(own).point, pool.room.state as State, start.at);
    this.#restart({
      lending,
      held: { terms, start, player: terms.referee, past: [...own, ...missed], delegate: false },
    });
  }

  /** A link has opened: on the refereeing phone to this player's, and on any other to the refereeing phone. */
  connect(pipe: Pipe, player: Player = 0): void {
    if (this.saved.gathering || this.saved.agreed) this.#pipes.set(player, pipe);
    else if (this.lender) this.lender.connect(player, pipe);
    else this.member?.connect(pipe);
    this.#ports.changed();
  }

  disconnect(pipe: Pipe): void {
    for (const [player, other] of this.#pipes) if (other === pipe) this.#pipes.delete(player);
    this.lender?.disconnect(pipe);
    this.member?.disconnect(pipe);
    this.#ports.changed();
  }

  isLinked(player: Player): boolean {
    return this.#pipes.has(player) || Boolean(this.lender?.present.includes(player));
  }

  /** Takes a letter from a link. Whatever is wrong with one, the next hello mends. */
  receive(bytes: Uint8Array): void {
    attempt(() => {
      const { from, letter, parts, terms } = this.#open(bytes);
      this.#take(terms, from, letter, parts);
    });
  }

  #keys({ seal, loan }: Terms): { signer: Signer; post: Post } {
    const known = this.#posts.get(loan);
    if (known) return known;
    const signer = new Signer(this.#ports.token, seal);
    this.#posts.set(loan, { signer, post: new Post(signer, loan) });
    return this.#keys({ seal, loan } as Terms);
  }

  #open(bytes: Uint8Array): ReturnType<Post["open"]> & { terms: Terms } {
    const { gathering, agreed, held } = this.saved;
    const { loan } = addressOf(bytes);
    // Whoever has agreed to a new loan plays no more under the old one.
    const { terms } = gathering ?? agreed ?? held ?? {};
    if (terms?.loan !== loan) refuse("code", "That code is from another game, or is an old one.");
    return { ...this.#keys(terms).post.open(bytes), terms };
  }

  #take(terms: Terms, from: string, letter: Letter, parts: Uint8Array[]): boolean {
    const { agreed } = this.saved;
    if (from !== terms.key) {
      const player = this.lender?.playerWith(from);
      if (player === undefined || this.saved.gathering)
        refuse("code", "That code is for another player's phone.");
      this.lender?.receive(player, letter, parts);
      return true;
    }
    if (letter.t === "moved") this.#end({ adopted: false, to: letter.to });
    else if (!agreed) return this.member?.receive(letter, parts) ?? false;
    else if (letter.t === "record" && letter.begin) this.#begun(agreed, letter.begin, letter);
    else refuse("code", "That code is from later in the game. Ask for it to be shown again.");
    return true;
  }

  #begun(agreed: Held, { player, start, missed }: Begin, letter: Letter): void {
    const past = [...agreed.past, ...missed];
    const sound = attempt(() => foldItems(this.#ports.game, past).broken === null);
    if (sound instanceof Refusal || !sound)
      refuse("code", "That code could not be read. Ask for it to be shown again.");
    this.#restart({ held: { ...agreed, player, start, past } });
    this.member?.receive(letter, []);
  }

  #end(ended: Ending): void {
    if (!this.saved.ended) this.#restart({ ...this.saved, ended });
  }

  #restart(saved: Saved): void {
    this.saved = saved;
    const run = this.#build();
    this.#ports.save(saved, () => {
      run();
      this.#ports.reopen();
    });
  }

  /** Makes the parts that `saved` calls for. They tell nobody anything until what this returns is called. */
  #build(): () => void {
    const { game, server, now, report, changed } = this.#ports;
    const { gathering, agreed, held, ended } = this.saved;
    const life = ++this.#life;
    const living =
      <Given extends unknown[]>(act: (...given: Given) => void) =>
      (...given: Given): void => {
        if (life === this.#life) act(...given);
      };
    const playing = gathering || ended ? undefined : (agreed ?? held);
    [this.member, this.lender, this.returner] = [undefined, undefined, undefined];
    if (!playing) return () => undefined;

    const { terms, player } = playing;
    const { signer, post } = this.#keys(terms);
    const after = (wait: number, act: () => void): void => this.#ports.after(wait, living(act));
    const save = (done: () => void): void => this.#ports.save(this.saved, living(done));
    const lending = agreed ? undefined : this.saved.lending;
    const lender = lending && new Lender(lending, { game, post, save, now, after, report, changed });
    const member = new Member(playing, { signer, post, save, stopped: () => returner.stopped });
    const returner: Returner = new Returner({
      ...{ terms, player, lender, save, now, after, changed },
      server: {
        ask: (request, done) => server.ask(request, living(done)),
        create: (key, wanted, done) => server.create(key, wanted, living(done)),
        find: (key, done) => server.find(key, living(done)),
      },
      report: () => member.report(),
      finish: (to, adopted) => this.#end({ adopted, to }),
    });
    [this.member, this.lender, this.returner] = [member, lender, returner];
    // The refereeing phone's own player is linked like any other.
    const pipeTo = (take: (letter: Letter, parts: Uint8Array[]) => void): Pipe => ({
      send(bytes) {
        const { letter, parts } = post.open(bytes);
        after(0, () => take(letter, parts));
      },
    });
    return living(() => {
      if (lender) {
        lender.connect(
          player,
          pipeTo((letter, parts) => member.receive(letter, parts)),
        );
        member.connect(pipeTo((letter, parts) => lender.receive(player, letter, parts)));
      }
      for (const [other, pipe] of agreed ? [] : this.#pipes) {
        this.#pipes.delete(other);
        this.connect(pipe, other);
      }
      returner.poll();
    });
  }

  #change(change: Saved, done: () => void = () => undefined): void {
    const { gathering, agreed } = this.saved;
    const saved = Object.assign(this.saved, change);
    const run = gathering === saved.gathering && agreed === saved.agreed ? undefined : this.#build();
    this.#ports.save(saved, () => {
      run?.();
      done();
    });
    this.#ports.changed();
  }
}
