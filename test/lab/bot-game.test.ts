import { expect, test } from "vitest";
import { secretFromSeed } from "#shared/engine/random/dice.ts";
import { GAMES } from "#shared/games/list.ts";
import { playBotGame } from "#shared/lab/bot-game.ts";
import { MemoryLedger } from "#shared/room/referee/ledger.ts";
import { Referee } from "#shared/room/referee/referee.ts";
import { BLANK_ROOM } from "#shared/room/state/room-state.ts";
import { cairns } from "#test/kit/cairns.ts";

function refereed(game, scenario, bots, seed) {
  const report = (fault) => expect.unreachable(fault);
  const referee = new Referee({ game, ledger: new MemoryLedger(), peers: () => [], now: () => 0, report });
  const sitters = bots.map((bot) => ({ kind: "bot", bot }));
  const { settings } = BLANK_ROOM;
  referee.open({
    host: "",
    secret: secretFromSeed(seed),
    local: true,
    sitters,
    scenario,
    settings,
    start: true,
  });
  while (referee.alarm !== null) referee.wake();
  return { file: referee.fileFor(undefined), state: referee.room.state };
}

function expectSameGame(...setting) {
  const { file, state } = playBotGame(...setting);
  expect(state.flow.result).not.toBeNull();
  expect({ file, state }).toEqual(refereed(...setting));
}

test.each(GAMES)("$name: the lab's game for a seed is the referee's, file and all", (game) => {
  for (const pair of [
    ["advise", "advise"],
    ["easy", "random"],
  ]) {
    const bots = Array.from({ length: Math.max(2, game.seats.usual) }, (_, seat) => pair[seat % 2]);
    expectSameGame(game, {}, bots, pair.join());
  }
});

test("so it is with secrets, a search, and a bot whose orders are refused", () => {
  expectSameGame(cairns, { bidding: true, rounds: 3 }, ["quick-search", "random"], "search");
  const stubborn = { ...cairns, bots: { stubborn: () => null } };
  expectSameGame(stubborn, { rounds: 3 }, ["stubborn", "easy"], "refused");
});
