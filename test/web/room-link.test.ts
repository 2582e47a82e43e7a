import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { backoff } from "#web/connection/backoff.ts";
import { linkToRoom } from "#web/connection/room-link.ts";

// The clock is what is under test here, so it and the socket are stand-ins. The browser tests use real ones.
let sockets = [];
let link = { close() {} };
const replica = { hello: vi.fn(), receive: vi.fn(), disconnected: vi.fn() };

beforeEach(() => {
  vi.useFakeTimers();
  vi.clearAllMocks();
  sockets = [];
  const page = new EventTarget();
  vi.stubGlobal("addEventListener", page.addEventListener.bind(page));
  vi.stubGlobal("dispatchEvent", page.dispatchEvent.bind(page));
  vi.stubGlobal("document", Object.assign(new EventTarget(), { hidden: false }));
  vi.stubGlobal("location", { origin: "http://127.0.0.1" });
  vi.stubGlobal(
    "WebSocket",
    class {
      static OPEN = 1;
      send = vi.fn();
      close = vi.fn();
      constructor() {
        sockets.push(this);
      }
    },
  );
  link = linkToRoom("game", "token", replica);
  sockets[0].onopen();
});

afterEach(() => {
  link.close();
  vi.unstubAllGlobals();
  vi.useRealTimers();
});

test("a link that answers its pings is kept, and one that stops is given up within 10 s", () => {
  sockets[0].send.mockImplementation(() => setTimeout(() => sockets[0].onmessage({ data: "pong" }), 4000));
  vi.advanceTimersByTime(70_000);
  expect(replica.disconnected).not.toHaveBeenCalled();
  sockets[0].send.mockReset();
  vi.advanceTimersByTime(9999);
  expect(replica.disconnected).toHaveBeenCalledOnce();
});

test("each failure doubles the wait, up to a limit, and no two phones need wait alike", () => {
  expect([0, 1, 2, 3, 9].map((failures) => backoff(failures, 1))).toEqual([500, 1000, 2000, 4000, 15_000]);
  expect(backoff(3, 0)).toBe(2000);
  for (let failures = 0; failures < 5; failures++) {
    sockets.at(-1).onclose();
    vi.advanceTimersByTime(backoff(failures, 0) - 1);
    expect(sockets).toHaveLength(failures + 1);
    vi.advanceTimersToNextTimer();
    sockets.at(-1).onopen();
  }
});

test.each([
  ["coming online", () => dispatchEvent(new Event("online"))],
  ["becoming visible", () => document.dispatchEvent(new Event("visibilitychange"))],
])("%s reconnects without waiting", (_, stir) => {
  sockets[0].onclose();
  stir();
  expect(sockets).toHaveLength(2);
});
