import { describe, expect, test } from "vitest";
import { runOn } from "#shared/engine/decide.ts";
import { stepOf } from "#shared/engine/prompts.ts";
import { tearsLikeRain } from "#shared/games/tears-like-rain/game.ts";
import { usualPolicy } from "#shared/games/tears-like-rain/rules/specials/policy.ts";
import {
  advance,
  attack,
  attacksBy,
  attempt,
  brave,
  civilian,
  done,
  nextGo,
  pick,
  pistol,
  send,
  soldiersMove,
  table,
  villagersMove,
  wounded,
} from "./kit.ts";

const everyone = { villagers: [civilian(10, 20), brave(12, 20)], soldiers: [pistol(2, 2), pistol(5, 2)] };
const attempts = (game) => game.events("attempted").map(({ seat, special }) => `${seat} ${special}`);

test("an attempt is spent even if it fails, and comes back with the next turn", () => {
  const game = table(nextGo, { villagers: everyone.villagers })
    .always({ "*": 1 })
    .run()
    .order(attempt("rain"));
  expect(game.refusal(attempt("run")).rule).toBe("events");
  game.answer(0, attempt("run")).order(send("stay", 0)).order(send("stay", 0), 1);
  expect(attempts(game)).toEqual(["0 rain"]);
  game.order(done, 1).order(attempt("braves"), 0);
  expect([attempts(game), game.events("lapsed")]).toEqual([
    ["0 rain", "0 braves"],
    [{ type: "lapsed", seat: 1 }],
  ]);
});

describe("in your own go", () => {
  test("an event cannot come between a roll and its move, or a hit and its save", () => {
    const moving = table(villagersMove(), everyone).always({ "*": 3 }).run().order(pick(0));
    expect(moving.refusal(attempt("rain")).rule).toBe("events");
    const layout = { villagers: [brave(2, 5), brave(4, 5)], soldiers: everyone.soldiers };
    const attacking = () => table(attacksBy(0, 1), layout).always({ "*": 6 }).run();
    expect(attacking().order(attempt("rain")).step.kind).toBe("pick-attack");
    expect(
      attacking()
        .order(attack([0, 0]))
        .refusal(attempt("rain")).rule,
    ).toBe("villagers-attack");
  });

  test("you may ask to pause between the soldiers' moves and their shots", () => {
    const game = table(soldiersMove(), { ...everyone, soldiers: [pistol(10, 15)] })
      .always({ "*": 1 })
      .run();
    game.order({ ...advance(0), pause: true }).order(attempt("rain"));
    expect(game.events().map(({ type }) => type)).toEqual([
      "soldier-moved",
      "attempted",
      "attempt-failed",
      "soldier-shot",
    ]);
  });
});

/** The moments of the windows in a go of two soldiers and two villagers. */
function momentsOf(scenario) {
  const queue = [0, 1].map((villager) => ({ villager, aim: "stay" }));
  const steps = [
    { ...soldiersMove(2), queue: [0, 1] },
    { ...villagersMove(2), queue },
  ];
  const moments = [];
  const dice = () => [1];
  const answers = (state) => {
    moments.push(stepOf(state).moment);
    return [];
  };
  runOn(tearsLikeRain, table(steps, { ...everyone, scenario }).state, {
    dice: { room: dice, go: () => dice },
    answers,
  });
  return moments;
}

test("rivals may break in after every move, or by a switch only between steps", () => {
  expect(momentsOf({})).toEqual(["next-soldier", "shots", "next-villager", "attacks"]);
  expect(momentsOf({ windows: "step" })).toEqual(["shots", "attacks"]);
});

test("nobody can break into another event", () => {
  const game = table(villagersMove(), { ...everyone, villagers: [brave(10, 20), brave(12, 20)] })
    .always({ "*": 6 })
    .run();
  game.answer(1, attempt("rain")).order(attempt("braves")).order(send("stay", 0)).order(send("stay", 1));
  expect(attempts(game)).toEqual(["0 braves"]);
});

describe("rivals in the same window", () => {
  const contest = (first, second, dice) =>
    table(nextGo, { ...everyone, seats: 3 })
      .answer(1, attempt(first))
      .answer(2, attempt(second))
      .dice(dice)
      .always({ "*": 1 });

  test("roll off with the room's dice, again if they tie, and the loser may still attempt", () => {
    const game = contest("run", "rain", { "roll-off": [3, 3, 2, 5] })
      .answer(1, attempt("run"))
      .run();
    expect(attempts(game)).toEqual(["2 rain", "1 run"]);
    const during = table({ kind: "window", moment: "shots" }, { ...everyone, seats: 3 })
      .answer(1, attempt("run"))
      .answer(2, attempt("run"));
    expect(
      during
        .dice({ "roll-off": [2, 1], "event-run": 1 })
        .run()
        .rolls("roll-off"),
    ).toMatchObject([{ room: true }, { room: true }]);
  });

  test("or withdraw, and keep the attempt", () => {
    const game = contest("run", "rain", { "roll-off": [2, 5] }).run();
    expect([game.events("withdrew"), game.open.tried]).toEqual([[{ type: "withdrew", seat: 1 }], [2]]);
  });

  test.each([
    ["ghost", "ghost"],
    ["ghost", "flank"],
    ["flank", "ghost"],
  ])("once the %s has come, the %s cannot", (first, second) => {
    const game = contest(first, second, { "roll-off": [6, 1], [`event-${first}`]: 6 })
      .answer(2, attempt(second))
      .run();
    if (first === "flank") game.order({ type: "place-rest" });
    expect(attempts(game)).toEqual([`1 ${first}`]);
  });
});

describe("an armed reaction", () => {
  const fired = (reaction, step, more) =>
    tearsLikeRain.steps.window.byReaction(table(nextGo, { ...everyone, seats: 3, ...more }).view(1), step, {
      against: null,
      ...reaction,
    });
  const ghost = { special: "ghost", when: "start" };

  test("fires at its moment, in the go that it names", () => {
    expect(fired({ ...ghost, against: 0 }, { moment: "start" })).toEqual(attempt("ghost"));
    expect(fired({ ...ghost, against: 2 }, { moment: "start" })).toBeUndefined();
    expect(fired(ghost, { moment: "shots" })).toBeUndefined();
  });

  test("withdraws after a lost roll-off if its owner's policy says so", () => {
    const policies = [usualPolicy, { ...usualPolicy, withdraw: true }, usualPolicy];
    expect(fired(ghost, { moment: "start", beaten: [1] })).toEqual(attempt("ghost"));
    expect(fired(ghost, { moment: "start", beaten: [1] }, { policies })).toBeUndefined();
  });

  test("for Desperate Strength waits for a wound, and then picks someone close by", () => {
    const strength = { special: "strength", when: "villagers" };
    expect(fired(strength, { moment: "villagers" })).toBeUndefined();
    const villagers = [...everyone.villagers, civilian(14, 20, wounded)];
    expect(fired(strength, { moment: "villagers" }, { villagers })).toEqual(attempt("strength", 1));
  });
});
