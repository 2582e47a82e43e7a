import { describe, expect, test } from "vitest";
import { decide, runOn, seals } from "#shared/engine/decide.ts";
import { stepOf } from "#shared/engine/prompts.ts";
import { diceBox, goKey, keyedDice, secretFromSeed } from "#shared/engine/random/dice.ts";
import { blankState, fold, viewOf } from "#shared/engine/state.ts";
import { cairns, withRule } from "#test/kit/cairns.ts";
import { testProperties } from "#test/kit/properties.ts";
import { Scripted } from "#test/kit/scripted.ts";

const secret = secretFromSeed("decide");
const authority = { dice: diceBox(secret), answers: () => [] };
const hand = { seat: 0, dice: keyedDice(goKey(secret, 1)), listeners: [] };
const startOf = (game) => runOn(game, blankState(game, { rounds: 2, charms: 1 }, 2), authority).state;
const start = startOf(cairns);
const types = ({ facts }) => facts.map(({ type }) => type);

describe("stops", () => {
  test.each([
    ["a move runs to the next prompt, and can be undone", { type: "walk" }, "prompt", true, false],
    ["a roll runs past a window to the next prompt, and seals", { type: "throw" }, "prompt", true, true],
    ["a secret draw is left to the referee", { type: "draw" }, "referee", false, true],
    ["a handover is as far as a phone goes", { type: "rest" }, "referee", true, true],
  ])("%s", (_name, order, stop, taken, sealed) => {
    const outcome = decide(cairns, start, 0, order, hand);
    expect([outcome.stop, outcome.taken, seals(cairns, 0, outcome)]).toEqual([stop, taken, sealed]);
    expect(fold(cairns, start, outcome.facts)).toEqual(outcome.state);
  });

  test("the referee plays on from a phone's stop to just where it would have got alone", () => {
    const stopped = decide(cairns, start, 0, { type: "rest" }, hand);
    expect(types(stopped)).toEqual(["$handover", "$steps"]);
    expect(runOn(cairns, stopped.state, authority).state).toEqual(
      decide(cairns, start, 0, { type: "rest" }, authority).state,
    );
  });

  test("a phone notes each window that it plays past, and stops at a listener's", () => {
    const { passed } = decide(cairns, start, 0, { type: "throw" }, hand);
    expect(passed.map(({ state }) => stepOf(state).kind)).toEqual(["thrown"]);
    expect(decide(cairns, start, 0, { type: "throw" }, { ...hand, listeners: [1] }).stop).toBe("window");
  });

  test("a phone never plays past a window that stops", () => {
    const outcome = decide(withRule("thrown", { stops: true }), start, 0, { type: "throw" }, hand);
    expect([outcome.stop, stepOf(outcome.state).kind]).toEqual(["referee", "thrown"]);
  });

  test.each([
    ["another seat's secrets", (play) => play.own(1)],
    ["another seat's view", (play) => play.view(1)],
    ["the referee's secrets", (play) => play.hidden()],
    ["the referee", (play) => play.refereeOnly()],
    ["telling another seat", (play) => play.tell(1, { type: "drew", rune: 1 })],
    ["a new go", (play) => play.beginGo(0)],
  ])("a step that needs %s is all or nothing on a phone", (_what, need) => {
    const take = (play) => [play.emit({ type: "walked", seat: 0 }), need(play)];
    const outcome = decide(withRule("act", { take }), start, 0, { type: "walk" }, hand);
    expect(outcome).toMatchObject({ stop: "referee", taken: false, facts: [], state: start });
  });
});

describe("refusals and faults", () => {
  test("an order out of turn, against the rules or after the end is refused", () => {
    const over = fold(cairns, start, [
      { type: "$end", result: { winners: [0], scores: [0, 0], ending: "dusk" } },
    ]);
    expect(decide(cairns, start, 1, { type: "walk" }, authority).rule).toBe("turn");
    expect(decide(cairns, start, 0, { type: "raid", target: 0 }, authority).rule).toBe("act");
    expect(decide(cairns, over, 0, { type: "walk" }, authority).why).toBe("The game is over.");
  });

  test.each([
    ["never reached a prompt", (play, step) => play.next(step)],
    ["ran out of steps", () => {}],
    ['no rule for the step "astray"', (play) => play.next({ kind: "astray" })],
  ])("rules that go wrong say so: %s", (words, run) => {
    expect(() => startOf(withRule("deal", { run }))).toThrow(words);
  });
});

describe("the stack of steps", () => {
  const scripted = (game = cairns) =>
    new Scripted(game, { steps: [{ kind: "act", seat: 0, left: 3 }, { kind: "end" }, { kind: "round" }] });

  test("what a reaction queues is the rival's, rolls the room's dice, and hands play back", () => {
    const table = scripted()
      .dice({ throw: 1, topple: 2 })
      .answer(1, { type: "jinx" })
      .order({ type: "throw" });
    expect(table.step).toMatchObject({ kind: "curse", rival: 1 });
    expect(table.state.flow).toMatchObject({ breaks: 1, lastBreaker: 1 });
    table.order({ type: "topple" });
    expect([table.rolls("throw")[0].room, table.rolls("topple")[0].room]).toEqual([undefined, true]);
    expect(table.step).toEqual({ kind: "act", seat: 0, left: 2 });
  });

  test("an answer other than the policy's breaks into the go, and the policy's own does not", () => {
    const raid = (type) =>
      scripted().always({ "*": 6 }).answer(1, { type }).order({ type: "raid", target: 1 });
    expect(["guard", "yield"].map((type) => raid(type).state.flow.breaks)).toEqual([0, 1]);
  });

  test("unwinding abandons steps down to the named one", () => {
    const take = (play) => [play.next({ kind: "astray" }), play.unwind("round")];
    const table = scripted(withRule("act", { take })).order({ type: "walk" });
    expect(types(table).slice(0, 2)).toEqual(["dawned", "$go"]);
  });

  test("nothing happens after the end", () => {
    const take = (play) => [
      play.finish({ winners: [], scores: [0, 0], ending: "dusk" }),
      play.emit({ type: "dawned" }),
    ];
    expect(types(scripted(withRule("act", { take })).order({ type: "walk" }))).toEqual(["$end", "$steps"]);
  });
});

test("a view holds one seat's secrets and no others", () => {
  const text = JSON.stringify(viewOf(start, 1));
  expect(text).toContain(`${start.own[1].runes[0]}`);
  expect(text).not.toContain(`${start.own[0].runes[0]}`);
  expect(Object.keys(viewOf(start, 1))).toEqual(["scenario", "seats", "seat", "open", "own", "flow"]);
});

test("whoever resigned cannot win, however well their bot played", () => {
  const end = { type: "$end", result: { winners: [0], scores: [9, 1], ending: "dusk" } };
  expect(fold(cairns, start, [{ type: "$resigned", seat: 0 }, end]).flow.result.winners).toEqual([1]);
});

testProperties(cairns, {
  samples: [{ name: "cairns", seats: 3, scenario: { bidding: true } }],
  rulebook: { sections: ["bid", "act", "curse"].map((id) => ({ id })) },
});
