import { describe, expect, test } from "vitest";
import { gunfight } from "#shared/games/gunfight/game.ts";
import { act, at, felled, fight, man, seen } from "./kit.ts";

const POSSES = [man(0, 10, 20), man(0, 12, 20), man(1, 10, 10), man(1, 12, 10)];
const [USE, BANK, STOP] = ["use", "bank", "stop"].map((type) => ({ type }));
const hold = (who) => act(who, "hold");
const interrupt = (card) => ({ type: "interrupt", card });
const goes = (table) => table.events("$go").map(({ seat, seized }) => `${seat}${seized ? "!" : ""}`);

describe("card initiative", () => {
  const flipped = (card, options, men = POSSES) =>
    fight(men, { steps: [{ kind: "flip" }], ...options })
      .dice({ flip: { seat: 0, card } })
      .run();

  test("a flipped card may be banked, which ends the go", () => {
    const table = flipped(7).order(BANK);
    expect(table.open.initiative.holdings[0].banked).toEqual([7]);
    expect(table.events("card-flipped")).toHaveLength(2);
  });

  test("a full hand must use it, unless hands are unlimited", () => {
    const hands = [[5, 5, 6]];
    expect(flipped(7, { hands }).step.kind).toBe("act");
    expect(flipped(7, { hands, scenario: { limitHands: false } }).step.kind).toBe("card");
  });

  test("a chain alternates men at 7, 6, 5 until a roll fails", () => {
    const table = flipped(7).dice({ "follow-on-7": [3, 4], "follow-on-6": [3, 3], "follow-on-5": [3, 3] });
    table.order(USE).order(hold(0));
    expect(table.refusal(hold(0)).rule).toBe("marker");
    table.order(hold(1)).order(hold(0));
    expect([table.unrolled, table.step.kind]).toEqual([{}, "card"]);
    expect(table.order(USE).refusal(hold(0)).rule).toBe("marker");
  });

  test("a player may stop at will, and may not order a rival's man", () => {
    const table = flipped(7).order(USE).order(hold(0));
    expect(table.refusal(hold(2)).why).toBe("That is not one of your men.");
    expect(table.order(STOP).open.initiative.holdings[0].discards).toEqual([7]);
  });

  test("an interrupt takes the go before the first action, and is countered only before its follow-on", () => {
    const table = flipped(7, { hands: [[8], [9]] }).dice({ "interrupt-9": [4, 5], "interrupt-8": [4, 4] });
    table.answer(1, interrupt(9)).answer(0, interrupt(8)).order(USE);
    expect(table.deciders).toEqual([1]);
    table.order(hold(2));
    expect(goes(table)).toEqual(["0", "1!", "0!"]);
    expect(table.order(hold(0)).rolls("follow-on-8")).toHaveLength(1);
    expect(table.order(STOP).step.kind).toBe("card");
  });

  test("a failed interrupt frees the marked man, but the follow-on is still rolled", () => {
    const table = flipped(7, { hands: [[], [5]] }).dice({ "interrupt-5": [3, 3] });
    table.order(USE).answer(1, interrupt(5)).order(hold(0));
    expect(table.rolls("follow-on-7")).toHaveLength(1);
    expect(table.order(hold(0)).refusal(hold(0)).rule).toBe("marker");
  });

  test("rivals try in seat order, and cards after the first success stay unseen", () => {
    const men = [...POSSES, man(2, 2, 2), man(3, 20, 2)];
    const table = flipped(7, { hands: [[], [5], [8], [9]] }, men);
    table.dice({ "interrupt-5": [6, 6], "interrupt-8": [1, 1] });
    table.answer(3, interrupt(9)).answer(2, interrupt(8)).answer(1, interrupt(5)).order(USE);
    expect(table.events("interrupt-tried").map(({ seat }) => seat)).toEqual([1, 2]);
    expect([table.view(3).own.cards, table.events("$reacted").length]).toEqual([[9], 2]);
  });

  test("the last man alive ignores the marker, owns up to it, and gets no follow-on", () => {
    const table = flipped(7, {}, POSSES.with(1, man(0, 12, 20, felled("dead"))));
    table.order(USE).order(hold(0));
    expect(table.refusal(hold(0)).rule).toBe("marker");
    table.order(STOP).order(USE).order(hold(0));
    expect(seen(table)).toEqual(["idled", "died", "idled"]);
    expect(table.step.kind).toBe("card");
  });

  test.each([
    ["use", 9, "card-used"],
    ["bank-high", 7, "card-used"],
    ["bank-high", 8, "card-banked"],
    ["bank", 5, "card-banked"],
  ])("the policy %s plays a flipped %i unasked: %s", (policy, card, event) => {
    const table = fight(POSSES, {
      steps: [{ kind: "flip" }],
      policies: [{ flipped: policy }, { flipped: "ask" }],
    });
    table
      .dice({
        flip: [
          { seat: 0, card },
          { seat: 1, card: 6 },
        ],
      })
      .run();
    expect(table.events(event)).toMatchObject([{ seat: 0, card }]);
  });

  test("no countdown comes before an unlikely follow-on, or once a rival has waived the card", () => {
    const asks = ({ open }) => gunfight.steps.interrupt.isWorthAsking(open, { moment: "follow-on" }, 1);
    const after = (card) =>
      flipped(card, { hands: [[], [5]] })
        .order(USE)
        .order(hold(0))
        .order(hold(1));
    expect([6, 5].map((card) => asks(after(card)))).toEqual([true, false]);
    const waived = flipped(9, { hands: [[], [5]] })
      .answer(1, { type: "waive" })
      .order(USE);
    expect([asks(waived), waived.view(1).own.cards]).toEqual([false, [5]]);
    expect(asks(waived.order(STOP).order(USE))).toBe(true);
  });

  test("ordering a corpse moves the marker for the table to see, but frees nobody", () => {
    const table = flipped(9, {}, [...POSSES, man(0, 2, 34, felled("dead"))]);
    table.order(USE).order(hold(0)).order(hold(4));
    expect(table.open.initiative.holdings[0].marker).toBe(4);
    expect(table.refusal(hold(0)).rule).toBe("marker");
    expect(table.order(hold(1)).order(hold(0)).events("unit-marked")).toHaveLength(4);
  });

  test("a last man cannot act twice in a chain by way of a corpse", () => {
    const table = flipped(9, {}, POSSES.with(1, man(0, 12, 20, felled("dead"))));
    expect(table.order(USE).order(hold(0)).order(hold(1)).refusal(hold(0)).rule).toBe("marker");
  });

  test.each([
    [{}, "card", 9, true],
    [{ atLeast: 8 }, "card", 7, false],
    [{ atLeast: 8 }, "card", 8, true],
    [{ moment: "follow-on" }, "card", 9, false],
    [{ moment: "follow-on" }, "follow-on", 9, true],
    [{ moment: "counter" }, "follow-on", 9, false],
    [{ against: 2 }, "card", 9, false],
    [{ card: 5 }, "card", 9, false],
  ])("the standing order %j at the %s window of a %i: %s", (change, moment, card, fires) => {
    const view = fight(POSSES, { card, hands: [[], [7]] }).view(1);
    const reaction = { type: "interrupt", card: 7, against: null, atLeast: 5, moment: "any", ...change };
    const answer = gunfight.steps.interrupt.byReaction(view, { kind: "interrupt", moment }, reaction);
    expect(answer).toEqual(fires ? interrupt(7) : undefined);
  });
});

describe("the fate deck", () => {
  const fate = { units: [0, 1, 2, 3], wilds: 2, unclaimed: 0, held: [0, 0] };
  const deck = (cards, men = POSSES) =>
    fight(men, { scenario: { activation: "fate" }, open: { fate }, steps: [{ kind: "fate" }] }).dice({
      fate: cards,
    });

  test("only the man whose card it is may act, and a pass through the deck is a round", () => {
    const table = deck([1, 2, 0, 3, 0]).run();
    expect(table.refusal(hold(0)).rule).toBe("fate");
    for (const who of [1, 2, 0, 3]) table.order(hold(who));
    expect(table.open.round).toBe(2);
  });

  test("a wild card buys any man an action between cards", () => {
    const table = deck(["wild", 2, 0, 1]).run().order(hold(2));
    table.answer(1, { type: "wild" }).order(hold(0)).order(hold(2));
    expect(goes(table)).toEqual(["1", "0", "1!", "0"]);
    expect(table.open.fate.held).toEqual([0, 0]);
  });

  test("nobody is asked about a man who stays down", () => {
    const table = deck([0, 2], POSSES.with(0, man(0, 10, 20, felled("serious"))));
    expect(table.dice({ shock: 21 }).run().deciders).toEqual([1]);
  });
});

describe("written orders", () => {
  const desk = (men = POSSES, control = false) =>
    fight(men, { scenario: { activation: "written", control }, steps: [{ kind: "call-orders" }], go: null });
  const write = (...orders) => ({
    type: "write",
    orders: orders.map(({ who, action }) => ({ who, action })),
  });

  test("nothing happens until all have written, and then fire is simultaneous", () => {
    const table = desk().run().always({ hit: 1, location: 1, severity: 6 });
    table.order(write(act(2, "fire", { target: 0 })), 1);
    expect([seen(table), table.deciders]).toEqual([[], [0]]);
    table.order(write(act(0, "fire", { target: 2 })));
    expect(table.open.men.map(({ stance }) => stance)).toEqual(["out", "standing", "out", "standing"]);
  });

  test("moves come before fire, so a target may run out of range", () => {
    const table = desk()
      .run()
      .order(write(act(0, "fire", { target: 2 })), 0);
    expect(seen(table.order(write(act(2, "run", { to: at(10, 2) }))))).toEqual(["moved"]);
  });

  test("an order stands until it is done", () => {
    const table = desk()
      .run()
      .order(write(act(0, "walk", { to: at(2, 20) })), 0);
    for (const seat of [1, 0, 1, 0, 1]) table.order(write(), seat);
    expect(table.events("moved").map(({ path }) => path.at(-1))).toEqual([at(6, 20), at(2, 20)]);
    expect(table.view(0).own.orders).toEqual({});
  });

  test("two men sent to one place do not both get it", () => {
    const to = at(11, 22);
    const table = desk()
      .run()
      .order(write(act(0, "walk", { to }), act(1, "walk", { to })), 0);
    const [first, second] = table.order(write()).open.men;
    expect(first.at).toEqual(to);
    expect(Math.hypot(second.at.x - to.x, second.at.y - to.y)).toBeGreaterThanOrEqual(100);
  });

  test("a posse that is all down is not asked", () => {
    expect(desk([man(0, 10, 20), man(1, 10, 10, felled("serious"))], true).run().deciders).toEqual([0]);
  });

  test("a man cannot be given two orders", () => {
    expect(
      desk()
        .run()
        .refusal(write(hold(0), hold(0))).why,
    ).toBe("Abe has two orders.");
  });
});
