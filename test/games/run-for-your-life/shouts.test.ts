import { expect, test } from "vitest";
import { during, p, piece, pursuerOf } from "./kit.ts";

/** A screen to the east of the runner, which the first pursuer can see round. */
const pieces = [piece("maize", 3, 3, 1, 22)];
const RUNNER = { at: p(0, 10) };
const moves = (ids, others, more = {}) =>
  during(
    ids.map((id) => ({ kind: "pursuer", id })),
    { pieces, runner: RUNNER, pursuers: [{ at: p(0, -12) }, ...others.map((at) => ({ at }))], ...more },
  ).always({ pace: 2 });

test("he shouts on 3 to 6, and only a shout costs him 2 points", () => {
  const [loud, quiet] = [3, 2].map((shout) =>
    moves([0], [p(12, -10)])
      .dice({ shout })
      .run(),
  );
  expect([pursuerOf(loud).at, pursuerOf(quiet).at]).toEqual([p(0, -4), p(0, -2)]);
  expect(pursuerOf(loud, 1)).toMatchObject({ urged: true, mark: { at: RUNNER.at, by: "shout" } });
  expect(pursuerOf(quiet, 1).mark).toBeNull();
});

test("a listener must be in his sight, within 2 feet, and unable to see the runner", () => {
  const tests = (other, more) => moves([0], [other], more).always({ shout: 6 }).run().rolls("shout").length;
  expect([tests(p(5, 5)), tests(p(-5, 0))]).toEqual([0, 0]);
  const far = (east) => ({
    pursuers: [{ at: p(-12, -12) }, { at: p(east, -12) }],
    runner: { at: p(-17, 10) },
  });
  expect([tests(p(0, 0), far(12)), tests(p(0, 0), far(12.1))]).toEqual([1, 0]);
});

test("he can shout at any point in his move", () => {
  const table = moves([0], [p(9, -6)], {
    pieces: [piece("maize", 3, 4, 1, 16), piece("maize", 3, -13, 1, 10)],
  });
  const types = table
    .dice({ shout: 6 })
    .run()
    .events()
    .map(({ type }) => type);
  expect(types.filter((type) => /pursued|shouted/.test(type))).toEqual(["pursued", "shouted", "pursued"]);
});

test("each listener is tested for, and paid for, separately", () => {
  const table = moves([0], [p(12, -10), p(12, -12), p(12, -14)])
    .dice({ shout: [6, 1, 6] })
    .run();
  expect(table.events("shouted").map(({ to }) => to)).toEqual([1, 3]);
  expect(pursuerOf(table).at).toEqual(p(0, -6));
});

test("a listener runs as if he saw the runner for one move, and then heads for the marker", () => {
  const table = moves([0, 1, 1], [p(12, -10)])
    .dice({ shout: 6, decision: 4 })
    .run();
  expect(table.events("began").slice(1)).toMatchObject([
    { pace: "run", reason: "shout" },
    { pace: "walk", reason: "shout" },
  ]);
  expect(table.rolls("decision")).toHaveLength(1);
});

test("a listener who has moved uses the shout on his next move", () => {
  const table = moves([1, 0], [p(12, -10)])
    .dice({ shout: 6, decision: 1 })
    .always({ search: 1, arc: 3 })
    .run();
  expect(pursuerOf(table, 1).urged).toBe(true);
});

test("a shout is relayed down a line, and never back up it", () => {
  const table = moves([0, 1, 2], [p(12, -10), p(12, 12)])
    .always({ shout: 6 })
    .run();
  expect(table.events("shouted")).toMatchObject([
    { id: 0, to: 1 },
    { id: 1, to: 2, at: RUNNER.at },
  ]);
});
