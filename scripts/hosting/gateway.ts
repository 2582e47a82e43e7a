import { once } from "node:events";
import {
  Agent,
  createServer,
  type IncomingMessage,
  type OutgoingHttpHeaders,
  request,
  type ServerResponse,
} from "node:http";
import type { AddressInfo } from "node:net";
import { type Duplex, pipeline } from "node:stream";
import { OURS, type Refused } from "#shared/room/protocol/api.ts";

export interface GatewayOptions {
  host: string;
  /** 0 for any free one. */
  port: number;
  /** The loopback port of the app, while it is running. */
  upstream(): number | undefined;
  /** Why nothing can be stored, while that is so. */
  fault(): string | undefined;
}

export interface Gateway {
  port: number;
  /** Ends every WebSocket. Its phone then asks by HTTP, and is told of the fault. */
  dropSockets(): void;
  close(): Promise<void>;
}

/** Miniflare obeys `mf-` headers and believes `cf-` ones, so none of either passes, in or out. */
const PRIVATE_HEADER = /^(mf-|cf-|x-mf-|connection$|keep-alive$|upgrade$|expect$)/;
const NOT_RUNNING = "The server is starting again. Nothing is lost.";

const publicHeaders = ({ headers }: IncomingMessage): OutgoingHttpHeaders =>
  Object.fromEntries(Object.entries(headers).filter(([name]) => !PRIVATE_HEADER.test(name)));

/** The path as the app will read it, unless it is malformed or one of Miniflare's or Vite's own. */
function appPath({ url = "" }: IncomingMessage): string | undefined {
  const address = `http://gateway${url}`;
  if (!url.startsWith("/") || !URL.canParse(address)) return undefined;
  const { pathname, search } = new URL(address);
  return /^\/(\/|cdn-cgi\b|__)/i.test(pathname) ? undefined : pathname + search;
}

/** Exports and deletions go ahead on a full disk, since they rescue a game or make room. */
const needsStorage = (method: string | undefined, path: string): boolean =>
  path.startsWith("/api/health") || (path.startsWith("/api/") && (method === "POST" || method === "PUT"));

function refuse(response: ServerResponse, status: number, refused: Refused): void {
  const headers = { "content-type": "application/json", "cache-control": "no-store", [OURS]: "1" };
  response.writeHead(status, headers).end(JSON.stringify(refused));
}

function headOf(answer: IncomingMessage, more: OutgoingHttpHeaders): string {
  const lines = Object.entries({ ...publicHeaders(answer), ...more }).map(
    ([name, text]) => `${name}: ${text}`,
  );
  return [`HTTP/1.1 ${answer.statusCode} ${answer.statusMessage}`, ...lines, "", ""].join("\r\n");
}

/** The only port that is open to the network. It passes on the app's requests, each with its true address. */
export async function openGateway({ host, port, upstream, fault }: GatewayOptions): Promise<Gateway> {
  // workerd closes a connection that has been idle for 5 s, and a request sent just then would be lost.
  const agent = new Agent({ keepAlive: true, timeout: 2000 });
  const sockets = new Set<Duplex>();

  const forward = (asked: IncomingMessage, to: number, path: string, more?: OutgoingHttpHeaders) =>
    request({
      host: "127.0.0.1",
      port: to,
      path,
      method: asked.method,
      headers: { ...publicHeaders(asked), "cf-connecting-ip": asked.socket.remoteAddress ?? "", ...more },
      agent,
    });

  function onRequest(asked: IncomingMessage, response: ServerResponse): void {
    const [path, to] = [appPath(asked), upstream()];
    const fail = (): void => refuse(response, 503, { cause: "fault", why: fault() ?? NOT_RUNNING });
    if (!path) refuse(response, 404, { cause: "unreadable", why: "There is no such page." });
    else if (!to || (fault() && needsStorage(asked.method, path))) fail();
    else {
      const onward = forward(asked, to, path)
        .on("response", (answer) => {
          response.writeHead(answer.statusCode ?? 502, publicHeaders(answer));
          pipeline(answer, response, (broken) => broken && onward.destroy());
        })
        .on("error", () => {
          if (!response.headersSent) fail();
        });
      response.on("close", () => response.writableFinished || onward.destroy());
      // If the app answers without reading it all, the rest is dropped, so that the sender sees the answer.
      asked.pipe(onward).on("unpipe", () => asked.resume());
    }
  }

  function onUpgrade(asked: IncomingMessage, phone: Duplex, early: Buffer): void {
    const [path, to] = [appPath(asked), upstream()];
    const decline = (): void =>
      void phone.end("HTTP/1.1 503 Service Unavailable\r\nconnection: close\r\n\r\n");
    sockets.add(phone);
    phone.on("error", () => phone.destroy()).on("close", () => sockets.delete(phone));
    if (!path || !to || fault() || asked.headers.upgrade?.toLowerCase() !== "websocket") {
      decline();
      return;
    }
    const upgrade = { connection: "Upgrade", upgrade: "websocket" };
    forward(asked, to, path, upgrade)
      .on("upgrade", (answer, room, first) => {
        phone.write(headOf(answer, upgrade));
        phone.write(first);
        room.setNoDelay().setTimeout(0).write(early);
        pipeline(phone, room, phone, () => room.destroy());
      })
      // Bytes flow unread only once the app has agreed to a WebSocket, or they could be a second request.
      .on("response", (answer) => {
        answer.resume();
        decline();
      })
      .on("error", decline)
      .end();
  }

  const server = createServer({ keepAlive: true, keepAliveInitialDelay: 60_000 }, onRequest);
  // On a slow link a new connection costs a round trip, so one is kept as long as a browser would keep it.
  server.keepAliveTimeout = 60_000;
  await once(server.on("upgrade", onUpgrade).listen(port, host), "listening");
  const dropSockets = (): void => {
    for (const socket of sockets) socket.destroy();
  };
  return {
    port: (server.address() as AddressInfo).port,
    dropSockets,
    async close() {
      const closed = once(server.close(), "close");
      server.closeAllConnections();
      dropSockets();
      agent.destroy();
      await closed;
    },
  };
}
