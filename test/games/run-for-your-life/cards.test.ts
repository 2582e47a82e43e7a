import { expect, test } from "vitest";
import { makeCard, PACK } from "#shared/engine/random/cards.ts";
import { effectOf } from "#shared/games/run-for-your-life/rules/cards.ts";
import { AWAY, around, chase, command, END, go, HERE, p, pursue, pursuerOf, QUIET, runnerOf } from "./kit.ts";

const drawing = (rank, suit, setting = {}) =>
  chase({ ...setting, move: { dice: [3, 6, 2] } })
    .always(QUIET)
    .dice({ card: makeCard(rank, suit) });
const drawn = (...card) => runnerOf(drawing(...card).order(END));
const play = (card, jinx = null) => ({ type: "card", card, jinx });

test("the deck holds each event as often as the table says", () => {
  const counts = {};
  for (const effect of PACK.map(effectOf)) counts[effect] = (counts[effect] ?? 0) + 1;
  expect(counts).toEqual({
    animal: 10,
    birds: 3,
    stitch: 4,
    dehydrated: 3,
    exhausted: 3,
    thorn: 3,
    wind: 6,
    refresh: 4,
    reroll: 3,
    luck: 6,
    find: 4,
    pursuer: 3,
  });
});

test("a card is never drawn twice, and an empty pack does nothing", () => {
  const again = drawing(1, "hearts", { runner: { drawn: [makeCard(1, "hearts")] } });
  expect(() => again.order(END)).toThrow(/cannot come up/);
  expect(
    drawing(1, "hearts", { runner: { drawn: PACK } })
      .order(END)
      .events("drew"),
  ).toEqual([]);
});

test("birds rise and send every pursuer to the spot", () => {
  const table = drawing(11, "clubs", { runner: AWAY, pursuers: [{ at: p(9, 9) }] })
    .always({ pace: 1 })
    .order(END);
  expect(pursuerOf(table)).toMatchObject({ pace: "run", reason: "birds", mark: { at: AWAY.at } });
});

test("a stitch lasts for the following move only", () => {
  const table = drawing(4, "spades").order(END);
  expect([runnerOf(table).stitch, runnerOf(table.order(END)).stitch]).toEqual([1, 0]);
});

test("dehydration and exhaustion stay until he refreshes", () => {
  expect(runnerOf(drawing(5, "spades").order(END).order(END))).toMatchObject({ dehydrated: 1, exhausted: 0 });
  expect(drawn(10, "spades")).toMatchObject({ dehydrated: 0, exhausted: 1 });
});

const pricked = (shod, thorn) =>
  runnerOf(drawing(13, "spades", { runner: { shod } }).dice({ thorn }).order(END)).wounds;

test("a thorn wounds a barefoot man at once on 1 to 3", () => {
  expect([pricked("bare", 3), pricked("bare", 4), pricked("sandals", 1)]).toEqual([1, 0, 0]);
});

test("jury-rigged sandals add 2 to a test for injury", () => {
  expect([pricked("riggedSandals", 1), pricked("riggedSandals", 2)]).toEqual([1, 0]);
});

test("a second wind is held, adds 3 points, and is then discarded", () => {
  const card = makeCard(6, "hearts");
  const table = drawing(6, "hearts")
    .order(END)
    .order(play(card))
    .order(go("run", p(0, 12)));
  expect(table.refusal(play(card)).why).toBe("You do not hold that card.");
});

test("a held card refreshes him for nothing", () => {
  const table = drawing(7, "hearts", { runner: { exhausted: 1 } })
    .order(END)
    .order(play(makeCard(7, "hearts")));
  expect(runnerOf(table)).toMatchObject({ exhausted: 0, held: [], move: { spent: 0 } });
});

test("a court heart makes a pursuer re-roll the next test of its kind that he passes", () => {
  const card = makeCard(12, "hearts");
  const { jinxes } = runnerOf(drawing(12, "hearts").order(END).order(play(card, "search")));
  const table = command({
    pieces: around("rocks"),
    runner: { hidden: true, jinxes },
    pursuers: [{ at: p(0, -2) }],
  });
  table.dice({ discover: [1, 1, 6, 6] }).order(pursue("creep", HERE));
  expect(runnerOf(table)).toMatchObject({ hidden: true, jinxes: [] });
  expect(chase({ runner: { held: [card] } }).refusal(play(card)).rule).toBe("cards");
});

test("diamonds find nothing, then a stone, a staff, a gourd or sandals", () => {
  expect([6, 7, 8, 9, 10].map((rank) => drawn(rank, "diamonds").pack)).toEqual([
    [],
    ["stone"],
    ["staff"],
    ["gourd"],
    ["sandals"],
  ]);
});

test("a court diamond brings another pursuer", () => {
  expect(
    drawing(11, "diamonds", { runner: AWAY }).always({ "*": 1 }).order(END).events("entered"),
  ).toHaveLength(1);
});
