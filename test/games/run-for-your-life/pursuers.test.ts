import { expect, test } from "vitest";
import { orderOfAction } from "#shared/games/run-for-your-life/rules/pursuers/automaton.ts";
import { bearingOf } from "#shared/space/bearing.ts";
import { distance } from "#shared/space/point.ts";
import {
  AWAY,
  around,
  chase,
  command,
  during,
  go,
  HERE,
  hunt,
  modifierOf,
  p,
  piece,
  pursue,
  pursuerOf,
  river,
} from "./kit.ts";

const TRACKS = { ...AWAY, tracks: [[HERE, p(0, 5), p(15, 5)]] };
const LOST = { at: p(-3, 0), trail: "lost", lostAt: HERE };
const alone = (man, runner = AWAY, pieces = []) =>
  hunt({ pursuers: [{ at: HERE, ...man }], runner, pieces }).always({ pace: 2, arc: 3, search: 1 });
const paceOn = (decision, setting) =>
  hunt({ runner: AWAY, pursuers: [{ at: HERE }], ...setting })
    .always({ decision, "*": 3 })
    .run()
    .events("began")[0].pace;

test("those who see him act first, nearest first, and then the rest", () => {
  const pursuers = [p(0, -12), p(9, 0), p(0, -6), p(-4, 0)].map((at) => ({ at }));
  expect(orderOfAction(chase({ pieces: [piece("hut", 0, -3, 2)], pursuers }).open)).toEqual([3, 1, 2, 0]);
});

test("one who sees the runner runs at him by the shortest way, tracks or no tracks", () => {
  const runner = { tracks: [[p(0, -15), p(9, -15)]] };
  const table = alone({ at: p(0, -15) }, runner).run();
  expect(table.events("began")).toMatchObject([{ pace: "run", reason: "chase" }]);
  expect(pursuerOf(table).at).toEqual(p(0, -5));
  const [{ path }] = alone({ at: p(0, -6) }, {}, [piece("gully", 1, -3, 4, 1)])
    .run()
    .events("pursued");
  expect(path[1].x).toBeLessThan(p(-1, 0).x);
  expect(distance(path.at(-1), HERE)).toBeLessThanOrEqual(100);
});

test("one who sights him in mid-move turns on him", () => {
  const table = alone({ at: p(-6, -6), facing: 0 }, {}, [piece("maize", -4, -4, 3, 1)])
    .dice({ decision: 6 })
    .run();
  expect(table.events("began")[0].reason).toBe("cast");
  expect(distance(pursuerOf(table).at, HERE)).toBeLessThanOrEqual(100);
});

test("he marks where he last saw the runner, and makes for it", () => {
  const table = chase({ pieces: [piece("forest", 0, 7, 10)], pursuers: [{ at: p(0, -9) }] }).order(
    go("run", p(0, 8)),
  );
  expect(pursuerOf(table)).toMatchObject({ sees: false, mark: { at: p(0, 4), by: "sight" } });
  const later = alone({ mark: { at: p(4, 0), by: "sight" } })
    .dice({ decision: 4 })
    .run();
  expect(pursuerOf(later)).toMatchObject({ at: p(4, 0), mark: null });
});

test("out of sight he follows tracks, at a trot or on a decision of 5 at a run", () => {
  const after = (decision) => pursuerOf(alone({}, TRACKS).dice({ decision }).always({ "*": 6 }).run());
  expect(after(4)).toMatchObject({ pace: "trot", reason: "trail", at: p(3, 5) });
  expect(after(5)).toMatchObject({ pace: "run", at: p(5, 5) });
});

test("of two tracks he follows the newer", () => {
  const runner = {
    ...AWAY,
    tracks: [
      [HERE, p(0, 15)],
      [p(-5, 3), p(15, 3)],
    ],
  };
  expect(pursuerOf(alone({}, runner).dice({ decision: 1, "keep-trail-trot": 6 }).run()).at.y).toBe(p(0, 3).y);
});

test("where tracks give out he stops, and does not follow them again", () => {
  const step = { kind: "pursuer", id: 0 };
  const table = during([step, step], {
    pursuers: [{ at: HERE }],
    runner: { ...AWAY, tracks: [[HERE, p(0, 4)]] },
  });
  table.always({ decision: 1, "*": 6 }).run();
  expect(table.events("began").map(({ reason }) => reason)).toEqual(["trail", "cast"]);
  expect(pursuerOf(table)).toMatchObject({ at: p(0, 4), trail: "none" });
});

test("the decision table is wait on 1, creep on 2 or 3, walk on 4 and run on 5 or 6", () => {
  expect([1, 2, 3, 4, 5, 6].map((face) => paceOn(face))).toEqual([
    "search",
    "creep",
    "creep",
    "walk",
    "run",
    "run",
  ]);
});

test("each wound takes 1 from a decision", () => {
  expect(paceOn(6, { pursuers: [{ at: HERE, wounds: 2 }] })).toBe("walk");
});

test("each other pursuer in sight adds 1 to a decision", () => {
  const pursuers = [HERE, p(5, 0), p(-5, 0), p(0, -9)].map((at) => ({ at }));
  expect(paceOn(2, { pursuers, pieces: [piece("hut", 0, -4, 2)] })).toBe("walk");
});

test("with nothing to go on he dices for a direction in an arc, and runs a full move", () => {
  const ends = [1, 2, 3, 4, 5, 6].map((arc) => pursuerOf(alone({}).dice({ decision: 6, arc }).run()).at);
  expect(ends.map((end) => bearingOf(HERE, end) - 270)).toEqual([-45, -20, 0, 0, 20, 45]);
  for (const end of ends) expect(distance(HERE, end)).toBe(1000);
});

test("he turns along the river rather than crossing it blind", () => {
  expect(
    pursuerOf(
      alone({}, AWAY, [river(1)])
        .dice({ decision: 6 })
        .run(),
    ).at.y,
  ).toBe(HERE.y);
});

test.each([
  ["a pursuer runs 8 inches and the die", "run", 10, {}],
  ["a pursuer trots 6 inches and the die", "trot", 8, {}],
  ["a pursuer walks 4 inches and the die", "walk", 6, {}],
  ["a pursuer creeps 2 inches", "creep", 2, {}],
  ["each wound costs a pursuer 2 points", "run", 6, { wounds: 2 }],
  ["a fumble costs a pursuer 3 points of his next move", "run", 7, { stumbled: true }],
  ["a pursuer swims 5 inches", "trot", 5, {}, around("pool")],
  ["a pursuer swims fast for 6 inches and the die", "run", 8, {}, around("pool")],
])("%s", (_, pace, inches, man, pieces = []) => {
  const table = command({ pieces, runner: AWAY, pursuers: [{ at: HERE, ...man }] }).always({ pace: 2 });
  expect(pursuerOf(table.order(pursue(pace, p(0, 14))))).toMatchObject({ at: p(0, inches), stumbled: false });
});

test("entering the water ends a pursuer's move too", () => {
  const table = command({ pieces: [river(2)], runner: AWAY, pursuers: [{ at: HERE }] }).always({ pace: 2 });
  expect(pursuerOf(table.order(pursue("run", p(0, 14)))).at).toEqual(p(0, 2.5));
});

const tracking = (pace, face) =>
  pursuerOf(
    command({ runner: TRACKS, pursuers: [{ at: HERE, trail: "on" }] })
      .always({ pace: 2, [`keep-trail-${pace}`]: face })
      .order(pursue(pace, "trail")),
  );

test("at a run he loses the tracks on 1 to 4", () => {
  expect([tracking("run", 4).trail, tracking("run", 5).trail]).toEqual(["lost", "on"]);
});

test("at a trot he loses the tracks on 1 or 2", () => {
  expect([tracking("trot", 2).trail, tracking("trot", 3).trail]).toEqual(["lost", "on"]);
});

test("he loses them halfway, and carries straight on", () => {
  expect(tracking("trot", 1)).toMatchObject({ lostAt: p(0, 4), at: p(0, 8) });
});

test("at a walk he follows any tracks, and notices those that he crosses", () => {
  expect(tracking("walk", 1)).toMatchObject({ trail: "on", at: p(1, 5) });
  expect(
    pursuerOf(
      alone({ at: p(-3, 0), facing: 0 }, TRACKS)
        .dice({ decision: 4 })
        .run(),
    ).trail,
  ).toBe("on");
  expect(
    pursuerOf(
      alone({ at: p(-3, 0), facing: 0 }, TRACKS)
        .dice({ decision: 6 })
        .run(),
    ).trail,
  ).toBe("none");
});

test("walking, the die regains lost tracks on 4 to 6 and adds nothing to his move", () => {
  const after = (face) => alone(LOST, TRACKS).dice({ decision: 4, "regain-trail": face }).run();
  expect([pursuerOf(after(3)).trail, pursuerOf(after(4)).trail]).toEqual(["lost", "on"]);
  expect(after(4).rolls("pace")).toEqual([]);
});

test("creeping always regains lost tracks", () => {
  expect(pursuerOf(alone(LOST, TRACKS).dice({ decision: 2 }).run()).trail).toBe("on");
});

test("stopping to search finds tracks within 2 inches on 2 to 6, with two tries", () => {
  const after = (east, search) =>
    pursuerOf(
      alone({ ...LOST, at: p(east, 0) }, TRACKS)
        .dice({ decision: 1, search })
        .run(),
    );
  expect(after(-2, [1, 2])).toMatchObject({ trail: "on", at: p(-2, 0) });
  expect([after(-2, [1, 1, 6]).trail, after(-2.1, [6]).trail]).toEqual(["lost", "lost"]);
});

const withBody = (concealed, east) =>
  hunt({
    pursuers: [{ at: HERE }, { at: p(east, 0), wounds: 4 }],
    runner: { ...AWAY, bodies: [{ id: 1, at: p(east, 0), kit: [], concealed }] },
  })
    .always({ decision: 1, search: 2 })
    .run();

test("a body in sight alerts him like a shout, unless it is concealed", () => {
  expect(pursuerOf(withBody(false, 9))).toMatchObject({ urged: true, mark: { at: p(9, 0), by: "body" } });
  expect(pursuerOf(withBody(true, 9)).mark).toBeNull();
});

test("stopping to search finds a concealed body within 2 inches", () => {
  expect(withBody(true, 2).events("mourned")).toMatchObject([{ id: 0, body: 1 }]);
});

const prowl = (pace, discover, { pieces = around("rocks"), wounds = 0, from = p(0, -2) } = {}) =>
  command({ pieces, runner: { hidden: true, wounds }, pursuers: [{ at: from }] })
    .always({ pace: 1, search: 1 })
    .dice({ discover })
    .order(pursue(pace, p(0, 9)));

test("creeping within 2 inches of a hidden man finds him on 2 to 8, once a move", () => {
  expect(prowl("creep", [4, 4], { from: p(0, -4) }).open.quarry.at).toEqual(HERE);
  expect(prowl("creep", [4, 5]).open.quarry).toBeNull();
  expect(prowl("creep", [4, 5]).rolls("discover")).toHaveLength(1);
  expect(prowl("creep", [1, 1], { from: p(0, -4.1) }).rolls("discover")).toEqual([]);
});

test("a pursuer who is not creeping or searching passes a hidden man by", () => {
  expect(prowl("walk", [1, 1]).open.quarry).toBeNull();
});

test.each([
  ["forest adds 2 to a concealment test", 2, "creep", { pieces: around("forest") }],
  ["the waterside adds 3 to a concealment test", 3, "creep", { pieces: [river(0.5)] }],
  ["each wound takes 1 from a concealment test", -2, "creep", { wounds: 2 }],
  ["stopping to search takes 3 from a concealment test", -3, "search", {}],
])("%s", (_, amount, pace, setting) => {
  expect(modifierOf(prowl(pace, [6, 6], setting), "discover")).toBe(amount);
});

test("a player can only chase what a pursuer sees, and follow tracks that he has", () => {
  const table = command({ runner: TRACKS, pursuers: [{ at: p(9, -9) }] });
  expect([table.refusal(pursue("run", "quarry")).rule, table.refusal(pursue("trot", "trail")).rule]).toEqual([
    "two-players",
    "two-players",
  ]);
});
