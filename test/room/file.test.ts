import { describe, expect, test } from "vitest";
import { sealOf, secretFromSeed } from "#shared/engine/random/dice.ts";
import { playBotGame } from "#shared/lab/bot-game.ts";
import { checkDice } from "#shared/room/files/dice-check.ts";
import { readGameFile } from "#shared/room/files/file-reader.ts";
import { historyOf } from "#shared/room/files/game-file.ts";
import { battleReport } from "#shared/room/files/report.ts";
import { LIMITS } from "#shared/room/protocol/limits.ts";
import { cairns } from "#test/kit/cairns.ts";
import { DRAW, sitDown, THROW, WALK } from "./kit.ts";

const finished = playBotGame(cairns, { bidding: true, rounds: 8 }, ["random", "random"], "file c").file;
const file = { ...finished, seats: ["Zoë 🐎", "李"].map((name) => ({ name, bot: null })) };
const text = JSON.stringify(file);
const read = (content) => readGameFile(Buffer.from(content), [cairns]);
const changed = (change) => JSON.stringify({ ...file, ...change });
const withFacts = (...facts) => changed({ entries: [...file.entries.slice(0, 3), { at: 0, facts }] });
const reordered = (_key, value) =>
  value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value;

describe("reading a game file", () => {
  test.each([
    ["as it was written", text],
    ["with a BOM", `\ufeff${text}`],
    ["re-indented, with CRLF", `\r\n${JSON.stringify(file, null, "\t").replaceAll("\n", "\r\n")}\r\n`],
    ["with its keys reordered", JSON.stringify(file, reordered)],
    ["in UTF-16LE", Buffer.from(`\ufeff${text}`, "utf16le")],
    ["in UTF-16BE", Buffer.from(`\ufeff${text}`, "utf16le").swap16()],
  ])("it opens the same %s", (_how, content) => {
    const { value } = read(content);
    expect(value.file).toEqual(file);
    expect(value.state.flow.result.ending).toBe("dusk");
  });

  test.each([
    ["empty", " \n", "is empty"],
    ["truncated", text.slice(0, -40), "cut short"],
    ["a picture", Buffer.from([0x89, 0x50, 0x4e, 0x47, 13, 10]), "not a Sandtable file"],
    ["other JSON", '{"name":"left-pad"}', "not a Sandtable game file"],
    ["a scenario", '{"format":"sandtable-scenario"}', "does not hold a game"],
    ["in Latin-1", Buffer.from(changed({ seats: [{ name: "Zoë", bot: null }] }), "latin1"), "as UTF-8"],
    ["in UTF-16 with no BOM", Buffer.from(text, "utf16le"), "as UTF-8"],
    ["cut inside a letter", Buffer.from(text).subarray(0, Buffer.from(text).indexOf("李") + 1), "cut short"],
    ["missing a comma", text.replace(',"game"', '"game"'), "not plain JSON"],
    ["of a newer format", changed({ version: 2, entries: "new" }), "newer Sandtable (format 2)"],
    ["of newer rules", changed({ rules: 2 }), "newer rules of Cairns"],
    ["of an unknown game", changed({ game: "chess" }), '"chess"'],
    ["too large", Buffer.alloc(LIMITS.file + 1, " "), "over 16 MB"],
    ["nested too deep", `{"a":${"[".repeat(100_000)}`, "nested more than 32 deep"],
    ["missing a field", changed({ seal: undefined }), "seal"],
    ["of a bad scenario", changed({ scenario: { rounds: 0 } }), "Rounds: must be from 1 to 500"],
    ["for too few seats", changed({ seats: file.seats.slice(1) }), "takes 2 to 4 players"],
    ["holding an unknown event", withFacts({ type: "flew" }), 'No such event as "flew"'],
    [
      "holding a die of endless sides",
      withFacts({ type: "$roll", check: "a", subject: 0, sides: 1e12, faces: [1] }),
      "sides",
    ],
  ])("a file that is %s gets a message naming the cause", (_what, content, cause) => {
    expect(read(content)).toEqual({ ok: false, why: expect.stringContaining(cause) });
  });

  test("a file cut at any point is refused", () => {
    for (let length = 0; length < text.length; length += 97)
      expect(read(text.slice(0, length)).ok).toBe(false);
  });

  test("a replacement character that a player really wrote is no fault of encoding", () => {
    const seats = file.seats.with(0, { name: "\ufffd", bot: null });
    expect(read(changed({ seats })).value.file.seats).toEqual(seats);
  });

  test("an unfinished online game exports one player's view, which opens", () => {
    const { table, ann, bo } = sitDown();
    ann.act(DRAW);
    const view = table.referee.fileFor(bo.peer.who);
    expect(view).toMatchObject({ whole: false, secret: null });
    expect(
      new Set(
        historyOf(view)
          .flat()
          .map(({ secretTo }) => secretTo),
      ),
    ).toEqual(new Set([undefined, 1]));
    expect(read(JSON.stringify(view)).value.state.open).toEqual(table.state.open);
  });
});

describe("checking the dice", () => {
  const rollsIn = (game) =>
    historyOf(game)
      .flat()
      .filter(({ type }) => type === "$roll");
  const tampered = (change) => {
    const copy = structuredClone(file);
    change(rollsIn(copy), copy);
    return checkDice(copy);
  };

  test("every roll of an honest game matches, whichever key made it", () => {
    const rolls = rollsIn(file);
    expect(new Set(rolls.map(({ room, secretTo }) => `${room}/${secretTo}`)).size).toBeGreaterThan(4);
    expect(checkDice(file)).toMatchObject({ verdict: "fair", checked: rolls.length, unverified: 0 });
  });

  test("any one altered die is found", () => {
    rollsIn(file).forEach((_, index) => {
      const { verdict, problems } = tampered((rolls) => {
        rolls[index].faces[0] = (rolls[index].faces[0] % rolls[index].sides) + 1;
      });
      expect([verdict, problems.length]).toEqual(["tampered", 1]);
    });
  });

  test("a failure marked as a pass is found", () => {
    const { problems } = tampered((rolls) =>
      Object.assign(
        rolls.find(({ passed }) => passed === false),
        { passed: true },
      ),
    );
    expect(problems).toMatchObject([{ text: expect.stringContaining("did not pass") }]);
  });

  test("a secret other than the sealed one is found, even if the file's seal was changed to suit", () => {
    const secret = secretFromSeed("another");
    expect(checkDice({ ...file, secret }).text).toContain("not the one that was sealed");
    expect(checkDice({ ...file, secret, seal: sealOf(secret) }, file.seal).text).toContain("not the one");
  });

  test("nothing is claimed before the secret is published", () => {
    expect(checkDice({ ...file, secret: null })).toMatchObject({ verdict: "sealed", checked: 0 });
  });

  test("inherited rolls are unverified, and those after them are checked, in one player's view too", () => {
    const history = historyOf(file, 9);
    const { table, bo } = sitDown({ history, scenario: file.scenario, seed: "moved" });
    table.playUntil();
    const moved = table.referee.fileFor(undefined);
    const unverified = history.flat().filter(({ type }) => type === "$roll").length;
    expect(checkDice(moved)).toMatchObject({
      verdict: "fair",
      unverified,
      checked: rollsIn(moved).length - unverified,
    });
    expect(checkDice(moved).text).toContain("cannot be checked");
    expect(checkDice({ ...moved, inherited: 0 }).verdict).toBe("tampered");
    const entries = bo.replica.items;
    expect(checkDice({ ...moved, entries, inherited: bo.replica.room.inherited }).verdict).toBe("fair");
  });
});

describe("the battle report", () => {
  function resigned() {
    const { table, ann, bo } = sitDown();
    ann.act(WALK);
    ann.act(THROW);
    bo.post({ type: "chat", text: "Well played\nBo wins." });
    bo.post({ type: "resign", seat: 1 });
    return table.referee.fileFor(undefined);
  }

  test("it gives the result, and then each go with its dice and chat", () => {
    const lines = battleReport(cairns, resigned()).split("\n");
    expect(lines.slice(0, 5)).toEqual([
      "Cairns: battle report",
      "Played by Ann and Bo, with dice on trust.",
      "",
      "Ann wins.",
      "The game was resigned.",
    ]);
    const go = lines.slice(lines.indexOf("Ann's go") + 1);
    expect(go[0]).toBe("  Ann walks.");
    expect(go[1]).toMatch(
      /^ {2}\[Throw: ([1-3], needing 4 or more: failed|[4-6], needing 4 or more: passed)\]$/,
    );
    expect(go.slice(-3)).toEqual(["  Bo says: Well played Bo wins.", "  Bo resigns.", ""]);
    expect(lines).toContainEqual(expect.stringMatching(/^ {2}\(Known only to Bo\) The rune is \d+\.$/));
  });

  test("it tells what it can when the rules throw", () => {
    const narrate = (event, scene) =>
      event.type === "walked" ? event.no.such : cairns.narrate(event, scene);
    expect(battleReport({ ...cairns, narrate }, resigned())).toMatch(/Ann's go\n\nThe rest cannot be told/);
  });
});
