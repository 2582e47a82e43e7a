import { describe, expect, test } from "vitest";
import { REFEREE } from "#shared/engine/types.ts";
import {
  blankInitiative,
  chanceOfAtMost,
  deal,
  deckSize,
  evolveInitiative,
  flip,
  followOnNeeds,
  handOf,
  interrupters,
  markerAllows,
  mayBank,
  rollFollowOn,
  tryInterrupt,
} from "#shared/mechanics/activation/cards/deck.ts";
import { loadedDice } from "./kit.ts";

function cardTable(hands, script = {}) {
  const table = {
    dice: loadedDice(script),
    state: blankInitiative(hands.length),
    hands,
    initiative: () => table.state,
    secretCards: (seat) => hands[seat],
    emit(event) {
      table.state = evolveInitiative(table.state, event);
    },
    tell(seat, { cards }) {
      hands[seat] = cards;
    },
    /** Flips a card, and then banks or uses it. */
    turn(seat, card, type = "card-used") {
      table.emit({ type: "card-flipped", seat, card });
      table.emit({ type, seat, card });
    },
    act: (unit) => table.emit({ type: "unit-marked", seat: table.state.chain.seat, unit }),
  };
  return table;
}

const hands = (seats) => Array.from({ length: seats }, () => [5, 9]);
const DECK = [5, 6, 6, 7, 7, 8, 8, 9];

describe("the deck", () => {
  test("each suit is two each of 5 to 9, and two of them are dealt in secret", () => {
    const table = cardTable([[], []], { deal: [9, 9, 7, 5] });
    deal(table);
    expect(table.hands.flat()).toEqual([9, 9, 5, 7]);
    expect(table.dice.asked.map(({ secretTo }) => secretTo)).toEqual([0, 0, 1, 1]);
    expect(table.dice.asked[0].among).toEqual([5, 5, 6, 6, 7, 7, 8, 8, 9, 9]);
    expect(table.dice.asked[1].among).toHaveLength(9);
    expect(table.state).toEqual(blankInitiative(2));
    expect(deckSize(table.state)).toBe(16);
  });

  test("a flip is the referee's draw among the cards in nobody's hand", () => {
    const table = cardTable(hands(2), { flip: { seat: 1, card: 6 } });
    expect(flip(table)).toEqual({ seat: 1, card: 6 });
    const [{ among, secretTo }] = table.dice.asked;
    expect(among.map(({ card }) => card)).toEqual([...DECK, ...DECK]);
    expect(secretTo).toBe(REFEREE);
    expect(deckSize(table.state)).toBe(15);
  });

  test("the discards replace a spent deck, and banked cards stay in hand", () => {
    const table = cardTable(hands(1), { flip: { seat: 0, card: 6 } });
    table.turn(0, 5, "card-banked");
    for (const card of DECK.slice(1)) {
      table.turn(0, card);
      table.emit({ type: "chain-ended" });
    }
    flip(table);
    expect(table.dice.asked[0].among.map(({ card }) => card)).toEqual(DECK.slice(1));
    expect(handOf(table.state.holdings[0], table.hands[0])).toEqual([5, 5, 9]);
  });

  test("when every card has been banked, the banked cards go back", () => {
    const table = cardTable(hands(1), { flip: { seat: 0, card: 6 } });
    for (const card of DECK) table.turn(0, card, "card-banked");
    flip(table);
    expect(table.dice.asked[0].among).toHaveLength(8);
    expect(handOf(table.state.holdings[0], table.hands[0])).toEqual([5, 9]);
  });

  test("a retired suit is neither flipped nor asked to interrupt", () => {
    const table = cardTable(hands(3), { flip: { seat: 0, card: 6 } });
    table.emit({ type: "suit-retired", seat: 1 });
    flip(table);
    table.emit({ type: "card-used", seat: 0, card: 6 });
    expect(table.dice.asked[0].among.some(({ seat }) => seat === 1)).toBe(false);
    expect(interrupters(table.state)).toEqual([2]);
  });

  test("a full hand cannot bank, unless there is no limit", () => {
    const table = cardTable(hands(2));
    expect(mayBank(table.state, 0, 3)).toBe(true);
    table.turn(0, 7, "card-banked");
    expect([mayBank(table.state, 0, 3), mayBank(table.state, 0, null)]).toEqual([false, true]);
  });
});

describe("a chain", () => {
  test("follow-ons need the card, then one less each time, until two dice cannot", () => {
    const table = cardTable(hands(2));
    table.turn(0, 5);
    const needs = [1, 2, 1, 2, 1].map((unit) => {
      table.act(unit);
      return followOnNeeds(table.state.chain);
    });
    expect(needs).toEqual([5, 4, 3, 2, undefined]);
    expect(rollFollowOn(table.dice, table.state.chain)).toBe(false);
  });

  test.each([
    [7, true],
    [8, false],
  ])("a roll of %i against a 7 follows on: %s", (total, follows) => {
    const table = cardTable(hands(2), { "follow-on-7": total });
    table.turn(0, 7);
    table.act(1);
    expect(rollFollowOn(table.dice, table.state.chain)).toBe(follows);
  });

  test("the marker bars the last unit to act, from one card to the next", () => {
    const table = cardTable(hands(2));
    table.turn(0, 7);
    table.act(1);
    table.act(2);
    expect([1, 2].map((unit) => markerAllows(table.state, unit, false))).toEqual([true, false]);
    table.emit({ type: "chain-ended" });
    table.turn(0, 8);
    expect(markerAllows(table.state, 2, false)).toBe(false);
  });

  test("a lone unit ignores the marker, but only for a card's first action", () => {
    const table = cardTable(hands(2));
    table.emit({ type: "unit-marked", seat: 0, unit: 1 });
    table.turn(0, 7);
    expect(markerAllows(table.state, 1, true)).toBe(true);
    table.act(1);
    expect(markerAllows(table.state, 1, true)).toBe(false);
  });

  test("the odds of two dice", () => {
    const ways = [1, 2, 5, 6, 7, 8, 9, 12].map((needs) => Math.round(chanceOfAtMost(needs) * 36));
    expect(ways).toEqual([0, 1, 10, 15, 21, 26, 30, 36]);
  });
});

describe("interrupts", () => {
  test("rivals who hold a card are asked in seat order from the active player", () => {
    const table = cardTable(hands(4), { "interrupt-5": 12, "interrupt-9": 12 });
    table.turn(2, 7);
    expect(interrupters(table.state)).toEqual([3, 0, 1]);
    for (const card of [5, 9]) tryInterrupt(table, 0, card);
    expect(interrupters(table.state)).toEqual([3, 1]);
  });

  test("a success discards the victim's card and starts a chain at full value, which can be countered", () => {
    const table = cardTable(hands(2), { "interrupt-9": [9, 2] });
    table.turn(0, 7);
    table.act(1);
    expect(tryInterrupt(table, 1, 9)).toBe(true);
    expect(table.state.holdings[0].discards).toEqual([7]);
    table.act(4);
    expect(followOnNeeds(table.state.chain)).toBe(9);
    expect(tryInterrupt(table, 0, 9)).toBe(true);
    expect(table.state.chain).toMatchObject({ seat: 0, card: 9, actions: 0 });
    expect(markerAllows(table.state, 1, false)).toBe(false);
    expect(table.hands).toEqual([[5], [5]]);
  });

  test("a failure loses the card, and frees the marked unit for one action", () => {
    const table = cardTable(hands(2), { "interrupt-5": 6 });
    table.turn(0, 7);
    table.act(1);
    expect(tryInterrupt(table, 1, 5)).toBe(false);
    expect(table.state.holdings[1]).toMatchObject({ secret: 1, discards: [5] });
    expect(deckSize(table.state)).toBe(15);
    expect(markerAllows(table.state, 1, false)).toBe(true);
    table.act(1);
    expect(markerAllows(table.state, 1, false)).toBe(false);
  });

  test("of two alike, the card that was seen is played and the secret one kept", () => {
    const table = cardTable(hands(2), { "interrupt-9": 12 });
    table.turn(1, 9, "card-banked");
    table.turn(0, 7);
    tryInterrupt(table, 1, 9);
    expect(table.state.holdings[1]).toMatchObject({ secret: 2, banked: [] });
    expect(table.hands[1]).toEqual([5, 9]);
  });
});
