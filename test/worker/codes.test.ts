import { describe, expect, test } from "vitest";
import {
  findInvitation,
  makeCode,
  makeMoveCode,
  movePath,
  parseCode,
  showCode,
} from "#shared/room/protocol/codes.ts";
import { locatorOf, openMove, sealMove } from "#shared/room/protocol/move.ts";
import { cairns } from "#test/kit/cairns.ts";
import { createGame } from "#test/kit/client.ts";
import { tokenOf } from "#test/kit/table.ts";
import { expectRefusal, HOUR, MINUTE, useHall } from "./kit.ts";

const hall = useHall();

describe("reading what was typed or pasted", () => {
  test.each([
    ["KTE 742", "KTE742"],
    [" kte-742\n", "KTE742"],
    ["k t b 7.4.2", "KTB742"],
    ["85Z lOo", "BSZ100"],
    ["ＫＴＢ　７４２", "KTB742"],
    ["кТВ 74з", "KTB743"],
    ["KTB 74", undefined],
    ["KTB 7422", undefined],
    ["KTB 7X2", undefined],
    ["", undefined],
  ])("%j is the code %s", (typed, code) => expect(parseCode(typed)).toBe(code));

  const link = { kind: "game", game: "town-raid", id: "Ab3", origin: "https://hall.example:8787" };
  const code = { kind: "code", code: "KTB742" };
  const move = { kind: "move", code: "7F3K0Z1MQW9XT4BC" };
  test.each([
    ["[12:01] Ann: join us (https://hall.example:8787/play/town-raid/Ab3)! KTB 742", link],
    ["_https://hall.example:8787/play/town-raid/Ab3?from=chat_", link],
    ["https://hall.example:8787/play/town-\u200braid/A\u00adb3.", link],
    ["https://chat.example/out?u=https%3A%2F%2Fhall.example%3A8787%2Fplay%2Ftown-raid%2FAb3&x=1", link],
    ["hall.example/play/town-raid/Ab3", { ...link, origin: undefined }],
    ["Take bus 142, and the code is ktb 742.", code],
    ["room for 100, code KTE-742", { kind: "code", code: "KTE742" }],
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
