import { afterAll, describe, expect, test } from "vitest";
import { PushService } from "#test/kit/push-service.ts";
import { DAY, expectRefusal, give, HOUR, MINUTE, rest, useHall } from "./kit.ts";

const service = await PushService.start();
const hall = useHall({ outbound: service.outbound });
afterAll(() => service.close());

const subscribe = (id, as, body) => hall.api("PUT", `/games/${id}/push`, { as, body });

/** A day for each go, with Ann and Bo both subscribed. `told` gives a device's notices since it was last asked. */
async function sitDown(asked = {}) {
  const table = await hall.sitDown({ settings: { hours: 24 }, ...asked });
  const [anns, bos] = [service.device(), service.device()];
  expect((await subscribe(table.id, "Ann", anns.subscription)).status).toBe(204);
  await subscribe(table.id, "Bo", bos.subscription);
  async function told(device, after = 0) {
    await hall.travel(after, table.id);
    return device.notices.splice(0).map(({ body }) => body);
  }
  return { ...table, anns, bos, told };
}

const BOS_GO = "It is your go, Bo.";

test("a notice is encrypted to the device and signed with the deployment's own lasting key", async () => {
  const { key } = await (await hall.api("GET", "/push/key")).json();
  const { id, ann, bos } = await sitDown();
  await hall.server.restart();
  await rest(await ann.online());
  await hall.look(id);
  expect(bos.requests).toMatchObject([
    {
      key,
      notice: { title: "Cairns", body: BOS_GO, url: `/play/cairns/${id}`, game: "cairns", id },
      claims: { aud: "https://fcm.googleapis.com", sub: expect.stringMatching(/^(https|mailto):/) },
      headers: { "content-encoding": "aes128gcm", ttl: "604800", topic: id.slice(0, 32) },
    },
  ]);
});

describe("a waiting decision", () => {
  test("is told once, to its player alone, whatever else happens in the go", async () => {
    const { ann, bo, anns, bos, told } = await sitDown();
    await give(ann, "throw");
    await give(ann, "throw");
    expect([await told(anns), await told(bos)]).toEqual([[], []]);
    await rest(ann);
    expect(await told(bos)).toEqual([BOS_GO]);
    await ann.post({ type: "chat", text: "Your go" });
    await hall.server.restart();
    await give(await bo.online(), "throw");
    expect([await told(anns), await told(bos)]).toEqual([[], []]);
    await rest(bo);
    expect([await told(anns), await told(bos)]).toEqual([["It is your go, Ann."], []]);
  });

  test("is not needed by a plan that takes the whole go, whose owner is told what it did", async () => {
    const { ann, bo, bos, told } = await sitDown();
    for (const type of ["throw", "rest", "walk"]) bo.replica.plan(1, { type }, "act", true);
    await bo.until(({ sync }) => sync.unsent === 0);
    await rest(ann);
    expect(await told(bos)).toEqual(["Your plan took your go: 2 orders played, and 1 set aside."]);
    bo.replica.plan(1, { type: "throw" }, "act", true);
    await bo.until(({ sync }) => sync.unsent === 0);
    await rest(ann);
    expect(await told(bos)).toEqual(["Your plan has run out, Bo. A decision is waiting for you."]);
  });

  test("is not told while a live window is open", async () => {
    const { ann, bos, told } = await sitDown({ settings: {} });
    await ann.post({ type: "listen", seat: 0, on: true });
    await rest(ann);
    expect(ann.replica.room.window).not.toBeNull();
    expect(await told(bos)).toEqual([]);
    expect(await told(bos, 10_000)).toEqual([BOS_GO]);
  });

  test("is not told if a standing order answers it", async () => {
    const { ann, bo, bos, told } = await sitDown();
    await bo.post({
      type: "arm",
      seat: 1,
      reactions: [{ when: { on: "jinx" }, handMe: false, repeat: true }],
    });
    await rest(ann);
    await rest(bo);
    await told(bos);
    await give(await ann.until(({ deciding }) => deciding.length > 0), "throw");
    await ann.until(({ room }) => room.state.flow.breaks === 1);
    expect(await told(bos)).toEqual([]);
  });

  test("is told to everyone when all decide at once", async () => {
    const { ann, anns, bos, told } = await sitDown({ start: false, scenario: { bidding: true } });
    await ann.post({ type: "start" });
    expect(await told(anns)).toEqual(["A decision is waiting for you, Ann."]);
    expect(await told(bos)).toEqual(["A decision is waiting for you, Bo."]);
  });
});

test("a reminder comes with a quarter of the time left, and both sides hear of a missed deadline", async () => {
  const { anns, bos, told } = await sitDown();
  expect(await told(anns, 18 * HOUR - 1)).toEqual([]);
  expect(await told(anns, 1)).toEqual(["You have 6 hours left to play."]);
  expect(await told(anns, 6 * HOUR)).toEqual([
    "Your time is up. Play now, before a rival calls the stand-in.",
  ]);
  expect(await told(bos)).toEqual(["Time is up for Ann. You can call the stand-in."]);
  expect([await told(anns, 30 * DAY), await told(bos)]).toEqual([[], []]);
});

test("a player who answers a live reminder hears no more, until the next one", async () => {
  const { ann, anns, told } = await sitDown({ settings: {} });
  expect(await told(anns, 135_000)).toEqual(["You have 45 seconds left to play."]);
  await give(ann, "throw");
  expect(await told(anns, 134_000)).toEqual([]);
  expect(await told(anns, 1000)).toEqual(["You have 45 seconds left to play."]);
});

test("an automatic stand-in is announced, and so is the end", async () => {
  const { bo, anns, bos, told } = await sitDown({
    settings: { hours: 24, autoStandIn: true },
    scenario: { rounds: 1 },
  });
  expect(await told(anns, DAY)).toEqual(["Your time is up. The stand-in is playing for you."]);
  expect(await told(bos)).toEqual([BOS_GO]);
  await bo.post({ type: "resign", seat: 1 });
  expect(await told(anns)).toEqual(["The game is over. Ann won."]);
});

describe("when the push service says no", () => {
  test("429 and 5xx are tried again, no sooner than it asks", async () => {
    const { ann, bos, told } = await sitDown();
    bos.answers.push([503], [429, { "retry-after": "600" }]);
    await rest(ann);
    expect([await told(bos), await told(bos, MINUTE), await told(bos, 9 * MINUTE)]).toEqual([[], [], []]);
    expect(bos.requests).toHaveLength(2);
    expect([await told(bos, MINUTE), await told(bos, 5 * HOUR)]).toEqual([[BOS_GO], []]);
  });

  test("it is given up after six more tries", async () => {
    const { ann, bos, told } = await sitDown({ settings: { hours: 168 } });
    bos.answers.push(...Array(20).fill([500]));
    await rest(ann);
    for (let wait = 0; wait < 10; wait++) await told(bos, wait && 4 * HOUR);
    expect(bos.requests).toHaveLength(7);
  });

  test("stale news is not tried again", async () => {
    const { ann, bo, bos, told } = await sitDown();
    bos.answers.push([503]);
    await rest(ann);
    await told(bos);
    await rest(bo);
    expect(await told(bos, HOUR)).toEqual([]);
    expect(bos.requests).toHaveLength(1);
  });

  test.each([404, 410])("%i drops the subscription", async (status) => {
    const { ann, bos, told } = await sitDown();
    bos.answers.push([status]);
    await rest(ann);
    await told(bos);
    await told(bos, DAY);
    expect(bos.requests).toHaveLength(1);
  });

  test.each([400, 403, 410, 413, 429, 503])(
    "%i is logged, with the service and not the device",
    async (status) => {
      const { ann, bos, told } = await sitDown();
      hall.server.log.length = 0;
      bos.answers.push([status]);
      await rest(ann);
      await told(bos);
      const log = () => hall.server.log.join("\n");
      await expect
        .poll(log)
        .toContain(`fcm.googleapis.com refused a notice with status ${status}: "The reason"`);
      expect(log()).not.toContain("/send/");
    },
  );

  test("a redirect is not followed", async () => {
    const { ann, anns, bos, told } = await sitDown();
    bos.answers.push([307, { location: anns.subscription.endpoint }]);
    await rest(ann);
    await told(bos);
    expect([bos.requests.length, anns.requests.length]).toEqual([1, 0]);
  });
});

describe("subscribing", () => {
  test("is undone by its own player, and by nobody else", async () => {
    const { id, ann, bo, bos, told } = await sitDown();
    const unsubscribe = (as) => hall.api("DELETE", `/games/${id}/push`, { as, body: bos.subscription });
    await unsubscribe("Ann");
    await rest(ann);
    expect(await told(bos)).toEqual([BOS_GO]);
    expect((await unsubscribe("Bo")).status).toBe(204);
    await rest(bo);
    await rest(ann);
    expect(await told(bos)).toEqual([]);
  });

  test("twice changes nothing, and a sixth device displaces the first", async () => {
    const { id, ann, bos, told } = await sitDown();
    const more = Array.from({ length: 5 }, () => service.device());
    for (const { subscription } of [...more, more[4]]) await subscribe(id, "Bo", subscription);
    await rest(ann);
    expect(await told(bos)).toEqual([]);
    expect(more.map(({ notices }) => notices.length)).toEqual([1, 1, 1, 1, 1]);
  });

  test("is refused for spectators, unknown services and unusable keys", async () => {
    const { id } = await hall.sitDown();
    const { subscription } = service.device();
    await expectRefusal(subscribe(id, "Watcher", subscription), 403, "forbidden");
    const endpoints = [
      subscription.endpoint.replace("https", "http"),
      subscription.endpoint.replace(".com", ".com.example"),
      subscription.endpoint.replace(".com", ".com:8443"),
      subscription.endpoint.replace(".com", ".com@push.example"),
      "https://push.example/fcm.googleapis.com",
      "not a URL",
    ];
    for (const endpoint of endpoints) {
      await expectRefusal(subscribe(id, "Bo", { ...subscription, endpoint }), 400, "unreadable", /endpoint/);
    }
    const keys = { ...subscription.keys, p256dh: Buffer.alloc(65, 4).toString("base64url") };
    await expectRefusal(subscribe(id, "Bo", { ...subscription, keys }), 400, "unreadable", /P-256/);
  });
});
