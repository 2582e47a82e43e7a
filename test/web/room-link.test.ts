import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { OURS } from "#shared/room/protocol/api.ts";
import { makeMessage, parseToPhone } from "#shared/room/protocol/messages.ts";
import { pack } from "#shared/room/protocol/packing.ts";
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
  let alive = true;
  sockets[0].send.mockImplementation(() =>
    setTimeout(() => alive && sockets[0].onmessage({ data: "pong" }), 4000),
  );
  vi.advanceTimersByTime(70_000);
  expect(replica.disconnected).not.toHaveBeenCalled();
  alive = false;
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

test("a phone that is never short of news still pings, and asks who is there only while it is looked at", () => {
  const sent = (text) => sockets[0].send.mock.calls.filter(([message]) => message === text).length;
  const news = setInterval(() => sockets[0].onmessage({ data: new ArrayBuffer(1) }), 1000);
  vi.advanceTimersByTime(60_000);
  expect([sent("ping"), sent("check")]).toEqual([4, 3]);
  document.hidden = true;
  vi.advanceTimersByTime(60_000);
  expect([sent("ping"), sent("check")]).toEqual([7, 3]);
  clearInterval(news);
});

describe("with sockets blocked", () => {
  const MINUTE = 60_000;
  let [length, answer] = [0, () => new Response()];
  const heard = () => parseToPhone(replica.receive.mock.lastCall[0]).value.header;
  /** How many requests it makes in the next while. */
  async function requestsIn(milliseconds) {
    fetch.mockClear();
    await vi.advanceTimersByTimeAsync(milliseconds);
    return fetch.mock.calls.length;
  }

  beforeEach(() => {
    answer = () => {
      const welcome = makeMessage({ t: "welcome", n: 1, record: 1, length, now: Date.now() });
      return { ok: true, headers: new Headers({ [OURS]: "1" }), arrayBuffer: async () => pack([welcome]) };
    };
    vi.stubGlobal(
      "fetch",
      vi.fn(async () => answer()),
    );
    replica.hello.mockImplementation(() => link.send(new Uint8Array(1)));
    link.close();
    link = linkToRoom("game", "token", replica);
    setInterval(() => sockets.at(-1).onclose?.(), 1000);
  });
  afterEach(() => replica.hello.mockReset());

  test("polling slows while nothing happens, and news or a tap brings it back", async () => {
    expect(await requestsIn(30_000)).toBe(20);
    await requestsIn(20 * MINUTE);
    expect(await requestsIn(60 * MINUTE)).toBeLessThan(70);
    length++;
    await requestsIn(MINUTE);
    expect(await requestsIn(30_000)).toBeGreaterThan(6);

    document.hidden = true;
    await requestsIn(30 * MINUTE);
    expect(await requestsIn(60 * MINUTE)).toBeLessThan(15);
    document.hidden = false;
    dispatchEvent(new Event("pointerdown"));
    expect(await requestsIn(15_000)).toBeGreaterThanOrEqual(9);
  });

  test.each([
    [503, { [OURS]: "1" }, /^The disk is full\.$/],
    [503, {}, /server is failing.*503/],
    [429, {}, /over a limit.*429/],
  ])(
    "a %i with the headers %j is a fault of the server, and not lost signal",
    async (status, headers, why) => {
      answer = () => ({
        ok: false,
        status,
        headers: new Headers(headers),
        json: async () => ({ why: "The disk is full." }),
      });
      await requestsIn(2000);
      expect(heard()).toEqual({ t: "refused", cause: "fault", why: expect.stringMatching(why) });
    },
  );

  test("a captive portal is lost signal", async () => {
    answer = () => ({ ok: false, status: 511, headers: new Headers() });
    expect(await requestsIn(2000)).toBeGreaterThan(0);
    expect(replica.receive).not.toHaveBeenCalled();
  });
});
