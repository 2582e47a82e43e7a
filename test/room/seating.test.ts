import { describe, expect, test } from "vitest";
import { draftIn, settingsIn } from "#shared/room/table/table.ts";
import { tokenOf } from "#test/kit/table.ts";
import { arm, DRAW, expectInStep, REST, reasons, sitDown, THROW } from "./kit.ts";

const names = (table) => table.referee.room.places.map(({ name }) => name);
const setSeat = (phone, seat, sitter) => phone.post({ type: "setSeat", seat, sitter });
const BOT = { kind: "bot", bot: "advise" };

describe("the lobby", () => {
  const lobby = () => sitDown({ start: false });

  test("newcomers get seats until the table is full, and asking twice changes nothing", () => {
    const { table } = lobby();
    const [, , ed] = ["Cy", "Di", "Ed"].map((name) => table.phone(name).join().join());
    expect(names(table)).toEqual(["Ann", "Bo", "Cy", "Di"]);
    expect(ed.replica.sync.refused).toEqual({
      cause: "seat",
      why: "Every seat is taken. You can still watch.",
    });
    expect(ed.join(1).replica.sync.refused.why).toBe("Bo has that seat.");
    expect(table.ledger.rows.join()).not.toContain(tokenOf("Bo"));
  });

  test("seats are added and removed within the game's bounds, and bots take the open ones at the start", () => {
    const { table, ann, bo } = lobby();
    ann.post({ type: "removeSeat", seat: 1 });
    ann.post({ type: "addSeat", sitter: { kind: "bot", bot: "constructor" } });
    for (const sitter of [BOT, { kind: "open" }, BOT]) ann.post({ type: "addSeat", sitter });
    bo.post({ type: "removeSeat", seat: 2 });
    bo.post({ type: "start" });
    ann.post({ type: "start" });
    ann.post({ type: "removeSeat", seat: 3 });
    expect(names(table)).toEqual(["Ann", "Bo", "Bot", "Bot 2"]);
    expect(reasons(bo)).toEqual(["Only the host can remove that seat.", "Only the host can start the game."]);
    expect(reasons(ann)).toEqual(
      ["needs at least 2", "no bot called", "at most 4", "seats is fixed"].map((words) =>
        expect.stringContaining(words),
      ),
    );
  });

  test("the game starts from the merged draft, offline edits included, and later edits leave it alone", () => {
    const { table, ann, bo } = lobby();
    draftIn(ann.offline().replica.table).set("rounds", 7);
    ann.post({ type: "start" });
    settingsIn(ann.replica.table).set("dice", "room");
    draftIn(bo.replica.table).set("charms", 5);
    ann.reload().online();
    draftIn(bo.replica.table).set("rounds", 1);
    table.settle();
    expect(table.state.scenario).toEqual({ rounds: 7, charms: 5, bidding: false });
    expect(table.referee.room.settings.dice).toBe("room");
    expectInStep(table);
  });

  test("an invalid draft cannot start, and the host is told why", () => {
    const { table, ann } = lobby();
    draftIn(ann.replica.table).set("rounds", 0);
    ann.post({ type: "start" });
    expect([table.state, reasons(ann)]).toEqual([null, ["Rounds: must be from 1 to 500."]]);
  });

  test("two people on one phone each play their own seat", () => {
    const { table, ann, bo } = lobby();
    bo.post({ type: "addSeat", sitter: { kind: "mine", name: "Cy" } });
    ann.post({ type: "start" });
    table.playUntil();
    expect(bo.replica.seats).toEqual([1, 2]);
    expectInStep(table);
  });
});

describe("in play", () => {
  test("whoever is handed a seat gets its secrets and its dice, but not its reactions", () => {
    const { table, ann, bo } = sitDown();
    ann.act(REST);
    bo.act(DRAW);
    arm(bo, "jinx");
    const tablet = table.phone("Bo").offline();
    tablet.act(THROW);
    setSeat(bo, 1, { kind: "open" });
    const cy = table.phone("Cy").join();
    expect(cy.view().own.runes).toHaveLength(2);
    expect(table.referee.room.seatStates[1].armed).toEqual([]);
    cy.offline().act(THROW);
    cy.online().act(DRAW);
    tablet.online();
    expect(reasons(bo)).toEqual(["You no longer have a seat at this table."]);
    expect(bo.replica.room.state.own[1].runes).toHaveLength(2);
    expect(ann.replica.items.flatMap(({ notes = [] }) => notes.flatMap(({ why }) => why ?? []))).toEqual([
      "Bo opened their seat to another player.",
      "Cy took over from Bo.",
    ]);
    expectInStep(table);
  });

  test("an open seat that nobody takes cannot stall the game", () => {
    const { table, ann, bo } = sitDown();
    setSeat(bo, 1, { kind: "open" });
    ann.act(REST);
    table.wait(180_000);
    ann.post({ type: "standIn", seat: 1 });
    expect(ann.replica.deciding).toEqual([0]);
  });

  test("a seat handed to a bot plays at once, and can be taken back", () => {
    const { table, ann, bo } = sitDown();
    setSeat(ann, 0, BOT);
    expect(bo.replica.deciding).toEqual([1]);
    ann.join(0);
    bo.act(REST);
    ann.act(THROW);
    expect([names(table), reasons(ann)]).toEqual([["Ann", "Bo"], []]);
    expectInStep(table);
  });

  test("nobody takes a rival's seat, not even the host, and nobody peeks into a bot's", () => {
    const { table, ann, bo } = sitDown({ bots: ["advise"] });
    setSeat(bo, 0, BOT);
    setSeat(ann, 1, { kind: "open" });
    setSeat(ann, 1, BOT);
    setSeat(ann, 1, { kind: "mine", name: "Ann" });
    setSeat(ann, 2, { kind: "mine", name: "Ann" });
    expect([...reasons(bo), ...reasons(ann)]).toEqual([
      "Ann has not missed a deadline, so the seat stays theirs.",
      "Only its holder can open a seat once the game has started.",
      "Bo has not missed a deadline, so the seat stays theirs.",
      "Bo has that seat.",
      expect.stringContaining("cannot take a second seat"),
    ]);
    expect(names(table)).toEqual(["Ann", "Bo", "Bot"]);
  });

  test("everyone sees who is connected", () => {
    const { table, ann, bo } = sitDown();
    const watcher = table.phone("Watcher");
    expect(watcher.replica.present).toEqual([1, 2]);
    bo.offline();
    expect([ann, watcher].map(({ replica }) => replica.present)).toEqual([[1], [1]]);
  });

  test("a rematch waits for the end, and the first one named stands", () => {
    const { table, ann, bo } = sitDown();
    ann.post({ type: "rematch", id: "early" });
    table.playUntil();
    bo.post({ type: "rematch", id: "first" });
    ann.post({ type: "rematch", id: "second" });
    expect(ann.replica.room.rematch).toBe("first");
  });
});
