import { DurableObject } from "cloudflare:workers";
import type { Game } from "#shared/engine/game.ts";
import { GAMES } from "#shared/games/list.ts";
import { API_LIMITS, HEARTBEAT, type Refused } from "#shared/room/api.ts";
import { HOST, type Player, SPECTATOR } from "#shared/room/entry.ts";
import { gameIn } from "#shared/room/journal.ts";
import { makeMessage, pack, unpack } from "#shared/room/messages.ts";
import { Referee } from "#shared/room/referee.ts";
import { Throttle } from "#shared/room/throttle.ts";
import type { Env } from "./env.ts";
import { Guests } from "./guests.ts";
import { GONE, refusal, refusedSocket, TOO_FAST } from "./refusals.ts";
import { SqlLedger } from "./sql-ledger.ts";

const IDLE = API_LIMITS.idleDays * 86_400_000;
/** A file is read from every entry, so it counts as this many messages. */
const FILE_COST = 100;

/** One game: a thin adapter between its `Referee` and storage, sockets and the alarm. */
export class Room extends DurableObject<Env> {
  readonly #guests = new Guests(this.ctx);
  readonly #players = new Throttle<Player>(API_LIMITS.playerRate);
  readonly #gallery = new Throttle<Player>(API_LIMITS.galleryRate);
  #ledger = new SqlLedger(this.ctx.storage);
  /** Nothing, if there is no game here. */
  #referee: Referee | undefined;
  /** When the stored alarm is due. Each change of it costs a row. */
  #alarm: number | null = null;

  constructor(ctx: DurableObjectState, env: Env) {
    super(ctx, env);
    ctx.setWebSocketAutoResponse(new WebSocketRequestResponsePair(HEARTBEAT.ping, HEARTBEAT.pong));
    const game = gameIn(this.#ledger);
    if (game === undefined) return;
    this.#referee = this.#refereeOf(game);
    ctx.blockConcurrencyWhile(async () => {
      this.#alarm = await ctx.storage.getAlarm();
    });
  }

  /** The opening comes as JSON text, which crosses to the object in one piece however large it is. */
  open(game: string, opening: string): Refused | undefined {
    const referee = this.#refereeOf(game);
    const refused = referee.open(JSON.parse(opening));
    if (refused) return { cause: "unreadable", why: refused.why };
    this.#referee = referee;
    this.#settle(referee);
    return undefined;
  }

  sync(who: string, body: Uint8Array): Uint8Array | Refused {
    const referee = this.#referee;
    if (!referee) return GONE;
    const messages = unpack(body);
    if (!messages) return { cause: "unreadable", why: "That request is cut short, or is not Sandtable's." };
    if (messages.length > API_LIMITS.syncMessages) {
      return { cause: "limit", why: `A request may carry at most ${API_LIMITS.syncMessages} messages.` };
    }
    if (!this.#allows(referee.playerOf(who), Math.max(1, messages.length))) return TOO_FAST;
    const sent = this.#guests.visit(who, (peer) => {
      if (this.#guests.lapse()) referee.announce();
      for (const message of messages) referee.receive(peer, message);
      if (referee.playerOf(peer.who) !== SPECTATOR && this.#guests.polled(who)) referee.announce();
    });
    this.#settle(referee);
    return pack(sent);
  }

  /** A response, since that can be streamed: a long game's file is too large for one call's result. */
  file(who: string | undefined): Response {
    const referee = this.#referee;
    if (!referee) return refusal(GONE);
    if (!this.#allows(referee.playerOf(who), FILE_COST)) return refusal(TOO_FAST);
    if (!referee.books.state) return refusal({ cause: "seat", why: "The game has not started yet." });
    return Response.json(referee.fileFor(who));
  }

  async delete(who: string): Promise<Refused | undefined> {
    if (!this.#referee) return GONE;
    if (this.#referee.playerOf(who) !== HOST)
      return { cause: "forbidden", why: "Only the host can delete a game." };
    await this.#erase("The host has deleted this game.");
    return undefined;
  }

  override fetch(): Response {
    if (!this.#referee) return refusedSocket(GONE);
    const { 0: client, 1: server } = new WebSocketPair();
    this.#guests.admit(server);
    return new Response(null, { status: 101, webSocket: client });
  }

  override webSocketMessage(socket: WebSocket, message: string | ArrayBuffer): void {
    const referee = this.#referee;
    const peer = this.#guests.peerOn(socket);
    if (!referee || !peer) return;
    const { who } = peer;
    const player = referee.playerOf(who);
    if (!(player === SPECTATOR ? peer.throttle.allows(null, Date.now()) : this.#allows(player, 1))) {
      // Dropping one message would leave the phone waiting. Closed, it backs off and starts afresh.
      this.#guests.dismiss(socket, TOO_FAST);
      if (player !== SPECTATOR) referee.announce();
    } else if (typeof message === "string") {
      peer.send(
        makeMessage({ t: "refused", cause: "unreadable", why: "The room takes only binary messages." }),
      );
    } else {
      if (this.#guests.lapse()) referee.announce();
      referee.receive(peer, new Uint8Array(message));
      if (peer.who !== who) this.#guests.seat(peer, (other) => referee.playerOf(other));
      this.#settle(referee);
    }
  }

  override webSocketClose(socket: WebSocket): void {
    const who = this.#guests.leave(socket);
    if (socket.readyState !== WebSocket.CLOSED) socket.close(1000);
    if (this.#referee && this.#referee.playerOf(who) !== SPECTATOR) this.#referee.announce();
  }

  override webSocketError(socket: WebSocket): void {
    this.webSocketClose(socket);
  }

  override async alarm(): Promise<void> {
    const referee = this.#referee;
    this.#alarm = null;
    if (!referee) return;
    if (Date.now() >= this.#expiry(referee)) {
      await this.#erase(`Nobody played this game for ${API_LIMITS.idleDays} days, so it was deleted.`);
      return;
    }
    if (this.#guests.lapse()) referee.announce();
    referee.wake();
    this.#settle(referee);
  }

  #refereeOf(id: string): Referee {
    const game: Game | undefined = GAMES.find((known) => known.id === id);
    if (!game) throw new Error(`This Sandtable has no game called "${id}".`);
    const peers = () => this.#guests.peers();
    return new Referee({ game, ledger: this.#ledger, peers, now: () => Date.now(), report: console.error });
  }

  /** Spectators share one allowance, so that no number of them can use up a player's. */
  #allows(player: Player, cost: number): boolean {
    return (player === SPECTATOR ? this.#gallery : this.#players).allows(player, Date.now(), cost);
  }

  #expiry({ tally }: Referee): number {
    return (this.#ledger.entries(tally.entries - 1)[0]?.at ?? Date.now()) + IDLE;
  }

  /** Brings the alarm forward if it must. One that fires early finds nothing to do, and sets the next. */
  #settle(referee: Referee): void {
    const standing = this.#alarm ?? this.#expiry(referee);
    const due = Math.min(standing, referee.alarm ?? standing);
    if (due === this.#alarm) return;
    this.#alarm = due;
    // The output gate holds every message back until this is stored, so there is nothing to await.
    void this.ctx.storage.setAlarm(due);
  }

  async #erase(why: string): Promise<void> {
    this.#referee = undefined;
    this.#guests.dismissAll({ cause: "gone", why });
    await this.ctx.storage.deleteAlarm();
    await this.ctx.storage.deleteAll();
    this.#ledger = new SqlLedger(this.ctx.storage);
  }
}
