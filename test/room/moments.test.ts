import { describe, expect, test } from "vitest";
import { secretFromSeed } from "#shared/engine/random/dice.ts";
import { GAMES } from "#shared/games/list.ts";
import { runForYourLife } from "#shared/games/run-for-your-life/game.ts";
import { playBotGame } from "#shared/lab/bot-game.ts";
import { checkAgainst } from "#shared/room/files/dice-check.ts";
import { historyOf } from "#shared/room/files/game-file.ts";
import {
  entriesUpTo,
  factsUpTo,
  isFinished,
  marksMoment,
  momentAfter,
  momentAt,
  parseMoment,
  seenFrom,
} from "#shared/room/files/moments.ts";
import { openMove, sealMove } from "#shared/room/protocol/access/move.ts";
import { MemoryLedger } from "#shared/room/referee/ledger.ts";
import { Referee } from "#shared/room/referee/referee.ts";
import { cairns } from "#test/kit/cairns.ts";
import { seatsFor } from "#test/kit/seats.ts";

const { file } = playBotGame(cairns, { bidding: true, rounds: 8 }, ["random", "random"], "file");
const eventsAfter = (from, entries) => Number.parseInt(momentAfter(from, entries), 10);
const last = momentAfter(file, file.entries.length);

function playOn(game, from, moment) {
  const referee = new Referee({
    game,
    ledger: new MemoryLedger(),
    peers: () => [],
    now: () => 0,
    report: expect.unreachable,
  });
  const refusal = referee.open({
    host: "",
    secret: secretFromSeed("again"),
    local: true,
    sitters: from.seats.map((_, seat) => ({ kind: "open", name: `Player ${seat}` })),
    scenario: from.scenario,
    settings: from.settings,
    history: historyOf(from, entriesUpTo(from, `${moment}`)),
  });
  expect(refusal).toBeUndefined();
  return referee;
}

describe("moments", () => {
  test("every reader counts the same ones, though each holds different secrets", () => {
    const views = [file, seenFrom(file, 0), seenFrom(file, 1), seenFrom(file, null)];
    const events = views.map((view) => historyOf(view).flat());
    expect(new Set(events.map((list) => JSON.stringify(list))).size).toBe(4);
    expect(new Set(events.map((list) => JSON.stringify(list.filter(marksMoment)))).size).toBe(1);
    expect(views.map(({ whole }) => whole)).toEqual([true, false, false, false]);
    expect(new Set(events[1].map(({ secretTo }) => secretTo))).toEqual(new Set([undefined, 0]));
  });

  test("each step of a chase has its own, which holds for any reader who may see it", () => {
    const chase = playBotGame(runForYourLife, {}, ["advise", "advise"], "moments").file;
    const [all, runner, open] = [chase, seenFrom(chase, 0), seenFrom(chase, null)].map((view) =>
      historyOf(view)
        .flat()
        .filter(({ type }) => type !== "$steps"),
    );
    expect(runner.length).toBeGreaterThan(open.length + 10);
    for (const [index, fact] of runner.entries()) {
      const moment = momentAt(runner, index + 1);
      const lastPublic = runner.slice(0, index + 1).findLast(marksMoment);
      expect(all[factsUpTo(all, moment) - 1]).toBe(fact);
      expect(open[factsUpTo(open, moment) - 1]).toBe(lastPublic);
      expect(all[factsUpTo(all, moment.split(".")[0]) - 1]).toBe(lastPublic);
      const kept = (entries) => historyOf(chase, entries).flat().includes(fact);
      const entries = entriesUpTo(chase, moment);
      expect([kept(entries - 1), kept(entries) || entries === chase.entries.length - 1]).toEqual([
        false,
        true,
      ]);
    }
  });

  test("playing on finishes the order under way, and never reaches the end", () => {
    const ceiling = entriesUpTo(file, last);
    expect(isFinished(file)).toBe(true);
    expect(isFinished({ entries: file.entries.slice(0, ceiling) })).toBe(false);
    expect(isFinished({ entries: file.entries.slice(0, ceiling + 1) })).toBe(true);
    for (let moment = 1; moment <= eventsAfter(file, ceiling); moment++) {
      const entries = entriesUpTo(file, `${moment}`);
      expect(eventsAfter(file, entries)).toBeGreaterThanOrEqual(moment);
      expect(eventsAfter(file, entries - 1)).toBeLessThan(moment);
    }
  });

  test.each(GAMES)("$name can be played on from its start, its middle and its end", (game) => {
    const played = playBotGame(game, {}, Array(seatsFor(game).min).fill("random"), "moments").file;
    const end = eventsAfter(played, played.entries.length);
    for (const moment of [0, Math.floor(end / 2), end]) {
      const { room } = playOn(game, played, moment);
      expect(room.places[0]).toEqual({ name: "Player 0", player: null, bot: null });
      expect(room.state.flow.result).toBeNull();
      expect(room.inherited).toBeGreaterThanOrEqual(eventsAfter(played, entriesUpTo(played, `${moment}`)));
    }
  });

  test.each([
    ["12", "12"],
    ["0", "0"],
    ["12.1.3", "12.1.3"],
    ["12.1"],
    ["-1"],
    ["1e3"],
    [""],
    [["1", "2"]],
    [undefined],
  ])("%j in a link is %s", (text, moment = undefined) => {
    expect(parseMoment(text)).toBe(moment);
  });
});

describe("checking the referee's file against a phone's own record", () => {
  const record = seenFrom({ ...file, secret: null, entries: file.entries.slice(0, -3) }, 0);

  test("a record that stops short and lacks secrets agrees", () => {
    expect(checkAgainst(file, record).verdict).toBe("fair");
  });

  test("a check of one player's view says that it left rolls out", () => {
    expect(checkAgainst(seenFrom(file, 0), record).text).toContain("left out");
    expect(checkAgainst(file, record).text).not.toContain("left out");
  });

  test.each([
    ["another seal", file, "0".repeat(64)],
    ["rolls excused as inherited", { ...file, inherited: 10_000 }],
    ["entries left out", { ...file, entries: file.entries.slice(0, 2) }],
  ])("it notices %s", (_what, theirs, seal = undefined) => {
    expect(checkAgainst(theirs, record, seal).verdict).toBe("tampered");
  });
});

test("a move carries the token of a game that came from a third device", () => {
  const games = [
    { game: "cairns", id: "a" },
    { game: "cairns", id: "b", token: "b".repeat(22) },
  ];
  const mover = { token: "a".repeat(22), name: "Ann", games };
  const { code, sealed } = sealMove(mover);
  expect(openMove(code, sealed).value).toEqual(mover);
});
