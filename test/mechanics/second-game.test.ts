import { expect, test } from "vitest";
import { askedOf, checked, present } from "#shared/skirmish/prompt.ts";
import { botPlay } from "#test/kit/bot-play.ts";
import { testPresentation } from "#test/kit/presentation.ts";
import { testProperties } from "#test/kit/properties.ts";
import { Scripted } from "#test/kit/scripted.ts";
import { presentation, rulebook, snowballs } from "./snowballs.ts";

const EVENTS = {
  cards: ["card-banked", "card-used", "followed-on", "interrupt-tried", "deck-refilled", "suit-retired"],
  fate: ["fate-shuffled", "fate-flipped", "wild-flipped", "wild-spent", "fate-withdrawn"],
  written: ["orders-called", "handed-in"],
};

const samples = Object.keys(EVENTS).map((activation) => ({
  name: activation,
  seats: 3,
  scenario: { activation },
}));

testProperties(snowballs, { samples, rulebook });
testPresentation(snowballs, presentation, { samples, rulebook });

test.each(samples)(
  "whole games under $name use all of that system, and none of the others",
  ({ name, seats, scenario }) => {
    const games = [1, 2, 3, 4, 5, 6].map((seed) =>
      botPlay(snowballs, { scenario, seats, seed, bots: ["easy"] }),
    );
    const types = new Set(games.flatMap(({ facts }) => facts.map(({ type }) => type)));
    expect(
      Object.values(EVENTS)
        .flat()
        .filter((type) => types.has(type)),
    ).toEqual(EVENTS[name]);
    expect(types).toContain("beaten");
  },
);

test.each(samples)("under $name, a game is played to its end by taps on the shared sheet", ({ scenario }) => {
  const table = new Scripted(snowballs, { scenario }).always({ "*": 1, throw: 6 }).run();
  while (!table.result) {
    const [seat] = table.deciders;
    const asked = askedOf(snowballs, table.view(seat), table.step, ["Ann", "Bo"]);
    const target = table.open.children.findLast((child) => child.seat !== seat && child.hits < 2);
    const tapped = present(presentation, asked, {}).offers.tap?.({ token: `${target.id}` });
    table.order(
      present(presentation, asked, tapped ? checked(asked, tapped).select : {}).main.does.order,
      seat,
    );
  }
  // The suggestion is always the first rival, so the last is hit first only by a tap.
  expect([2, 5]).toContain(table.events("hit")[0].target);
  expect(table.result.scores).toContain(0);
});

test("a standing order offered to the second game plays its card", () => {
  const table = new Scripted(snowballs).always({ "*": 1 }).run();
  const [reaction] = snowballs.reactions.offered(table.view(1), ["Ann", "Bo"]);
  expect(snowballs.reactions.describe(reaction, [])).toBe("My 5: Interrupt any card");
  const chain = { seat: 0, card: 6, actions: 0, freed: false, seized: false };
  const view = { ...table.view(1), open: { ...table.open, initiative: { ...table.open.initiative, chain } } };
  const order = snowballs.steps.interrupt.byReaction(view, { moment: "card" }, reaction);
  table.answer(1, order).order({ type: "use" });
  expect(table.events("interrupt-tried")).toMatchObject([{ seat: 1, card: 5, won: true }]);
  expect(table.deciders).toEqual([1]);
});
