import { once } from "node:events";
import { connect, createServer } from "node:net";

const PORTAL_PAGE = "<!doctype html><title>Hall wifi</title><h1>Accept our terms to continue</h1>";

const answer = (status, body) =>
  `HTTP/1.1 ${status}\r\ncontent-type: text/html\r\ncontent-length: ${body.length}\r\nconnection: close\r\n\r\n${body}`;

/** A loopback TCP proxy in front of a test server, as bad as a test wants it. Set its fields at any time. */
export class Wifi {
  /** Milliseconds added in each direction. */
  delay = 0;
  /** Upgrades are answered 403, as some proxies do. */
  blockSockets = false;
  /** Every request is answered 200 with a captive portal's page. */
  portal = false;
  /** Bytes passed on, towards the server and from it. */
  bytes = { up: 0, down: 0 };
  /** How new connections fare: "up", "down" (reset at once) or "silent" (never answered). */
  #signal = "up";
  #links = new Set();
  #listener = createServer({ noDelay: true }, (phone) => this.#accept(phone));

  /** `server` is a `TestServer`, or anything else with a loopback `port`. */
  static async start(server) {
    const wifi = new Wifi();
    wifi.target = server.port;
    await once(wifi.#listener.listen(0, "127.0.0.1"), "listening");
    wifi.port = wifi.#listener.address().port;
    wifi.url = `http://127.0.0.1:${wifi.port}`;
    return wifi;
  }

  /** Breaks every open connection. New ones work. */
  cut() {
    for (const link of this.#links) link.end();
  }

  /** Every open connection stays open but carries nothing, for good. New ones work. */
  halfDead() {
    for (const link of this.#links) link.dead = true;
  }

  /** No signal: everything fails at once. */
  down() {
    this.#signal = "down";
    this.cut();
  }

  /** Full bars and no throughput: nothing fails, and nothing arrives. */
  silent() {
    this.#signal = "silent";
    this.halfDead();
  }

  up() {
    this.#signal = "up";
  }

  async close() {
    this.down();
    await once(this.#listener.close(), "close");
  }

  #accept(phone) {
    if (this.#signal === "down") {
      phone.destroy();
      return;
    }
    const server = connect({ port: this.target, host: "127.0.0.1", noDelay: true });
    const link = {
      dead: this.#signal === "silent",
      end: () => {
        this.#links.delete(link);
        phone.destroy();
        server.destroy();
      },
    };
    this.#links.add(link);
    const [up, down] = [this.#lane(link, phone, server, "up"), this.#lane(link, server, phone, "down")];
    server.on("data", down);
    phone.on("data", (chunk) => {
      if (link.dead) return;
      const head = chunk.toString("latin1", 0, 4096);
      const blocked = this.blockSockets && /^upgrade: *websocket/im.test(head);
      if (!this.portal && !blocked) return up(chunk);
      link.dead = true;
      server.destroy();
      phone.end(this.portal ? answer("200 OK", PORTAL_PAGE) : answer("403 Forbidden", "No WebSockets here"));
    });
  }

  /** One direction of a link. Bytes and the final close keep their order, however the delay changes. */
  #lane(link, from, to, direction) {
    let queue = Promise.resolve();
    const later = (act) => {
      const due = Date.now() + this.delay;
      queue = queue.then(async () => {
        if (due > Date.now()) await new Promise((resolve) => setTimeout(resolve, due - Date.now()).unref());
        if (!link.dead && !to.destroyed) act();
      });
    };
    from.on("error", () => from.destroy());
    from.on("close", () => {
      if (to.destroyed) this.#links.delete(link);
      else later(() => to.end());
    });
    return (chunk) =>
      later(() => {
        this.bytes[direction] += chunk.length;
        to.write(chunk);
      });
  }
}
