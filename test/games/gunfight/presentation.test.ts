import { describe, expect, test } from "vitest";
import { gunfight } from "#shared/games/gunfight/game.ts";
import { presentation } from "#shared/games/gunfight/presentation.ts";
import { rulebook } from "#shared/games/gunfight/text/rulebook.ts";
import { textOf } from "#shared/skirmish/chance.ts";
import { askedOf, checked, present } from "#shared/skirmish/prompt.ts";
import { checkChance, testPresentation } from "#test/kit/presentation.ts";
import { act, at, felled, fight, man, piece } from "./kit.ts";
import { samples } from "./samples.ts";

// Checking a chance takes up to thousands of phases. test/mechanics covers the sheets of the fate deck.
const QUICK = ["hold the street", "cards without control", "a written payroll without control"];

testPresentation(gunfight, presentation, {
  samples: samples.filter(({ name }) => QUICK.includes(name)),
  rulebook,
});

const askedAt = (table) => askedOf(gunfight, table.view(0), table.step, ["Ann", "Bo"]);
const sheetOf = (table, selection = {}) => present(presentation, askedAt(table), selection);
const tilesOf = (table, selection) =>
  sheetOf(table, selection).offers.above.flatMap(({ tiles = [] }) => tiles);
const oddsOf = (table, selection) => tilesOf(table, selection).map(({ value, label }) => `${value} ${label}`);
const tap = (table, selection, where) =>
  checked(askedAt(table), sheetOf(table, selection).offers.tap({ point: at(0, 0), reach: 100, ...where }));

describe("the chance to follow on", () => {
  const HOLD = { who: 0, order: act(0, "hold") };
  const withCards = (change) => (table) => {
    const { open } = table.state;
    table.state = { ...table.state, open: { ...open, initiative: change(open.initiative) } };
    return table;
  };

  test("is that of the card, while another man can act", () => {
    const table = fight([man(0, 12, 30), man(0, 14, 30), man(1, 12, 5)]);
    expect(oddsOf(table, HOLD)).toEqual(["100% he obeys", "83% to follow on"]);
    expect(table.order(HOLD.order).rolls("follow-on-9")).toHaveLength(1);
  });

  test("is not shown for a last man, who never rolls", () => {
    const table = fight([man(0, 12, 30), man(1, 12, 5)]);
    expect(oddsOf(table, HOLD)).toEqual(["100% he obeys", "No follow-on"]);
    expect(table.order(HOLD.order).rolls("follow-on-9")).toEqual([]);
  });

  test("is not shown for a man who ignores the marker, since that admits that the others are dead", () => {
    const marked = withCards((cards) => ({
      ...cards,
      holdings: cards.holdings.with(0, { ...cards.holdings[0], marker: 0 }),
    }));
    const table = marked(fight([man(0, 12, 30), man(0, 14, 30, felled("dead")), man(1, 12, 5)]));
    expect(oddsOf(table, HOLD)).toContain("No follow-on");
    expect(table.order(HOLD.order).rolls("follow-on-9")).toEqual([]);
  });

  test("is not promised for a last man's flipped card", () => {
    const flipped = withCards((cards) => ({ ...cards, flipped: { seat: 0, card: 9 } }));
    const steps = [{ kind: "card" }, { kind: "flip" }];
    expect(oddsOf(flipped(fight([man(0, 12, 30), man(1, 12, 5)], { steps })))).toEqual(["No follow-on"]);
  });
});

test("the chance that a man obeys counts Recognition, when he enters a building with a friend inside", () => {
  const men = [man(0, 12, 23.2, { ratings: { reaction: 23 } }), man(0, 13, 19), man(1, 12, 34)];
  const table = fight(men, { terrain: [piece("saloon", 12, 20)] });
  const order = act(0, "walk", { to: at(12, 21) });
  const [obeys] = tilesOf(table, { who: 0, order });
  expect([textOf(obeys.value), obeys.detail]).toEqual(["23%", "Recognition 23"]);
  checkChance(gunfight, table.state, obeys.value);
  table.dice({ recognition: 24, hit: 100 }).order(order);
  expect(table.events("shot")).toMatchObject([{ who: 0, target: 1 }]);
});

test("a tap on an enemy who is out of range is refused for that, and after a walk it adds a snap shot", () => {
  const table = fight([man(0, 12, 30), man(0, 14, 30), man(1, 12, 12)]);
  expect(tap(table, { who: 0 }, { token: "2" }).why).toMatch(/too far for a pistol/);
  const walk = tap(table, { who: 0 }, { point: at(12, 27) }).select;
  expect(tap(table, walk, { token: "2" }).select.order).toEqual(
    act(0, "walk", { to: at(12, 27), target: 2 }),
  );
});

test("a man who is told in writing to go prone stays prone, round after round", () => {
  const table = fight([man(0, 12, 30), man(1, 12, 5)], {
    scenario: { activation: "written", control: false },
    steps: [{ kind: "call-orders" }],
  }).run();
  let order = { type: "write", orders: [{ who: 0, action: { type: "prone" } }] };
  for (let round = 1; round <= 3; round++) {
    table.order(order, 0).order({ type: "write", orders: [] }, 1);
    expect(table.open.men[0].stance).toBe("prone");
    expect(sheetOf(table).offers.hint).toBe("Standing order: hold still.");
    order = sheetOf(table).main.does.order;
  }
});
