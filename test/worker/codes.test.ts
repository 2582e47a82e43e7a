import { describe, expect, test } from "vitest";
import {
  findInvitation,
  makeCode,
  makeMoveCode,
  movePath,
  parseCode,
  showCode,
} from "#shared/room/protocol/access/codes.ts";
import { locatorOf, openMove, sealMove } from "#shared/room/protocol/access/move.ts";
import { API_LIMITS } from "#shared/room/protocol/api.ts";
import { cairns } from "#test/kit/cairns.ts";
import { createGame } from "#test/kit/client.ts";
import { tokenOf } from "#test/kit/table.ts";
import { expectRefusal, HOUR, MINUTE, useHall } from "./kit.ts";

const hall = useHall();

describe("reading what was typed or pasted", () => {
  test.each([
    ["KTE 742 MXR 915", "KTE742MXR915"],
    [" kte-742-mxr-915\n", "KTE742MXR915"],
    ["k t b 7.4.2, m x r 9 1 5", "KTB742MXR915"],
    ["85Z lOo 260 BSI", "BSZ100ZGD851"],
    ["ＫＴＢ　７４２　ＭＸＲ　９１５", "KTB742MXR915"],
    ["кТВ 74з МХР 915", "KTB743MXP915"],
    ["KTB 742", undefined],
    ["KTB 742 MXR 91", undefined],
    ["KTB 742 MXR 9155", undefined],
    ["KTB 742 MXR 9X5", undefined],
    ["", undefined],
  ])("%j is the code %s", (typed, code) => expect(parseCode(typed)).toBe(code));

  const link = { kind: "game", game: "town-raid", id: "Ab3", origin: "https://hall.example:8787" };
  const code = { kind: "code", code: "KTB742MXR915" };
  const move = { kind: "move", code: "7F3K0Z1MQW9XT4BC" };
  test.each([
    ["[12:01] Ann: join us (https://hall.example:8787/play/town-raid/Ab3)! KTB 742 MXR 915", link],
    ["_https://hall.example:8787/play/town-raid/Ab3?from=chat_", link],
    ["https://hall.example:8787/play/town-\u200braid/A\u00adb3.", link],
    ["https://chat.example/out?u=https%3A%2F%2Fhall.example%3A8787%2Fplay%2Ftown-raid%2FAb3&x=1", link],
    ["hall.example/play/town-raid/Ab3", { ...link, origin: undefined }],
    ["Take bus 142, and the code is ktb 742 mxr 915.", code],
    ["bus 142 KTB 742\nMXR 915", code],
    ["room for 100, code KTE-742-MXR-915", { kind: "code", code: "KTE742MXR915" }],
    ["Open https://hall.example/move#7F3K0Z1MQW9XT4BC soon", move],
    ["Your code: 7F3K-0Z1M-QW9X-T4BC.", move],
    ["7f3k ozlm qw9x t4bc", move],
    ["100% sure, see you there", undefined],
  ])("%j", (pasted, found) => expect(findInvitation(pasted)).toEqual(found));

  test("every code that is made reads back as itself", () => {
    for (let round = 0; round < 500; round++) {
      const [short, long] = [makeCode(), makeMoveCode()];
      expect(findInvitation(showCode(short).toLowerCase())).toEqual({ kind: "code", code: short });
      for (const text of [showCode(long), movePath(long)]) {
        expect(findInvitation(text)).toEqual({ kind: "move", code: long });
      }
    }
  });
});

describe("a game's code", () => {
  const codeOf = async (id) => (await hall.api("POST", `/games/${id}/code`)).json();
  const lookUp = (code) => hall.api("GET", `/codes/${encodeURIComponent(code)}`);

  test("finds the game however it is typed, until it expires", async () => {
    const id = await createGame(hall.server.url, cairns);
    const { code, expiresIn } = await codeOf(id);
    await hall.travel(expiresIn * 1000 - 1);
    expect(await (await lookUp(showCode(code).toLowerCase())).json()).toEqual({ game: "cairns", id });
    const { tables } = await hall.travel(1);
    await expectRefusal(lookUp(code), 404, "gone", /No game has that code/);
    expect(tables.codes).toEqual([]);
  });

  test("stays the same for as long as it is asked for", async () => {
    const id = await createGame(hall.server.url, cairns);
    const { code } = await codeOf(id);
    for (let hour = 0; hour < 5; hour++) {
      await hall.travel(HOUR);
      expect((await codeOf(id)).code).toBe(code);
    }
  });

  test("has under one chance in a million of being guessed in its life, from any number of addresses", async () => {
    const made = Array.from({ length: 2000 }, makeCode);
    const codes = [...made[0]].reduce((all, _, at) => all * new Set(made.map((code) => code[at])).size, 1);
    expect((API_LIMITS.codeRate * 60 * API_LIMITS.codeMinutes) / codes).toBeLessThan(1e-6);

    const { code } = await codeOf(await createGame(hall.server.url, cairns));
    await hall.travel(1000);
    const from = (n, tried) =>
      hall.api("GET", `/codes/${tried}`, { headers: { "cf-connecting-ip": `10.0.${n >> 8}.${n & 255}` } });
    for (let n = 0; n < API_LIMITS.codeRate; n += 20) {
      const answers = await Promise.all(made.slice(n, n + 20).map((guess, more) => from(n + more, guess)));
      expect(new Set(answers.map(({ status }) => status))).toEqual(new Set([404]));
    }
    await expectRefusal(from(5000, code), 429, "limit", /Too many codes are being tried/);
    await hall.travel(1000);
    expect((await from(5000, code)).status).toBe(200);
  });

  test("of six characters, from an earlier release, finds nothing and is replaced", async () => {
    const id = await createGame(hall.server.url, cairns);
    const body = `INSERT INTO codes VALUES ('KTB742', '${id}', 9e15)`;
    await hall.api("POST", "/probe/sql/directory", { body });
    await expectRefusal(lookUp("KTB742"), 400, "unreadable", /twice over/);
    const { code } = await codeOf(id);
    expect(await (await lookUp(code)).json()).toEqual({ game: "cairns", id });
  });

  test("dies with its game", async () => {
    const id = await createGame(hall.server.url, cairns);
    const { code } = await codeOf(id);
    await hall.api("DELETE", `/games/${id}`, { as: "Ann" });
    await expectRefusal(lookUp(code), 404, "gone");
  });
});

describe("moving a player", () => {
  const mover = { token: tokenOf("Ann"), name: "Аня", games: [{ game: "cairns", id: "TheirGame" }] };
  const claim = (code) => hall.api("POST", `/moves/${locatorOf(code)}`);
  async function leave() {
    const { code, sealed } = sealMove(mover);
    expect((await hall.api("PUT", `/moves/${locatorOf(code)}`, { body: sealed })).status).toBe(201);
    return code;
  }

  test("works once, and the server holds nothing that it can read", async () => {
    const code = await leave();
    const { moves } = (await hall.look()).tables;
    expect(moves).toHaveLength(1);
    for (const secret of [mover.token, "TheirGame", code])
      expect(JSON.stringify(moves)).not.toContain(secret);
    const sealed = new Uint8Array(await (await claim(code)).arrayBuffer());
    expect(openMove(code, sealed)).toEqual({ ok: true, value: mover });
    await expectRefusal(claim(code), 404, "gone", /mistyped, used or over 10 minutes/);
  });

  test("lapses after ten minutes", async () => {
    const code = await leave();
    expect((await hall.travel(10 * MINUTE)).tables.moves).toEqual([]);
    await expectRefusal(claim(code), 404, "gone");
  });

  test("notices another code, or any changed byte", () => {
    const { code, sealed } = sealMove(mover);
    expect(openMove(makeMoveCode(), sealed).ok).toBe(false);
    expect(openMove(code, new Uint8Array()).ok).toBe(false);
    sealed.forEach((byte, index) => {
      expect(openMove(code, sealed.with(index, byte ^ 1)).ok).toBe(false);
    });
  });
});
