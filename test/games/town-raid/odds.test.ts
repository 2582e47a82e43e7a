import { expect, test } from "vitest";
import { oddsOf } from "#shared/games/town-raid/odds.ts";
import { cards, position } from "./position.ts";

const odds = (table, ...words) => oddsOf(table.state, table.deed(...words));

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
    const theirLoss = { retreated: "pushes", downed: "downs", killed: "kills" };
    const upshot = !hurt
      ? "nothing"
      : hurt.figure === table.ids.M1
        ? theirLoss[hurt.type]
        : hurt.type.replace("retreated", "pushed");
    seen[upshot] = (seen[upshot] ?? 0) + 1 / draws.length;
  }
  expect(Object.keys(seen).length).toBeGreaterThan(5);
  for (const [upshot, chance] of Object.entries(odds(fresh(), "attack", "R1", "M1"))) {
    expect(chance, upshot).toBeCloseTo(seen[upshot] ?? 0, 10);
  }
});

test("a torch counts the red cards that are left", () => {
  const table = position("R1 #", { open: { decks: [cards("1h 2h 3s *"), []] } });
  expect(odds(table, "torch", "R1", 0)).toEqual({ succeeds: 0.5, nothing: 0.25, joker: 0.25 });
});

test("a shot in the open from full decks downs 6 times in 13, Jokers apart", () => {
  const { downs, joker } = odds(position("R1 . M1", { kit: { R1: { weapon: "bow" } } }), "shoot", "R1", "M1");
  expect(downs / (1 - joker)).toBeCloseTo(6 / 13, 10);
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
  expect(odds(table, "slaughter", "R1", "c1")).toEqual({ kills: 0, pushes: 0, joker: 1 });
});
