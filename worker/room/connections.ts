import { API_LIMITS, HEARTBEAT, type Refused } from "#shared/room/protocol/api.ts";
import { type Player, SPECTATOR } from "#shared/room/protocol/entry.ts";
import type { Peer } from "#shared/room/referee/peer.ts";
import { Throttle } from "#shared/room/referee/throttle.ts";
import { dismiss } from "../refusals.ts";

/** How long after a request a player on HTTP still counts as present. */
const POLLER_STAYS = 8000;

/** How long after its last ping a socket is taken for dead. A phone that loses signal never closes it. */
const PINGER_STAYS = 2.5 * HEARTBEAT.every;

const CROWDED: Refused = {
  cause: "limit",
  why: `More than ${API_LIMITS.spectators} people are watching this game, which is the limit.`,
};

const TOO_MANY_TABS: Refused = {
  cause: "limit",
  why: `You have this game open in more than ${API_LIMITS.socketsOfPlayer} places, which is the limit.`,
};

interface Attachment {
  who?: string;
  opened: number;
}

/** A socket as the referee sees it. What it knows is in the attachment, which outlasts hibernation. */
export class SocketPeer implements Peer {
  readonly socket: WebSocket;
  readonly throttle = new Throttle<null>(API_LIMITS.spectatorRate);
  #attachment: Attachment;

  constructor(socket: WebSocket) {
    this.socket = socket;
    this.#attachment = socket.deserializeAttachment();
  }

  get opened(): number {
    return this.#attachment.opened;
  }

  get who(): string | undefined {
    return this.#attachment.who;
  }

  set who(who: string | undefined) {
    if (who === this.who) return;
    this.#attachment = { ...this.#attachment, who };
    this.socket.serializeAttachment(this.#attachment);
  }

  send(message: Uint8Array): void {
    if (this.socket.readyState === WebSocket.OPEN) this.socket.send(message);
  }
}

/** Everyone who is connected to one room, by socket or by HTTP. */
export class Connections {
  readonly #state: DurableObjectState;
  readonly #sockets = new Map<WebSocket, SocketPeer>();
  /** When each player on HTTP last called, by `who`. */
  readonly #pollers = new Map<string, number>();
  #caller: Peer | undefined;
  #socketsCheckedAt = 0;

  constructor(state: DurableObjectState) {
    this.#state = state;
    // A socket that the room has closed is still listed until its other end answers, which a dead one never does.
    const open = state.getWebSockets().filter(({ readyState }) => readyState === WebSocket.OPEN);
    for (const socket of open) this.#sockets.set(socket, new SocketPeer(socket));
  }

  *peers(): Generator<Peer> {
    yield* this.#sockets.values();
    for (const who of this.#pollers.keys()) yield { who, send() {} };
    if (this.#caller) yield this.#caller;
  }

  peerOn(socket: WebSocket): SocketPeer | undefined {
    return socket.readyState === WebSocket.OPEN ? this.#sockets.get(socket) : undefined;
  }

  /** It never refuses a socket, which may be a player's. The oldest that has not said hello makes way. */
  admit(socket: WebSocket): void {
    this.#state.acceptWebSocket(socket);
    socket.serializeAttachment({ opened: Date.now() } satisfies Attachment);
    this.#sockets.set(socket, new SocketPeer(socket));
    this.#thin(({ who }) => who === undefined, API_LIMITS.spectators, CROWDED);
  }

  /** Makes room for a socket that has just said who it is, at the cost of the oldest of its own kind. */
  seat({ who }: SocketPeer, playerOf: (who: string) => Player): void {
    if (who === undefined) return;
    if (playerOf(who) !== SPECTATOR)
      this.#thin((peer) => peer.who === who, API_LIMITS.socketsOfPlayer, TOO_MANY_TABS);
    else this.#thin((peer) => !!peer.who && playerOf(peer.who) === SPECTATOR, API_LIMITS.spectators, CROWDED);
  }

  /** Forgets a socket, and returns who was on it. */
  leave(socket: WebSocket): string | undefined {
    this.#sockets.delete(socket);
    return (socket.deserializeAttachment() as Attachment | null)?.who;
  }

  dismiss(socket: WebSocket, refused: Refused): void {
    this.#sockets.delete(socket);
    if (socket.readyState === WebSocket.OPEN) dismiss(socket, refused);
  }

  dismissAll(refused: Refused): void {
    for (const socket of this.#sockets.keys()) this.dismiss(socket, refused);
    this.#pollers.clear();
  }

  /** Connects a peer for the length of one request, and returns all that it was sent. */
  visit(who: string, act: (peer: Peer) => void): Uint8Array[] {
    const sent: Uint8Array[] = [];
    this.#caller = { who, send: (message) => sent.push(message) };
    try {
      act(this.#caller);
    } finally {
      this.#caller = undefined;
    }
    return sent;
  }

  /** Notes a player's request, and says whether they have only just arrived. */
  polled(who: string): boolean {
    const arrived = !this.#pollers.has(who);
    this.#pollers.set(who, Date.now());
    return arrived;
  }

  /** Forgets those who have stopped calling or pinging, and says whether there were any. */
  lapse(speaker?: WebSocket): boolean {
    const now = Date.now();
    const before = this.#pollers.size + this.#sockets.size;
    for (const [who, at] of this.#pollers) if (now - at > POLLER_STAYS) this.#pollers.delete(who);
    // There may be hundreds of sockets, and this is asked at every message.
    if (now - this.#socketsCheckedAt >= 1000) this.#closeSilent(now, speaker);
    return this.#pollers.size + this.#sockets.size < before;
  }

  /** A program that has never pinged is not expected to. */
  #closeSilent(now: number, speaker: WebSocket | undefined): void {
    this.#socketsCheckedAt = now;
    for (const socket of this.#sockets.keys()) {
      const pinged = this.#state.getWebSocketAutoResponseTimestamp(socket);
      if (!pinged || socket === speaker || now - pinged.getTime() <= PINGER_STAYS) continue;
      this.#sockets.delete(socket);
      if (socket.readyState === WebSocket.OPEN) socket.close(1001, "No heartbeat");
    }
  }

  #thin(alike: (peer: SocketPeer) => boolean, most: number, refused: Refused): void {
    if (this.#sockets.size <= most) return;
    const newestFirst = [...this.#sockets.values()]
      .filter(alike)
      .sort((a, b) => a.opened - b.opened)
      .reverse();
    for (const { socket } of newestFirst.slice(most)) this.dismiss(socket, refused);
  }
}
