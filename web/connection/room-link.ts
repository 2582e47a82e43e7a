import { backoff } from "./backoff.ts";
import type { Channel, Link, LinkEnd } from "./link.ts";
import { PollPace } from "./poll-pace.ts";
import { openPolling } from "./polling.ts";
import { openSocket } from "./socket.ts";

/** While polling, how often to see whether a socket would get through now. */
const RETRY_SOCKET = 120_000;

/** Keeps a replica connected to its room: by WebSocket, else by HTTP, for as long as the game is open. */
export function linkToRoom(id: string, token: string, replica: LinkEnd): Link {
  let channel: Channel | undefined;
  const pace = new PollPace();
  let failures = 0;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let steadySince: number | undefined;

  const end: LinkEnd = {
    hello: () => replica.hello(),
    disconnected: () => replica.disconnected(),
    receive(message) {
      steadySince ??= performance.now();
      replica.receive(message);
    },
  };

  function drop(): void {
    clearTimeout(timer);
    channel?.close();
    channel = undefined;
    // A room that answers and hangs up at once must not be hammered.
    if (steadySince !== undefined && performance.now() - steadySince > 3000) failures = 0;
    steadySince = undefined;
  }

  function lost(): void {
    drop();
    replica.disconnected();
    timer = setTimeout(connect, backoff(failures++));
  }

  function poll(): void {
    drop();
    channel = openPolling(id, token, pace, end, lost);
    timer = setTimeout(
      () => {
        replica.disconnected();
        connect();
      },
      Math.max(RETRY_SOCKET, 10 * pace.wait),
    );
  }

  function connect(): void {
    drop();
    channel = openSocket(id, end, (opened) => (opened ? lost() : poll()));
  }

  function stir(): void {
    if (document.hidden) return;
    failures = 0;
    pace.quicken();
    if (channel && steadySince !== undefined) channel.probe();
    else {
      replica.disconnected();
      connect();
    }
  }

  const listening = new AbortController();
  addEventListener("online", stir, listening);
  addEventListener("offline", lost, listening);
  addEventListener("pointerdown", () => pace.quicken() && channel?.probe(), listening);
  document.addEventListener("visibilitychange", stir, listening);
  connect();
  return {
    send: (message) => channel?.send(message),
    close() {
      listening.abort();
      drop();
    },
  };
}
