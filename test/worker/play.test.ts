import { describe, expect, onTestFinished, test } from "vitest";
import { GAMES } from "#shared/games/list.ts";
import { makeMessage, parseToPhone } from "#shared/room/protocol/messages.ts";
import { pack, unpack } from "#shared/room/protocol/packing.ts";
import { cairns } from "#test/kit/cairns.ts";
import { createGame, playUntil } from "#test/kit/client.ts";
import { Wifi } from "#test/kit/wifi.ts";
import { DAY, expectRefusal, give, HOUR, hello, MINUTE, reasons, rest, useHall } from "./kit.ts";

const hall = useHall();
const over = ({ room }) => room.state.flow.result;

describe("links", () => {
  test("a go taken offline, across a reload, counts when the signal returns", async () => {
    const { ann, bo } = await hall.sitDown({ settings: { dice: "phone" } });
    ann.offline();
    for (const type of ["throw", "walk", "throw"]) expect(ann.replica.act(0, { type })).toBeUndefined();
    const shown = ann.replica.shown.state.open;
    await ann.until(({ sync }) => sync.saved);
    await ann.reload().online();
    await bo.until(({ deciding }) => deciding.length > 0);
    expect(bo.replica.room.state.open).toEqual(shown);
  });

  test("with WebSockets blocked, a game is played to its end over HTTP", async () => {
    const wifi = await Wifi.start(hall.server);
    wifi.blockSockets = true;
    const { id, clients, ann, bo } = await hall.sitDown({ over: "http", scenario: { rounds: 1 } }, wifi.url);
    const blocked = hall.client(id, "Cy", { url: wifi.url });
    blocked.online();
    await expect.poll(() => blocked.lastError?.message).toMatch(/403/);
    blocked.offline();
    await playUntil(clients);
    await Promise.all(clients.map((client) => client.until(over)));
    expect(ann.replica.room.state.open).toEqual(bo.replica.room.state.open);
    expect(clients.flatMap(reasons)).toEqual([]);
    await wifi.close();
  });

  test("a game survives a link that is cut or goes half dead after every order", async () => {
    const wifi = await Wifi.start(hall.server);
    wifi.delay = 2;
    const { ann, bo } = await hall.sitDown({}, wifi.url);
    for (const fault of ["cut", "halfDead", "cut"]) {
      ann.replica.act(0, { type: "throw" });
      wifi[fault]();
      if (fault === "halfDead") await ann.online();
      await ann.settled();
    }
    await bo.online();
    expect(bo.replica.deciding).toEqual([1]);
    expect(
      bo.replica.items.flatMap(({ facts = [] }) => facts).filter(({ check }) => check === "throw"),
    ).toHaveLength(3);
    expect(reasons(ann)).toEqual([]);
    await wifi.close();
  });

  test("the bearer token stands in for a hello", async () => {
    const id = await createGame(hall.server.url, cairns);
    const body = pack([makeMessage({ t: "join", name: "Bo" })]);
    const response = await hall.api("POST", `/games/${id}/sync`, { as: "Bo", body });
    expect(response.headers.get("content-type")).toBe("application/vnd.sandtable");
    const sent = unpack(new Uint8Array(await response.arrayBuffer()));
    expect(sent.map((bytes) => parseToPhone(bytes).value.header)).toContainEqual({
      t: "present",
      players: [2],
    });
    expect((await hall.client(id, "Bo").online()).replica.seats).toEqual([1]);
  });

  test("a player is present while on a socket, and for a few seconds after a request", async () => {
    const { id, ann, bo } = await hall.sitDown();
    const present = (players) => expect.poll(() => ann.replica.present).toEqual(players);
    await present([1, 2]);
    bo.offline();
    await present([1]);
    await hall.api("POST", `/games/${id}/sync`, { as: "Bo", body: pack([hello("Bo")]) });
    await present([1, 2]);
    await hall.travel(9000, id);
    await give(ann, "throw");
    await present([1]);
  });

  test("a socket that has stopped pinging is closed, and its player is shown as away", async () => {
    const id = await createGame(hall.server.url, cairns);
    (await (await hall.client(id, "Bo").online()).join()).offline();
    const [ann, bo, program] = [
      await hall.socket(id, "Ann"),
      await hall.socket(id, "Bo"),
      await hall.socket(id, "Cy"),
    ];
    async function ping({ socket, heard }) {
      const pongs = () => heard.filter((message) => message === "pong").length;
      const before = pongs();
      socket.send("ping");
      await expect.poll(pongs).toBe(before + 1);
    }
    const present = () => ann.heard.findLast(({ t }) => t === "present").players;
    await Promise.all([ping(ann), ping(bo)]);
    await hall.travel(45_000, id);
    ann.socket.send("check");
    await ping(ann);
    await hall.look(id);
    expect(present()).toEqual([1, 2]);
    await hall.travel(6000, id);
    ann.socket.send("check");
    await expect.poll(present).toEqual([1]);
    expect(await bo.closed).toBe(1001);
    expect([ann, program].map(({ socket }) => socket.readyState)).toEqual([1, 1]);
  });

  test("a ping is answered, and other text is refused", async () => {
    const { socket, heard } = await hall.socket(await createGame(hall.server.url, cairns));
    socket.send("ping");
    await expect.poll(() => heard).toEqual(["pong"]);
    socket.send("hello?");
    await expect.poll(() => heard[1]).toMatchObject({ t: "refused", cause: "unreadable" });
  });

  test("status gives each reader's own record, and names the games that are gone", async () => {
    const { id, ann } = await hall.sitDown();
    await give(ann, "draw");
    const deleted = await createGame(hall.server.url, cairns);
    await hall.api("DELETE", `/games/${deleted}`, { as: "Ann" });
    for (const name of ["Ann", "Bo", "Watcher"]) {
      const { headers, replica } = await hall.client(id, name).online();
      const response = await hall.api("POST", "/games/status", {
        as: name,
        body: { ids: [id, deleted, "typo"] },
      });
      const mine = { record: headers[0].record, length: replica.items.length, head: replica.head };
      expect(await response.json()).toEqual({ games: { [id]: mine, [deleted]: "gone", typo: "gone" } });
    }
  });

  test("a game is carried on from another's events", async () => {
    const { id, ann } = await hall.sitDown({ scenario: { rounds: 1 } });
    await give(ann, "walk", "rest");
    const file = await (await hall.api("GET", `/games/${id}/file`)).json();
    const history = file.entries.flatMap(({ facts }) => (facts ? [facts] : []));
    const { bo } = await hall.sitDown({ scenario: file.scenario, history, start: false });
    expect(bo.replica.room.state.open.camps[0].paces).toBe(1);
    expect(bo.replica.deciding).toEqual([1]);
  });
});

describe("the alarm", () => {
  test("closes a live window that nobody answers", async () => {
    const { id, ann, bo } = await hall.sitDown();
    await bo.post({ type: "listen", seat: 1, on: true });
    await ann.until(({ room }) => room.seatStates[1].listening);
    await give(ann, "throw");
    expect(ann.replica.room.window).not.toBeNull();
    await hall.travel(10_000, id);
    await ann.until(({ room, deciding }) => !room.window && deciding.length > 0);
  });

  test("brings in the automatic stand-in at the deadline and no sooner, though the room was killed", async () => {
    await hall.server.restart();
    const { id, bo } = await hall.sitDown({ settings: { hours: 2, autoStandIn: true } });
    const { entries } = (await hall.look(id)).tables;
    await hall.server.kill();
    await hall.server.restart();
    expect((await hall.travel(2 * HOUR - 1, id)).tables.entries).toEqual(entries);
    await hall.travel(1, id);
    await bo.until(({ deciding }) => deciding.length > 0);
  });

  test("follows a live deadline that each order puts back", async () => {
    const { id, ann, bo } = await hall.sitDown({ settings: { autoStandIn: true } });
    await hall.travel(2 * MINUTE, id);
    await give(ann, "throw");
    const { entries } = (await hall.look(id)).tables;
    expect((await hall.travel(2 * MINUTE, id)).tables.entries).toEqual(entries);
    await hall.travel(MINUTE, id);
    await bo.until(({ deciding }) => deciding.length > 0);
  });

  test("carries bots through a game, never set from its handler to its own time", async () => {
    const sitters = Array(2).fill({ kind: "bot", bot: "quick-search" });
    const body = { game: cairns.id, sitters, start: true, scenario: { rounds: 3 } };
    const { id } = await (await hall.api("POST", "/games", { as: "Ann", body })).json();
    await (await hall.client(id, "Watcher").online()).until(over);
    expect((await hall.look(id)).alarms).toBeGreaterThan(5);
  });

  test("lets chat in while a Hard bot searches, and deleting the game then leaves nothing behind", async () => {
    const [game] = GAMES;
    const sitters = [{ kind: "mine", name: "Ann" }, ...Array(2).fill({ kind: "bot", bot: "search" })];
    const body = { game: game.id, sitters, start: true };
    const { id } = await (await hall.api("POST", "/games", { as: "Ann", body })).json();
    const ann = await hall.client(id, "Ann", { game }).online();
    // The handler is seen running from another request, which a search in one piece would never allow.
    const searching = async () => (await (await hall.api("GET", `/probe/look/${id}`)).json()).handling;
    while (!(await searching())) if (ann.replica.deciding.length > 0) ann.follow();
    await ann.post({ type: "chat", text: "Take your time" });
    expect((await hall.api("DELETE", `/games/${id}`, { as: "Ann" })).status).toBe(204);
    await hall.look(id);
    expect(await hall.look(id)).toEqual(expect.objectContaining({ tables: {}, alarm: null }));
  });

  test("is tried again for as long as storage fails, which the health check reports", async () => {
    const { id, bo } = await hall.sitDown({ settings: { hours: 2, autoStandIn: true } });
    await hall.api("POST", "/probe/writes/fail");
    onTestFinished(() => hall.api("POST", "/probe/writes/work"));
    const { alarms } = await hall.travel(2 * HOUR, id);
    for (let tries = 0; tries < 10; tries++) await hall.travel(MINUTE, id);
    expect((await hall.look(id)).alarms).toBe(alarms + 10);
    await expectRefusal(hall.api("GET", "/health"), 503, "fault", /cannot store/);
    await hall.api("POST", "/probe/writes/work");
    await hall.travel(MINUTE, id);
    await bo.until(({ deciding }) => deciding.length > 0);
    expect((await hall.api("GET", "/health")).status).toBe(200);
  });

  test("is set again by the next visit, if the platform has given it up", async () => {
    const { id, bo } = await hall.sitDown({ settings: { hours: 2, autoStandIn: true } });
    await hall.api("POST", `/probe/drop/${id}`);
    expect(await hall.travel(3 * HOUR, id)).toMatchObject({ alarm: null });
    await bo.online();
    expect((await hall.look(id)).alarms).toBeGreaterThan(0);
    await bo.until(({ deciding }) => deciding.length > 0);
  });

  test("deletes a game 400 days after its last entry", async () => {
    const { id, ann, bo } = await hall.sitDown();
    await hall.travel(399 * DAY, id);
    await ann.post({ type: "chat", text: "Still here" });
    expect((await hall.travel(399 * DAY, id)).tables).toHaveProperty("entries");
    expect(await hall.travel(DAY, id)).toMatchObject({ alarm: null });
    expect((await hall.look(id)).tables).toEqual({});
    await bo.until(({ sync }) => sync.refused?.cause === "gone");
  });
});

describe("cost", () => {
  test("an order writes at most 3 rows, and waking reads only a short tail", async () => {
    const { id, clients, ann } = await hall.sitDown({
      scenario: { rounds: 100 },
      settings: { autoStandIn: true },
    });
    const before = await hall.look(id);
    const orders = 120;
    for (let order = 0; order < orders; order++) await rest(clients[order % 2]);
    const written = (await hall.look(id)).written - before.written;
    expect(written).toBeGreaterThanOrEqual(orders);
    expect(written).toBeLessThanOrEqual(1.2 * orders);

    for (const client of clients) client.offline();
    await hall.server.restart();
    await rest(await ann.online());
    const { read, tables } = await hall.look(id);
    expect(tables.entries.length).toBeGreaterThan(orders);
    expect(read).toBeGreaterThan(0);
    expect(read).toBeLessThan(50);
  });
});

describe("a redeploy", () => {
  test("with newer rules keeps an outdated page's orders until it updates", async () => {
    const { id, ann } = await hall.sitDown();
    ann.offline().replica.act(0, { type: "throw" });
    await ann.until(({ sync }) => sync.saved);
    await hall.release("newer");
    ann.online();
    await ann.until(({ sync }) => sync.refused?.cause === "outdated");
    expect(ann.replica.sync.unsent).toBe(1);

    ann.game = { ...cairns, version: 2 };
    await (await ann.reload().online()).settled();
    expect(reasons(ann)).toEqual([]);
    const file = await (await hall.api("GET", `/games/${id}/file`)).json();
    expect(JSON.stringify(file)).toContain('"check":"throw"');
    await hall.release("sound");
  });

  test("without a game keeps its tables, says why they are shut, and still deletes them", async () => {
    const [kept, deleted] = [await hall.sitDown(), await hall.sitDown()];
    const file = ({ id }) => hall.api("GET", `/games/${id}/file`);
    const remove = (as) => hall.api("DELETE", `/games/${deleted.id}`, { as });
    await hall.release("without");
    await expectRefusal(file(kept), 409, "outdated", /plays "cairns", which this Sandtable does not have/);
    await kept.ann.until(({ sync }) => /does not have/.test(sync.refused?.why));
    await expectRefusal(remove("Bo"), 403, "forbidden");
    expect((await remove("Ann")).status).toBe(204);
    const status = await hall.api("POST", "/games/status", {
      as: "Ann",
      body: { ids: [kept.id, deleted.id] },
    });
    expect(await status.json()).toEqual({ games: { [deleted.id]: "gone" } });
    await hall.release("sound");
    await rest(await kept.ann.online());
  });

  test("with rules that throw still lets players export, resign and delete", async () => {
    const { id, ann, bo } = await hall.sitDown();
    await give(ann, "walk", "rest");
    await hall.release("broken");
    const file = async () => (await hall.api("GET", `/games/${id}/file`, { as: "Bo" })).json();
    expect(JSON.stringify(await file())).toContain('"walked"');

    bo.game = { ...cairns, version: 2 };
    await bo.reload().online();
    await bo.until(({ sync }) => sync.refused?.cause === "fault");
    await bo.post({ type: "resign", seat: 1 });
    expect(bo.replica.room.state.flow.result).toMatchObject({ winners: [0], ending: "resigned" });
    expect((await file()).secret).toMatch(/^[0-9a-f]{64}$/);

    expect((await hall.api("DELETE", `/games/${id}`, { as: "Ann" })).status).toBe(204);
    await expectRefusal(hall.api("GET", `/games/${id}/file`), 404, "gone");
  });
});
