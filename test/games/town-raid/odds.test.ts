import { expect, test } from "vitest";
import { sum } from "#shared/engine/lists.ts";
import { viewOf } from "#shared/engine/state.ts";
import { townRaid } from "#shared/games/town-raid/game.ts";
import { preview } from "#shared/games/town-raid/preview.ts";
import { askedOf } from "#shared/skirmish/prompt.ts";
import { checkChance } from "#test/kit/presentation.ts";
import { cards, position } from "./position.ts";

const tiles = (table, ...words) =>
  preview(askedOf(townRaid, viewOf(table.state, 0), { kind: "act", seat: 0 }, []), table.action(...words))
    .odds;

/** A melee's chances by their labels, or another action's chance and its risk of a Joker. */
function odds(table, ...words) {
  const shown = tiles(table, ...words);
  if (shown.length > 1) return Object.fromEntries(shown.map(({ label, value }) => [label, value.value]));
  return { works: shown[0].value.value, joker: shown[0].detail.find((word) => word.trial).value };
}

test("raid-1: a cornered figure falls whenever he loses, since he cannot retreat", () => {
  const [free, cornered] = ["E5", "A1"].map((from) => position("M1+R1 R2 M2", { from }));
  const falls = ({ Kill, Down }) => Math.round(100 * (Kill + Down));
  expect(falls(odds(free, "attack", "R1", "M1"))).toBe(36);
  expect(odds(cornered, "attack", "R1", "M1").Push).toBe(0);
  // From full decks: for each rank of his, the pairs that hold a higher card, over all ways of drawing.
  const wins = Array.from({ length: 13 }, (_, rank) => 4 * (52 * 51 - (4 * rank + 4) * (4 * rank + 3)));
  const { Kill, Down } = odds(cornered, "attack", "R1", "M1");
  expect(Kill + Down).toBeCloseTo(sum(wins) / (54 * 53 * 54), 10);
  for (const { value } of tiles(cornered, "attack", "R1", "M1")) checkChance(townRaid, cornered.state, value);
});

test("a melee's odds are those of playing out every possible draw", () => {
  const [mine, theirs] = ["1c 5d 9h 13s *", "2c 6d 13h *"].map((text) => text.split(" "));
  const open = { decks: [mine, theirs].map((deck) => cards(deck.join(" "))) };
  const fresh = () =>
    position("R1+M1 R2 M2", { from: "E5", kit: { M1: { shield: true } }, open }).always({
      morale: 1,
      recover: 1,
    });
  const draws = mine.flatMap((a) =>
    mine.filter((b) => b !== a).flatMap((b) => theirs.map((c) => `${a} ${b} ${c}`)),
  );
  const seen = {};
  for (const melee of draws) {
    const table = fresh().draws({ melee, initiative: "9c 2c" }).give("attack", "R1", "M1");
    const [hurt] = table
      .events()
      .filter(({ type }) => ["retreated", "downed", "killed", "joker"].includes(type));
    const theirLoss = { retreated: "Push", downed: "Down", killed: "Kill" };
    const myLoss = { retreated: "Pushed", downed: "Downed", killed: "Killed", joker: "Joker" };
    const upshot = hurt ? (hurt.figure === table.ids.M1 ? theirLoss : myLoss)[hurt.type] : "Hold";
    seen[upshot] = (seen[upshot] ?? 0) + 1 / draws.length;
  }
  expect(Object.keys(seen).length).toBeGreaterThan(5);
  for (const [upshot, chance] of Object.entries(odds(fresh(), "attack", "R1", "M1"))) {
    expect(chance, upshot).toBeCloseTo(seen[upshot] ?? 0, 10);
  }
});

test("a torch counts the red cards that are left", () => {
  const table = position("R1 #", { open: { decks: [cards("1h 2h 3s *"), []] } });
  expect(odds(table, "torch", "R1", 0)).toEqual({ works: 0.5, joker: 0.25 });
});

test("a shot in the open from full decks downs 6 times in 13, Jokers apart", () => {
  const { works, joker } = odds(position("R1 . M1", { kit: { R1: { weapon: "bow" } } }), "shoot", "R1", "M1");
  expect(works / (1 - joker)).toBeCloseTo(6 / 13, 10);
});

test("with only Jokers left, nothing else can happen", () => {
  const table = position("R1+c1", {
    open: {
      decks: [
        [52, 53],
        [52, 53],
      ],
    },
  });
  expect(odds(table, "slaughter", "R1", "c1")).toEqual({ works: 0, joker: 1 });
});
