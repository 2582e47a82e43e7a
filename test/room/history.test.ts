import { expect, test } from "vitest";
import { secretFromSeed } from "#shared/engine/random/dice.ts";
import { Rng } from "#shared/engine/random/rng.ts";
import { GAMES } from "#shared/games/list.ts";
import { runForYourLife } from "#shared/games/run-for-your-life/game.ts";
import { playBotGame } from "#shared/lab/bot-game.ts";
import { historyOf } from "#shared/room/files/game-file.ts";
import { LIMITS } from "#shared/room/protocol/limits.ts";
import { Referee } from "#shared/room/referee/referee.ts";
import { BLANK_ROOM } from "#shared/room/state/room-state.ts";
import { cairns } from "#test/kit/cairns.ts";
import { TextLedger } from "#test/kit/table.ts";
import { arm, DRAW, expectInStep, REST, sitDown, THROW } from "./kit.ts";

const wholeHistory = (table) => table.ledger.entries(0).flatMap(({ facts }) => (facts ? [facts] : []));

function carryOn(game, history, { scenario = {}, seats = 2, finished } = {}) {
  const ledger = new TextLedger();
  const referee = new Referee({ game, ledger, peers: () => [], now: () => 0, report() {} });
  const sitters = Array(seats).fill({ kind: "open" });
  const { settings } = BLANK_ROOM;
  const refusal = referee.open({
    host: "",
    secret: secretFromSeed("new"),
    local: false,
    sitters,
    scenario,
    settings,
    history,
    finished,
  });
  return { refusal, ledger, referee };
}

test("a game carries on mid-go with its secrets and policies, new dice, and no reactions", () => {
  const old = sitDown();
  old.bo.post({ type: "policy", seat: 1, policy: { guard: false } });
  old.ann.act(REST);
  arm(old.ann, "ambush");
  old.bo.act(DRAW);
  const { table, ann, bo } = sitDown({ history: wholeHistory(old.table), seed: "moved" });
  expect(table.state).toEqual(old.table.state);
  expect(bo.replica.room.key.key).not.toBe(old.bo.replica.room.key.key);
  expect([ann.replica.room.inherited > 0, ann.replica.room.seatStates[0].armed]).toEqual([true, []]);
  expect(ann.replica.room.state.own[1].runes).toEqual([]);
  table.playUntil();
  expect(table.state.flow.policies[1]).toEqual({ guard: false });
  expectInStep(table);
});

const START = wholeHistory(sitDown().table);
const steps = (...push) => ({ type: "$steps", keep: 0, push });
const ROLL = { type: "$roll", check: "a", subject: 0, sides: 6, faces: [1] };

test.each([
  ["an unknown event", [{ type: "flew" }], `event ${START.flat().length + 1} does not fit`],
  ["an unknown engine event", [{ type: "$win" }], "no such event"],
  ["a go for nobody", [{ type: "$go", seat: 9 }], "seat"],
  ["a secret for nobody", [{ type: "drew", secretTo: 9 }], "seat that is not there"],
  ["a policy that is not one", [{ type: "$policy", seat: 0, policy: 5 }], "policy"],
  ["a second resignation", Array(2).fill({ type: "$resigned", seat: 0 }), "already resigned"],
  ["an end", [{ type: "$end", result: { winners: [0], scores: [0, 0], ending: "dusk" } }], "is over"],
  ["steps that are not a list", [{ type: "$steps", keep: 0, push: 5 }], "push"],
  ["no steps", [steps()], "ran out of steps"],
  [
    "an unknown step, deep down",
    [steps({ kind: "astray" }, { kind: "act", seat: 0 })],
    "no rule for the step",
  ],
  ["a step from the prototype", [steps({ kind: "constructor" })], "no rule for the step"],
  ["a prompt for nobody", [steps({ kind: "act", seat: 7 })], "nobody has a legal order"],
  ["a step that throws", [steps({ kind: "raided", target: 7 })], "cannot be played on"],
  ["a huge number", [{ type: "gained", seat: 0, stones: 1e9 }], "number beyond"],
  ["a pile of rolls", Array(5001).fill(ROLL), "piles up"],
  ["too many events", Array(LIMITS.history).fill({ type: "met" }), "more than 50000 events"],
  ["a huge entry", [{ type: "met", how: "x".repeat(LIMITS.historyEntry) }], "over 512 KB"],
])("a history with %s is refused, and nothing is stored", (_what, facts, why) => {
  const { refusal, ledger } = carryOn(cairns, [...START, facts]);
  expect([refusal?.why, ledger.rows]).toEqual([expect.stringContaining(why), []]);
});

test("a seed may be huge", () => {
  expect(carryOn(cairns, [...START, [{ type: "met", seed: 99_999_999 }]]).refusal).toBeUndefined();
});

test("a crafted position that fails only later can still be resigned", () => {
  const history = [...START, [steps({ kind: "raided", target: 7 }, { kind: "act", seat: 0, left: 1 })]];
  const { table, ann } = sitDown({ history });
  expect(ann.act(THROW).rule).toBe("fault");
  ann.post({ type: "resign", seat: 0 });
  expect(table.state.flow.result.winners).toEqual([1]);
});

test.each(GAMES)("a history of $name with an event that the game does not have is refused", (game) => {
  const seats = game.seats.usual;
  const history = historyOf(playBotGame(game, {}, Array(seats).fill("advise"), "flew").file, 3);
  expect(carryOn(game, history, { seats }).refusal).toBeUndefined();
  expect(carryOn(game, [...history, [{ type: "flew" }]], { seats }).refusal?.why).toMatch(/does not fit/);
});

/** Replaces one value somewhere inside. */
function spoil(holder, rng) {
  const key = rng.pick(Object.keys(holder));
  const inner = holder[key];
  if (inner && typeof inner === "object" && Object.keys(inner).length > 0 && rng.chance(0.85))
    spoil(inner, rng);
  else holder[key] = rng.pick([null, -1, 0.5, 40, 1e9, -1e9, 1e300, "", "constructor", [], {}, true]);
}

test("a spoilt history of any game is refused or played on, and never crashes or hangs the room", () => {
  const outcomes = new Set();
  for (const game of GAMES) {
    const seats = game.seats.usual;
    const { file } = playBotGame(game, {}, Array(seats).fill("advise"), "spoilt");
    const rng = new Rng("spoilt");
    for (let n = 0; n < 15; n++) {
      const history = structuredClone(historyOf(file, rng.between(1, Math.min(40, file.entries.length - 1))));
      spoil(rng.pick(rng.pick([history[0], history.at(-1), rng.pick(history)])), rng);
      const { refusal, ledger } = carryOn(game, history, { seats });
      outcomes.add(refusal?.rule);
      expect(ledger.rows.length > 0).toBe(!refusal);
    }
  }
  expect(outcomes).toEqual(new Set(["file", undefined]));
});

test("a chase for one that was resigned has one score, and can be shared even if it was stored with two", () => {
  const { table, ann } = sitDown({ names: ["Ann"] }, runForYourLife);
  ann.post({ type: "resign", seat: 0 });
  const history = wholeHistory(table);
  const { result } = history.at(-1).at(-1);
  expect(result).toEqual({ winners: [], scores: [0], ending: "resigned" });
  for (const scores of [[0], [0, 0]]) {
    result.scores = scores;
    expect(carryOn(runForYourLife, history, { seats: 1, finished: true }).refusal).toBeUndefined();
  }
});
