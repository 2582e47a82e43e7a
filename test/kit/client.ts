import { randomInt } from "node:crypto";
import { EventEmitter } from "node:events";
import { WebSocket } from "ws";
import { suggest } from "#shared/engine/bots/bots.ts";
import { viewOf } from "#shared/engine/state.ts";
import { PACKED } from "#shared/room/protocol/api.ts";
import { parseToPhone } from "#shared/room/protocol/messages.ts";
import { pack, unpack } from "#shared/room/protocol/packing.ts";
import { Planner } from "#shared/room/replica/planner.ts";
import { Replica } from "#shared/room/replica/replica.ts";
import { MemoryStore, tokenOf } from "./table.ts";

const RETRY = 50;

/** Calls the API as the player called `as`. A `body` that is not bytes or text is sent as JSON. */
export function api(url, method, path, { as, body, headers } = {}) {
  const raw = body === undefined || typeof body === "string" || body instanceof Uint8Array;
  return fetch(`${url}/api${path}`, {
    method,
    // No connection is kept, so none can be found dead after a restart.
    headers: { connection: "close", ...(as && { authorization: `Bearer ${tokenOf(as)}` }), ...headers },
    body: raw ? body : JSON.stringify(body),
  });
}

/** Creates a game with `host` in the first seat, and returns its id. */
export async function createGame(url, game, { host = "Ann", open = 1, bots = [], ...rest } = {}) {
  const sitters = [
    { kind: "mine", name: host },
    ...Array.from({ length: open }, () => ({ kind: "open" })),
    ...bots.map((bot) => ({ kind: "bot", bot })),
  ];
  const response = await api(url, "POST", "/games", { as: host, body: { game: game.id, sitters, ...rest } });
  if (response.status !== 201) throw new Error(await response.text());
  return (await response.json()).id;
}

export const openSocket = (url, id, deflate = false) =>
  new WebSocket(`${url.replace("http", "ws")}/api/games/${id}/socket`, { perMessageDeflate: deflate });

/** A real `Replica` on a real link: `over` a "socket" or "http". Until told to go offline, it keeps reconnecting. */
export class TestClient {
  store = new MemoryStore();
  /** Every message that the room ever sent it. */
  heard = [];
  /** How many messages it has tried to send. */
  sent = 0;
  /** Whether its next socket offers permessage-deflate, as a browser's does. */
  deflate = false;
  #changes = new EventEmitter().setMaxListeners(0);
  #link;

  constructor(url, game, id, name, { over = "socket" } = {}) {
    Object.assign(this, { url, game, id, name, over });
    this.reload();
  }

  get headers() {
    return this.heard.map((bytes) => parseToPhone(bytes).value.header);
  }

  /** Starts again from storage, with no signal. */
  reload() {
    if (this.replica) this.offline();
    this.replica = new Replica({
      game: this.game,
      token: tokenOf(this.name),
      random: randomInt(0xffffffff),
      stored: this.store.stored,
      write: (writes, done) => {
        this.store.store(writes);
        queueMicrotask(done);
      },
      send: (bytes) => this.send(bytes),
      now: Date.now,
      after: (wait, act) => setTimeout(act, wait).unref(),
      changed: () => this.#changes.emit("change"),
    });
    this.planner = new Planner(this.game, this.replica);
    return this;
  }

  /** Sends raw bytes, or loses them if there is no link. */
  send(bytes) {
    this.sent++;
    this.#link?.send(bytes);
  }

  /** Resolves once it has caught up. */
  async online() {
    this.offline();
    this.#link = this.over === "http" ? this.#poll() : this.#dial();
    await this.until(() => this.replica.sync.link === "synced");
    return this;
  }

  offline() {
    const link = this.#link;
    this.#link = undefined;
    link?.close();
    this.replica.disconnected();
    return this;
  }

  /** Resolves when something holds. It is tried again at every change of the replica. */
  until(holds) {
    return new Promise((resolve) => {
      const check = () => {
        if (!holds(this.replica)) return;
        this.#changes.off("change", check);
        resolve(this);
      };
      this.#changes.on("change", check);
      check();
    });
  }

  /** Resolves when every row has its verdict. */
  settled() {
    return this.until(({ sync }) => sync.link === "synced" && sync.unsent === 0);
  }

  join(seat) {
    this.replica.join(this.name, seat);
    return this.until(({ seats, sync }) => seats.length > 0 && sync.link === "synced");
  }

  post(row) {
    const refusal = this.replica.post(row);
    if (refusal) throw new Error(refusal.why);
    return this.settled();
  }

  /** Gives the suggested order. */
  follow() {
    const [seat] = this.replica.deciding;
    const refusal = this.replica.act(seat, suggest(this.game, viewOf(this.replica.shown.state, seat)));
    if (refusal) throw new Error(refusal.why);
  }

  #receive(bytes) {
    this.heard.push(bytes);
    this.replica.receive(bytes);
  }

  #dial() {
    const socket = openSocket(this.url, this.id, this.deflate);
    const link = {
      send: (bytes) => socket.readyState === WebSocket.OPEN && socket.send(bytes),
      close: () => socket.terminate(),
    };
    const current = () => this.#link === link;
    socket.on("open", () => current() && this.replica.hello());
    socket.on("message", (data, binary) => current() && binary && this.#receive(new Uint8Array(data)));
    socket.on("error", (error) => {
      this.lastError = error;
    });
    socket.on("close", () => {
      if (!current()) return;
      this.replica.disconnected();
      if (this.replica.sync.refused?.cause === "gone") return;
      setTimeout(() => {
        if (current()) this.#link = this.#dial();
      }, RETRY).unref();
    });
    return link;
  }

  #poll() {
    const waiting = [];
    let timer: NodeJS.Timeout;
    const link = { send: (bytes) => waiting.push(bytes), close: () => clearTimeout(timer) };
    const exchange = async () => {
      if (waiting.length === 0) this.replica.hello();
      try {
        const request = { as: this.name, body: pack(waiting.splice(0)), headers: { "content-type": PACKED } };
        const response = await api(this.url, "POST", `/games/${this.id}/sync`, request);
        const body = new Uint8Array(await response.arrayBuffer());
        if (response.headers.get("content-type") !== PACKED) throw new Error(`Status ${response.status}`);
        if (this.#link === link) for (const message of unpack(body)) this.#receive(message);
      } catch (error) {
        this.lastError = error;
        waiting.length = 0;
        if (this.#link === link) this.replica.disconnected();
      }
      if (this.#link === link) timer = setTimeout(exchange, waiting.length > 0 ? 0 : RETRY).unref();
    };
    timer = setTimeout(exchange);
    return link;
  }
}

/** Creates a game, seats a connected client for each name, and unless `start` is false starts it. */
export async function sitDown(url, game, { names = ["Ann", "Bo"], over, start = true, ...rest } = {}) {
  const id = await createGame(url, game, { host: names[0], open: names.length - 1, ...rest });
  const clients = [];
  for (const name of names) {
    const client = await new TestClient(url, game, id, name, { over }).online();
    clients.push(await client.join());
  }
  if (start) {
    await clients[0].post({ type: "start" });
    await Promise.all(clients.map((client) => client.until(({ room }) => room.state)));
  }
  return { id, clients };
}

/** Resolves when one of the clients passes a test, with that client. */
export function firstTo(clients, holds) {
  let found = false;
  const tests = clients.map((client) => client.until((replica) => found || holds(replica)));
  return Promise.race(tests).finally(() => {
    found = true;
  });
}

/** The clients follow suggestions, each waiting for its verdicts, until something holds or the game ends. */
export async function playUntil(clients, holds = () => false) {
  const over = ({ room }) => room.state.flow.result;
  const ready = ({ deciding, sync }) => deciding.length > 0 && sync.unsent === 0;
  for (;;) {
    const client = await firstTo(clients, (replica) => holds() || over(replica) || ready(replica));
    if (holds() || over(client.replica)) return;
    if (ready(client.replica)) client.follow();
  }
}
