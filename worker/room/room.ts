import { DurableObject } from "cloudflare:workers";
import type { Game } from "#shared/engine/game.ts";
import { Refusal } from "#shared/engine/refusal.ts";
import { GAMES } from "#shared/games/list.ts";
import { Loans } from "#shared/room/nearby/loans.ts";
import { LOAN_LIMITS, LoanRequestSchema } from "#shared/room/nearby/terms.ts";
import {
  API_LIMITS,
  type Created,
  HEARTBEAT,
  type PushTarget,
  type RecordStatus,
  type Refused,
} from "#shared/room/protocol/api.ts";
import { HOST, type Player, SPECTATOR } from "#shared/room/protocol/entry.ts";
import { makeMessage } from "#shared/room/protocol/messages.ts";
import { pack, unpack } from "#shared/room/protocol/packing.ts";
import { gameIn } from "#shared/room/referee/journal.ts";
import { Referee } from "#shared/room/referee/referee.ts";
import { Throttle } from "#shared/room/referee/throttle.ts";
import { Alarm } from "../alarm.ts";
import { readJson } from "../bodies.ts";
import type { Env } from "../env.ts";
import { gameIdOf } from "../ids.ts";
import { deliver } from "../push/deliver.ts";
import { Notifier } from "../push/notifier.ts";
import { GONE, RequestRefused, refusal, refusedSocket, TOO_FAST } from "../refusals.ts";
import { type Card, cardOf } from "./card.ts";
import { Connections } from "./connections.ts";
import { readNewGame } from "./new-game.ts";
import { inSlices } from "./slices.ts";
import { SqlLedger } from "./sql-ledger.ts";

const IDLE = API_LIMITS.idleDays * 86_400_000;
/** A file is read from every entry, so it counts as this many messages. */
const FILE_COST = 100;
const STORING_COST = 20;

function gameCalled(id: string): Game {
  const game = GAMES.find((known) => known.id === id);
  if (!game) throw new Error(`This Sandtable has no game called "${id}".`);
  return game;
}

const unknownGame = (id: string): Refused => ({
  cause: "outdated",
  why: `This table plays "${id}", which this Sandtable does not have. It is kept in case that game comes back.`,
});

/** The host is the first player ever noted, so finding them takes no rules. */
const hostIn = (ledger: SqlLedger): string | undefined =>
  ledger.entries(0, 1)[0]?.notes?.find((note) => note.type === "player")?.who;

/** One game: a thin adapter between its `Referee` and storage, sockets and the alarm. */
export class Room extends DurableObject<Env> {
  readonly #connections = new Connections(this.ctx);
  readonly #players = new Throttle<Player>(API_LIMITS.playerRate);
  readonly #spectators = new Throttle<Player>(API_LIMITS.allSpectatorsRate);
  #ledger = new SqlLedger(this.ctx.storage);
  /** Nothing, if there is no game here. */
  #referee: Referee | undefined;
  #notifier: Notifier | undefined;
  #loans: Loans | undefined;
  readonly #alarm = new Alarm(this.ctx);
  /** The answer to every request while there is no referee. */
  #closed: Refused = GONE;

  constructor(ctx: DurableObjectState, env: Env) {
    super(ctx, env);
    ctx.setWebSocketAutoResponse(new WebSocketRequestResponsePair(HEARTBEAT.ping, HEARTBEAT.pong));
    const game = gameIn(this.#ledger);
    if (game === undefined) return;
    if (GAMES.some(({ id }) => id === game)) this.#referee = this.#refereeOf(game);
    else this.#closed = unknownGame(game);
  }

  /** Takes the request unread, and answers it. */
  async open(host: string, request: Request): Promise<Response> {
    try {
      const { game, ...opening } = await readNewGame(request, host);
      // A game that goes on from a loan has a fixed address, so asking twice makes one game.
      if (this.#referee) return this.created();
      const referee = this.#refereeOf(game);
      const refused = referee.open(opening);
      if (refused) return refusal({ cause: "unreadable", why: refused.why });
      this.#referee = referee;
      this.#settle(referee);
      return Response.json({ id: gameIdOf(this.ctx.id) } satisfies Created, { status: 201 });
    } catch (thrown) {
      if (thrown instanceof RequestRefused) return thrown.response;
      throw thrown;
    }
  }

  created(): Response {
    return this.#referee
      ? Response.json({ id: gameIdOf(this.ctx.id) } satisfies Created)
      : refusal(this.#closed);
  }

  /** Takes the request unread, and answers it. */
  async loan(who: string, request: Request): Promise<Response> {
    const asked = await readJson(request, LoanRequestSchema, LOAN_LIMITS.request).catch((thrown: unknown) => {
      if (thrown instanceof RequestRefused) return thrown;
      throw thrown;
    });
    if (asked instanceof RequestRefused) return asked.response;
    const referee = this.#referee;
    if (!referee) return refusal(this.#closed);
    const player = referee.playerOf(who);
    if (!this.#allows(player, FILE_COST)) return refusal(TOO_FAST);
    this.#loans ??= new Loans(referee, this.#ledger, Date.now);
    const status = this.#loans.handle(player, asked);
    this.#settle(referee);
    return status instanceof Refusal
      ? refusal({ cause: "forbidden", why: status.why })
      : Response.json(status);
  }

  sync(who: string, body: Uint8Array): Uint8Array | Refused {
    const referee = this.#referee;
    if (!referee) return this.#closed;
    const messages = unpack(body);
    if (!messages) return { cause: "unreadable", why: "That request is cut short, or is not Sandtable's." };
    if (messages.length > API_LIMITS.syncMessages) {
      return { cause: "limit", why: `A request may carry at most ${API_LIMITS.syncMessages} messages.` };
    }
    if (!this.#allows(referee.playerOf(who), Math.max(1, messages.length))) return TOO_FAST;
    const sent = this.#connections.visit(who, (peer) => {
      if (this.#connections.lapse()) referee.announce();
      for (const message of messages) referee.receive(peer, message);
      if (referee.playerOf(peer.who) !== SPECTATOR && this.#connections.polled(who)) referee.announce();
    });
    this.#settle(referee);
    return pack(sent);
  }

  /** Nothing, for a game that is kept but cannot be played here. */
  status(who: string): RecordStatus | "gone" | undefined {
    const referee = this.#referee;
    if (!referee) return this.#closed === GONE ? "gone" : undefined;
    // Home pages ask every minute, so a notice that a crash cut short does not wait for the reminder.
    this.#settle(referee);
    return referee.statusFor(referee.playerOf(who));
  }

  card(): Card | Refused {
    const referee = this.#referee;
    return referee ? cardOf(gameCalled(referee.room.game), referee.room, referee.settings) : this.#closed;
  }

  subscribe(who: string, target: PushTarget, origin: string): Refused | undefined {
    const referee = this.#referee;
    if (!referee) return this.#closed;
    const player = referee.playerOf(who);
    if (player === SPECTATOR)
      return { cause: "forbidden", why: "Only players get notices. Take a seat first." };
    if (!this.#allows(player, STORING_COST)) return TOO_FAST;
    this.#notifierOf(referee).subscribe({ ...target, player, origin }, Date.now());
    this.#settle(referee);
    return undefined;
  }

  unsubscribe(who: string, endpoint: string): Refused | undefined {
    if (!this.#referee) return this.#closed;
    this.#notifierOf(this.#referee).unsubscribe(this.#referee.playerOf(who), endpoint);
    return undefined;
  }

  /** A response, since that can be streamed: a long game's file is too large for one call's result. */
  file(who: string | undefined): Response {
    const referee = this.#referee;
    if (!referee) return refusal(this.#closed);
    if (!this.#allows(referee.playerOf(who), FILE_COST)) return refusal(TOO_FAST);
    if (!referee.room.state) return refusal({ cause: "seat", why: "The game has not started yet." });
    return Response.json(referee.fileFor(who));
  }

  async delete(who: string): Promise<Refused | undefined> {
    if (this.#closed === GONE && !this.#referee) return GONE;
    const isHost = this.#referee ? this.#referee.playerOf(who) === HOST : who === hostIn(this.#ledger);
    if (!isHost) return { cause: "forbidden", why: "Only the host can delete a game." };
    await this.#erase("The host has deleted this game.");
    return undefined;
  }

  override fetch(): Response {
    if (!this.#referee) return refusedSocket(this.#closed);
    const { 0: client, 1: server } = new WebSocketPair();
    this.#connections.admit(server);
    return new Response(null, { status: 101, webSocket: client });
  }

  override webSocketMessage(socket: WebSocket, message: string | ArrayBuffer): void {
    const referee = this.#referee;
    const peer = this.#connections.peerOn(socket);
    if (!referee) this.#connections.dismiss(socket, this.#closed);
    if (!referee || !peer) return;
    const { who } = peer;
    const player = referee.playerOf(who);
    if (!(player === SPECTATOR ? peer.throttle.allows(null, Date.now()) : this.#allows(player, 1))) {
      // Dropping one message would leave the phone waiting. Closed, it backs off and starts afresh.
      this.#connections.dismiss(socket, TOO_FAST);
      if (player !== SPECTATOR) referee.announce();
    } else if (message === HEARTBEAT.check) {
      if (this.#connections.lapse(socket)) referee.announce();
    } else if (typeof message === "string") {
      peer.send(
        makeMessage({ t: "refused", cause: "unreadable", why: "The room takes only binary messages." }),
      );
    } else {
      if (this.#connections.lapse(socket)) referee.announce();
      referee.receive(peer, new Uint8Array(message));
      if (peer.who !== who) this.#connections.seat(peer, (other) => referee.playerOf(other));
      this.#settle(referee);
    }
  }

  override webSocketClose(socket: WebSocket): void {
    const who = this.#connections.leave(socket);
    if (socket.readyState !== WebSocket.CLOSED) socket.close(1000);
    if (this.#referee && this.#referee.playerOf(who) !== SPECTATOR) this.#referee.announce();
  }

  override webSocketError(socket: WebSocket): void {
    this.webSocketClose(socket);
  }

  override alarm(): Promise<void> {
    return this.#alarm.handle(async () => {
      if (Date.now() >= this.#expiry) {
        await this.#erase(`Nobody played this game for ${API_LIMITS.idleDays} days, so it was deleted.`);
      } else if (this.#referee) await this.#wake(this.#referee);
      else if (this.#closed !== GONE) this.#alarm.setBy(this.#expiry);
    });
  }

  async #wake(referee: Referee): Promise<void> {
    if (this.#connections.lapse()) referee.announce();
    // A missed deadline is told first, or an automatic stand-in would leave nothing to tell.
    this.#notify(referee, false);
    await inSlices((pause) => this.#referee === referee && referee.think(pause));
    // The host may have deleted the game meanwhile.
    if (this.#referee !== referee) return;
    referee.wake();
    this.#settle(referee);
  }

  #refereeOf(id: string): Referee {
    const game = gameCalled(id);
    const peers = () => this.#connections.peers();
    return new Referee({ game, ledger: this.#ledger, peers, now: () => Date.now(), report: console.error });
  }

  /** Spectators share one allowance, so that no number of them can use up a player's. */
  #allows(player: Player, cost: number): boolean {
    return (player === SPECTATOR ? this.#spectators : this.#players).allows(player, Date.now(), cost);
  }

  get #expiry(): number {
    return (this.#ledger.lastEntry()?.at ?? Date.now()) + IDLE;
  }

  #notifierOf(referee: Referee): Notifier {
    this.#notifier ??= new Notifier({
      game: gameCalled(referee.room.game),
      id: gameIdOf(this.ctx.id),
      room: () => referee.room,
      stored: this.#ledger.cell("bell"),
      store: (text) => this.#referee && this.#ledger.setCell("bell", text),
      deliver: (subscription, notice) => deliver(this.env, subscription, notice),
    });
    return this.#notifier;
  }

  /** Pushes what is due. The room does not wait for the push services, so they cannot hold up play. */
  #notify(referee: Referee, settled: boolean): void {
    for (const sending of this.#notifierOf(referee).notify(Date.now(), settled)) {
      this.ctx.waitUntil(sending.then(() => this.#referee && this.#schedule(referee, referee.alarm)));
    }
  }

  /** After any change: tells whoever is now awaited, and sees that the room wakes in time. */
  #settle(referee: Referee): void {
    const task = referee.alarm;
    this.#notify(referee, !referee.room.window && (task === null || task > Date.now()));
    this.#schedule(referee, task);
  }

  /** Brings the alarm forward if it must. One that fires early finds nothing to do, and sets the next. */
  #schedule(referee: Referee, task: number | null): void {
    const latest = this.#alarm.due ?? this.#expiry;
    this.#alarm.setBy(Math.min(latest, task ?? latest, this.#notifierOf(referee).alarm));
  }

  async #erase(why: string): Promise<void> {
    this.#referee = undefined;
    this.#loans = undefined;
    this.#closed = GONE;
    this.#connections.dismissAll({ cause: "gone", why });
    await this.#alarm.cancel();
    await this.ctx.storage.deleteAll();
    this.#ledger = new SqlLedger(this.ctx.storage);
  }
}
