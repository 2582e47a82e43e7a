import { expect, test } from "vitest";
import { Refusal } from "#shared/engine/refusal.ts";
import { skirmish } from "#shared/games/skirmish/game.ts";
import { presentation } from "#shared/games/skirmish/presentation.ts";
import { guideRatings } from "#shared/mechanics/control/ratings.ts";
import { askedOf, present } from "#shared/skirmish/prompt.ts";
import { Scripted } from "#test/kit/scripted.ts";
import { act } from "./kit.ts";

const { scenario } = skirmish.presets.find(({ id }) => id === "real-table");
const roster = (...names) => ({
  type: "roster",
  characters: names.map((name) => ({ name, ratings: guideRatings("average", "steady") })),
});
const deed = (who, deed, inCover = false) => act(who, { type: "deed", deed, inCover });
const report = (who, mishap) => ({ type: "report", who, mishap });

function seated(change = {}) {
  const table = new Scripted(skirmish, {
    scenario: { ...scenario, diceForFirst: false, ...change },
    seats: 3,
  })
    .always({ "*": 1 })
    .run();
  return table.order(roster("Abe", "Ann"), 0).order(roster("Bo"), 1).order(roster("Cy"), 2);
}

function buttons(table, selection) {
  const { offers } = present(
    presentation,
    askedOf(skirmish, table.view(table.deciders[0]), table.step, []),
    selection,
  );
  return new Map(offers.below[0].options.map(({ label, does }) => [label, does]));
}

test("the table learns the names, and only the owner the ratings", () => {
  const table = seated();
  expect(table.open.figures.map(({ name }) => name)).toEqual(["Abe", "Ann", "Bo", "Cy"]);
  expect(
    table.facts.filter((fact) => JSON.stringify(fact).includes("bravery")).map(({ secretTo }) => secretTo),
  ).toEqual([0, 1, 2]);
  expect(table.order({ type: "use" }).order(deed(0, "fire")).rolls("firing")).toMatchObject([
    { secretTo: 0 },
  ]);
});

test("an activation takes two taps, even when the app must ask about cover", () => {
  const table = seated().order(report(1, "fright"));
  const who = buttons(table, {}).get("Ann");
  const what = buttons(table.order(who.order), who.next).get("Fire, in cover");
  expect(what).not.toBeInstanceOf(Refusal);
  expect(table.dice({ panic: 99 }).order(what.order).events("lapsed")).toMatchObject([
    { who: 1, failure: { lapse: "freeze" } },
  ]);
});

test("a report of a wound brings its Shock test, and the decision is asked again", () => {
  const table = seated().dice({ shock: 99 }).order(report(2, "dead"));
  expect([table.open.figures[2].status, table.step.kind, table.deciders]).toEqual(["out", "card", [0]]);
  expect(table.order(report(3, "gone")).result).toMatchObject({ winners: [0], scores: [2, 0, 0] });
});

test.each(["cards", "fate", "sides", "figures", "points"])(
  "with %s, play goes on when a player reports their own last character gone",
  (activation) => {
    const table = seated({ activation }).order(report(0, "gone"));
    if (table.deciders[0] === 0) table.order(report(1, "gone"));
    expect(table.deciders).toEqual([1]);
    expect(table.choices().length).toBeGreaterThan(0);
  },
);

test("a roster needs names, each of its own", () => {
  const table = new Scripted(skirmish, { scenario, seats: 2 }).run();
  expect(table.refusal(roster("Abe", " abe")).why).toBe("Two characters are called abe.");
  expect(table.refusal(roster(" ")).why).toBe("Give each character a name.");
});
