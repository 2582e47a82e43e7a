import { describe, expect, test } from "vitest";
import { JOKERS } from "#shared/engine/random/cards.ts";
import { FULL_DECK } from "#shared/mechanics/activation/points/deck.ts";
import { cards, position } from "./position.ts";

const dead = { status: "killed" };
const types = (table) =>
  table
    .events()
    .map(({ type }) => type)
    .filter((type) => type !== "drew");

describe("goes", () => {
  test("the sides alternate, each card from its own deck giving its value in points", () => {
    const table = position("R1 . M1").draws({ "action-points": "13h 1h" }).order({ type: "finish" });
    expect(table.open.go).toMatchObject({ seat: 1, points: 13 });
    expect(table.open.decks.map(({ length }) => length)).toEqual([54, 53]);
    expect(table.order({ type: "finish" }).open.go).toMatchObject({ seat: 0, points: 1 });
  });

  test("the last point ends the go", () => {
    expect(position("R1 . M1", { points: 1 }).give("move", "R1", "A2").deciders).toEqual([1]);
  });

  test("a side with nobody standing draws, but has no go", () => {
    const table = position("R1 . _M1").order({ type: "finish" });
    expect([table.deciders, table.open.decks[1].length]).toEqual([[0], 53]);
  });
});

describe("Jokers", () => {
  test.each(["*", "13c *", "13c 12c *"])("one in a melee (%s) voids it and ends the turn", (melee) => {
    const table = position("R1+M1").draws({ melee, initiative: "2c 9c" }).give("attack", "R1", "M1");
    expect(types(table)).toEqual(["joker", "shuffled", "shuffled", "turn-began", "go-began"]);
    expect(table.open).toMatchObject({ turn: 2, go: { seat: 1 } });
    expect(table.open.decks.map(({ length }) => length)).toEqual([53, 52]);
  });

  test("one drawn for a torch lights nothing, and the torch is kept", () => {
    const table = position("R1 # M1").draws({ torch: "*", initiative: "9c 2c" }).give("torch", "R1", 0);
    expect([table.open.turn, table.open.buildings[0].fires, table.thing("R1").torch]).toEqual([2, 0, true]);
  });

  test("none can come up in the cut or the end steps", () => {
    const table = position("R1 _R2 M1").draws({ recover: "*" });
    expect(() => table.endTurn()).toThrow(/"recover" cannot come up/);
  });

  test("a deck with nothing else left is reshuffled", () => {
    const table = position("R1 _R2 M1", { open: { decks: [JOKERS, FULL_DECK] } }).draws({ recover: "4s" });
    expect(table.endTurn().thing("R2").status).toBe("standing");
  });
});

test.each([
  ["9c 8s", 0],
  ["9h 9s", 1],
  ["9d 9c", 0],
  ["9d 9d 2c 3c", 1],
])("the cut %s gives seat %i the initiative", (initiative, first) => {
  const table = position("R1 . M1").draws({ "action-points": "*", initiative }).order({ type: "finish" });
  expect(table.deciders).toEqual([first]);
});

test("a turn ends with morale, recovery, fire and the reshuffle, in that order", () => {
  const table = position("R1 _R2 R3 # M1", {
    kit: { R3: dead },
    open: { buildings: [{ id: 0, fires: 1, damage: 0 }] },
  });
  table.draws({ morale: "5c 6c", recover: "2s" }).endTurn();
  expect(types(table).slice(1, 8)).toEqual([
    "joker",
    "morale",
    "recovery",
    "burned",
    "shuffled",
    "shuffled",
    "turn-began",
  ]);
});

test("on black the downed stand, and on red they die", () => {
  const table = position("R1 _R2 _M1 M2").draws({ recover: "2c 13d" }).endTurn();
  expect(["R2", "M1"].map((name) => table.thing(name).status)).toEqual(["standing", "killed"]);
});

describe("morale", () => {
  const scenario = { raiders: { motivation: 2, troops: [{ leader: 1 }] } };
  const battered = (R1 = {}) => position("R1 R2 R3 R4 M1", { scenario, kit: { R1, R2: dead, R3: dead } });

  test("a side with no casualties draws nothing", () => {
    expect(position("R1 M1").endTurn().rolls("morale")).toEqual([]);
  });

  test("the best card must be higher than the casualties", () => {
    expect(battered().draws({ morale: "1c 3c" }).endTurn().result).toBeNull();
    expect(battered().draws({ morale: "1c 2d" }).endTurn().result.ending).toBe("raiders-rout");
  });

  test("a living leader adds his rating in cards", () => {
    const drawn = (R1) => battered(R1).endTurn().events("morale")[0].cards;
    expect(drawn({ leader: 2 })).toHaveLength(4);
    expect(drawn({ leader: 2, ...dead })).toHaveLength(2);
  });

  test("the cards come out of the deck", () => {
    const table = battered().draws({ morale: "1c 2d" }).endTurn();
    for (const card of cards("1c 2d")) expect(table.open.decks[0]).not.toContain(card);
  });
});

test("a chief still waiting after turn 2 is put on the nearest empty square", () => {
  const table = position(
    `
    M1 c1 M2
    .  R1 .`,
    { from: "E12", kit: { R1: { chief: true } } },
  );
  expect(table.endTurn().where("R1")).toBe("F13");
  expect(table.endTurn().where("R1")).toBe("E11");
});
