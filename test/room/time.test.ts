import { describe, expect, test } from "vitest";
import { lengthOf } from "#shared/lab/length.ts";
import { battleReport } from "#shared/room/files/report.ts";
import { whoIs } from "#shared/room/protocol/access/token.ts";
import { openProposal } from "#shared/room/state/proposals.ts";
import { deadlineOf } from "#shared/room/state/status.ts";
import { cairns } from "#test/kit/cairns.ts";
import { tokenOf } from "#test/kit/table.ts";
import { expectInStep, REST, reasons, sitDown, THROW } from "./kit.ts";

const [MINUTE, HOUR, DAY] = [60_000, 3_600_000, 86_400_000];
const THREE = { names: ["Ann", "Bo", "Cy"] };
const scoresOn = ({ replica }) => cairns.scores(replica.shown.state.open);
const propose = (phone, to, agrees = true) =>
  phone.post({ type: "propose", to, agrees, scores: scoresOn(phone) });
const reportOf = (table) => battleReport(cairns, table.referee.fileFor(whoIs(tokenOf("Ann"))));

describe("a pause", () => {
  test("needs everyone, stops every stand-in, and is ended by anyone with a fresh clock", () => {
    const { table, ann, bo, cy } = sitDown({ ...THREE, settings: { autoStandIn: true } });
    table.wait(2 * MINUTE);
    for (const phone of [ann, bo, bo]) propose(phone, "pause");
    expect(deadlineOf(table.referee.room)).toBe(table.now + MINUTE);
    propose(cy, "pause");
    table.wait(DAY);
    bo.post({ type: "standIn", seat: 0 });
    expect([reasons(bo), ann.replica.deciding]).toEqual([["No clock is running."], [0]]);
    table.restart();
    cy.post({ type: "unpause" });
    expect(deadlineOf(table.referee.room)).toBe(table.now + 3 * MINUTE);
    table.wait(3 * MINUTE);
    expect(reportOf(table)).toMatch(
      /was paused\.\s+Cy started the clock again\.\s+Time was up, so the stand-in played for Ann/,
    );
    expectInStep(table);
  });

  test("is dropped at one no, and an unpause of a running clock does not restart it", () => {
    const { table, ann, bo, cy } = sitDown(THREE);
    const deadline = deadlineOf(table.referee.room);
    table.wait(MINUTE);
    propose(ann, "pause");
    propose(bo, "pause", false);
    for (const phone of [bo, cy]) propose(phone, "pause");
    ann.post({ type: "unpause" });
    expect(deadlineOf(table.referee.room)).toBe(deadline);
  });
});

test("with no time limit, nobody is ever late", () => {
  const { table, bo } = sitDown({ settings: { noLimit: true, autoStandIn: true } });
  table.wait(300 * DAY);
  bo.post({ type: "standIn", seat: 0 });
  bo.post({ type: "setSeat", seat: 0, sitter: { kind: "bot", bot: "easy" } });
  expect(reasons(bo)).toEqual([
    "No clock is running.",
    "Ann has not missed a deadline, so the seat stays theirs.",
  ]);
});

describe("ending by agreement", () => {
  const untilScored = (table) => {
    const before = `${cairns.scores(table.state.open)}`;
    table.playUntil(() => `${cairns.scores(table.state.open)}` !== before);
  };

  test("scores the game as it stands, and opens its secret", () => {
    const { table, ann, bo } = sitDown({ scenario: { rounds: 20 } });
    untilScored(table);
    const scores = cairns.scores(table.state.open);
    propose(bo, "end");
    expect(table.state.flow.result).toBeNull();
    propose(ann, "end");
    expect(table.state.flow.result).toEqual({
      ending: "agreed",
      scores,
      winners: [scores.indexOf(Math.max(...scores))],
    });
    expect(bo.replica.room.secret).toBe(table.referee.room.secret);
    expect(reportOf(table)).toContain("agreed to stop");
  });

  test("a yes holds only for the score that it was given at", () => {
    const { table, ann, bo } = sitDown({ scenario: { rounds: 20 } });
    const before = scoresOn(ann);
    propose(ann, "end");
    untilScored(table);
    expect(openProposal(cairns, table.referee.room)).toBeUndefined();
    propose(bo, "end");
    ann.post({ type: "propose", to: "end", agrees: true, scores: before });
    expect([table.state.flow.result, reasons(ann)]).toEqual([
      null,
      ["The score changed first, so the game goes on."],
    ]);
  });

  test("is not done behind the back of a player whom a bot has replaced", () => {
    const { table, ann, bo } = sitDown({ scenario: { rounds: 20 } });
    table.wait(3 * MINUTE);
    bo.post({ type: "setSeat", seat: 0, sitter: { kind: "bot", bot: "easy" } });
    propose(bo, "end");
    expect(table.state.flow.result).toBeNull();
    propose(ann, "end");
    expect(table.state.flow.result.ending).toBe("agreed");
  });
});

describe("a player's night", () => {
  test.each([
    ["17:59", 0, "21:59"],
    ["18:00", 0, "09:00"],
    ["04:59", 0, "09:00"],
    ["05:01", 0, "09:01"],
    ["12:30", 330, "03:30"],
    ["18:00", -480, "22:00"],
    ["03:00", -480, "17:00"],
  ])("four hours from %s UTC, on a clock %i minutes ahead, run out at %s UTC", (from, ahead, to) => {
    const { table, ann, bo } = sitDown({ settings: { hours: 4, autoStandIn: true }, start: false });
    ann.post({ type: "zone", ahead: 600 });
    bo.post({ type: "zone", ahead });
    table.now = Date.parse(`2027-01-05T${from}Z`);
    ann.post({ type: "start" });
    ann.act(REST);
    expect(bo.replica.deciding).toEqual([1]);
    expect(new Date(deadlineOf(ann.replica.room)).toISOString().slice(11, 16)).toBe(to);
    expect(table.referee.alarm).toBe(deadlineOf(bo.replica.room));
  });

  test("does not hold up a live table, and changing zones cannot put a deadline off for ever", () => {
    const [live, daily] = [0, 24].map((hours) => sitDown({ settings: { hours } }));
    live.ann.post({ type: "zone", ahead: 0 });
    expect(deadlineOf(live.table.referee.room) - live.table.now).toBe(3 * MINUTE);
    const usual = deadlineOf(daily.table.referee.room);
    for (let ahead = -720; ahead <= 720; ahead += 60) {
      daily.table.wait(HOUR);
      daily.ann.post({ type: "zone", ahead });
      expect(deadlineOf(daily.table.referee.room) - usual).toBeLessThanOrEqual(11 * HOUR);
    }
  });
});

test("whoever resigns with no signal has nothing more to decide or to plan", () => {
  const { ann } = sitDown({ settings: { dice: "room" } });
  ann.offline().post({ type: "resign", seat: 0 });
  expect([ann.replica.deciding, ann.planner.isPlanning(0)]).toEqual([[], false]);
  expect(ann.give(THROW).why).toBe("It is not your turn to decide.");
});

test("a game's length leaves out what bots do", () => {
  const games = [[0, 0, 1, 2, 0, 1], [0], [0, 2, 0, 1, 1, 0, 1, 0]];
  expect(lengthOf(games, [0, 1])).toEqual({ orders: 5, handovers: 3 });
  expect(lengthOf(games, [0])).toEqual({ orders: 3, handovers: 0 });
});
