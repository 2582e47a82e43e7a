import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { decide } from "#shared/engine/decide.ts";
import { digestOf } from "#shared/engine/facts.ts";
import { Rng } from "#shared/engine/random/rng.ts";
import { whoIs } from "#shared/room/protocol/access/token.ts";
import { makeSlice } from "#shared/room/protocol/list.ts";
import { makeMessage, recordOf } from "#shared/room/protocol/messages.ts";
import { pack } from "#shared/room/protocol/packing.ts";
import { cairns } from "#test/kit/cairns.ts";
import { createGame } from "#test/kit/client.ts";
import { tokenOf } from "#test/kit/table.ts";
import { expectRefusal, give, hello, reasons, rest, useHall } from "./kit.ts";

const hall = useHall();

const rowsMessage = (list, from, row) =>
  makeMessage({ t: "rows" }, makeSlice({ list, from, rows: [JSON.stringify(row)] }));

/** An order written by hand, as a lying client would. */
function forged({ replica }, fields) {
  const { go, breaks } = replica.room.state.flow;
  return { type: "order", id: "x", after: "", seat: 0, go: go.number, breaks, digest: 0, ...fields };
}

const storedFiles = () =>
  readdirSync(hall.server.dataDir, { recursive: true, withFileTypes: true })
    .filter((file) => file.isFile())
    .map((file) => join(file.parentPath, file.name));

describe("a client that lies has its row set aside", () => {
  const withDice = (client, face) => {
    const authority = { seat: 0, dice: () => [face], listeners: [] };
    return digestOf(decide(cairns, client.replica.room.state, 0, { type: "throw" }, authority).facts);
  };
  const wrongDice = (client) => {
    client.offline().replica.act(0, { type: "throw" });
    const [{ digest }] = client.replica.unjudged;
    const digests = [6, 5].map((face) => withDice(client, face));
    return { order: { type: "throw" }, digest: digests.find((other) => other !== digest) };
  };

  test.each([
    ["an illegal order", "Ann", () => ({ order: { type: "raid", target: 0 } }), /cannot do that/],
    ["an order of no game", "Ann", () => ({ order: { type: "win" } }), /no order of this game/],
    ["an order out of turn", "Bo", () => ({ seat: 1, order: { type: "walk" } }), /turn|not your/i],
    ["an order for another's seat", "Bo", () => ({ order: { type: "rest" } }), /not yours/],
    ["another's resignation", "Bo", () => ({ type: "resign" }), /not yours/],
    ["dice of its own choosing", "Ann", wrongDice, /different result/],
  ])("%s", async (_name, liar, fields, why) => {
    const { id, ann } = await hall.sitDown();
    const { state } = ann.replica.room;
    const client = await hall.client(id, liar).online();
    client.send(rowsMessage(77, 0, forged(ann, fields(ann))));
    await client.until(({ setAside }) => setAside.length > 0);
    expect(reasons(client)).toEqual([expect.stringMatching(why)]);
    expect(client.replica.room.state.flow).toEqual(state.flow);
    expect(client.replica.room.state.open).toEqual(state.open);
  });
});

test("nobody can write a record", async () => {
  const { id, ann, bo } = await hall.sitDown();
  const before = ann.replica.items.length;
  const item = { at: 0, facts: [{ type: "gained", seat: 1, stones: 99 }] };
  const slice = makeSlice({ list: recordOf(1), from: before, rows: [JSON.stringify(item)] });
  bo.send(makeMessage({ t: "record" }, slice));
  bo.send(makeMessage({ t: "table", n: 1 }, slice));
  bo.send(rowsMessage(recordOf(1), 0, item));
  await bo.until(({ setAside }) => setAside.length > 0);
  const fresh = await hall.client(id, "Ann").online();
  expect(fresh.replica.items).toHaveLength(before);
  expect(fresh.replica.room.state.open.camps[1].stones).toBe(0);
});

test("spectators cannot write, by socket or by HTTP", async () => {
  const { id } = await hall.sitDown();
  const { tables } = await hall.look(id);
  const chat = rowsMessage(5, 0, { type: "chat", text: "Psst" });
  const { socket, heard } = await hall.socket(id, "Watcher");
  socket.send(chat);
  socket.send(makeMessage({ t: "table", n: 1 }, new Uint8Array([0, 0])));
  await expect.poll(() => heard.filter(({ cause }) => cause === "forbidden")).toHaveLength(2);
  const response = await hall.api("POST", `/games/${id}/sync`, { as: "Watcher", body: pack([chat]) });
  expect(await response.text()).toContain("Spectators cannot write");
  expect((await hall.look(id)).tables).toEqual(tables);
});

test("no byte sent to anyone else holds a player's secret, whatever record they ask for", async () => {
  const { id, ann, bo } = await hall.sitDown({ settings: { dice: "phone" } });
  await give(ann, "draw");
  const rune = ann.replica.room.state.own[0].runes.at(-1);
  const { secret } = JSON.parse((await hall.look(id)).tables.entries[0][1]).notes[1];
  const secrets = [`"rune":${rune},"secretTo":0`, ann.replica.room.key.key, secret];
  async function seenBy(name, heard = []) {
    const body = pack([hello(name, { record: recordOf(1) })]);
    const synced = await hall.api("POST", `/games/${id}/sync`, { as: name, body });
    const file = await hall.api("GET", `/games/${id}/file`, { as: name });
    const text = [Buffer.concat(heard), await synced.text(), await file.text()].join();
    return secrets.map((hidden) => text.includes(hidden));
  }
  expect(await seenBy("Ann")).toEqual([true, true, false]);
  expect(await seenBy("Bo", bo.heard)).toEqual([false, false, false]);
  expect(await seenBy("Watcher")).toEqual([false, false, false]);
});

test("only the host can delete a game, and everyone is told", async () => {
  const { id, bo } = await hall.sitDown();
  await expectRefusal(hall.api("DELETE", `/games/${id}`), 401, "forbidden", /Bearer/);
  await expectRefusal(hall.api("DELETE", `/games/${id}`, { as: "Bo" }), 403, "forbidden", /Only the host/);
  expect((await hall.api("DELETE", `/games/${id}`, { as: "Ann" })).status).toBe(204);
  await bo.until(({ sync }) => sync.refused?.cause === "gone");
  expect(bo.replica.sync.refused.why).toMatch(/host has deleted/);
});

describe("requests for a game that does not exist store nothing", () => {
  async function askEverything(id) {
    for (const request of ["GET /file", "POST /sync", "POST /code", "DELETE "]) {
      const [method, path] = request.split(" ");
      const body = path === "/sync" ? pack([hello("Ann")]) : undefined;
      await expectRefusal(hall.api(method, `/games/${id}${path}`, { as: "Ann", body }), 404, "gone");
    }
    const { heard, closed } = await hall.socket(id);
    await closed;
    expect(heard).toMatchObject([{ t: "refused", cause: "gone" }]);
  }

  test.each(["nonsense", "A".repeat(43), "z".repeat(43), "%F0%9F%8E%B2"])("%s", async (id) => {
    const databases = () => storedFiles().filter((file) => file.endsWith(".sqlite"));
    const before = databases();
    await askEverything(id);
    expect(databases()).toEqual(before);
  });

  test("a deleted game", async () => {
    const id = await createGame(hall.server.url, cairns);
    await hall.api("DELETE", `/games/${id}`, { as: "Ann" });
    await askEverything(id);
    const { tables, alarm } = await hall.look(id);
    expect({ tables, alarm }).toEqual({ tables: {}, alarm: null });
  });
});

test("mangled messages are refused, and harm nothing", async () => {
  const { id, ann, bo } = await hall.sitDown();
  const rng = new Rng(7);
  const sound = [
    rowsMessage(9, 0, { type: "chat", text: "Hello" }),
    makeMessage({ t: "table", n: 1 }, makeSlice({ list: 3, from: 0, rows: ["x"] })),
    hello("Bo"),
  ];
  const mangled = Array.from({ length: 192 }, () => {
    const bytes = rng.pick(sound).slice();
    bytes[rng.between(0, bytes.length - 1)] = rng.between(0, 255);
    return rng.chance(0.2) ? bytes.subarray(0, rng.between(0, bytes.length)) : bytes;
  });
  for (const message of mangled) {
    const response = await hall.api("POST", `/games/${id}/sync`, { as: "Bo", body: pack([message]) });
    expect(response.status).toBe(200);
    expect(await response.text()).not.toContain('"cause":"fault"');
  }
  await rest(ann);
  await rest(bo);
  expect(bo.replica.room.state.open.round).toBe(2);
});

test("names and chat in any script stay text, through storage", async () => {
  const [name, text] = ["<b>Аня</b> 🎲 '; --", 'שלום "); DROP TABLE entries; \u0000 \ud83d <script>'];
  const { id, ann } = await hall.sitDown({ names: [name, "Bo"] });
  await ann.post({ type: "chat", text });
  const file = await (await hall.api("GET", `/games/${id}/file`)).json();
  expect(file.entries.at(-1).chat).toEqual([{ name, text }]);
});

test("tokens are stored only as hashes, and are never logged", async () => {
  const { ann } = await hall.sitDown();
  await rest(ann);
  await hall.server.stop();
  const stored = Buffer.concat(storedFiles().map((file) => readFileSync(file)));
  for (const token of ["Ann", "Bo"].map(tokenOf)) {
    expect(stored.includes(whoIs(token))).toBe(true);
    expect(stored.includes(token)).toBe(false);
    expect(hall.server.log.join()).not.toContain(token);
  }
});
