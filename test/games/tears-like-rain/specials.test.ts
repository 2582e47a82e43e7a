import { describe, expect, test } from "vitest";
import {
  advance,
  at,
  attack,
  attempt,
  brave,
  bystander,
  civilian,
  dead,
  done,
  mounted,
  move,
  nextGo,
  pick,
  pistol,
  rifle,
  rolled,
  send,
  soldiersMove,
  statuses,
  table,
  trees,
  villagersMove,
  warrior,
  wounded,
} from "./kit.ts";

const everyone = {
  villagers: [civilian(10, 20), brave(12, 20), warrior(14, 20)],
  soldiers: [pistol(2, 2), pistol(5, 2)],
};
const ownGo = (layout, dice) => table(villagersMove(), layout).dice(dice).run();
/** Seat 1 attempts an event as seat 0's go is about to start. */
const asGoStarts = (special, layout, dice) => table(nextGo, layout).answer(1, attempt(special)).dice(dice);

test.each([
  [attempt("strength", 0), 3, "strengthened"],
  [attempt("braves"), 5, "braves-rose"],
  [attempt("run"), 6, "civilians-ran"],
  [attempt("ghost"), 4, "ghost-rode"],
  [attempt("flank"), 5, "flank-began"],
  [attempt("rain"), 6, "rain-fell"],
])("%j needs %i", (order, needs, effect) => {
  const came = (face) =>
    table(nextGo, everyone)
      .answer(1, order)
      .dice({ [`event-${order.special}`]: face })
      .always({ "*": 1 })
      .run()
      .events(effect).length;
  expect([came(needs - 1), came(needs)]).toEqual([0, 1]);
});

describe("Desperate Strength", () => {
  const villagers = [
    warrior(10, 10, { carrying: [1] }),
    civilian(11, 10, wounded),
    civilian(10, 13, wounded),
  ];

  test("lets one unwounded villager help two, for the same inch", () => {
    const game = ownGo({ villagers }, { "event-strength": 3, "villager-move": 3 });
    for (const id of [1, 9, undefined]) expect(game.refusal(attempt("strength", id)).rule).toBe("strength");
    game
      .order(attempt("strength", 0))
      .order(pick(0))
      .order(move(0, 10, 12, 2));
    expect(rolled(3, { villagers: game.open.villagers }).step.reach).toBe(200);
    expect(game.open.villagers[0]).toMatchObject({ strong: true, carrying: [1, 2] });
  });
});

describe("Braves Attack!", () => {
  const layout = {
    villagers: [
      brave(5, 5),
      brave(9, 35),
      warrior(7, 5),
      brave(3, 5, { carrying: [4] }),
      brave(2, 5, wounded),
    ],
    soldiers: [pistol(5, 10), pistol(7, 10)],
  };

  test("moves d6 braves, doubles only their kills, and the go resumes", () => {
    const game = ownGo(layout, { "event-braves": 5, "brave-count": 3 }).always({
      "villager-move": 3,
      "brave-hit": 5,
      "soldier-save": 1,
    });
    expect(game.order(attempt("braves")).refusal(pick(2)).rule).toBe("braves");
    game.order(send("exit", 1)).order(send("stay", 0, 3));
    expect(game.step.shooters).toEqual([0]);
    expect(game.order(attack([0, 0])).open.scores).toEqual([1 + 2, 0]);
    expect(game.step).toMatchObject({ kind: "pick-villager", braves: false, left: 1 });
    expect(game.order(send("stay", 0)).order(attack([0, 1])).open.scores).toEqual([4, 0]);
  });

  test("in a rival's go, can kill a soldier who has moved before he shoots", () => {
    const game = table(soldiersMove(), layout).always({ "*": 1, "event-braves": 6, "brave-hit": 6 }).run();
    game
      .answer(1, attempt("braves"))
      .order(advance(0))
      .order(send("stay", 0), 1)
      .order(attack([0, 0]), 1);
    expect([game.open.scores, game.events("soldier-shot"), game.deciders]).toEqual([[0, 2], [], [0]]);
  });

  test("needs an unwounded brave", () => {
    expect(ownGo({ villagers: [bystander, brave(5, 5, wounded)] }, {}).refusal(attempt("braves")).rule).toBe(
      "braves",
    );
  });
});

describe("Run for your lives!", () => {
  const villagers = [
    civilian(3, 32),
    civilian(6, 10, mounted),
    civilian(9, 10, { carrying: [3] }),
    civilian(10, 10, wounded),
    warrior(15, 10),
  ];
  const running = () => ownGo({ villagers }, { "event-run": 6, "run-distance": 4 }).order(attempt("run"));

  test("one flat roll takes every civilian towards the exit, and a helper an inch less", () => {
    const game = running();
    game.order(game.choices().find(({ label }) => label === "Everyone towards the exit").order);
    expect(game.open.villagers.map((one) => one.at.y)).toEqual([3600, 1400, 1300, 1300, 1000]);
    expect([game.open.scores, game.step.kind]).toEqual([[3, 0], "pick-villager"]);
  });

  test("each move is optional, and for civilians alone", () => {
    const game = running().order(move(1, 2, 10));
    for (const order of [move(1, 2, 11), move(4, 15, 11), send("exit", 3)])
      expect(game.refusal(order).rule).toBe("run");
    expect(game.refusal(move(2, 9, 14)).rule).toBe("villagers-move");
    expect(game.order(done).events("villager-moved")).toHaveLength(1);
  });
});

describe("Yellow Hair's Ghost", () => {
  const soldiers = Array.from({ length: 10 }, (_, index) => pistol(1.5 + 2 * index, 1));

  test("makes the count 2d6, for one go", () => {
    const game = asGoStarts(
      "ghost",
      { ...everyone, soldiers },
      { "event-ghost": 4, "soldier-count": [4, 5] },
    ).run();
    expect(game.step).toMatchObject({ kind: "pick-soldier", left: 9 });
    game
      .always({ "*": 1 })
      .order(advance(0, 1, 2, 3, 4, 5, 6, 7, 8))
      .order(send("stay", 0))
      .order(done);
    expect(game.rolls("soldier-count").map(({ faces }) => faces.length)).toEqual([2, 1]);
  });

  test("is not for your own go, any more than the Flank", () => {
    const game = table(soldiersMove(), everyone).run();
    expect(["ghost", "flank"].map((special) => game.refusal(attempt(special)).rule)).toEqual([
      "ghost",
      "flank",
    ]);
  });
});

describe("Flank Maneuver", () => {
  const soldiers = [pistol(10, 17), pistol(2, 2), rifle(9, 9, { ...dead, ...mounted }), pistol(10, 10)];
  const place = (figure, x, y) => ({ type: "place", figure, at: at(x, y) });
  const flanking = (count, more) =>
    asGoStarts("flank", { ...everyone, soldiers, ...more }, { "event-flank": 5, "flank-count": count }).run();

  test("takes the dead first, then the farthest from any villager", () => {
    const game = flanking(2);
    expect(game.refusal(place(1, 5, 35), 1).rule).toBe("flank");
    expect(game.order(place(2, 5, 35), 1).refusal(place(3, 8, 35)).rule).toBe("flank");
    expect(game.order(place(1, 8, 35)).open).toMatchObject({
      flankers: [2, 1],
      soldiers: [{}, {}, { status: "standing" }, {}],
    });
  });

  test("puts them within an inch of the original escape edge, even in the rain, and no horse in cover", () => {
    const game = flanking(1, { rain: true, terrain: [trees(20, 35, 4)] });
    expect(
      [place(2, 5, 34.4), place(2, 1, 10), place(2, 20, 35)].map((order) => game.refusal(order).rule),
    ).toEqual(["flank", "flank", "terrain"]);
  });

  test("replaces the count: the rival must use those soldiers", () => {
    const game = flanking(2).order({ type: "place-rest" });
    expect([game.step.left, game.deciders, game.rolls("soldier-count")]).toEqual([2, [0], []]);
    expect(game.refusal(advance(0)).rule).toBe("flank");
  });

  test("brings no more soldiers than there are", () => {
    expect(flanking(6).order({ type: "place-rest" }).open.flankers).toEqual([2, 1, 3, 0]);
  });
});

describe("Tears like rain", () => {
  test.each([
    [-1, 2],
    [2, -1],
  ])("opens the edge at %i, %i", (x, y) => {
    const game = ownGo({ villagers: [civilian(2, 2), bystander] }, { "event-rain": 6, "villager-move": 5 });
    game
      .order(attempt("rain"))
      .order(pick(0))
      .order(move(0, x, y));
    expect([statuses(game)[0], game.open.scores]).toEqual(["escaped", [3, 0]]);
  });

  test("makes the nearest edge the exit, and falls only once", () => {
    const game = ownGo({ villagers: [civilian(22, 20), bystander], rain: true }, { "villager-move": 3 });
    expect(game.refusal(attempt("rain")).rule).toBe("rain");
    expect(game.order(send("exit", 0)).open.villagers[0]).toMatchObject({
      status: "escaped",
      at: at(24, 20),
    });
  });
});
