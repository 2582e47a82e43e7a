import { expect, test } from "vitest";
import { playBotGame } from "#shared/lab/bot-game.ts";
import { cairns } from "#test/kit/cairns.ts";
import { arm, DRAW, expectInStep, facts, listen, REST, reasons, sitDown, THROW, WALK } from "./kit.ts";

test.each(["phone", "room"])("two players and a bot play from the lobby to the end with %s dice", (dice) => {
  const { table, ann, bo } = sitDown({ bots: ["random"], scenario: { bidding: true }, settings: { dice } });
  const watcher = table.phone("Watcher");
  table.playUntil();
  expect(table.state.flow.result.ending).toBe("dusk");
  expect([ann, bo, watcher].map(({ replica }) => replica.seats)).toEqual([[0], [1], []]);
  expectInStep(table);
});

test("a whole go is taken offline with dice, survives a reload, and counts on reconnecting", () => {
  const { table, ann } = sitDown();
  ann.offline();
  for (const order of [WALK, THROW, { type: "raid", target: 1 }]) expect(ann.act(order)).toBeUndefined();
  const { open } = ann.view();
  expect(ann.reload().view().open).toEqual(open);
  expect(ann.replica.sync).toMatchObject({ link: "offline", unsent: 3, saved: true });
  ann.online();
  expect(table.state.open).toEqual(open);
  expect(table.state.flow.go.seat).toBe(1);
  expectInStep(table);
});

test("a move can be undone until a roll seals it", () => {
  const { table, ann } = sitDown();
  ann.act(WALK);
  ann.act(WALK);
  ann.reload().online().replica.undo();
  ann.act(DRAW);
  ann.replica.undo();
  expect(facts(table, "walked")).toHaveLength(1);
  expectInStep(table);
});

test("a frozen reaction fires inside an offline go, and the later orders still count", () => {
  const { table, ann, bo } = sitDown();
  arm(ann, "jinx");
  ann.act(REST);
  bo.offline();
  for (const order of [THROW, WALK, WALK]) bo.act(order);
  bo.online();
  expect(facts(table, "charmed")).toEqual([{ type: "charmed", seat: 0 }]);
  expect([reasons(bo), facts(table, "walked").length]).toEqual([[], 2]);
  expect(ann.replica.deciding).toEqual([0]);
  expectInStep(table);
});

test("a live window waits for its listener, who then makes the choices that follow", () => {
  const { table, ann, bo } = sitDown();
  listen(bo);
  ann.act(THROW);
  const { window } = bo.replica.room;
  expect(window.listeners).toEqual([1]);
  expect(ann.replica.deciding).toEqual([]);
  bo.post({ type: "answer", seat: 1, window: window.number, order: { type: "jinx" } });
  bo.act({ type: "pilfer" });
  expect(table.state.open.camps[1].stones).toBe(1);
  expect(ann.replica.deciding).toEqual([0]);
  expectInStep(table);
});

test("the same seed gives the same bot game", () => {
  const play = (seed) => playBotGame(cairns, { bidding: true }, ["random", "easy"], seed).file;
  expect(play("a")).toEqual(play("a"));
  expect(play("a").entries).not.toEqual(play("b").entries);
});
