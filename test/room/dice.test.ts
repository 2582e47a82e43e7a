import { describe, expect, test } from "vitest";
import { goKey } from "#shared/engine/random/dice.ts";
import { checkDice } from "#shared/room/files/dice-check.ts";
import { makeMessage } from "#shared/room/protocol/messages.ts";
import { settingsIn } from "#shared/room/table/table.ts";
import { cairns } from "#test/kit/cairns.ts";
import { Table } from "#test/kit/table.ts";
import { expectInStep, REST, THROW } from "./kit.ts";

const trust = (phone, agrees) => phone.post({ type: "trust", agrees });
const setDice = (phone, dice) => {
  settingsIn(phone.replica.table).set("dice", dice);
  phone.table.settle();
};
/** The goes whose keys have left the referee, in any byte to anyone. */
function keysSent(table) {
  const wire = Buffer.concat(table.phones.flatMap(({ heard }) => heard)).toString();
  const goes = Array.from({ length: table.state.flow.go.number + 3 }, (_, go) => go);
  return goes.filter((go) => wire.includes(goKey(table.referee.room.secret, go)));
}

test("by default no key leaves the referee in a whole game", () => {
  const table = new Table(cairns, { bots: ["advise"] });
  table.playUntil();
  expect([table.referee.room.settings.dice, keysSent(table)]).toEqual(["room", []]);
});

test("one person among bots rolls offline, until a second person sits down", () => {
  const table = new Table(cairns, { names: ["Ann"], bots: ["advise", "advise"] });
  const [ann] = table.phones;
  ann.offline().give(THROW);
  expect(ann.replica.shown.facts).toContainEqual(expect.objectContaining({ check: "throw" }));
  ann.online();
  table.phone("Bo").join();
  ann.post({ type: "approve", player: 2, agrees: true });
  table.playUntil();
  expect(keysSent(table)).toEqual([1]);
});

test("a rival whose seat has gone to a bot has still not agreed", () => {
  const table = new Table(cairns);
  const [ann, bo] = table.phones;
  bo.post({ type: "setSeat", seat: 1, sitter: { kind: "bot", bot: "advise" } });
  ann.act(REST);
  expect([ann.replica.deciding, keysSent(table)]).toEqual([[0], []]);
});

describe("in the lobby", () => {
  const lobby = (settings) => {
    const table = new Table(cairns, { start: false, settings });
    return [table, ...table.phones];
  };

  test("a guest cannot choose the dice or the pace", () => {
    const [table, ann, bo] = lobby();
    settingsIn(bo.replica.table).set("hours", 24);
    setDice(bo, "phone");
    ann.post({ type: "start" });
    expect(table.referee.room.settings).toMatchObject({ dice: "room", hours: 0 });
  });

  test("sitting down at a game on trust agrees to it", () => {
    const [table, ann] = lobby({ dice: "phone" });
    ann.post({ type: "start" });
    expect([table.referee.room.settings.dice, keysSent(table)]).toEqual(["phone", [1]]);
  });

  test.each([
    [true, "phone"],
    [false, "room"],
    [undefined, "room"],
  ])("whoever sat down earlier is asked: after the answer %s, the dice are %s", (agrees, dice) => {
    const [table, ann, bo] = lobby();
    setDice(ann, "phone");
    if (agrees !== undefined) trust(bo, agrees);
    ann.post({ type: "start" });
    expect([table.referee.room.settings.dice, keysSent(table).length]).toEqual([dice, agrees ? 1 : 0]);
  });

  test("an invitation that said fair dice agrees to nothing, though the host has just changed them", () => {
    const [table, ann] = lobby({ dice: "phone" });
    table.phone("Cy").send(makeMessage({ t: "join", name: "Cy", dice: "room" }));
    ann.post({ type: "start" });
    expect([table.referee.room.places.length, keysSent(table)]).toEqual([3, []]);
  });
});

test("a table switches either way between goes, and the dice check passes across both", () => {
  const table = new Table(cairns, { names: ["Ann", "Bo", "Cy"] });
  const [ann, bo, cy] = table.phones;
  for (const phone of [ann, bo]) trust(phone, true);
  ann.act(THROW);
  ann.act(REST);
  trust(cy, true);
  bo.act(THROW);
  expect([table.referee.room.settings.dice, keysSent(table)]).toEqual(["room", []]);
  bo.act(REST);
  const onTrust = table.state.flow.go.number;
  trust(ann, false);
  cy.offline().act(THROW);
  expect(cy.replica.shown.stopped).toBe(false);
  cy.online();
  table.playUntil();
  expect([table.referee.room.settings.dice, keysSent(table)]).toEqual(["room", [onTrust]]);
  expect(checkDice(table.referee.fileFor())).toMatchObject({ verdict: "fair", unverified: 0 });
  expectInStep(table);
});
