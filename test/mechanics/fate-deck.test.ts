import { expect, test } from "vitest";
import {
  blankFateDeck,
  evolveFateDeck,
  fateCardsLeft,
  flipFate,
  wildHolders,
} from "#shared/mechanics/activation/fate/deck.ts";
import { loadedDice } from "./kit.ts";

/** Units 0 and 1 are seat 0's; 2 and 3 are seat 1's. */
function fateTable(fate) {
  const table = {
    dice: loadedDice({ fate }),
    state: blankFateDeck(2),
    deck: () => table.state,
    ownerOf: (unit) => unit >> 1,
    emit(event) {
      table.state = evolveFateDeck(table.state, event);
    },
    shuffle: () => table.emit({ type: "fate-shuffled", units: [0, 1, 2, 3] }),
  };
  table.shuffle();
  return table;
}

test("every unit comes up once, and then the deck is spent", () => {
  const table = fateTable([2, 0, 3, 1]);
  expect(fateCardsLeft(table.state)).toBe(6);
  expect([1, 2, 3, 4, 5].map(() => flipFate(table))).toEqual([2, 0, 3, 1, undefined]);
});

test("wild cards go to the owner of the next unit flipped", () => {
  const table = fateTable([0, "wild", "wild", 3]);
  flipFate(table);
  expect(flipFate(table)).toBe(3);
  expect(table.state).toMatchObject({ held: [0, 2], wilds: 0, unclaimed: 0 });
});

test("a held wild card stays out of the shuffle, and a spent one goes back", () => {
  const table = fateTable(["wild", 0, "wild", 2]);
  flipFate(table);
  flipFate(table);
  expect([wildHolders(table.state, 0), wildHolders(table.state, 1)].flat()).toEqual([1, 0, 0, 1]);
  table.emit({ type: "wild-spent", seat: 1 });
  table.shuffle();
  expect(table.state).toMatchObject({ held: [1, 0], wilds: 1 });
  table.emit({ type: "wilds-returned", seat: 0 });
  table.shuffle();
  expect(table.state.wilds).toBe(2);
});

test("a withdrawn unit's card never comes up", () => {
  const table = fateTable([0]);
  table.emit({ type: "fate-withdrawn", unit: 2 });
  flipFate(table);
  expect(table.dice.asked[0].among).toEqual([0, 1, 3, "wild", "wild"]);
});
