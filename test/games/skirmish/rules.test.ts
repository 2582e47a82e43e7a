import { describe, expect, test } from "vitest";
import { act, fight, move, piece, STOP, shoot, sides } from "./kit.ts";

const DUEL = { sides: sides() };
const NEAR = [
  [12, 20],
  [12, 14],
];
const placeOf = (table, id) => Object.values(table.open.figures[id].at).map((length) => length / 100);
const statusOf = (table, id) => table.open.figures[id].status;
const soldier = (fields) => [{ name: "Soldier", weapons: ["Rifle"], ...fields }];
const rifle = (fields) => [{ name: "Rifle", bands: [{ upTo: 12 }], ...fields }];
const charge = (who, target) => act(who, { type: "fight", target });
/** Every side passes, until the first is asked again. */
const nextTurn = (table) => {
  for (const turn = table.open.round; !table.result && table.open.round === turn; ) table.order(STOP);
  return table;
};

describe("moving and terrain", () => {
  test.each([
    ["open ground", [], 14],
    ["a wood, which takes twice as long from 17.5 on", [piece("Wood", 12, 12, 8, 10)], 15.75],
    ["a house, which can be entered", [piece("House", 12, 12, 6, 8)], 14],
  ])("a move of 6 through %s", (_, terrain, y) => {
    const table = fight({ ...DUEL, terrain }, [[12, 20]]).order(move(0, 12, 10));
    expect(placeOf(table, 0)).toEqual([12, y]);
  });

  test.each(["Rocks", "House"])("a figure goes round %s", (kind) => {
    const table = fight({ ...DUEL, terrain: [piece(kind, 12, 17, 3, 2)] }, [[12, 20]]).order(move(0, 12, 10));
    expect(Math.abs(placeOf(table, 0)[0] - 12)).toBeGreaterThan(1);
  });

  test("a figure stops on meeting an enemy, and short of a friend", () => {
    const table = fight({ sides: sides(2, 1) }, [
      [12, 20],
      [12, 22],
      [12, 16],
    ]);
    expect(placeOf(table.order(move(0, 12, 10)), 0)).toEqual([12, 17]);
    expect(placeOf(table.order(move(1, 12, 17)), 1)[1]).toBeGreaterThan(17.9);
  });

  test("on a grid a move is in squares, and slow ground ends it", () => {
    const grid = { ...DUEL, space: { kind: "grid" }, profiles: soldier({ move: 9 }) };
    const start = [[10.5, 22.5]];
    expect(placeOf(fight(grid, start).order(move(0, 10, 1)), 0)).toEqual([10.5, 13.5]);
    const wooded = { ...grid, terrain: [piece("Wood", 12, 19.5, 24, 3)] };
    expect(placeOf(fight(wooded, start).order(move(0, 10, 1)), 0)).toEqual([10.5, 19.5]);
  });

  test("terrain that harms hits whoever crosses it", () => {
    const fire = { ...DUEL, kinds: [{ name: "Fire", harms: true }], terrain: [piece("Fire", 12, 18, 2, 1)] };
    expect(statusOf(fight(fire, [[12, 20]]).order(move(0, 12, 15)), 0)).toBe("out");
  });

  test("a refusal is in the author's names", () => {
    const table = fight({ ...DUEL, terrain: [piece("Wood", 12, 17, 4, 2)] }, NEAR);
    expect(table.refusal(shoot(0, 1)).why).toBe("North Soldier is hidden by the Wood.");
    expect(
      fight(DUEL, [
        [12, 28],
        [12, 2],
      ]).refusal(shoot(0, 1)).why,
    ).toMatch("the Rifle reaches 16″");
  });
});

describe("tests", () => {
  const stats = [{ name: "Skill", usual: 3 }];
  test.each([
    [{ pass: "over", number: 5 }, { shoot: 5 }, { shoot: 4 }],
    [{ pass: "under", stat: "Skill", die: "d20" }, { shoot: 3 }, { shoot: 4 }],
    [{ pass: "over", dice: 2, number: 9 }, { shoot: [4, 5] }, { shoot: [4, 4] }],
    [{ pass: "over", die: "card", number: 13 }, { shoot: 13 }, { shoot: 12 }],
    [
      { pass: "opposed", stat: "Skill" },
      { opposed: 3, shoot: 4 },
      { opposed: 3, shoot: 3 },
    ],
  ])("%j hits on %j, and not on %j", (rule, hit, miss) => {
    const after = (dice) =>
      statusOf(
        fight({ ...DUEL, stats, tests: { shoot: rule } }, NEAR)
          .dice(dice)
          .order(shoot(0, 1)),
        1,
      );
    expect([after(hit), after(miss)]).toEqual(["out", "fighting"]);
  });

  const leaders = [...soldier({ wounds: 2 }), { name: "Chief", leader: true }];
  const led = [{ ...sides()[0], force: [{ profile: "Soldier" }, { profile: "Chief" }] }, sides()[1]];
  test.each([
    [
      "range",
      {},
      [
        [12, 24],
        [12, 14],
      ],
    ],
    ["cover", { terrain: [piece("Wall", 12, 15, 4, 0.5)] }, NEAR],
    ["aimed", {}, NEAR, { 0: { stance: "aiming" } }],
    ["wounded", {}, NEAR, { 0: { wounds: [0] } }],
    ["outnumbered", { sides: sides(1, 2) }, [...NEAR, [14, 16]]],
    [
      "leader",
      { sides: led },
      [
        [12, 20],
        [14, 20],
        [12, 14],
      ],
    ],
  ])("the modifier for %s applies only then", (when, change, places, state) => {
    const ruleset = { ...DUEL, profiles: leaders, tests: { shoot: { modifiers: [{ when, amount: 2 }] } } };
    const bonus = (table) => {
      const target = table.open.figures.findIndex(({ side }) => side === 1);
      return table.always({ "*": 1 }).order(shoot(0, target)).rolls("shoot")[0].modifiers?.at(-1)[1];
    };
    expect(bonus(fight({ ...ruleset, ...change }, places, state))).toBe(2);
    expect(bonus(fight(ruleset, NEAR))).toBeUndefined();
  });

  test("only a move in the same action spoils a shot", () => {
    const to = { x: 1200, y: 1900 };
    const moving = fight(DUEL, NEAR)
      .always({ "*": 1 })
      .order(act(0, { type: "shoot", target: 1, weapon: 0, to }));
    expect(moving.rolls("shoot")[0].modifiers).toEqual([["moved", -1]]);
    expect(nextTurn(moving).order(shoot(0, 1)).rolls("shoot")[1].modifiers).toBeUndefined();
  });

  test.each([
    [{ opposed: 2, fight: 3 }, ["fighting", "out"]],
    [{ opposed: 3, fight: 3 }, ["fighting", "fighting"]],
    [{ opposed: 4, fight: 3 }, ["out", "fighting"]],
  ])("an opposed melee on %j leaves %j", (dice, statuses) => {
    const table = fight(DUEL, NEAR).dice(dice).order(charge(0, 1));
    expect([0, 1].map((id) => statusOf(table, id))).toEqual(statuses);
  });
});

describe("weapons and harm", () => {
  test("a weapon fires what it holds, is reloaded, and runs out", () => {
    const table = fight(
      { ...DUEL, turns: 9, weapons: rifle({ holds: 2, reload: 2, ammunition: 3, shots: 2 }) },
      NEAR,
    ).always({ "*": 1 });
    for (const _ of [1, 2]) nextTurn(table.order(shoot(0, 1)));
    for (const _ of [1, 2]) {
      expect(table.refusal(shoot(0, 1)).why).toMatch("must be reloaded");
      nextTurn(table.order(act(0, { type: "reload" })));
    }
    expect(nextTurn(table.order(shoot(0, 1))).refusal(shoot(0, 1)).why).toMatch("no ammunition");
    expect(table.rolls("shoot")).toHaveLength(6);
  });

  test("piercing comes off a save", () => {
    const armoured = { ...DUEL, harm: { saves: true }, weapons: rifle({ piercing: 1 }) };
    const after = (save) => statusOf(fight(armoured, NEAR).dice({ shoot: 6, save }).order(shoot(0, 1)), 1);
    expect([after(5), after(4)]).toEqual(["fighting", "out"]);
  });

  test("a track's wounds add up, and a stunned figure can only recover", () => {
    const wounds = [
      { name: "Winded", slower: 1 },
      { name: "Lamed", slower: 2, stuns: true },
    ];
    const ruleset = {
      ...DUEL,
      profiles: soldier({ wounds: 3 }),
      weapons: rifle({ power: 1 }),
      harm: { wounds },
    };
    const table = fight(ruleset, NEAR).dice({ shoot: 6 }).order(shoot(0, 1));
    expect(table.refusal(move(1, 12, 2)).why).toMatch("recovering");
    table
      .order(act(1, { type: "wait" }))
      .order(STOP)
      .order(move(1, 12, 2));
    expect(placeOf(table, 1)).toEqual([12, 11]);
  });

  test.each([
    [2, "fighting", []],
    [4, "fighting", [1]],
    [5, "out", [2]],
  ])("a %i on the table", (wound, status, wounds) => {
    const lines = [{ upTo: 2, effect: "none" }, { upTo: 4 }, { effect: "out" }];
    const ruleset = { ...DUEL, profiles: soldier({ wounds: 2 }), harm: { by: "table", wounds: lines } };
    expect(fight(ruleset, NEAR).dice({ shoot: 6, wound }).order(shoot(0, 1)).open.figures[1]).toMatchObject({
      status,
      wounds,
    });
  });
});

describe("nerve", () => {
  const pair = [...NEAR, [14, 14], [2, 2]];
  test.each([
    ["flees", { status: "fled" }],
    ["retreats", { status: "fighting", stance: "moved" }],
    ["pinned", { status: "fighting", stunned: true }],
  ])("a figure that sees a friend fall and %s does so by the end of the turn", (failure, after) => {
    const table = fight({ sides: sides(1, 3), nerve: { morale: "figure", failure } }, pair).dice({
      shoot: 6,
      morale: 1,
    });
    expect(nextTurn(table.order(shoot(0, 1))).open.figures[2]).toMatchObject(after);
    expect(table.rolls("morale")).toHaveLength(1);
  });

  test("a side that has lost enough tests, and flees", () => {
    const table = fight({ sides: sides(1, 2), nerve: { morale: "side" } }, pair).dice({
      shoot: 6,
      morale: 1,
    });
    expect(nextTurn(table.order(shoot(0, 1))).result).toMatchObject({ winners: [0], ending: "last-side" });
  });

  test("a failed control test is read on the author's table", () => {
    const ruleset = (odd) => ({ ...DUEL, nerve: { control: true, near: 2, firing: { odd } } });
    const after = (odd) =>
      fight(ruleset(odd), NEAR).dice({ firing: 99 }).order(shoot(0, 1)).open.figures[0].stance;
    expect([after("nothing"), after("duck"), after("keep-aiming"), after("flee")]).toEqual([
      "still",
      "down",
      "aiming",
      "moved",
    ]);
  });
});

describe("taking turns", () => {
  const two = { sides: sides(2, 2) };
  const wait = (who) => act(who, { type: "wait" });
  test("side by side, each figure acts once", () => {
    const table = fight(two, []).order(wait(0));
    expect(table.refusal(wait(0)).why).toMatch("already acted");
    expect(table.order(wait(1)).deciders).toEqual([1]);
  });

  test("figure by figure, the sides alternate until all have acted", () => {
    const table = fight({ sides: sides(1, 3), activation: "figures" }, []);
    const asked = [0, 1, 2, 3].map((who) => table.order(wait(who)).deciders[0]);
    expect([asked, table.open.round]).toEqual([[1, 1, 1, 0], 2]);
  });

  test("with action points, a figure's moves cost 1, 3 and 5, and a Joker ends the turn", () => {
    const table = fight({ ...two, activation: "points" }, [], {}, { "action-points": 7 * 4 });
    const left = [25, 24].map((y) => table.order(move(0, 3, y)).open.turns.points);
    expect(left).toEqual([7, 4]);
    expect(table.refusal(move(0, 3, 23)).why).toMatch("too few points");
    expect(table.dice({ "action-points": [52, 0] }).order(STOP).open.round).toBe(2);
  });

  test("a side that the game runs acts after the players, and wins a tie", () => {
    const table = fight({ sides: sides(1, 1, { runBy: "game" }), turns: 1, seats: 1 }, NEAR)
      .always({ "*": 1 })
      .order(STOP);
    expect(table.events().some(({ who }) => who === 1)).toBe(true);
    expect(table.result.winners).toEqual([]);
  });
});

describe("objectives", () => {
  const scoring = (objective, more = {}) => ({
    ...DUEL,
    objectives: [{ name: "It", points: 3, ...objective }],
    ...more,
  });
  const APART = [
    [12, 19],
    [2, 2],
  ];

  test("a zone is held by the larger number, turn after turn", () => {
    const table = fight(scoring({ type: "hold" }), APART).order(move(0, 12, 15));
    expect(nextTurn(nextTurn(table)).open.points).toEqual([6, 0]);
    expect(
      nextTurn(
        fight(scoring({ type: "hold" }), [
          [11, 15],
          [13, 15],
        ]),
      ).open.points,
    ).toEqual([0, 0]);
  });

  test("a zone is reached once", () => {
    const table = nextTurn(fight(scoring({ type: "reach" }), APART).order(move(0, 12, 15))).order(
      move(0, 13, 15),
    );
    expect(table.open.points).toEqual([3, 0]);
  });

  test("a thing is picked up, slows its carrier, and is delivered or dropped", () => {
    const carrying = () =>
      fight(scoring({ type: "carry", slows: 1, wins: true }, { sides: sides(2, 1) }), [
        [12, 19],
        [2, 28],
        [12, 5],
      ]).order(move(0, 12, 15));
    const table = nextTurn(carrying()).order(move(0, 12, 30));
    expect(placeOf(table, 0)).toEqual([12, 20]);
    expect(nextTurn(table).order(move(0, 12, 30)).result).toMatchObject({
      winners: [0],
      ending: "objective",
    });
    const dropped = carrying().order(STOP).dice({ shoot: 6 }).order(shoot(2, 0));
    expect(dropped.open.prizes[0]).toMatchObject({ holder: null, at: { x: 1200, y: 1500 } });
  });

  test("whoever is escorted needs a friend near, and leaves on arriving", () => {
    const force = [{ profile: "Envoy" }, { profile: "Soldier" }];
    const ruleset = scoring(
      { type: "escort", side: "South", profile: "Envoy" },
      { profiles: [...soldier(), { name: "Envoy" }], sides: [{ ...sides()[0], force }, sides()[1]] },
    );
    expect(
      fight(ruleset, [
        [12, 19],
        [2, 28],
      ]).refusal(move(0, 12, 15)).why,
    ).toMatch("escort");
    const table = fight(ruleset, [
      [12, 19],
      [14, 20],
    ]).order(move(0, 12, 15));
    expect([statusOf(table, 0), table.open.points[0]]).toEqual(["safe", 3]);
  });

  test("a thing is destroyed by enough damage", () => {
    const wreck = act(0, { type: "wreck", objective: 0 });
    const table = nextTurn(
      fight(scoring({ type: "destroy" }), APART)
        .always({ wreck: 4 })
        .order(wreck),
    );
    expect([table.open.points[0], table.order(wreck).open.points[0]]).toEqual([0, 3]);
  });

  test("survivors score at the end, and a team wins together", () => {
    const ally = { name: "West", zone: "West edge", team: "Us", force: [{ profile: "Soldier" }] };
    const ruleset = scoring(
      { type: "survive" },
      { turns: 1, seats: 3, sides: [...sides(1, 1, { team: "us" }), ally] },
    );
    expect(nextTurn(fight(ruleset, [])).result).toMatchObject({ winners: [1, 2], scores: [3, 6, 6] });
  });
});

describe("triggers", () => {
  const score = { type: "score", side: "North", points: 1 };
  test("one fires no more often than it may", () => {
    const triggers = [
      { when: { turn: 2 }, do: { type: "reinforce", side: "North", profile: "Soldier", count: 2 }, times: 2 },
    ];
    const table = fight({ ...DUEL, triggers }, []);
    expect([1, 2, 3].map(() => nextTurn(table).open.figures.length)).toEqual([4, 6, 6]);
  });

  test("one waits for its roll or its count", () => {
    const rolled = fight({ ...DUEL, triggers: [{ if: { type: "roll", needs: 5 }, do: score }] }, []).dice({
      trigger: [4, 5],
    });
    expect([1, 2].map(() => nextTurn(rolled).open.points[1])).toEqual([0, 1]);
    const counted = fight({ ...DUEL, triggers: [{ if: { type: "at-least", zone: "Centre" }, do: score }] }, [
      [12, 19],
    ]);
    expect([
      nextTurn(counted).open.points[1],
      nextTurn(counted.order(move(0, 12, 15))).open.points[1],
    ]).toEqual([0, 1]);
  });

  test("entering a zone can change the terrain, and a fall can end the game", () => {
    const triggers = [
      { when: { type: "enters", zone: "Centre" }, do: { type: "terrain", from: "Rocks" } },
      { when: { type: "falls", side: "North" }, do: { type: "end", winner: "North" } },
    ];
    const table = fight({ ...DUEL, triggers, terrain: [piece("Rocks", 12, 11, 4, 2)] }, [
      [12, 19],
      [12, 8],
    ]);
    expect(table.refusal(shoot(0, 1)).why).toMatch("hidden");
    nextTurn(table.order(move(0, 12, 15)))
      .dice({ shoot: 6 })
      .order(shoot(0, 1));
    expect(table.result).toMatchObject({ winners: [1], ending: "trigger" });
  });
});

describe("setting up", () => {
  test("a force is bought within its budget, and placed within its zone", () => {
    const force = [{ profile: "Soldier", count: 1, most: 4 }];
    const table = fight({ sides: sides(1, 1, { budget: 30, force }), deployByHand: true }, []);
    expect(table.refusal({ type: "buy", counts: [4] }).why).toBe(
      "That costs 40 points, and the budget is 30.",
    );
    expect(table.order({ type: "buy", counts: [3] }).open.figures).toHaveLength(4);
    const deploy = (y) => ({ type: "deploy", places: [{ who: 0, to: { x: 500, y } }] });
    expect(table.refusal(deploy(1500)).why).toMatch('must start in "South edge"');
    expect(placeOf(table.order(deploy(2600)), 0)).toEqual([5, 26]);
  });
});
