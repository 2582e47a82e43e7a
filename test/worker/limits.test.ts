import { beforeEach, describe, expect, test } from "vitest";
import { API_LIMITS } from "#shared/room/protocol/api.ts";
import { LIMITS } from "#shared/room/protocol/limits.ts";
import { makeMessage } from "#shared/room/protocol/messages.ts";
import { pack } from "#shared/room/protocol/packing.ts";
import { cairns } from "#test/kit/cairns.ts";
import { createGame } from "#test/kit/client.ts";
import { expectRefusal, hello, MINUTE, reasons, rest, useHall } from "./kit.ts";

const hall = useHall();
// The clock stands still within a test, so no allowance refills however slow the machine is.
beforeEach(() => hall.travel(MINUTE));

const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
async function inTurn(count, act) {
  const results = [];
  for (let index = 0; index < count; index++) results.push(await act(index));
  return results;
}

const sitters = [{ kind: "mine", name: "Ann" }, { kind: "open" }];
const create = (body, headers?) => hall.api("POST", "/games", { as: "Ann", body, headers });

describe("a new game is refused with its cause", () => {
  const game = cairns.id;
  test.each([
    ["not JSON", '{"game": "cai', /not complete JSON/],
    ["an unknown game", { game: "chess", sitters }, /the games are/],
    ["too few seats", { game, sitters: sitters.slice(1) }, /takes 2 to 4 players/],
    ["an unknown bot", { game, sitters: [...sitters, { kind: "bot", bot: "constructor" }] }, /no bot called/],
    ["a long name", { game, sitters: [{ kind: "mine", name: "n".repeat(41) }, sitters[1]] }, /at most 40/],
    ["a bad setting", { game, sitters, settings: { hours: 999 } }, /hours: must be from 0 to 168/],
    ["a bad scenario", { game, sitters, start: true, scenario: { rounds: 0 } }, /Rounds: must be from 1/],
    ["a huge scenario", { game, sitters, scenario: { notes: "x".repeat(LIMITS.table) } }, /over 192 KB/],
    ["deep nesting", `{"scenario":${"[".repeat(50_000)}`, /nested more than/],
    ["events of no game", { game, sitters, history: [[{ type: "teleported" }]] }, /cannot be played on/],
    [
      "a huge entry",
      { game, sitters, history: [[{ type: "met", pad: "x".repeat(3_000_000) }]] },
      /cannot be played on/,
    ],
  ])("%s", (_name, body, why) => expectRefusal(create(body), 400, "unreadable", why));
});

test("an oversized body is refused with the limit", async () => {
  const { id, ann } = await hall.sitDown();
  const requests = [
    ["POST", "/games", LIMITS.file],
    ["POST", `/games/${id}/sync`, API_LIMITS.syncBytes],
    ["POST", "/games/status", API_LIMITS.request],
    ["PUT", `/games/${id}/push`, API_LIMITS.request],
    ["PUT", `/moves/${"0".repeat(64)}`, API_LIMITS.move],
  ];
  for (const [method, path, most] of requests) {
    const request = hall.api(method, path, { as: "Ann", body: new Uint8Array(most + 1) });
    await expectRefusal(request, 413, "limit", new RegExp(`over ${most / 1024} KB`));
  }
  ann.send(new Uint8Array(LIMITS.message + 1));
  await ann.until(({ sync }) => /over 256 KB/.test(sync.refused?.why));
  await rest(ann);
});

test("other bad requests name their cause", async () => {
  const id = await createGame(hall.server.url, cairns);
  const sync = (body) => hall.api("POST", `/games/${id}/sync`, { as: "Ann", body });
  await expectRefusal(sync("<html>"), 400, "unreadable", /cut short/);
  await expectRefusal(sync(pack(times(65, () => hello("Ann")))), 429, "limit", /at most 64/);
  await expectRefusal(create({}, { authorization: "Bearer short" }), 401, "forbidden", /22 to 128/);
  await expectRefusal(hall.api("GET", `/games/${id}/socket`), 426, "unreadable");
  await expectRefusal(hall.api("GET", `/games/${id}/file`), 409, "seat", /not started/);
  await expectRefusal(hall.api("GET", "/nothing"), 404, "unreadable");
  const status = hall.api("POST", "/games/status", { as: "Ann", body: { ids: times(101, String) } });
  await expectRefusal(status, 400, "unreadable", /at most 100/);
  const terrain = times(200_000, () => ({}));
  await expectRefusal(create({ scenario: { terrain } }), 400, "unreadable", /"terrain" has more than 100000/);
});

test.each([
  ["new games", 600, (headers) => create({}, headers), 400],
  ["codes tried", 600, (headers) => hall.api("GET", "/codes/x", { headers }), 400],
  ["new codes", 1200, (headers) => hall.api("POST", "/games/x/code", { headers }), 404],
])("an address is allowed so many %s a minute: %i", async (what, most, ask, usual) => {
  const statuses = await inTurn(most / 20, () => Promise.all(times(20, async () => (await ask()).status)));
  expect(new Set(statuses.flat())).toEqual(new Set([usual]));
  await expectRefusal(ask(), 429, "limit", new RegExp(`Too many ${what}`));
  expect((await ask({ "cf-connecting-ip": "another hall" })).status).toBe(usual);
  await hall.travel(MINUTE);
  expect((await ask()).status).toBe(usual);
});

test("the addresses of one IPv6 subscriber share a limit", async () => {
  const from = (address) => hall.api("GET", "/codes/x", { headers: { "cf-connecting-ip": address } });
  await inTurn(30, (row) => Promise.all(times(20, (n) => from(`2001:db8::${row + 1}:0:0:${n}`))));
  await expectRefusal(from("2001:db8:0:0:1:2:3:4"), 429, "limit");
  expect((await from("2001:db8:0:1::1")).status).toBe(400);
});

test("300 phones behind one address all join by code and play, within one minute", async () => {
  async function playAtTable(table) {
    const names = times(4, (seat) => `Player ${table}/${seat}`);
    const id = await createGame(hall.server.url, cairns, {
      host: names[0],
      open: 3,
      scenario: { rounds: 1 },
    });
    const { code } = await (await hall.api("POST", `/games/${id}/code`)).json();
    const clients = await inTurn(4, async (seat) => {
      const found = await (await hall.api("GET", `/codes/${code}`)).json();
      return (await hall.client(found.id, names[seat]).online()).join();
    });
    await clients[0].post({ type: "start" });
    for (const client of clients) await rest(client);
    return clients;
  }
  const tables = await inTurn(15, (row) => Promise.all(times(5, (index) => playAtTable(5 * row + index))));
  const phones = tables.flat(2);
  expect(phones).toHaveLength(300);
  await Promise.all(phones.map((phone) => phone.until(({ room }) => room.state.flow.result)));
  expect(phones.flatMap(reasons)).toEqual([]);
  expect(phones.flatMap(({ headers }) => headers.filter(({ t }) => t === "refused"))).toEqual([]);
});

test("neither spectators nor silent sockets crowd out a player, or someone who comes to sit down", {
  tags: ["long"],
}, async () => {
  const id = await createGame(hall.server.url, cairns);
  const ann = await hall.client(id, "Ann").online();
  const watchers = await inTurn(API_LIMITS.spectators + 1, (index) => hall.socket(id, `Watcher ${index}`));
  const silent = await inTurn(API_LIMITS.spectators + 1, () => hall.socket(id));
  for (const [oldest, next] of [watchers, silent]) {
    await oldest.closed;
    expect(oldest.heard.at(-1)).toMatchObject({ cause: "limit", why: expect.stringMatching(/400/) });
    expect(next.socket.readyState).toBe(next.socket.OPEN);
  }
  const bo = await (await hall.client(id, "Bo").online()).join();
  await ann.post({ type: "start" });
  await rest(ann);
  await rest(bo);
  expect(ann.headers.filter(({ t }) => t === "refused")).toEqual([]);
});

test("a player's ninth socket closes their oldest", async () => {
  const id = await createGame(hall.server.url, cairns);
  const [oldest, ...others] = await inTurn(9, () => hall.socket(id, "Ann"));
  await oldest.closed;
  expect(oldest.heard.at(-1)).toMatchObject({ cause: "limit", why: expect.stringMatching(/8 places/) });
  expect(others.filter(({ socket }) => socket.readyState === socket.OPEN)).toHaveLength(8);
});

test.each([
  ["Watcher", API_LIMITS.spectatorRate],
  ["Ann", API_LIMITS.playerRate + 1],
])("a socket of %s's is closed after %i messages in an instant", async (name, allowed) => {
  const { socket, heard, closed } = await hall.socket(await createGame(hall.server.url, cairns));
  for (let sent = 0; sent <= allowed; sent++) socket.send(hello(name));
  await closed;
  expect(heard.filter(({ t }) => t === "welcome")).toHaveLength(allowed);
  expect(heard.at(-1)).toMatchObject({ t: "refused", cause: "limit" });
});

test("spectators on HTTP share an allowance that is not the players'", async () => {
  const { id } = await hall.sitDown();
  const file = (as) => hall.api("GET", `/games/${id}/file`, { as });
  const sync = (as) =>
    hall.api("POST", `/games/${id}/sync`, { as, body: pack([makeMessage({ t: "rows" })]) });
  expect(await inTurn(10, async (index) => (await file(`Watcher ${index}`)).status)).toEqual(
    times(10, () => 200),
  );
  await expectRefusal(file("Another"), 429, "limit");
  await expectRefusal(sync("Another"), 429, "limit");
  expect([(await file("Bo")).status, (await sync("Bo")).status]).toEqual([200, 200]);
  await hall.travel(1000);
  expect((await sync("Another")).status).toBe(200);
});
